#include "program.h"

#include "disk/nativepath.h"
#include "disk/programfolder.h"
#include "support/platform.h"

#include <unistd.h>

namespace lifewright {

// There is no QCoreApplication: nothing here needs an event loop, and scripts start us often.
int runProgram(int argc, char **argv, std::vector<Subcommand> commands)
{
    static Progress progress;
    cancelOnInterrupt(progress);
    surviveFileSizeLimit();

    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << pathFromNative(argv[i]);
    const ExitCode code = runCommandLine(std::move(commands), arguments, progress);
    dieOfTerminalSignal();
    return static_cast<int>(code);
}

void becomeProgram(const char *name, char **argv)
{
    const QByteArray own = nativePath(programFolder(argv[0]));
    if (own.isEmpty())
        return;
    for (const char *folder : {"/", "/../libexec/lifewright/"})
        execv(QByteArray(own + folder + name).constData(), argv);
}

} // namespace lifewright
