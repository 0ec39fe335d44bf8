#include "folderscan.h"

#include "catalogue/builtincatalogue.h"
#include "circuits/circuit.h"
#include "disk/atomicfile.h"
#include "folderlisting.h"
#include "guarded.h"
#include "patternio.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QElapsedTimer>
#include <QHash>

namespace lifewright {
namespace {

constexpr int publishingMilliseconds = 1000;
constexpr int cachingMilliseconds = 30'000;

QString nameFromFileName(const QString &path)
{
    const QString name = legiblePath(path.section(u'/', -1));
    const QString stem = name.section(u'.', 0, isGzipFileName(name) ? -3 : -2);
    return stem.isEmpty() ? name : stem;
}

EntryPtr problemEntry(LibraryEntry entry, const Error &error)
{
    entry.labels.name = legiblePath(QDir(entry.path).dirName());
    entry.problem = QString::fromStdString(
        error.line > 0 ? message("line %1: %2", error.line, error.text) : error.text);
    // These can pass without any change to the file, as when its rule is installed, so it is tried
    // again next time.
    if (error.kind == ErrorKind::FileSystem || error.kind == ErrorKind::Internal
        || error.kind == ErrorKind::Unsupported)
        entry.stamp.clear();
    return finishedEntry(std::move(entry));
}

bool mayBePart(const PatternFacts &facts)
{
    return facts.rule == u"B3/S23" && !facts.digest.isEmpty();
}

/// Most collections have much in common with ours, which need not be analysed again.
std::optional<PatternFacts> builtinFactsOf(const Universe &universe)
{
    constexpr std::int64_t mostTilesCompared = 2000;
    static const QHash<QString, EntryPtr> byDigest = [] {
        QHash<QString, EntryPtr> entries;
        for (const EntryPtr &entry : builtinEntries()) {
            // The heading of what moves depends on how it is turned.
            if (mayBePart(entry->facts) && !entry->facts.isMoving())
                entries.insert(entry->facts.digest, entry);
        }
        return entries;
    }();
    if (universe.cells.tileCount() > mostTilesCompared || !universe.annotations.isEmpty())
        return std::nullopt;
    const Result<SparseCells> cells = circuitCells(universe);
    const EntryPtr same = cells ? byDigest.value(cellsDigest(*cells, universe.rule)) : nullptr;
    if (!same)
        return std::nullopt;
    PatternFacts facts = same->facts;
    facts.width = cells->bounds().width();
    facts.height = cells->bounds().height();
    return facts;
}

/// A file that cannot be read any more is no part. It has changed, so the next scan looks again.
std::optional<PartFacts> partFactsOfFile(const LibraryEntry &entry, Progress &progress)
{
    const Result<PatternFacts> facts = guarded(progress, [&](Progress &) -> Result<PatternFacts> {
        const Result<Universe> universe = loadEntry(entry, progress);
        return universe ? withPartFacts(entry.facts, *universe, progress) : universe.error();
    });
    return facts ? facts->part : std::nullopt;
}

/// Null if cancelled. Whatever goes wrong with one file, the scan goes on with the others.
EntryPtr analysedEntry(const FolderScanOptions &options, const ListedFile &file, Progress &progress)
{
    LibraryEntry entry = entryAt(options.folder, file.relativePath, options.origin);
    entry.stamp = file.stamp;
    const Status analysed = guarded(progress, [&](Progress &) -> Status {
        const Result<QByteArray> bytes = entryBytes(entry, FileLimits(), progress);
        const Result<LoadedPattern> loaded =
            bytes ? readPattern(bytesOf(*bytes), progress) : bytes.error();
        if (!loaded)
            return loaded.error();
        const std::optional<PatternFacts> known = builtinFactsOf(loaded->universe);
        const Result<PatternFacts> facts =
            known ? *known : computeFacts(loaded->universe, options.limits, progress);
        if (!facts)
            return facts.error();
        entry.facts = *facts;
        entry.awaitsPartFacts = !known && mayBePart(*facts);
        entry.labels = labelsOf(*loaded->universe.description);
        return {};
    });
    if (!analysed)
        return analysed.error().isCancellation() ? nullptr : problemEntry(entry, analysed.error());
    if (entry.labels.name.isEmpty())
        entry.labels.name = nameFromFileName(entry.path);
    return finishedEntry(std::move(entry));
}

class FolderScanner
{
public:
    FolderScanner(const FolderScanOptions &options, Progress &progress)
        : m_options(options), m_progress(progress), m_prefix(folderPrefix(options.folder))
    {}

