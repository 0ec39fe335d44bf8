#pragma once

#include "catalogue/libraryentry.h"

#include <functional>

namespace lifewright {

struct FolderScanOptions
{
    QString folder;
    EntryOrigin origin = EntryOrigin::AddedFolder;
    /// Where entries are kept between runs; empty for nowhere.
    QString cacheFile;
    FactLimits limits = quickLabLimits;
    /// Gets the entries so far, now and then during a long scan, on the scanning thread.
    std::function<void(EntryList)> publish;
    /// Hears before each file that has to be read, on the scanning thread.
    std::function<void(int filesRead, int filesToRead)> report;
    /// The same, once all are listed and it goes on to work out which are parts.
    std::function<void(int filesDone, int files)> reportParts;
    /// It leaves the rest of that to the next scan, which also sees what has changed meanwhile.
    int partsMilliseconds = 10'000;
};

struct FolderScan
{
    /// In the order of their paths.
    EntryList entries;
    /// The folder itself and those within it.
    QStringList folders;
    /// The files that were read, because the cache did not know them as they now are.
    int filesRead = 0;
    /// Another scan will work out more parts.
    bool hasPartsLeft = false;
};

/// Indexes the pattern files under a folder. A file that cannot be read becomes an entry with a
/// `problem`. If cancelled, it returns and caches what it has done so far.
[[nodiscard]] FolderScan scanFolder(const FolderScanOptions &options, Progress &progress);

} // namespace lifewright
