#include "patternlibrary.h"

#include "catalogue/builtincatalogue.h"
#include "catalogue/libraryindex.h"
#include "folders/watchedfolder.h"

#include <QFileInfo>

namespace lifewright {
namespace {

constexpr qsizetype maxRecentPatterns = 30;

using SavedList = LibrarySettings::List;

bool isWithinFolder(const QString &path, const QString &folder)
{
    return folderPrefix(path).startsWith(folderPrefix(folder));
}

EntryList withUnreadableLast(EntryList entries)
{
    std::stable_partition(entries.begin(), entries.end(),
                          [](const EntryPtr &entry) { return entry->isReadable(); });
    return entries;
}

} // namespace

PatternLibrary::PatternLibrary(Jobs &jobs, const LibraryPlaces &places, QObject *parent)
    : QObject(parent), m_jobs(jobs), m_places(places), m_settings(places),
      m_favourites(m_settings.list(SavedList::Favourites))
{
    m_own = startWatching(places.ownFolder(), EntryOrigin::Own);
    for (const QString &folder : m_settings.list(SavedList::Folders))
        m_folders.push_back(startWatching(folder, EntryOrigin::AddedFolder));
    gatherEntries();
}

PatternLibrary::~PatternLibrary() = default;

std::unique_ptr<WatchedFolder> PatternLibrary::startWatching(const QString &folder,
                                                             EntryOrigin origin)
{
    auto watched = std::make_unique<WatchedFolder>(m_jobs, m_places.scanOptions(folder, origin));
    connect(watched.get(), &WatchedFolder::failed, this, &PatternLibrary::failed);
    connect(watched.get(), &WatchedFolder::entriesChanged, this, &PatternLibrary::gatherEntries);
    connect(watched.get(), &WatchedFolder::progressChanged, this, &PatternLibrary::indexingChanged);
    return watched;
}

void PatternLibrary::gatherEntries()
{
    m_fileEntries = m_own->entries();
    for (const std::unique_ptr<WatchedFolder> &folder : m_folders)
        m_fileEntries.insert(m_fileEntries.end(), folder->entries().begin(),
                             folder->entries().end());
    emit entriesChanged();
}

EntryList PatternLibrary::listed(const QStringList &paths) const
{
    QHash<QString, EntryPtr> byPath;
    for (const QString &path : paths)
        byPath.insert(path, nullptr);
    for (const EntryList *part : {&builtinEntries(), &m_fileEntries}) {
        for (const EntryPtr &entry : *part) {
            if (const auto wanted = byPath.find(entry->path); wanted != byPath.end())
                *wanted = entry;
        }
    }
    EntryList found;
    for (const QString &path : paths) {
        if (const EntryPtr entry = byPath.value(path))
            found.push_back(entry);
    }
    return found;
}

EntryList PatternLibrary::entries(const LibraryScope &scope) const
{
    const auto those = [this, &scope](const auto &isWanted) {
        const auto test = [&isWanted](const EntryPtr &entry) { return isWanted(*entry); };
        EntryList found;
        if (scope.kind != LibraryScope::Kind::Unreadable)
            std::ranges::copy_if(builtinEntries(), std::back_inserter(found), test);
        std::ranges::copy_if(m_fileEntries, std::back_inserter(found), test);
        return found;
    };
    switch (scope.kind) {
    case LibraryScope::Kind::All:
        return those([](const LibraryEntry &entry) { return entry.isReadable(); });
    case LibraryScope::Kind::Classics:
        return those(
            [](const LibraryEntry &entry) { return entry.labels.tags.contains(classicTag); });
    case LibraryScope::Kind::Favourites:
        return listed(m_favourites);
    case LibraryScope::Kind::Recents:
        return listed(m_settings.list(SavedList::Recents));
    case LibraryScope::Kind::Category:
        return those([&scope](const LibraryEntry &entry) {
            return entry.origin == EntryOrigin::BuiltIn && entry.category == scope.name;
        });
    case LibraryScope::Kind::Own:
        return withUnreadableLast(m_own->entries());
    case LibraryScope::Kind::Unreadable:
        return those([](const LibraryEntry &entry) { return !entry.isReadable(); });
    case LibraryScope::Kind::Folder:
        break;
    }
    for (const std::unique_ptr<WatchedFolder> &folder : m_folders) {
        if (folder->path() == scope.name)
            return withUnreadableLast(folder->entries());
    }
    return {};
}

void PatternLibrary::setFavourite(const QString &path, bool isFavourite)
{
    // Read afresh, as another window may have changed the list.
    m_favourites = m_settings.list(SavedList::Favourites);
    m_favourites.removeAll(path);
    if (isFavourite)
        m_favourites << path;
    m_settings.setList(SavedList::Favourites, m_favourites);
    emit favouritesChanged();
}

void PatternLibrary::noteUse(const QString &path)
{
    QStringList recents = m_settings.list(SavedList::Recents);
    recents.removeAll(path);
    recents.prepend(path);
    m_settings.setList(SavedList::Recents, recents.mid(0, maxRecentPatterns));
}

QStringList PatternLibrary::folders() const
{
    QStringList paths;
    for (const std::unique_ptr<WatchedFolder> &folder : m_folders)
        paths << folder->path();
    return paths;
}

Result<QString> PatternLibrary::addFolder(const QString &path)
{
    const QFileInfo info(path);
    if (!info.isDir())
        return Error{ErrorKind::FileSystem, message("%1 is not a folder", path.toStdString())};
    const QString folder = info.canonicalFilePath();
    const QString own = QFileInfo(m_places.ownFolder()).canonicalFilePath();
    for (const QString &known : folders() + QStringList(own)) {
        if (!known.isEmpty() && isWithinFolder(folder, known)) {
            return Error{ErrorKind::BadInput,
                         message("the library already has the folder %1", known.toStdString())};
        }
    }
    // It takes the place of the folders within it, or their files would be listed twice.
    for (const QString &known : folders()) {
        if (isWithinFolder(known, folder))
            removeFolder(known);
    }
    m_folders.push_back(startWatching(folder, EntryOrigin::AddedFolder));
    m_settings.setList(SavedList::Folders, m_settings.list(SavedList::Folders) << folder);
    emit foldersChanged();
    emit indexingChanged();
    return folder;
}

void PatternLibrary::removeFolder(const QString &path)
{
    std::erase_if(m_folders, [&path](const auto &folder) {
        if (folder->path() == path)
            folder->discardCache();
        return folder->path() == path;
    });
    QStringList saved = m_settings.list(SavedList::Folders);
    saved.removeAll(path);
    m_settings.setList(SavedList::Folders, saved);
    emit foldersChanged();
    emit indexingChanged();
    gatherEntries();
}

void PatternLibrary::rescan()
{
    m_own->rescan();
    for (const std::unique_ptr<WatchedFolder> &folder : m_folders)
        folder->rescan();
}

void PatternLibrary::stopIndexing()
{
    for (const std::unique_ptr<WatchedFolder> &folder : m_folders)
        folder->stopScan();
}

std::optional<PatternLibrary::IndexingProgress> PatternLibrary::indexing() const
{
    std::optional<IndexingProgress> progress;
    for (const std::unique_ptr<WatchedFolder> &folder : m_folders) {
        if (folder->isScanning() && (!progress || folder->filesToRead() > progress->filesToRead))
            progress = {folder->path(), folder->filesRead(), folder->filesToRead(),
                        folder->isFindingParts()};
    }
    return progress;
}

bool PatternLibrary::isIdle() const
{
    return m_ownTasks.isIdle() && !m_own->isScanning() && !indexing();
}

void PatternLibrary::addOwn(const Universe &universe)
{
    const QString name = QString::fromStdString(universe.description->name);
    startTask({[places = m_places, universe] { return addOwnPattern(places, universe); },
               tr("Added %1.").arg(name), tr("Removed %1.").arg(name)});
}

void PatternLibrary::relabelOwn(const LibraryEntry &entry, const QString &name,
                                const QStringList &tags)
{
    startTask({[path = entry.path, name, tags] { return relabelOwnPattern(path, name, tags); },
               tr("Changed %1.").arg(name), tr("Changed %1 back.").arg(entry.labels.name)});
}

void PatternLibrary::deleteOwn(const LibraryEntry &entry)
{
    startTask({[places = m_places, path = entry.path] { return deleteOwnPattern(places, path); },
               tr("Deleted %1.").arg(entry.labels.name),
               tr("Restored %1.").arg(entry.labels.name)});
}

void PatternLibrary::undo()
{
    if (m_undoable.empty())
        return;
    const OwnTask task = m_undoable.back();
    m_undoable.pop_back();
    startTask(task);
}

void PatternLibrary::startTask(const OwnTask &task)
{
    const auto done = [this, task](const Result<OwnChange> &change) {
        m_own->rescan();
        if (!change) {
            emit failed(change.error());
            return;
        }
        if (change->undo) {
            const auto takeBack = [undo = change->undo]() -> Result<OwnChange> {
                const Result<QString> path = undo();
                return path ? Result<OwnChange>(OwnChange{*path}) : path.error();
            };
            m_undoable.push_back({takeBack, task.undoReport});
        }
        emit ownChanged(task.report, change->path);
    };
    m_ownTasks.add([work = task.work](Progress &) { return work(); }, done);
}

} // namespace lifewright
