#include "piecephase.h"

#include "canvas/canvas.h"
#include "document/workspace.h"
#include "lanedecoration.h"
#include "partwords.h"
#include "run/playback.h"

namespace lifewright {
namespace {

/// Whether it takes no time even in a rule where the cells spread at the speed of light.
bool isQuickToPhase(const Pattern &cells, std::int64_t phase, bool isAnalysed)
{
    constexpr std::int64_t mostCells = 2000;
    constexpr Coord mostCellSteps = 1 << 22;
    if (cells.population() > mostCells)
        return false;
    const CellRect box = cells.bounds();
    const Coord steps = std::abs(phase) + 1;
    return (isAnalysed || isQuickToEdit(box)) && box.grown(steps).area() <= mostCellSteps / steps;
}

std::vector<LaneAhead> lanesToAimAt(const Pattern &cells, const Rule &rule, Progress &progress)
{
    constexpr std::size_t mostLanesAimedAt = 8;
    constexpr std::int64_t mostCellsAimedAt = 1000;
    if (cells.population() > mostCellsAimedAt)
        return {};
    const std::vector<LaneAhead> lanes = lanesAhead(cells, rule, progress);
    return lanes.size() <= mostLanesAimedAt ? lanes : std::vector<LaneAhead>();
}

} // namespace

PiecePhase::PiecePhase(Canvas &canvas, Document &document, Workspace &workspace)
    : m_canvas(canvas), m_document(document), m_workspace(workspace),
      m_analysisJob(workspace.jobs(), Jobs::Pool::Short), m_shiftJob(workspace.jobs())
{
    m_shiftJob.setTitle(tr("Changing the phase of the piece"));
    connect(&document, &Document::pieceFloated, &m_shiftJob, &Job::cancel);
    connect(&document, &Document::pieceChanged, this, &PiecePhase::followPiece);
    connect(&document.model(), &UniverseModel::universeChanged, this, &PiecePhase::followPiece);
    connect(&document.model().playback(), &Playback::directionChanged, this, &PiecePhase::show);
}

void PiecePhase::shift(std::int64_t generations)
{
    const std::optional<Piece> &piece = m_document.piece();
    if (!piece)
        return;
    if (piece->cells.highestState() > 1) {
        m_workspace.warn(tr("Only a piece of two states can be moved through time."));
        return;
    }
    m_wantedPhase = (m_shiftJob.isRunning() ? m_wantedPhase : piece->phase) + generations;
    const Pattern first = piece->firstPhase.occupied();
    const std::int64_t phase = m_wantedPhase;
    const Rule rule = m_document.universe().rule;
    const bool isKnown = m_analysis.firstPhase.root() == first.root() && m_analysis.rule == rule;
    const auto work = [first, phase, rule, known = isKnown ? m_analysis.periodicity : std::nullopt](
                          Progress &progress) {
        return atPhase(first, known ? *known : periodicityOf(first, rule, progress), rule, phase,
                       progress);
    };
    if (isQuickToPhase(first, phase, isKnown && m_analysis.periodicity)) {
        m_shiftJob.cancel();
        Progress progress;
        takePhase(first, phase, work(progress));
        return;
    }
    m_shiftJob.start(work, [this, first, phase](const Result<Pattern> &cells) {
        takePhase(first, phase, cells);
    });
}

void PiecePhase::takePhase(const Pattern &firstPhase, std::int64_t phase,
                           const Result<Pattern> &cells)
{
    std::optional<Piece> piece = m_document.piece();
    if (!piece)
        return;
    if (!cells) {
        m_workspace.warn(cells.error());
    } else if (piece->firstPhase.occupied() != firstPhase) {
        shift(phase - piece->phase); // It was turned in the meantime.
    } else if (cells->isEmpty()) {
        m_workspace.inform(tr("The piece would die out."));
    } else {
        piece->cells = *cells;
        piece->box = cells->bounds();
        piece->phase = phase;
        m_document.setPiece(std::move(piece));
    }
}

bool PiecePhase::describesPiece(const PieceAnalysis &analysis) const
{
    const std::optional<Piece> &piece = m_document.piece();
    return piece && piece->cells.occupied().root() == analysis.cells.root()
           && piece->firstPhase.occupied().root() == analysis.firstPhase.root()
           && m_document.universe().cells.occupied().root() == analysis.document.root()
           && m_document.universe().rule == analysis.rule;
}

void PiecePhase::followPiece()
{
    const std::optional<Piece> &piece = m_document.piece();
    if (!piece) {
        m_analysisJob.cancel();
        m_shiftJob.cancel();
        m_analysis = {};
    } else if (!describesPiece(m_analysis)) {
        const Rule &rule = m_document.universe().rule;
        const bool keepsPeriodicity =
            m_analysis.firstPhase.root() == piece->firstPhase.occupied().root()
            && m_analysis.rule == rule;
        m_analysis = {piece->cells.occupied(), piece->firstPhase.occupied(), rule,
                      keepsPeriodicity ? m_analysis.periodicity : std::nullopt};
        m_analysis.document = m_document.universe().cells.occupied();
        m_analysisJob.start(
            [analysis = m_analysis](Progress &progress) mutable -> Result<PieceAnalysis> {
                const Periodicity periodicity =
                    analysis.periodicity
                        ? *analysis.periodicity
                        : periodicityOf(analysis.firstPhase, analysis.rule, progress);
                analysis.periodicity = periodicity;
                analysis.lanes = lanesOf(analysis.cells, periodicity, analysis.rule, progress);
                if (analysis.lanes.empty())
                    analysis.documentLanes =
                        lanesToAimAt(analysis.document, analysis.rule, progress);
                return analysis;
            },
            [this](const Result<PieceAnalysis> &analysis) {
                if (analysis)
                    m_analysis = *analysis;
                show();
            });
    }
    show();
}

void PiecePhase::show()
{
    Decoration decoration;
    if (const std::optional<Piece> &piece = m_document.piece();
        piece && !m_analysisJob.isRunning()) {
        for (const Trajectory &lane : m_analysis.lanes)
            addLane(decoration, lane, piece->at);
        if (!m_document.model().playback().isPlaying()) {
            for (const LaneAhead &lane : m_analysis.documentLanes)
                addLane(decoration, lane.trajectory, {}, lane.length);
        }
        const std::string phase =
            describePhase(m_analysis.periodicity.value_or(Periodicity()), piece->phase);
        // Whoever is timing the piece needs to see its phase first, however narrow the hint line.
        const bool isBeingTimed = piece->phase != 0;
        decoration.depth = isBeingTimed ? 42 : 36;
        if (!phase.empty() && m_document.universe().rule.twoState()) {
            const QString keys = tr("the . key moves it on in time, and the , key back");
            const bool hasPhases = m_analysis.periodicity && m_analysis.periodicity->motion;
            if (isBeingTimed)
                decoration.caption =
                    hasPhases ? QString::fromStdString(phase)
                              : tr("The piece is at its generation %1").arg(piece->phase);
            else
                decoration.caption = hasPhases ? tr("%1: %2").arg(phase.c_str(), keys) : keys;
        }
    }
    m_canvas.setDecoration(QStringLiteral("phase"), std::move(decoration));
}

} // namespace lifewright
