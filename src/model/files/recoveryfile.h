#pragma once

#include "document/documentcontents.h"
#include "filestate.h"
#include "support/progress.h"

#include <QDateTime>

namespace lifewright {

// A recovery file is a project whose header says which tab it was.

/// The start of a recovery file, which is enough to offer it.
struct RecoverySummary
{
    QString title;
    QString filePath;
    FileState fileState;
    QDateTime savedAt;
    BigInt population;
    bool isFromFirstRelease = false;
    /// Why the user is asked before the tab's file is overwritten.
    std::vector<Error> readWarnings;
};

struct RecoveredWork
{
    RecoverySummary summary;
    DocumentContents contents;
    SavedState saved;
    /// What is painted for the solver.
    Pattern unknownCells;
};

/// Only its owner can read the file, since the tab's own may be private.
Status writeRecoveryFile(const QString &path, const RecoveredWork &work);
[[nodiscard]] Result<RecoverySummary> readRecoverySummary(const QString &path);
[[nodiscard]] Result<RecoveredWork> readRecoveryFile(const QString &path, Progress &progress);

// For any project that the program keeps for itself.
Status writePrivateProject(const QString &path, const Project &project);
[[nodiscard]] Result<Project> readPrivateProject(const QString &path, Progress &progress);

} // namespace lifewright
