#include "folderlisting.h"

#include "catalogue/libraryindex.h"
#include "disk/nativepath.h"

#include <QRegularExpression>

#include <deque>
#include <filesystem>
#include <set>

namespace lifewright {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxFilesInFolder = 200'000;

QString pathText(const fs::path &path)
{
    return pathFromNative(path.string());
}

bool looksLikePatternFile(const QString &path)
{
    static const QRegularExpression extension(
        QStringLiteral(R"(\.(rle|cells|mcl?|life?|l)(\.gz)?\z)"));
    // A regular expression matches nothing in a text that has bytes which are not UTF-8.
    return legiblePath(path.section(u'/', -1)).toLower().contains(extension);
}

QString stampOfFile(const fs::directory_entry &file)
{
    std::error_code ignored; // Reading the file will give the reason.
    return QString::number(file.file_size(ignored)) + u'@'
           + QString::number(file.last_write_time(ignored).time_since_epoch().count());
}

std::vector<fs::directory_entry> visibleItemsOf(const fs::path &folder, std::error_code &error,
                                                const Progress &progress)
{
    std::vector<fs::directory_entry> items;
    for (fs::directory_iterator item(folder, error);
         !error && item != fs::directory_iterator() && !progress.isCancelled();
         item.increment(error)) {
        if (!item->path().filename().string().starts_with('.'))
            items.push_back(*item);
    }
    std::sort(items.begin(), items.end());
    return items;
}

} // namespace

FolderListing listPatternFiles(const QString &folder, const Progress &progress)
{
    const qsizetype prefixLength = folderPrefix(folder).size();
    std::error_code error;
    const QString realFolder = pathText(fs::canonical(nativePath(folder).toStdString(), error));
    FolderListing listing;
    std::set<fs::path> seen;
    std::deque<fs::path> waiting{nativePath(folder).toStdString()};
    while (!waiting.empty() && !progress.isCancelled()) {
        const fs::path current = std::move(waiting.front());
        waiting.pop_front();
        const fs::path real = fs::canonical(current, error);
        // A link that leads back up would bring in all that lies beside the folder.
        const bool leadsUp =
            !error && !seen.empty() && realFolder.startsWith(folderPrefix(pathText(real)));
        if (leadsUp || (!error && !seen.insert(real).second))
            continue;
        const std::vector<fs::directory_entry> items = visibleItemsOf(current, error, progress);
        if (!error) {
            listing.folders << pathText(current);
        } else {
            listing.problems.emplace_back(
                pathText(current), error == std::errc::permission_denied
                                       ? message("no permission to read the folder")
                                       : message("cannot read the folder: %1", error.message()));
        }
        for (const fs::directory_entry &item : items) {
            const QString path = pathText(item.path());
            if (item.is_directory(error)) {
                // Links wait until last, so that a folder is listed by its own name if it can be.
                waiting.insert(item.is_symlink(error) ? waiting.end() : waiting.begin(),
                               item.path());
            } else if (looksLikePatternFile(path) && item.is_regular_file(error)) {
                listing.files.push_back({path.mid(prefixLength), stampOfFile(item)});
            }
        }
        if (listing.files.size() > maxFilesInFolder) {
            listing.files.resize(maxFilesInFolder);
            listing.problems.emplace_back(
                folder, message("only the first %1 files are listed", std::ssize(listing.files)));
            break;
        }
    }
    std::ranges::sort(listing.files, {}, &ListedFile::relativePath);
    return listing;
}

} // namespace lifewright
