#include "universemodel.h"

#include "changequeue.h"
#include "displaytext.h"
#include "run/playback.h"
#include "run/runner.h"
#include "support/residentmemory.h"
#include "topology/seams.h"

#include <QPointer>

namespace lifewright {
namespace {

/// Sampling this many tiles takes a millisecond or two.
constexpr std::int64_t instantSampleTiles = 1024;
/// Less memory than this is not worth a job.
constexpr std::size_t worthFreeing = std::size_t{1} << 20;

/// Empty if the edit changed nothing.
using EditOutcome = std::optional<UndoHistory::Entry>;

Result<EditOutcome> outcomeOfEdit(const Edit &edit, const Moment &before,
                                  const std::optional<SelectionChange> &selection,
                                  Progress &progress)
{
    Result<Universe> after = edit.change(before.universe, progress);
    if (!after || progress.isCancelled())
        return after ? Error::cancelled() : after.error();
    if (*after == before.universe)
        return EditOutcome();

    if (after->ages != AgeBits{}) {
        const Pattern touched = differences(after->cells, before.universe.cells);
        for (Pattern &bit : after->ages)
            bit = bit - touched;
    }
    const EditPast &past = edit.past;
    // Renaming a pattern in the middle of its timeline must not cut off what follows.
    const bool isRelabelling = past.earlierEdits.empty() && !past.startsAfresh
                               && labelledLike(before.universe, *after) == *after;
    Timeline timeline = before.timeline;
    if (past.startsAfresh)
        timeline = Timeline(past.earlierEdits.empty() ? *after : past.earlierEdits.front());
    std::size_t cost = UndoHistory::cost(before.universe, *after);
    Universe previous = before.universe;
    for (const Universe &earlier : past.earlierEdits) {
        const Universe shared = sharingCells(earlier, previous);
        timeline = timeline.edited(shared);
        cost += UndoHistory::cost(std::exchange(previous, shared), shared);
    }
    if (past.endsInRun)
        timeline = timeline.reached(after->generation);
    else
        timeline = isRelabelling ? timeline.relabelled(*after) : timeline.edited(*after);
    return EditOutcome({.name = QString::fromStdString(edit.name),
                        .moment = {*after, timeline},
                        .cost = cost,
                        .selection = selection,
                        .supersedes = isRelabelling || before.followsDesign()});
}

/// The state that typed text stands for, or a negative number if it stands for none.
int stateOfText(const QString &text)
{
    if (QStringList{"x", "o", "*", "true"}.contains(text, Qt::CaseInsensitive))
        return 1;
    if (QStringList{".", "", "false"}.contains(text, Qt::CaseInsensitive))
        return 0;
    return QString::number(text.toInt()) == text ? text.toInt() : -1;
}

bool isInstantToSample(const Universe &universe, const Window &window)
{
    const CellRect cells = window.cells();
    const std::int64_t tilesInView =
        CellRect::spanning(tileOf(cells.topLeft()), tileOf(cells.bottomRight())).area();
    const std::int64_t tiles =
        std::max(universe.cells.tileCount(), universe.annotations.envelope.tileCount());
    // The bounding box walks the rim of the pattern, in view or not.
    return tiles <= instantSampleTiles
           || (tilesInView <= instantSampleTiles && tiles <= 64 * instantSampleTiles);
}

/// Freeing a gigabyte of nodes takes far longer than a frame, so a job does it.
template<typename Value>
void freeInBackground(Jobs &jobs, Value value)
{
    const auto release =
        [held = std::make_shared<std::optional<Value>>(std::move(value))](Progress &) {
            held->reset();
            releaseFreedMemory();
            return Status();
        };
    Job(jobs).start(release, [](const Status &) {});
}

} // namespace

UniverseModel::UniverseModel(Jobs &jobs, const Universe &start, QObject *parent)
    : QAbstractTableModel(parent), m_jobs(jobs), m_history(start),
      m_changes(std::make_unique<ChangeQueue>()), m_runner(std::make_unique<Runner>(jobs)),
      m_playback(std::make_unique<Playback>(m_history, *m_changes, *m_runner)),
      m_editJob(std::make_unique<Job>(jobs)),
      m_sampleJob(std::make_unique<Job>(jobs, Jobs::Pool::Short)),
      m_frame(std::make_shared<const Frame>(sampleFrame(start, {})))
{
    connect(m_playback.get(), &Playback::moved, this, &UniverseModel::record);
    connect(m_runner.get(), &Runner::frameSampled, this,
            [this](const std::shared_ptr<const Frame> &frame) {
                m_sampleJob->cancel();
                showFrame(frame);
            });
    connect(m_runner.get(), &Runner::snapshotTaken, this, [this](const Checkpoint &snapshot) {
        m_snapshotBytes = snapshot.bytes;
        serveReaders(snapshot.universe);
    });
    connect(m_runner.get(), &Runner::finished, this, [this] {
        // A run that got nowhere changed no history, but may have left a window unserved.
        if (!m_runner->isAhead() && !m_sampleJob->isRunning()
            && (m_frame->window != m_wanted || m_frame->generation != universe().generation))
            resample();
    });
    // Whoever asked during a run must not be handed the work of an edit that came later.
    connect(m_changes.get(), &ChangeQueue::released, this, [this] { serveReaders(universe()); });
    connect(m_changes.get(), &ChangeQueue::busyChanged, this, &UniverseModel::busyChanged);
    connect(m_playback.get(), &Playback::failed, this, &UniverseModel::failed);
    setHistoryBudget(m_historyBudget);
}

UniverseModel::~UniverseModel()
{
    if (historyBytes() > worthFreeing || universe().cells.tileCount() > instantSampleTiles) {
        freeInBackground(m_jobs, std::pair(std::exchange(m_history, UndoHistory({})),
                                           std::exchange(m_playback->checkpoints(), {})));
    }
}

int UniverseModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_frame->window.rows;
}

int UniverseModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_frame->window.columns;
}

QVariant UniverseModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const std::size_t block = m_frame->window.indexOf(index.column(), index.row());
    const int density = m_frame->density[block];
    const int state = density == 0 ? 0 : 1 + (m_frame->states.empty() ? 0 : m_frame->states[block]);
    const bool hasStates = m_frame->rule.stateCount() > 2 && m_frame->window.level == 0;
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return hasStates && state > 0 ? QString::number(state) : QString(state == 1 ? u'X' : u'.');
    case Qt::AccessibleTextRole:
        if (hasStates)
            return stateText(m_frame->rule, state);
        return state == 1 ? tr("alive") : tr("dead");
    case Qt::ToolTipRole:
        return hasStates ? QVariant(plainToolTip(stateText(m_frame->rule, state))) : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignCenter);
    case AliveRole:
        return density > 0;
    case DensityRole:
        return density;
    case StateRole:
        return m_frame->window.level == 0 ? QVariant(state) : QVariant();
    case XRole:
        return headerData(index.column(), Qt::Horizontal);
    case YRole:
        return headerData(index.row(), Qt::Vertical);
    default:
        return {};
    }
}

QVariant UniverseModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const Window &window = m_frame->window;
    const BigInt first = orientation == Qt::Horizontal ? window.origin.x : window.origin.y;
    return QString::fromStdString(((first + section) << window.level).toString());
}

Qt::ItemFlags UniverseModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return Qt::NoItemFlags;
    const Qt::ItemFlags shown = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemNeverHasChildren;
    const CellPos cell = m_frame->window.origin + CellPos{index.column(), index.row()};
    const bool isEditable = m_frame->window.level == 0 && editableArea.contains(cell)
                            && wrapped(cell, m_frame->topology);
    return isEditable ? shown | Qt::ItemIsEditable : shown;
}

bool UniverseModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const int state = stateOfText(value.toString().trimmed());
    if ((role != Qt::EditRole && role != AliveRole && role != StateRole) || state < 0
        || state >= universe().rule.stateCount() || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    const CellPos cell = m_frame->window.origin + CellPos{index.column(), index.row()};
    const Pattern dot = Pattern::filled(CellRect::spanning(cell, cell));
    apply(state > 0 ? Edit::paste(tr("Draw Cell").toStdString(), CellStates::uniform(dot, state))
                    : Edit::erase(tr("Erase Cell").toStdString(), dot));
    return true;
}

