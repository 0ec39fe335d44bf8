#include "scriptrunner.h"

#include "scriptprocess.h"
#include "scriptsession.h"
#include "shell/shell.h"
#include "widgets/banner.h"

#include <QApplication>
#include <QDialog>
#include <QFileInfo>
#include <QKeyEvent>
#include <QStatusBar>

#include <thread>

namespace lifewright {

ScriptRunner::ScriptRunner(Shell &shell)
    : QObject(&shell), m_shell(shell), m_progressJob(shell.workspace().jobs())
{
    m_interruptTimer.setSingleShot(true);
    m_interruptTimer.setInterval(2000);
    connect(&m_interruptTimer, &QTimer::timeout, this, &ScriptRunner::dropConsole);
    m_messageTimer.setSingleShot(true);
    m_messageTimer.setInterval(30);
    connect(&m_messageTimer, &QTimer::timeout, this, &ScriptRunner::showMessage);
}

ScriptRunner::~ScriptRunner()
{
    delete m_session;
}

ScriptProcess *ScriptRunner::startProcess()
{
    auto *process = new ScriptProcess(this);
    if (const Status started = process->start(); !started) {
        m_shell.workspace().warn(started.error());
        delete process;
        return nullptr;
    }
    connect(process, &ScriptProcess::received, this, [this, process](const QJsonObject &message) {
        const QString what = message["do"].toString();
        if (what == "print") {
            emit printed(message["text"].toString(),
                         message["error"].toBool() ? Voice::Error : Voice::Output);
        } else if (m_session && process == m_process) {
            receive(message);
        } else if (m_interruptTimer.isActive() && message["last"].toBool()) {
            m_interruptTimer.stop();
            emit busyChanged();
        }
    });
    connect(process, &ScriptProcess::died, this, [this, process](const QString &cause) {
        if (m_session && process == m_process && !m_hasFinished) {
            emit printed(cause + '\n', Voice::Error);
            fail(cause);
        }
        if (process == m_console)
            dropConsole();
    });
    return process;
}

void ScriptRunner::runFile(const QString &path, const QString &text)
{
    if (isBusy())
        return;
    const QFileInfo file(path);
    if (ScriptProcess *process = startProcess())
        begin(*process, file.fileName(), {{"script", file.absoluteFilePath()}, {"text", text}});
}

void ScriptRunner::runCommand(const QString &source)
{
    if (isBusy())
        return;
    if (!m_console)
        m_console = startProcess();
    if (m_console)
        begin(*m_console, tr("Python Command"), {{"source", source}});
}

void ScriptRunner::begin(ScriptProcess &process, const QString &name, const QJsonObject &command)
{
    m_process = &process;
    m_name = name;
    m_hasFinished = false;
    m_message.clear();
    showMessage();
    // It would seem to be about this run.
    m_shell.banner().withdraw(std::exchange(m_failure, {}));
    m_session = new ScriptSession(m_shell, process, name, command);
    connect(m_session, &ScriptSession::canvasShown, this, &ScriptRunner::showMessage);
    connect(m_session, &ScriptSession::ended, this, &ScriptRunner::end);

    m_fraction = std::make_shared<std::atomic<double>>(-1);
    const auto wait = [fraction = m_fraction](Progress &progress) {
        while (!progress.isCancelled()) {
            progress.report(*fraction);
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
        return Status();
    };
    m_progressJob.setTitle(name);
    m_progressJob.start(wait, [this](const Status &) { stop(); });
    QCoreApplication::instance()->installEventFilter(this);
    emit busyChanged();
}

void ScriptRunner::receive(const QJsonObject &message)
{
    const QString what = message["do"].toString();
    const QString text = message["text"].toString();
    if (what == "show") {
        m_message = text.simplified();
        if (!m_messageTimer.isActive())
            m_messageTimer.start();
    } else if (what == "warn") {
        m_shell.workspace().warn(text.left(1000));
    } else if (what == "progress") {
        *m_fraction = message["fraction"].toDouble();
        m_progressJob.setTitle(text.isEmpty() ? m_name : text.left(200));
    } else if (what == "finish") {
        m_hasFinished = true;
        m_session->finish(message);
    } else if (what == "fail") {
        fail(text);
    } else if (what == "cancelled") {
        end();
        m_shell.workspace().inform(tr("%1 was cancelled. Your tabs are as they were.").arg(m_name));
    } else if (what == "more") {
        end();
        emit needsMore();
    } else {
        m_session->serve(message);
    }
}

/// Unlike the window's own messages it stays, since it may be an instruction or the result.
void ScriptRunner::showMessage()
{
    const bool isOnCanvas = m_session && m_session->showMessage(m_message);
    m_shell.statusBar()->showMessage(isOnCanvas ? QString() : m_message);
}

void ScriptRunner::fail(const QString &cause)
{
    // The console has just shown it to someone who is looking there.
    if (m_process != m_console) {
        m_failure = tr("%1 failed, and left your tabs as they were. %2").arg(m_name, cause);
        m_shell.workspace().warn(m_failure);
    }
    end();
}

void ScriptRunner::stop()
{
    if (!m_session)
        return;
    // The console is asked first, so that it keeps its variables.
    if (m_console && m_process == m_console && !m_hasFinished) {
        m_console->interrupt();
        m_interruptTimer.start();
    }
    end();
    m_shell.workspace().inform(tr("%1 was stopped. Your tabs are as they were.").arg(m_name));
}

void ScriptRunner::end()
{
    QCoreApplication::instance()->removeEventFilter(this);
    m_progressJob.cancel();
    delete std::exchange(m_session, nullptr);
    if (m_process && m_process != m_console)
        m_process->abandon(m_hasFinished);
    m_process = nullptr;
    m_messageTimer.stop();
    showMessage();
    emit busyChanged();
}

void ScriptRunner::dropConsole()
{
    if (m_console)
        m_console->abandon();
    m_console = nullptr;
    m_interruptTimer.stop();
    emit printed(tr("The next command starts Python afresh, without the variables.") + '\n',
                 Voice::Error);
    emit busyChanged();
}

/// Esc ends the script wherever the focus is, unless it has a dialog or a menu to close.
bool ScriptRunner::eventFilter(QObject *watched, QEvent *event)
{
    const bool isPress = event->type() == QEvent::KeyPress;
    if ((!isPress && event->type() != QEvent::ShortcutOverride) || !watched->isWidgetType()
        || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Escape
        || QApplication::activePopupWidget()
        || qobject_cast<QDialog *>(static_cast<QWidget *>(watched)->window()))
        return false;
    event->accept();
    // Queued, because the widget that has this event may be the script's canvas.
    if (isPress)
        QMetaObject::invokeMethod(this, &ScriptRunner::stop, Qt::QueuedConnection);
    return true;
}

} // namespace lifewright
