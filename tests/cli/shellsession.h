#pragma once

#include "testpaths.h"

#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace lifewright {

struct ShellOutcome
{
    int status = -1;
    QString out;
    QString err;
};

/// Runs bash scripts in an empty folder of its own, with the built programs on the path.
class ShellSession
{
public:
    [[nodiscard]] QString path(const QString &name) const { return m_folder.filePath(name); }

    void start(QProcess &process, const QString &script) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", QFileInfo(builtProgram("lifewright-cli")).path() + ":"
                                       + environment.value("PATH"));
        environment.insert("CASES", sourcePath("tests/cases"));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start("bash", {"-o", "pipefail", "-c", script});
    }

    [[nodiscard]] static ShellOutcome finish(QProcess &process)
    {
        const bool hasExited =
            process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
        return {hasExited ? process.exitCode() : -1,
                QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }

    /// Sends Ctrl+C once it has used a second of processor time, the only sign of a quiet search.
    [[nodiscard]] ShellOutcome runAndInterrupt(const QString &command) const
    {
        QProcess process;
        start(process, "exec " + command);
        const auto hasWorked = [&process] {
            QFile stat(QString("/proc/%1/stat").arg(process.processId()));
            constexpr int userTicksField = 13;
            return stat.open(QIODevice::ReadOnly)
                   && stat.readAll().split(' ').value(userTicksField).toInt() >= 100;
        };
        if (!QTest::qWaitFor(hasWorked, 120'000))
            return {};
        run(QString("kill -INT %1").arg(process.processId()));
        return finish(process);
    }

    ShellOutcome run(const QString &script) const
    {
        QProcess process;
        start(process, script);
        process.closeWriteChannel();
        return finish(process);
    }

private:
    QTemporaryDir m_folder;
};

} // namespace lifewright
