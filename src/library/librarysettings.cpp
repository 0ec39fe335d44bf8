#include "librarysettings.h"

#include "catalogue/builtincatalogue.h"
#include "catalogue/libraryindex.h"

#include <QCryptographicHash>
#include <QStandardPaths>

#include <array>

namespace lifewright {
namespace {

constexpr int librarySettingsVersion = 1;

/// Marks a path that is not UTF-8, which is stored escaped. No other path starts so.
constexpr QStringView escapedPathMark = u"escaped:";

/// In the order of `LibrarySettings::List`.
constexpr std::array libraryListKeys{"favourites", "recents", "folders"};

} // namespace

LibraryPlaces LibraryPlaces::standard()
{
    // Not the application's own locations, which differ between the two programs.
    const auto under = [](QStandardPaths::StandardLocation location) {
        return QString(QStandardPaths::writableLocation(location) + "/lifewright");
    };
    return {under(QStandardPaths::GenericDataLocation),
            under(QStandardPaths::GenericCacheLocation)};
}

FolderScanOptions LibraryPlaces::scanOptions(const QString &folder, EntryOrigin origin) const
{
    const QByteArray hash = QCryptographicHash::hash(folder.toUtf8(), QCryptographicHash::Sha1);
    return {folder, origin,
            cacheFolder + "/library/" + QString::fromLatin1(hash.left(8).toHex()) + ".tsv",
            origin == EntryOrigin::Own ? quickLabLimits : bulkLabLimits};
}

LibrarySettings::LibrarySettings(const LibraryPlaces &places)
    : m_file(places.dataFolder + "/library.ini", QSettings::IniFormat)
{}

QStringList LibrarySettings::list(List which) const
{
    QStringList paths =
        m_file.value(libraryListKeys.at(static_cast<std::size_t>(which))).toStringList();
    for (QString &path : paths) {
        if (path.startsWith(escapedPathMark))
            path = unescapedPath(path.mid(escapedPathMark.size()));
    }
    paths.removeAll(QString());
    paths.removeDuplicates();
    return paths;
}

void LibrarySettings::setList(List which, const QStringList &paths)
{
    if (const QString key = QStringLiteral("version"); !m_file.contains(key))
        m_file.setValue(key, librarySettingsVersion);
    QStringList stored;
    for (const QString &path : paths)
        stored << (path.isValidUtf16() ? path : escapedPathMark.toString() + escapedPath(path));
    m_file.setValue(libraryListKeys.at(static_cast<std::size_t>(which)), stored);
}

EntryList scanWholeLibrary(const LibraryPlaces &places, Progress &progress)
{
    EntryList entries = builtinEntries();
    const auto append = [&](const QString &folder, EntryOrigin origin) {
        FolderScan scan{.hasPartsLeft = true};
        while (scan.hasPartsLeft)
            scan = scanFolder(places.scanOptions(folder, origin), progress);
        std::ranges::copy_if(scan.entries, std::back_inserter(entries), &LibraryEntry::isReadable);
    };
    append(places.ownFolder(), EntryOrigin::Own);
    for (const QString &folder : LibrarySettings(places).list(LibrarySettings::List::Folders))
        append(folder, EntryOrigin::AddedFolder);
    return entries;
}

Result<Universe> libraryPattern(const QString &nameOrAlias, Progress &progress)
{
    if (const EntryPtr entry = builtinEntryNamed(nameOrAlias))
        return loadEntry(*entry, progress);
    const EntryList entries = scanWholeLibrary(LibraryPlaces::standard(), progress);
    if (progress.isCancelled())
        return Error::cancelled();
    const EntryPtr entry = entryNamed(entries, nameOrAlias);
    return entry ? loadEntry(*entry, progress) : unknownNameError(entries, nameOrAlias);
}

} // namespace lifewright
