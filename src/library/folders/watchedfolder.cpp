#include "watchedfolder.h"

#include <QFile>
#include <QSet>

namespace lifewright {
namespace {

/// The system allows a user only so many watches. A watch on a folder sees files come, go and be
/// replaced; only one on the file itself sees it overwritten in place.
constexpr qsizetype maxWatchesOfFolder = 2000;
constexpr int progressMilliseconds = 150;
/// Unpacking an archive changes a folder thousands of times.
constexpr int quietMilliseconds = 300;

bool isSameEntry(const EntryPtr &a, const EntryPtr &b)
{
    return a->path == b->path && a->stamp == b->stamp && a->problem == b->problem
           && a->labels == b->labels && a->facts == b->facts;
}

} // namespace

WatchedFolder::WatchedFolder(Jobs &jobs, FolderScanOptions options)
    : m_options(std::move(options)), m_job(jobs)
{
    m_progressTimer.setInterval(progressMilliseconds);
    m_quietTimer.setInterval(quietMilliseconds);
    m_quietTimer.setSingleShot(true);
    const auto waitForQuiet = [this] { m_quietTimer.start(); };
    connect(&m_files, &QFileSystemWatcher::directoryChanged, this, waitForQuiet);
    connect(&m_files, &QFileSystemWatcher::fileChanged, this, waitForQuiet);
    connect(&m_quietTimer, &QTimer::timeout, this, &WatchedFolder::rescan);
    connect(&m_progressTimer, &QTimer::timeout, this, &WatchedFolder::collectProgress);

    rescan();
}

void WatchedFolder::rescan()
{
    m_needsAnotherScan = isScanning();
    if (m_needsAnotherScan)
        return;
    m_wasStopped = false;
    m_scan = std::make_shared<SharedScan>();
    auto work = [options = m_options, shared = m_scan](Progress &progress) mutable {
        options.publish = [&shared](EntryList entries) {
            const std::scoped_lock lock(shared->mutex);
            shared->entriesSoFar = std::move(entries);
        };
        options.report = [&shared](int filesRead, int filesToRead) {
            shared->filesRead = filesRead;
            shared->filesToRead = filesToRead;
        };
        options.reportParts = [&shared, report = options.report](int filesDone, int files) {
            shared->isFindingParts = true;
            report(filesDone, files);
        };
        Result<FolderScan> scan = scanFolder(options, progress);
        if (shared->discardsCache)
            QFile::remove(options.cacheFile);
        return scan;
    };
    m_job.start(std::move(work), std::bind_front(&WatchedFolder::finishScan, this));
    m_progressTimer.start();
}

void WatchedFolder::stopScan()
{
    m_needsAnotherScan = false;
    m_wasStopped = true;
    m_job.stop();
}

void WatchedFolder::discardCache()
{
    m_scan->discardsCache = true; // A scan that is under way writes the cache again as it stops.
    QFile::remove(m_options.cacheFile);
}

void WatchedFolder::collectProgress()
{
    std::unique_lock lock(m_scan->mutex);
    std::optional<EntryList> entries = std::exchange(m_scan->entriesSoFar, std::nullopt);
    lock.unlock();
    if (entries)
        setEntries(std::move(*entries));
    emit progressChanged();
}

void WatchedFolder::finishScan(const Result<FolderScan> &scan)
{
    m_progressTimer.stop();
    // A file that came between the listing and the first watch on its folder would be missed.
    const bool watchesMore = scan && watch(*scan);
    const bool goesOn = scan && scan->hasPartsLeft && !m_wasStopped;
    if (m_needsAnotherScan || goesOn || (watchesMore && !m_wasStopped))
        rescan();
    if (scan)
        setEntries(scan->entries);
    else
        emit failed(scan.error());
    if (!goesOn)
        emit progressChanged();
}

void WatchedFolder::setEntries(EntryList entries)
{
    if (std::equal(entries.begin(), entries.end(), m_entries.begin(), m_entries.end(), isSameEntry))
        return;
    m_entries = std::move(entries);
    emit entriesChanged();
}

bool WatchedFolder::watch(const FolderScan &scan)
{
    QStringList wanted = scan.folders.mid(0, maxWatchesOfFolder);
    for (const EntryPtr &entry : scan.entries) {
        if (wanted.size() < maxWatchesOfFolder && !entry->stamp.isEmpty())
            wanted << entry->path;
    }
    // Qt cannot watch a name that is not UTF-8.
    wanted.removeIf([](const QString &path) { return !path.isValidUtf16(); });
    const QStringList watched = m_files.directories() + m_files.files();
    const QSet<QString> before(watched.begin(), watched.end());
    const QSet<QString> after(wanted.begin(), wanted.end());
    if (const QStringList stale = (before - after).values(); !stale.isEmpty())
        m_files.removePaths(stale);
    wanted.removeIf([&before](const QString &path) { return before.contains(path); });
    return !wanted.isEmpty() && m_files.addPaths(wanted).size() < wanted.size();
}

} // namespace lifewright
