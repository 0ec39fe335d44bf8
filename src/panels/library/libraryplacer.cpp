#include "libraryplacer.h"

#include "document/workspace.h"
#include "entrytext.h"
#include "patternlibrary.h"
#include "piece.h"

#include <QApplication>
#include <QMimeData>
#include <QPointer>
#include <QUrl>
#include <QWidget>

namespace lifewright {
namespace {

/// A larger file is dragged by name, so that it is not read on the GUI thread.
constexpr std::size_t maxDraggedBytes = 4 * megabyte;

struct LoadedEntry
{
    Universe universe;
    Piece piece;
};

Result<LoadedEntry> loadEntryWithPiece(const LibraryEntry &entry, Progress &progress)
{
    const Result<Universe> universe = loadEntry(entry, progress);
    if (!universe)
        return universe.error();
    if (!editableArea.contains(boundsWithAnnotations(*universe)))
        return LoadedEntry{*universe, {}};
    Piece piece = pieceOf(*universe);
    piece.name = entry.labels.name;
    return LoadedEntry{*universe, piece};
}

} // namespace

LibraryPlacer::LibraryPlacer(Workspace &workspace, PatternLibrary &library, QObject *parent)
    : QObject(parent), m_workspace(workspace), m_library(library), m_job(workspace.jobs())
{
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        m_job.cancel();
        m_offered = nullptr;
    });
    // A click on the canvas can place the piece without its ever having been accepted.
    connect(&workspace, &Workspace::universeChanged, this, [this] {
        if (m_offered)
            m_library.noteUse(m_offered->path);
    });
    connect(
        &workspace, &Workspace::pieceChanged, this,
        [this] {
            if (!isOfferFloating())
                m_offered = nullptr;
        },
        Qt::QueuedConnection);
}

void LibraryPlacer::load(const EntryPtr &entry,
                         const std::function<void(const Universe &, const Piece &)> &use)
{
    m_job.cancel();
    m_isLoadingOffer = false;
    if (!entry || !entry->isReadable())
        return;
    const auto done = [this, use](const Result<LoadedEntry> &loaded) {
        if (loaded)
            use(loaded->universe, loaded->piece);
        else
            m_workspace.warn(loaded.error());
    };
    // Built-in patterns are small, and a key pressed right after Return must reach the piece.
    if (entry->origin == EntryOrigin::BuiltIn) {
        Progress progress;
        done(loadEntryWithPiece(*entry, progress));
        return;
    }
    m_job.setTitle(tr("Reading %1").arg(entry->labels.name));
    m_job.start([entry](Progress &progress) { return loadEntryWithPiece(*entry, progress); }, done);
}

void LibraryPlacer::announce(const EntryPtr &entry)
{
    m_library.noteUse(entry->path);
    const Universe &universe = m_workspace.current().universe();
    const QString warning = placementWarning(*entry, universe.rule, universe.topology);
    if (warning.isEmpty())
        return;
    m_workspace.warn(warning);
    const Result<Rule> rule = Rule::parse(entry->facts.rule.toStdString());
    if (rule && placementWarning(*entry, *rule, universe.topology).isEmpty()) {
        m_workspace.offerRule(m_workspace.current(), *rule);
        return;
    }
    // It needs another surface or a rule file, and a tab of its own has those.
    m_workspace.offer(tr("Open in New Tab"), [self = QPointer(this), entry] {
        if (!self)
            return;
        if (Document &tab = self->m_workspace.current();
            tab.piece().value_or(Piece()).name == entry->labels.name)
            tab.setPiece({});
        self->openInNewTab(entry);
    });
}

void LibraryPlacer::take(const EntryPtr &entry)
{
    load(entry, [this, entry](const Universe &universe, const Piece &piece) {
        if (piece.cells.isEmpty()) {
            m_workspace.warn((universe.cells.isEmpty()
                                  ? tr("%1 has no live cells.")
                                  : tr("%1 is too large to place; open it in a new tab."))
                                 .arg(entry->labels.name));
            return;
        }
        m_offered = nullptr;
        announce(entry);
        m_workspace.current().floatPiece(piece);
    });
}

void LibraryPlacer::offer(const EntryPtr &entry)
{
    withdrawOffer();
    load(entry, [this, entry](const Universe &, const Piece &piece) {
        if (piece.cells.isEmpty())
            return;
        const QPointer<QWidget> focused = QApplication::focusWidget();
        m_offered = entry;
        m_workspace.current().floatPiece(piece);
        if (focused)
            focused->setFocus(Qt::NoFocusReason);
    });
    m_isLoadingOffer = m_job.isRunning();
}

bool LibraryPlacer::isOfferFloating() const
{
    const std::optional<Piece> &piece = m_workspace.current().piece();
    return m_offered && piece && piece->name == m_offered->labels.name;
}

bool LibraryPlacer::acceptOffer()
{
    if (!isOfferFloating())
        return false;
    announce(m_offered);
    return true;
}

bool LibraryPlacer::withdrawOffer()
{
    if (std::exchange(m_isLoadingOffer, false))
        m_job.cancel();
    const bool wasFloating = isOfferFloating();
    m_offered = nullptr;
    if (wasFloating)
        m_workspace.current().setPiece(std::nullopt);
    return wasFloating;
}

void LibraryPlacer::openInNewTab(const EntryPtr &entry)
{
    withdrawOffer();
    load(entry, [this, entry](const Universe &universe, const Piece &) {
        m_library.noteUse(entry->path);
        m_workspace.open(universe);
    });
}

std::unique_ptr<QMimeData> LibraryPlacer::dragData(const EntryPtr &entry)
{
    withdrawOffer();
    announce(entry);
    auto data = std::make_unique<QMimeData>();
    FileLimits limits;
    limits.textBytes = maxDraggedBytes;
    if (const Result<QByteArray> bytes = entryBytes(*entry, limits, Progress()))
        data->setData(QString::fromLatin1(patternMimeType), *bytes);
    else
        data->setUrls({QUrl::fromLocalFile(entry->path)});
    return data;
}

} // namespace lifewright
