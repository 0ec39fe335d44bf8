#include "bgolly.h"

#include <QTemporaryFile>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lifewright {

/// It does without QProcess, whose way of starting a program qemu cannot emulate.
Result<QString> runBgolly(const QStringList &arguments)
{
    QTemporaryFile output;
    QTemporaryFile errors;
    QByteArrayList words{"bgolly"};
    for (const QString &argument : arguments)
        words << argument.toLocal8Bit();
    std::vector<char *> argv;
    for (QByteArray &word : words)
        argv.push_back(word.data());
    argv.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    pid_t child = 0;
    int status = 0;
    const bool hasRun =
        output.open() && errors.open()
        && posix_spawn_file_actions_adddup2(&actions, output.handle(), STDOUT_FILENO) == 0
        && posix_spawn_file_actions_adddup2(&actions, errors.handle(), STDERR_FILENO) == 0
        && posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ) == 0
        && waitpid(child, &status, 0) == child;
    posix_spawn_file_actions_destroy(&actions);
    if (hasRun && status == 0 && output.seek(0))
        return QString::fromUtf8(output.readAll());
    const QByteArray cause = hasRun && errors.seek(0) ? errors.readAll() : "it did not start";
    return Error{ErrorKind::Internal,
                 "bgolly, from the golly package, failed: " + cause.toStdString()};
}

} // namespace lifewright
