#pragma once

#include "folderscan.h"
#include "job.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <atomic>
#include <mutex>

namespace lifewright {

/// The entries of one folder, indexed in the background and again whenever its files change.
class WatchedFolder : public QObject
{
    Q_OBJECT

public:
    /// Starts the first scan.
    WatchedFolder(Jobs &jobs, FolderScanOptions options);

    [[nodiscard]] const QString &path() const { return m_options.folder; }
    [[nodiscard]] const EntryList &entries() const { return m_entries; }

    void rescan();
    /// Keeps what has been indexed so far.
    void stopScan();
    /// For a folder that is about to leave the library.
    void discardCache();
    [[nodiscard]] bool isScanning() const { return m_job.isRunning(); }
    [[nodiscard]] int filesRead() const { return m_scan->filesRead; }
    [[nodiscard]] int filesToRead() const { return m_scan->filesToRead; }
    /// All files are listed, and those counts are of the search for parts among them.
    [[nodiscard]] bool isFindingParts() const { return m_scan->isFindingParts; }

signals:
    void entriesChanged();
    /// A few times a second while scanning, and at the end.
    void progressChanged();
    /// A whole scan failed. The entries stay as they were.
    void failed(const lifewright::Error &error);

private:
    /// What the latest scan shares with the GUI thread.
    struct SharedScan
    {
        std::atomic<int> filesRead = 0;
        std::atomic<int> filesToRead = 0;
        std::atomic<bool> isFindingParts = false;
        std::atomic<bool> discardsCache = false;
        std::mutex mutex;
        std::optional<EntryList> entriesSoFar;
    };

    void collectProgress();
    void finishScan(const Result<FolderScan> &scan);
    void setEntries(EntryList entries);
    /// Returns whether anything is watched that was not before.
    bool watch(const FolderScan &scan);

    FolderScanOptions m_options;

    EntryList m_entries;
    std::shared_ptr<SharedScan> m_scan;
    bool m_needsAnotherScan = false;
    bool m_wasStopped = false;
    Job m_job;
    QFileSystemWatcher m_files;
    QTimer m_progressTimer;
    QTimer m_quietTimer;
};

} // namespace lifewright
