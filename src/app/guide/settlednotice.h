#pragma once

#include "job.h"

#include <QTimer>

namespace lifewright {

class Shell;

/// Looks at the running pattern now and then, and says in the banner when nothing new will happen.
class SettledNotice : public QObject
{
    Q_OBJECT

public:
    explicit SettledNotice(Shell &shell);

    /// Whether it has yet to find out what becomes of the run.
    [[nodiscard]] bool isWatching() const { return m_timer.isActive(); }

private:
    void restart();
    void look();
    void show(const QString &text);

    Shell &m_shell;
    QTimer m_timer;
    Job m_job;
    QString m_shown;
    bool m_isRunning = false;
};

} // namespace lifewright
