#include "partsnapper.h"

#include "canvas/canvas.h"
#include "circuitwords.h"
#include "document/document.h"
#include "editor.h"
#include "run/playback.h"
#include "tools/toolbox.h"
#include "tracedecoration.h"
#include "tree/patternops.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace lifewright {
namespace {

/// However far the view is zoomed out, a signal this many pixels away is near.
constexpr Coord snapReachInPixels = 12;

/// Empty where the outcome preview says it better: for an eater among ships alone.
std::string snapVerdict(const Part &part, const Snap &snap, const BigInt &now)
{
    if (!part.passages[snap.id / 2].outputs.empty())
        return describeTrace(snap.trace, now);
    if (std::ranges::all_of(snap.trace.outputs, &Signal::isShip))
        return {};
    return message("eats the %1; %2", signalKeyword(snap.target.kind),
                   describeTrace(snap.trace, now));
}

} // namespace

PartSnapper::PartSnapper(Canvas &canvas, Document &document, const Editor &editor,
                         const Toolbox &toolbox, Jobs &jobs)
    : m_canvas(canvas), m_document(document), m_toolbox(toolbox), m_partJob(jobs),
      m_targetsJob(jobs), m_snapJob(jobs)
{
    UniverseModel &model = document.model();
    connect(&document, &Document::pieceFloated, this, [this] { m_firstWay.reset(); });
    connect(&document, &Document::pieceChanged, this, &PartSnapper::update);
    canvas.installEventFilter(this);
    connect(&editor, &Editor::pointerChanged, this, [this, &editor] {
        m_isAltDown = editor.pointer().value_or(Pointer()).modifiers.testFlag(Qt::AltModifier);
        update();
    });
    connect(&toolbox, &Toolbox::optionsChanged, this, &PartSnapper::update);
    connect(&model, &UniverseModel::universeChanged, this, &PartSnapper::notePlacing);
    connect(&model, &UniverseModel::universeChanged, this, &PartSnapper::update);
    connect(&model, &UniverseModel::busyChanged, this, &PartSnapper::update);
    connect(&model.playback(), &Playback::directionChanged, this, &PartSnapper::update);
}

bool PartSnapper::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const bool isPress = event->type() == QEvent::KeyPress;
    if ((isPress || event->type() == QEvent::KeyRelease)
        && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Alt) {
        m_isAltDown = isPress;
        update();
    }
    return false;
}

void PartSnapper::cycle()
{
    if (!m_snap)
        return;
    m_firstWay = m_snap->id + 1;
    update();
}

bool PartSnapper::maySnap(const Piece &piece) const
{
    const UniverseModel &model = m_document.model();
    // A piece that has been put in another phase is being timed by hand.
    return m_toolbox.options().snapsParts && m_toolbox.options().symmetry == Symmetry()
           && !m_isAltDown && piece.phase == 0 && piece.mode == PasteMode::Or
           && piece.annotations.isEmpty() && piece.firstPhase.highestState() == 1 && !model.isBusy()
           && !model.playback().isPlaying() && !model.universe().cells.isEmpty();
}

/// Starts what is missing, and says whether the piece is a part and the document is known. The
/// document is only looked at for a piece that is one.
bool PartSnapper::analyse(const Piece &piece)
{
    const Pattern &held = piece.firstPhase.occupied();
    if (!m_held || m_held->root() != held.root()) {
        m_held = held;
        m_part.reset();
        m_partJob.start(
            [held](Progress &progress) -> Result<std::optional<Part>> {
                return analysePart({held}, {.measuresRepeatTime = false, .mayBeGun = false},
                                   progress);
            },
            [this](const Result<std::optional<Part>> &analysed) {
                if (const std::optional<Part> part = analysed ? *analysed : std::nullopt;
                    part && part->role() != PartRole::Gun)
                    m_part = std::make_shared<const Part>(*part);
                update();
            });
    }
    if (!m_part)
        return false;

    const Universe &universe = m_document.universe();
    if (!m_universe || !m_universe->cells.isSameTree(universe.cells)
        || m_universe->rule != universe.rule || m_universe->topology != universe.topology
        || m_universe->generation != universe.generation) {
        m_universe = universe;
        m_targets.reset();
        m_targetsJob.start(
            [universe](Progress &progress) -> Result<SnapTargets> {
                return snapTargetsOf(universe, progress);
            },
            [this](const Result<SnapTargets> &targets) {
                if (targets)
                    m_targets = std::make_shared<const SnapTargets>(*targets);
                update();
            });
    }
    return m_targets != nullptr;
}

