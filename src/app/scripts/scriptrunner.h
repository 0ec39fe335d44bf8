#pragma once

#include "job.h"

#include <QJsonObject>
#include <QPointer>
#include <QTimer>

#include <atomic>
#include <memory>

namespace lifewright {

class ScriptProcess;
class ScriptSession;
class Shell;

/// Runs one script or one console command at a time, with a progress bar, until it ends or Esc
/// ends it. Each script has a process of its own; the console keeps one, and so its variables.
class ScriptRunner : public QObject
{
    Q_OBJECT

public:
    enum class Voice : std::uint8_t { Output, Error, Command };

    explicit ScriptRunner(Shell &shell);
    ~ScriptRunner() override;

    [[nodiscard]] bool isBusy() const { return m_session || m_interruptTimer.isActive(); }
    /// With `text`, it runs that as if it were the file's contents.
    void runFile(const QString &path, const QString &text = {});
    void runCommand(const QString &source);
    /// Every document stays as it was.
    void stop();

signals:
    void printed(const QString &text, lifewright::ScriptRunner::Voice voice);
    /// The console's command is the start of a statement, and has not been run.
    void needsMore();
    void busyChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    [[nodiscard]] ScriptProcess *startProcess();
    void begin(ScriptProcess &process, const QString &name, const QJsonObject &command);
    void receive(const QJsonObject &message);
    void showMessage();
    void fail(const QString &cause);
    void end();
    void dropConsole();

    Shell &m_shell;
    QPointer<ScriptProcess> m_console;
    /// That of the session.
    QPointer<ScriptProcess> m_process;
    ScriptSession *m_session = nullptr;
    QString m_name;
    /// Python has done its part, and the session is taking in the changes.
    bool m_hasFinished = false;
    /// It only waits. Being a titled job gives the script the status bar's progress and Cancel.
    Job m_progressJob;
    std::shared_ptr<std::atomic<double>> m_fraction;
    /// Runs while the console has been interrupted and has yet to say so.
    QTimer m_interruptTimer;
    /// A script may show thousands of messages a second, and each would be painted.
    QTimer m_messageTimer;
    QString m_message;
    /// The warning about the last script that failed.
    QString m_failure;
};

} // namespace lifewright
