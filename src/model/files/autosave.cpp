#include "autosave.h"

#include "displaytext.h"
#include "document/workspace.h"
#include "run/playback.h"

#include <QPointer>

#include <algorithm>

namespace lifewright {

Autosave::Autosave(Workspace &workspace, const QString &folder, QObject *parent)
    : QObject(parent), m_workspace(workspace), m_store(folder)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(1000);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::writeOutdated);
    // A run is saved less often than an edit: it can be repeated, and snapshots slow it down.
    m_slowTimer.start(30'000);
    connect(&m_slowTimer, &QTimer::timeout, this, &Autosave::keepSlowChanges);

    connect(&workspace, &Workspace::opened, this, &Autosave::watch);
    connect(&workspace, &Workspace::aboutToClose, this,
            [this](Document *document) { forget(*document); });
    for (Document *document : workspace.documents())
        watch(document);
}

void Autosave::setKeepsEveryTab(bool keepsEveryTab)
{
    if (std::exchange(m_keepsEveryTab, keepsEveryTab) == keepsEveryTab)
        return;
    for (const auto &[document, watched] : m_watched)
        noteChange(document);
}

QString Autosave::pathOf(Document &document) const
{
    const auto entry = m_watched.find(&document);
    return entry == m_watched.end() ? QString() : entry->second.path;
}

bool Autosave::isUpToDate() const
{
    return m_writer.isIdle() && std::ranges::none_of(m_watched, [](const auto &entry) {
               return entry.second.isOutdated || entry.second.isSlightlyOutdated;
           });
}

Document &Autosave::recover(const QString &path, const RecoveredWork &work, qsizetype index)
{
    auto recovered = std::make_unique<Document>(m_workspace.jobs());
    recovered->setContents(work.contents);
    recovered->file().state = work.summary.fileState;
    recovered->file().readWarnings = work.summary.readWarnings;
    recovered->setSavedState(work.saved);
    recovered->setUnknownCells(work.unknownCells);
    recovered->setFilePath(work.summary.filePath);
    Document &document = m_workspace.insert(std::move(recovered), index);
    m_watched[&document] = {.path = path, .isOutdated = work.summary.isFromFirstRelease};
    emit pathsChanged();
    return document;
}

void Autosave::discard(const QString &path)
{
    if (path.isEmpty())
        return;
    m_writer.add([path](Progress &) { return Result(QFile::remove(path)); },
                 [this, path](const Result<bool> &) { m_store.release(path); });
    emit pathsChanged();
}

void Autosave::forget(Document &document)
{
    if (const auto entry = m_watched.extract(&document))
        discard(entry.mapped().path);
    QMetaObject::invokeMethod(this, &Autosave::continueFlush, Qt::QueuedConnection);
}

void Autosave::flush(std::function<void(bool)> done)
{
    m_whenFlushed = std::move(done);
    continueFlush();
}

void Autosave::watch(Document *document)
{
    m_watched[document] = {};
    const auto note = [this, document] { noteChange(document); };
    const auto noteSlight = [this, document] { noteSlightChange(document); };
    const UniverseModel *model = &document->model();
    connect(model, &UniverseModel::universeChanged, this, note);
    connect(model, &UniverseModel::bookmarksChanged, this, note);
    connect(model, &UniverseModel::busyChanged, this, &Autosave::continueFlush,
            Qt::QueuedConnection);
    connect(document, &Document::statusChanged, this, note);
    connect(document, &Document::savedStateChanged, this, note);
    connect(document, &Document::unknownCellsChanged, this, note);
    connect(document, &Document::selectionChanged, this, noteSlight);
    connect(document, &Document::viewChanged, this, noteSlight);
    note();
}

bool Autosave::isWorthKeeping(const Document &document) const
{
    return (m_keepsEveryTab && !document.isBlank()) || document.holdsUnsavedEdits();
}

void Autosave::noteChange(Document *document)
{
    const auto entry = m_watched.find(document);
    if (entry == m_watched.end())
        return;
    entry->second.isOutdated = true;
    if (!m_delay.isActive()) // Restarting it would let steady drawing put the save off for ever.
        m_delay.start();
}

