#include "recoveryfile.h"

#include "disk/atomicfile.h"
#include "disk/fileerrors.h"
#include "firstrecoveryfile.h"
#include "project/projectio.h"

#include <QCborArray>
#include <QFile>

namespace lifewright {

using namespace Qt::StringLiterals;

namespace {

QCborMap recoveryHeader(const RecoverySummary &summary, const SavedState &saved)
{
    QCborMap header;
    header["title"_L1] = summary.title;
    // As UTF-16, which also holds the bytes of a name that is not UTF-8.
    header["path"_L1] = QByteArray(reinterpret_cast<const char *>(summary.filePath.constData()),
                                   summary.filePath.size() * qsizetype{sizeof(QChar)});
    header["format"_L1] = formatInfo(summary.fileState.format).id;
    header["gzipped"_L1] = summary.fileState.isGzipped;
    header["digest"_L1] = summary.fileState.digest;
    header["savedAt"_L1] = summary.savedAt.toMSecsSinceEpoch();
    header["population"_L1] = QString::fromStdString(summary.population.toString());
    if (!summary.readWarnings.empty())
        header["warning"_L1] = QString::fromStdString(summary.readWarnings.front().text);
    if (saved.wholeUpTo)
        header["wholeUpTo"_L1] = static_cast<qint64>(*saved.wholeUpTo);
    header["savedBookmarks"_L1] = QCborArray::fromStringList(saved.bookmarks);
    return header;
}

RecoverySummary summaryInHeader(const QCborMap &header)
{
    const QByteArray path = header["path"_L1].toByteArray();
    RecoverySummary summary{
        .title = header["title"_L1].toString(),
        .filePath = QString(reinterpret_cast<const QChar *>(path.constData()), path.size() / 2),
        .fileState = {formatWithId(header["format"_L1].toString()).value_or(PatternFormat::Rle),
                      header["gzipped"_L1].toBool(), header["digest"_L1].toByteArray()},
        .savedAt = QDateTime::fromMSecsSinceEpoch(header["savedAt"_L1].toInteger()),
        .population =
            BigInt::fromDecimal(header["population"_L1].toString().toStdString()).value_or(0)};
    if (const QCborValue warning = header["warning"_L1]; warning.isString())
        summary.readWarnings = {{ErrorKind::BadInput, warning.toString().toStdString()}};
    return summary;
}

/// Anything else goes to the reader of the first release's files, which says what is wrong.
bool opensAsProject(QFile &file)
{
    return file.open(QIODevice::ReadOnly) && looksLikeProject(bytesOf(file.peek(16)));
}

} // namespace

Status writePrivateProject(const QString &path, const Project &project)
{
    const auto write = [&project](QIODevice &device) {
        Progress progress;
        return writeProject(project, device, progress);
    };
    return writeFileAtomically(path, write, FileAccess::Private);
}

Result<Project> readPrivateProject(const QString &path, Progress &progress)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return readFailure(failureCause(file));
    return readProject(file, projectLimits(FileLimits::defaultBudget), progress);
}

Status writeRecoveryFile(const QString &path, const RecoveredWork &work)
{
    Project project = work.contents.toProject();
    project.header = recoveryHeader(work.summary, work.saved);
    if (work.saved.design)
        project.attachments = {*work.saved.design};
    if (!work.unknownCells.isEmpty()) {
        project.header["endsInUnknownCells"_L1] = true;
        project.attachments.push_back({work.unknownCells});
    }
    return writePrivateProject(path, project);
}

Result<RecoverySummary> readRecoverySummary(const QString &path)
{
    QFile file(path);
    if (!opensAsProject(file))
        return readFirstRecoverySummary(path);
    const Result<QCborMap> header = readProjectHeader(file);
    if (!header)
        return header.error();
    return summaryInHeader(*header);
}

Result<RecoveredWork> readRecoveryFile(const QString &path, Progress &progress)
{
    if (QFile file(path); !opensAsProject(file))
        return readFirstRecoveryFile(path, progress);
    const Result<Project> project = readPrivateProject(path, progress);
    if (!project)
        return project.error();

    RecoveredWork work{summaryInHeader(project->header), DocumentContents::of(*project), {}};
    std::vector<Universe> attachments = project->attachments;
    if (project->header["endsInUnknownCells"_L1].toBool() && !attachments.empty()) {
        work.unknownCells = attachments.back().cells.occupied();
        attachments.pop_back();
    }
    if (!attachments.empty())
        work.saved.design = attachments.front();
    if (const qint64 whole = project->header["wholeUpTo"_L1].toInteger(-1); whole >= 0)
        work.saved.wholeUpTo = std::min(quint64(whole), work.contents.history.lastRevision());
    const QCborArray bookmarks = project->header["savedBookmarks"_L1].toArray();
    for (const QCborValue line : bookmarks)
        work.saved.bookmarks += line.toString();
    return work;
}

} // namespace lifewright
