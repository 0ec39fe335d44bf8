#include "interpreter.h"

#include "builtinterpreter.h"
#include "disk/programfolder.h"

#include <QDir>
#include <QProcess>

#include <csignal>
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace lifewright {

QString pythonPackageFolder()
{
    const QDir programs(programFolder());
    for (const char *place : {"../python", "../lib/python3/dist-packages"}) {
        const QDir folder(programs.filePath(place));
        if (folder.exists("lifewright/__init__.py"))
            return folder.canonicalPath();
    }
    return {};
}

Status prepareInterpreter(QProcess &process, const QString &module)
{
    const QString chosen = qEnvironmentVariable("LIFEWRIGHT_PYTHON");
    const QString packages = pythonPackageFolder();
    const QString interpreter = chosen.isEmpty() ? QString(LIFEWRIGHT_INTERPRETER) : chosen;
    if (interpreter.isEmpty() || (packages.isEmpty() && chosen.isEmpty())) {
        return Error{ErrorKind::Unsupported,
                     message("scripts need Python, and this copy of Lifewright was built without "
                             "it; install python3-dev and pybind11-dev, and build again")};
    }
    // The packages take the place of the working folder, whose files must not shadow any module.
    const QString start = QStringLiteral("import sys; sys.path[:] = filter(None, [sys.argv.pop(1), "
                                         "*sys.path]); from %1 import main; main()");
    process.setProgram(interpreter);
    process.setArguments({"-c", start.arg(module), packages});
#ifdef Q_OS_LINUX
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
    return {};
}

Error interpreterFailure(const QProcess &process)
{
    return {ErrorKind::FileSystem, message("cannot start %1: %2", process.program().toStdString(),
                                           process.errorString().toStdString())};
}

void interruptInterpreter([[maybe_unused]] const QProcess &process)
{
#ifdef Q_OS_UNIX
    if (const auto id = static_cast<pid_t>(process.processId()); id > 0)
        ::kill(id, SIGINT);
#endif
}

void killInterpreter(QProcess &process)
{
#ifdef Q_OS_UNIX
    if (const auto id = static_cast<pid_t>(process.processId()); id > 0)
        ::kill(-id, SIGKILL);
#endif
    process.kill();
}

} // namespace lifewright