void Autosave::noteSlightChange(Document *document)
{
    constexpr std::size_t quickBytes = std::size_t{2} << 20;
    constexpr std::int64_t quickTiles = quickBytes / sizeof(Tile);
    const auto entry = m_watched.find(document);
    if (entry == m_watched.end() || entry->second.path.isEmpty())
        return;
    if (document->model().history().bytes() <= quickBytes && !document->model().isBusy()
        && document->universe().cells.tileCount() <= quickTiles)
        noteChange(document);
    else
        entry->second.isSlightlyOutdated = true;
}

void Autosave::writeOutdated()
{
    for (auto &[document, watched] : m_watched) {
        if (!watched.isOutdated)
            continue;
        if (watched.isBeingWritten) {
            m_delay.start();
        } else if (isWorthKeeping(*document)) {
            // An edit in mid-run becomes an undo entry at once, so this has every edit.
            write(*document, watched, document->universe());
        } else {
            discard(std::exchange(watched, {}).path);
        }
    }
}

void Autosave::keepSlowChanges()
{
    for (Document *document : m_workspace.documents()) {
        const auto known = m_watched.find(document);
        if (known == m_watched.end() || known->second.path.isEmpty())
            continue;
        UniverseModel &model = document->model();
        if (!model.isBusy()) {
            if (known->second.isSlightlyOutdated)
                noteChange(document);
            continue;
        }
        const UndoHistory::Revision revision = model.history().revision();
        model.read(this, [this, document, revision](const Universe &shown) {
            const auto entry = m_watched.find(document);
            if (entry != m_watched.end() && !entry->second.isBeingWritten
                && document->model().history().revision() == revision
                && shown.generation > document->universe().generation)
                write(*document, entry->second, shown);
        });
    }
}

void Autosave::continueFlush()
{
    if (!m_whenFlushed)
        return;
    bool isBusy = false;
    for (auto &[document, watched] : m_watched) {
        document->model().playback().stop();
        isBusy = isBusy || document->model().isBusy();
        watched.isOutdated =
            watched.isOutdated || watched.isSlightlyOutdated || watched.lacksOldHistory;
    }
    if (isBusy)
        return;
    writeOutdated();
    const bool isWriting = std::ranges::any_of(
        m_watched, [](const auto &entry) { return entry.second.isBeingWritten; });
    if (m_whenFlushed && !isWriting)
        std::exchange(m_whenFlushed, {})(true);
}

void Autosave::write(Document &document, Watched &watched, const Universe &shown)
{
    if (watched.path.isEmpty()) {
        watched.path = m_store.reserve();
        emit pathsChanged();
    }
    if (watched.path.isEmpty()) {
        finishWriting(&document,
                      Error{ErrorKind::FileSystem, message("cannot write to the recovery folder")});
        return;
    }
    const RecoveredWork work{.summary = {.title = document.title(),
                                         .filePath = document.filePath(),
                                         .fileState = document.file().state,
                                         .savedAt = QDateTime::currentDateTime(),
                                         .population = shown.cells.population(),
                                         .readWarnings = document.file().readWarnings},
                             .contents = document.contents(),
                             .saved = document.savedState(),
                             .unknownCells = document.unknownCells()};
    const bool isCut = !m_whenFlushed && work.contents.history.bytes() > routineHistoryBytes;
    watched = {.path = watched.path, .lacksOldHistory = isCut, .isBeingWritten = true};
    m_writer.add(
        [path = watched.path, kept = work, shown, isCut](Progress &) mutable {
            // Moved out, so that this thread is the one to free what the history has forgotten.
            RecoveredWork copy = std::move(kept);
            copy.contents.runTo(shown);
            if (isCut)
                copy.contents.history.setBudget(routineHistoryBytes);
            return writeRecoveryFile(path, copy);
        },
        [this, written = QPointer(&document)](const Status &status) {
            finishWriting(written, status);
        });
}

void Autosave::finishWriting(Document *document, const Status &status)
{
    const auto entry = m_watched.find(document);
    if (entry == m_watched.end())
        return;
    entry->second.isBeingWritten = false;
    const bool wasFailing = std::exchange(m_isFailing, !status);
    if (status) {
        continueFlush();
        return;
    }
    noteChange(document);
    if (!wasFailing) {
        m_workspace.warn(tr("Autosave is not working, so save your work yourself. %1")
                             .arg(errorSentence(status.error())));
    }
    if (m_whenFlushed) // Later, because the answer may close documents.
        QTimer::singleShot(0, this, [done = std::exchange(m_whenFlushed, {})] { done(false); });
}

} // namespace lifewright
