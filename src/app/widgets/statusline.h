#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;
class QToolButton;

namespace lifewright {

class Shell;

/// The facts about the current document, and the progress of the newest long job.
class StatusLine : public QStatusBar
{
    Q_OBJECT

public:
    explicit StatusLine(Shell &shell);

    void showCursorText(const QString &text);
    void showZoomText(const QString &text);

private:
    QLabel *addField(const char *name, const QString &tip);
    QToolButton *addButton(const char *commandId, const QString &name);
    void addProgress();
    void showFrame();
    void showDocument();
    void showProgress();

    Shell &m_shell;
    QWidget *m_progress = nullptr;
    QProgressBar *m_progressBar = nullptr;
    QLabel *m_progressTitle = nullptr;
    QTimer m_progressTimer;
    QLabel *m_cursor = nullptr;
    QLabel *m_population = nullptr;
    QToolButton *m_rule = nullptr;
    QToolButton *m_universe = nullptr;
    QLabel *m_zoom = nullptr;
};

} // namespace lifewright