void UniverseModel::setWindow(const Window &window)
{
    if (std::exchange(m_wanted, window) == window)
        return;
    m_runner->setWindow(window);
    if (!m_runner->isAhead())
        resample();
}

void UniverseModel::read(QObject *context, std::function<void(const Universe &)> reader)
{
    auto deliver = [context = QPointer(context),
                    reader = std::move(reader)](const Universe &shown) {
        if (context)
            reader(shown);
    };
    // A run that is ending is waited for, so that the reader gets what the history will hold.
    if (m_runner->isRunning() && !m_runner->isStopping()
        && !m_changes->isWaiting(ChangeQueue::Kind::Change)) {
        m_readers.emplace_back(std::move(deliver));
        m_runner->requestSnapshot();
    } else {
        m_changes->add(ChangeQueue::Kind::Change,
                       [this, deliver] { deliver(Universe(universe())); });
    }
}

void UniverseModel::serveReaders(const Universe &universe)
{
    for (const auto &reader : std::exchange(m_readers, {}))
        reader(Universe(universe));
}

void UniverseModel::apply(Edit edit, std::function<void(bool)> done,
                          std::optional<SelectionChange> selection)
{
    ++m_editsUnderWay;
    m_changes->add(ChangeQueue::Kind::Change,
                   std::bind_front(&UniverseModel::beginEdit, this, std::move(edit),
                                   std::move(done), std::move(selection)));
}

void UniverseModel::beginEdit(const Edit &edit, const std::function<void(bool)> &done,
                              const std::optional<SelectionChange> &selection)
{
    const auto work = [edit, before = m_history.current(), selection](Progress &progress) {
        return outcomeOfEdit(edit, before, selection, progress);
    };
    const auto finish = [this, done](const Result<EditOutcome> &outcome) {
        --m_editsUnderWay;
        if (const EditOutcome entry = outcome ? *outcome : EditOutcome()) {
            emit edited();
            record(*entry);
        }
        if (!outcome && !outcome.error().isCancellation())
            emit failed(outcome.error());
        if (done)
            done(static_cast<bool>(outcome));
    };
    if (edit.isInstant) {
        Progress progress;
        finish(guarded(progress, work));
        return;
    }
    m_changes->hold();
    m_editJob->setTitle(QString::fromStdString(edit.name));
    m_editJob->start(work, [this, finish](const Result<EditOutcome> &outcome) {
        finish(outcome);
        m_changes->release();
    });
}

void UniverseModel::record(UndoHistory::Entry entry)
{
    const std::size_t untrimmed = m_history.bytes() + entry.cost;
    m_history.push(std::move(entry));
    noteForgotten(untrimmed);
    resample();
    emit universeChanged();
}

std::size_t UniverseModel::historyBytes() const
{
    return m_history.bytes() + m_playback->checkpoints().bytes();
}

void UniverseModel::setHistoryBudget(std::size_t bytes)
{
    const std::size_t untrimmed = m_history.bytes();
    const int rows = m_history.rowCount();
    m_historyBudget = bytes;
    m_playback->checkpoints().setBudget(bytes / 4);
    m_history.setBudget(bytes - bytes / 4);
    noteForgotten(untrimmed);
    if (m_history.rowCount() != rows)
        emit historyTrimmed();
}

/// Each thread's allocator would otherwise keep what was freed, for that thread alone.
void UniverseModel::noteForgotten(std::size_t bytesBefore)
{
    m_forgottenBytes += bytesBefore - std::min(bytesBefore, m_history.bytes());
    if (m_forgottenBytes > std::max(worthFreeing, m_historyBudget / 16))
        freeInBackground(m_jobs, std::exchange(m_forgottenBytes, 0));
}

void UniverseModel::restore(const QString &name, const Moment &moment, bool supersedes)
{
    m_playback->stop();
    m_changes->add(ChangeQueue::Kind::Change, [this, name, moment, supersedes] {
        emit edited();
        record({.name = name, .moment = moment, .supersedes = supersedes});
    });
}

void UniverseModel::load(const Universe &universe)
{
    setHistory(UndoHistory(universe));
}