void PartSnapper::notePlacing()
{
    const std::optional<Shown> snap = std::exchange(m_lastSnap, std::nullopt);
    if (snap && !snap->verdict.isEmpty()
        && (snap->cells - m_document.universe().cells.occupied()).isEmpty())
        emit placed(snap->verdict);
}

void PartSnapper::update()
{
    if (m_isMovingPiece)
        return;
    const std::optional<Piece> piece = m_document.piece();
    if (!piece) {
        m_partJob.cancel();
        m_targetsJob.cancel();
        m_held.reset();
        m_universe.reset();
        m_part.reset();
        m_targets.reset();
    }
    m_isReady = piece && maySnap(*piece) && analyse(*piece);
    showOpenSignals();
    if (m_isReady) {
        search(*piece);
        return;
    }
    m_snapJob.cancel();
    m_ways.clear();
    setSnap(std::nullopt);
}

/// A snapped part shows the whole path in their place.
void PartSnapper::showOpenSignals()
{
    const bool shows = m_isReady && !m_snap;
    if (std::exchange(m_showsOpenSignals, shows) != shows) {
        m_canvas.setDecoration(QStringLiteral("open signals"),
                               shows ? openSignalsDecoration(*m_targets, *m_part) : Decoration());
    }
}

void PartSnapper::search(const Piece &piece)
{
    const Camera &camera = m_canvas.camera();
    const Coord reach = camera.cellAt(camera.middle() + QPointF(snapReachInPixels, 0)).x
                        - camera.cellAt(camera.middle()).x;
    std::vector<SnapWay> ways = waysToSnap(*m_part, *m_targets, piece.at, reach, m_firstWay);
    if (ways == m_ways) {
        movePiece();
        return;
    }
    m_ways = std::move(ways);
    if (m_ways.empty()) {
        m_snapJob.cancel();
        setSnap(std::nullopt);
        return;
    }
    // It stays where it was until the new place has been replayed.
    movePiece();
    m_snapJob.start(
        [part = m_part, targets = m_targets, ways = m_ways, now = m_document.universe().generation](
            Progress &progress) -> Result<std::optional<Shown>> {
            const std::optional<Snap> snap = firstWorkingSnap(*part, *targets, ways, progress);
            if (!snap)
                return std::optional<Shown>();
            const QString verdict = QString::fromStdString(snapVerdict(*part, *snap, now));
            Decoration path = verdict.isEmpty() ? Decoration() : traceDecoration(snap->trace, now);
            path.labels.clear();
            return std::optional(
                Shown{snap->id, snap->cells.toPattern(), verdict, std::move(path)});
        },
        [this](const Result<std::optional<Shown>> &snap) {
            setSnap(snap ? *snap : std::nullopt);
            if (snap && !*snap)
                showRefusal(true);
        });
}

void PartSnapper::showRefusal(bool isRefused)
{
    const QString why = tr("Cannot snap: signals too close, or something in the way");
    m_canvas.setDecoration(QStringLiteral("no snap"),
                           isRefused ? Decoration{.caption = why, .depth = 42} : Decoration());
}

void PartSnapper::setSnap(std::optional<Shown> snap)
{
    showRefusal(false);
    if (!snap && !m_snap)
        return;
    m_snap = std::move(snap);
    showOpenSignals();
    Decoration words;
    if (m_snap) {
        m_lastSnap = m_snap;
        words = {.verdict = m_snap->verdict,
                 .caption = tr("Snapped: click to place, / for another way, Alt to place freely"),
                 .depth = 42,
                 .hidesOtherCaptions = true};
    }
    m_canvas.setDecoration(QStringLiteral("snap path"), m_snap ? m_snap->path : Decoration());
    m_canvas.setDecoration(QStringLiteral("snap"), std::move(words));
    if (m_given && m_snap)
        m_given.reset();
    movePiece();
    emit snappedChanged();
}

void PartSnapper::movePiece()
{
    std::optional<Piece> piece = m_document.piece();
    if (piece && m_snap) {
        if (m_given == piece->at)
            return;
        piece->cells = translated(m_snap->cells, -piece->at);
        m_given = piece->at;
    } else if (std::exchange(m_given, std::nullopt) && piece && piece->phase == 0
               && !piece->cells.isSameTree(piece->firstPhase)) {
        piece->cells = piece->firstPhase;
    } else {
        return;
    }
    piece->box = piece->cells.bounds();
    const QScopedValueRollback isMoving(m_isMovingPiece, true);
    m_document.setPiece(std::move(piece));
}

} // namespace lifewright
