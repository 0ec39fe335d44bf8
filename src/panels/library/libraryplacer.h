#pragma once

#include "catalogue/libraryentry.h"
#include "job.h"

class QMimeData;

namespace lifewright {

class PatternLibrary;
struct Piece;
class Workspace;

/// Takes library patterns to the workspace: as floating pieces, in tabs, or in a drag.
class LibraryPlacer : public QObject
{
    Q_OBJECT

public:
    LibraryPlacer(Workspace &workspace, PatternLibrary &library, QObject *parent = nullptr);

    /// Floats it, and the canvas takes the focus.
    void take(const EntryPtr &entry);
    /// Floats it while the user is still browsing: the focus stays, and it is not yet a recent.
    void offer(const EntryPtr &entry);
    /// Counts the offered piece as taken, if it still floats. Returns whether it does.
    bool acceptOffer();
    /// Drops the offered piece, also if it is still being read. Returns whether it was floating.
    bool withdrawOffer();

    void openInNewTab(const EntryPtr &entry);
    [[nodiscard]] std::unique_ptr<QMimeData> dragData(const EntryPtr &entry);

private:
    void load(const EntryPtr &entry,
              const std::function<void(const Universe &, const Piece &)> &use);
    void announce(const EntryPtr &entry);
    [[nodiscard]] bool isOfferFloating() const;

    Workspace &m_workspace;
    PatternLibrary &m_library;
    EntryPtr m_offered;
    bool m_isLoadingOffer = false;
    Job m_job;
};

} // namespace lifewright
