#pragma once

#include "folders/ownpatterns.h"
#include "jobqueue.h"

#include <QObject>

namespace lifewright {

class Jobs;
class WatchedFolder;

/// A part of the library to browse.
struct LibraryScope
{
    enum class Kind : std::uint8_t {
        All,
        Classics,
        Favourites,
        Recents,
        Category,
        Own,
        Folder,
        Unreadable,
    };

    Kind kind = Kind::All;
    /// The category's id or the folder's path.
    QString name;

    friend bool operator==(const LibraryScope &, const LibraryScope &) = default;
};

/// The whole library of a running editor: the built-in patterns, the user's own and the added
/// folders, with favourites and recents. Files are read and changed in the background.
class PatternLibrary : public QObject
{
    Q_OBJECT

public:
    struct IndexingProgress
    {
        QString folder;
        int filesRead = 0;
        int filesToRead = 0;
        /// All files are listed, and are now read again to see which are parts.
        bool isFindingParts = false;
    };

    PatternLibrary(Jobs &jobs, const LibraryPlaces &places, QObject *parent = nullptr);
    ~PatternLibrary() override;

    /// Unreadable files are listed only at the end of their folder, and under `Unreadable`.
    [[nodiscard]] EntryList entries(const LibraryScope &scope = {}) const;

    [[nodiscard]] bool isFavourite(const QString &path) const
    {
        return m_favourites.contains(path);
    }
    void setFavourite(const QString &path, bool isFavourite);
    /// Puts it first among the recents.
    void noteUse(const QString &path);

    [[nodiscard]] QStringList folders() const;
    /// Gives the path by which the folder is now known. Refuses one that is there already.
    Result<QString> addFolder(const QString &path);
    /// Its files are left alone.
    void removeFolder(const QString &path);
    void rescan();
    void stopIndexing();
    /// Of the added folder that is being indexed, if any.
    [[nodiscard]] std::optional<IndexingProgress> indexing() const;
    /// Nothing is being indexed or changed.
    [[nodiscard]] bool isIdle() const;

    /// Changes to the user's own patterns, which take effect in the order asked for.
    void addOwn(const Universe &universe);
    void relabelOwn(const LibraryEntry &entry, const QString &name, const QStringList &tags);
    void deleteOwn(const LibraryEntry &entry);
    [[nodiscard]] bool canUndo() const { return !m_undoable.empty(); }
    void undo();

signals:
    void entriesChanged();
    void favouritesChanged();
    void foldersChanged();
    void indexingChanged();
    /// A change or an undo is done. `path` is the file to show, if there is one.
    void ownChanged(const QString &report, const QString &path);
    void failed(const lifewright::Error &error);

private:
    /// One change to the user's own patterns, with its reports for when it is done and undone.
    struct OwnTask
    {
        std::function<Result<OwnChange>()> work;
        QString report;
        QString undoReport;
    };

    [[nodiscard]] std::unique_ptr<WatchedFolder> startWatching(const QString &folder,
                                                               EntryOrigin origin);
    [[nodiscard]] EntryList listed(const QStringList &paths) const;
    void gatherEntries();
    void startTask(const OwnTask &task);

    Jobs &m_jobs;
    LibraryPlaces m_places;
    LibrarySettings m_settings;
    QStringList m_favourites;

    std::unique_ptr<WatchedFolder> m_own;
    std::vector<std::unique_ptr<WatchedFolder>> m_folders;
    /// All that are not built in.
    EntryList m_fileEntries;
    std::vector<OwnTask> m_undoable;
    JobQueue m_ownTasks;
};

} // namespace lifewright