    FolderScan run()
    {
        readCache();
        if (!QFileInfo(m_options.folder).isDir()) {
            // The cache stays, as the folder may be on a disk that comes back.
            if (m_options.origin != EntryOrigin::Own)
                addFolderProblem(m_options.folder, message("the folder does not exist"));
            m_scan.entries = m_folderProblems;
            return m_scan;
        }
        listFiles();
        if (m_progress.isCancelled()) {
            m_scan.entries = m_cached;
            return m_scan;
        }
        reuseCachedEntries();
        readOtherFiles();
        std::erase(m_entries, nullptr);
        const bool isChanged =
            m_scan.filesRead > 0 || m_entries.size() != m_cached.size() || filesAwaitingParts() > 0;
        findParts(QDeadlineTimer(m_options.partsMilliseconds));
        // Without a cache, the next scan could not go on from here.
        if (isChanged && !writeCache())
            findParts(QDeadlineTimer::Forever);
        m_scan.hasPartsLeft = filesAwaitingParts() > 0 && !m_progress.isCancelled();
        m_scan.entries = m_entries;
        m_scan.entries.insert(m_scan.entries.end(), m_folderProblems.begin(),
                              m_folderProblems.end());
        return m_scan;
    }

private:
    void addFolderProblem(const QString &path, const std::string &text)
    {
        m_folderProblems.push_back(
            problemEntry({path, m_options.origin}, {ErrorKind::FileSystem, text}));
    }

    void listFiles()
    {
        FolderListing listing = listPatternFiles(m_options.folder, m_progress);
        m_files = std::move(listing.files);
        m_scan.folders = listing.folders;
        for (const auto &[folder, reason] : listing.problems)
            addFolderProblem(folder, reason);
    }

    void readCache()
    {
        QFile file(m_options.cacheFile);
        if (m_options.cacheFile.isEmpty() || !file.open(QIODevice::ReadOnly))
            return;
        if (Result<EntryList> cached =
                readIndex(file.readAll(), m_options.folder, m_options.origin))
            m_cached = std::move(*cached);
    }

    /// A cache that cannot be written only costs time at the next start.
    [[nodiscard]] bool writeCache() const
    {
        return !m_options.cacheFile.isEmpty()
               && QDir().mkpath(QFileInfo(m_options.cacheFile).path())
               && writeFileAtomically(m_options.cacheFile,
                                      bytesOf(writeIndex(entriesSoFar(), m_options.folder)));
    }

    void reuseCachedEntries()
    {
        QHash<QString, EntryPtr> byPath;
        for (const EntryPtr &entry : m_cached)
            byPath.insert(entry->path, entry);
        for (const ListedFile &file : m_files) {
            const EntryPtr known = byPath.value(m_prefix + file.relativePath);
            m_entries.push_back(known && known->stamp == file.stamp ? known : nullptr);
        }
    }

    void readOtherFiles()
    {
        const auto filesToRead =
            static_cast<int>(std::count(m_entries.begin(), m_entries.end(), nullptr));
        QElapsedTimer sincePublished;
        QElapsedTimer sinceCached;
        sincePublished.start();
        sinceCached.start();
        for (std::size_t i = 0; i < m_files.size() && !m_progress.isCancelled(); ++i) {
            if (m_entries[i])
                continue;
            if (m_options.report)
                m_options.report(m_scan.filesRead, filesToRead);
            m_entries[i] = analysedEntry(m_options, m_files[i], m_progress);
            m_scan.filesRead += m_entries[i] ? 1 : 0;
            if (m_options.publish && sincePublished.hasExpired(publishingMilliseconds)) {
                m_options.publish(entriesSoFar());
                sincePublished.restart();
            }
            if (sinceCached.hasExpired(cachingMilliseconds)) {
                static_cast<void>(writeCache());
                sinceCached.restart();
            }
        }
    }

    [[nodiscard]] int filesAwaitingParts() const
    {
        return static_cast<int>(std::ranges::count_if(m_entries, &LibraryEntry::awaitsPartFacts));
    }

    /// This is far slower than the rest, so it comes once every file can be found by name.
    void findParts(QDeadlineTimer deadline)
    {
        const auto files = static_cast<int>(m_entries.size());
        int filesDone = files - filesAwaitingParts();
        if (filesDone == files || m_progress.isCancelled())
            return;
        if (m_options.publish)
            m_options.publish(m_entries);
        for (EntryPtr &entry : m_entries) {
            if (!entry->awaitsPartFacts)
                continue;
            if (m_options.reportParts)
                m_options.reportParts(filesDone++, files);
            LibraryEntry done = *entry;
            done.facts.part = partFactsOfFile(done, m_progress);
            if (m_progress.isCancelled())
                return;
            done.awaitsPartFacts = false;
            entry = finishedEntry(std::move(done));
            if (deadline.hasExpired())
                return;
        }
    }

    [[nodiscard]] EntryList entriesSoFar() const
    {
        EntryList entries = m_entries;
        std::erase(entries, nullptr);
        return entries;
    }

    const FolderScanOptions &m_options;
    Progress &m_progress;
    QString m_prefix;
    EntryList m_cached;
    std::vector<ListedFile> m_files;
    EntryList m_entries; // One for each file; null until it is known.
    EntryList m_folderProblems;
    FolderScan m_scan;
};

} // namespace

FolderScan scanFolder(const FolderScanOptions &options, Progress &progress)
{
    return FolderScanner(options, progress).run();
}

} // namespace lifewright