void UniverseModel::setHistory(const UndoHistory &history)
{
    m_playback->stop();
    m_changes->add(ChangeQueue::Kind::Change, [this, history] {
        m_history = history;
        setHistoryBudget(m_historyBudget);
        resample();
        emit universeChanged();
        emit bookmarksChanged();
    });
}

void UniverseModel::undo()
{
    moveInHistory([this] { return m_history.currentRow() - 1; });
}

void UniverseModel::redo()
{
    moveInHistory([this] { return m_history.currentRow() + 1; });
}

void UniverseModel::goToHistoryRow(int row)
{
    moveInHistory([row] { return row; });
}

void UniverseModel::moveInHistory(const std::function<int()> &row)
{
    m_playback->stopSoon();
    m_changes->add(ChangeQueue::Kind::Change, [this, row] {
        const int target = std::clamp(row(), 0, m_history.rowCount() - 1);
        if (target == m_history.currentRow())
            return;
        const std::optional<Selection> selection = m_history.moveTo(target);
        resample();
        if (selection)
            emit selectionRestored(*selection);
        emit universeChanged();
    });
}

bool UniverseModel::canUndo() const
{
    return m_history.currentRow() > 0 || isBusy();
}

bool UniverseModel::canRedo() const
{
    return m_history.currentRow() + 1 < m_history.rowCount() && !m_playback->isPlaying();
}

void UniverseModel::addBookmark()
{
    read(this, [this](const Universe &shown) {
        m_history.addBookmark(tr("Generation %1").arg(countText(shown.generation)), shown,
                              m_snapshotBytes);
        emit bookmarksChanged();
    });
}

void UniverseModel::returnToBookmark(qsizetype index)
{
    const UndoHistory::Bookmark bookmark = m_history.bookmarks().at(index);
    restore(tr("Return to %1").arg(bookmark.name), bookmark.moment);
}

void UniverseModel::renameBookmark(qsizetype index, const QString &name)
{
    m_history.renameBookmark(index, name);
    emit bookmarksChanged();
}

void UniverseModel::removeBookmark(qsizetype index)
{
    m_history.removeBookmark(index);
    emit bookmarksChanged();
}

bool UniverseModel::isBusy() const
{
    return m_changes->isBusy();
}

bool UniverseModel::isIdle() const
{
    return !isBusy() && !m_playback->isPlaying() && !m_sampleJob->isRunning();
}

void UniverseModel::setEngineOptions(const EngineOptions &options)
{
    m_changes->add(ChangeQueue::Kind::Change, [this, options] {
        m_runner->setOptions(options);
        resample();
    });
}

void UniverseModel::resample()
{
    Universe shown = universe();
    if (!m_runner->options().tracksAges)
        shown.ages = {};
    if (isInstantToSample(shown, m_wanted)) {
        m_sampleJob->cancel();
        showFrame(std::make_shared<const Frame>(sampleFrame(shown, m_wanted)));
        return;
    }
    // A sample under way may finish: if each pan cancelled it, a long drag would show nothing.
    m_isSampleOutdated = m_sampleJob->isRunning();
    if (m_isSampleOutdated)
        return;
    m_sampleJob->start(
        [shown, window = m_wanted](Progress &) { return Result(sampleFrame(shown, window)); },
        [this](Result<Frame> frame) {
            if (frame)
                showFrame(std::make_shared<const Frame>(std::move(*frame)));
            if (m_isSampleOutdated)
                resample();
        });
}

void UniverseModel::showFrame(std::shared_ptr<const Frame> frame)
{
    const Window before = m_frame->window;
    const Window after = frame->window;
    // An empty table has no index for `dataChanged` to name.
    if (before.columns != after.columns || before.rows != after.rows || after.size() == 0) {
        beginResetModel();
        m_frame = std::move(frame);
        endResetModel();
    } else {
        m_frame = std::move(frame);
        if (after != before) {
            emit headerDataChanged(Qt::Horizontal, 0, after.columns - 1);
            emit headerDataChanged(Qt::Vertical, 0, after.rows - 1);
        }
        emit dataChanged(index(0, 0), index(after.rows - 1, after.columns - 1));
    }
    emit frameChanged();
}

} // namespace lifewright
