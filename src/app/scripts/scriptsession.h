#pragma once

#include "edit.h"
#include "job.h"
#include "scripttab.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QPointer>

class QDialog;

namespace lifewright {

class Document;
class ScriptCanvas;
class ScriptProcess;
class Shell;

/// Serves one run of a script. The script works on copies of the tabs, and only when it has ended
/// well do they come back, as one undo entry each. Destroying the session therefore undoes it all.
class ScriptSession : public QObject
{
    Q_OBJECT

public:
    /// `name` is that of the undo entries. The session sends `command`, with the list of tabs.
    ScriptSession(Shell &shell, ScriptProcess &process, QString name, QJsonObject command);
    ~ScriptSession() override;

    /// Replies, at once or later.
    void serve(const QJsonObject &request);
    /// On the script's canvas, which has more room than the status bar. False if there is none.
    bool showMessage(const QString &text);
    /// Takes the script's changes into the documents, and then sends `ended`.
    void finish(const QJsonObject &changes);

signals:
    void canvasShown();
    void ended();

private:
    struct Tab
    {
        QPointer<Document> document;
        /// What the script was given, once it has asked.
        std::optional<Universe> given;
    };

    /// What the script has left in a tab.
    struct Contents
    {
        ScriptTab last;
        EditPast past;

        static Result<Contents> take(const QJsonObject &change, Progress &progress);
    };

    /// As it is shown, or as it was at the start of its timeline.
    void sendTab(int id, bool atStart);
    void preview(const QJsonObject &request);
    [[nodiscard]] ScriptCanvas &scriptCanvas();
    void reply(const QJsonValue &value);
    void replyWith(const Error &error);
    void install(const QJsonObject &changes, const std::vector<std::optional<Contents>> &contents);
    Document &openTab(const Contents &contents);
    void edit(const Tab &tab, const Contents &contents);

    Shell &m_shell;
    QPointer<ScriptProcess> m_process;
    QString m_name;
    /// By the ids that the script knows them by.
    std::vector<Tab> m_tabs;
    QPointer<ScriptCanvas> m_canvas;
    QPointer<QDialog> m_dialog;
    Job m_fileJob;
};

} // namespace lifewright
