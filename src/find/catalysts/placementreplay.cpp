#include "placementreplay.h"

#include "analysis/census.h"
#include "objects/apgcode.h"
#include "outcome/effect.h"
#include "tree/patternops.h"

#include <map>

namespace lifewright {

PlacementReplay::PlacementReplay(const CatalystProblem &problem)
    : m_problem(problem), m_engine(makeEngine({.kind = EngineKind::Tiles})), m_finder(problem.rule)
{}

Result<SparseCells> PlacementReplay::cellsAt(int generation)
{
    if (const Status status = m_engine->advance(generation - m_engine->generation(), {}); !status)
        return status.error();
    return SparseCells(m_engine->snapshot().cells.occupied());
}

/// Nothing if the least period is shorter than the one asked for.
std::optional<ByProducts> PlacementReplay::besideOscillator(const SparseCells &phase,
                                                            const SparseCells &pieces)
{
    const int period = m_problem.query.generations;
    if (findMotion(phase, m_finder.stepper(), period) != Motion{period})
        return std::nullopt;
    const SparseCells own = pieces | m_problem.reaction.cells();
    // Taking an oscillator apart costs more than finding it did.
    if (own.contains(phase))
        return ByProducts();
    std::vector<LifeObject> objects = m_finder.splitIfPeriodic(phase, period);
    std::erase_if(objects, [&](const LifeObject &object) { return object.cells.intersects(own); });
    return ByProducts{tally(objects)};
}

ByProducts PlacementReplay::besideOutput(const SparseCells &rest, const SparseCells &pieces)
{
    Progress unstoppable;
    Census census = *takeCensus(rest, m_finder, {2000, 100'000}, unstoppable);
    if (!standsWhole(pieces, census.cells))
        return {.damagesPieces = true};
    if (!census.isSettled)
        return {.isUnsettled = true};
    std::erase_if(census.objects,
                  [&](const LifeObject &object) { return object.cells.intersects(pieces); });
    return {tally(census.objects)};
}

Result<std::optional<CatalystPlacement>> PlacementReplay::check(std::span<const PlacedShape> pieces,
                                                                int doneAt)
{
    const CatalystQuery &query = m_problem.query;
    Stepper &stepper = m_finder.stepper();
    SparseCells placed;
    std::map<std::string, std::int64_t> counts;
    for (const PlacedShape piece : pieces) {
        const SparseCells cells = m_problem.shapeOf(piece).cellsAt(piece.x, piece.y);
        placed = placed | cells;
        ++counts[canonicalApgcode(cells, {}, stepper)];
    }
    const SparseCells start = placed | m_problem.reaction.cells();
    if (const Status loaded = m_engine->load({start.toPattern(), query.rule}); !loaded)
        return loaded.error();
    const bool isPeriodic = query.goal == CatalystGoal::Period;
    const Result<SparseCells> early =
        cellsAt(query.goal == CatalystGoal::Output ? query.generations : doneAt);
    const Result<SparseCells> late = cellsAt(doneAt + (isPeriodic ? query.generations : 0));
    if (!early || !late)
        return early ? late.error() : early.error();

    const SparseCells wanted = m_problem.wanted.cells();
    std::optional<ByProducts> byProducts;
    if (isPeriodic && *early == *late && early->contains(wanted))
        byProducts = besideOscillator(*early, placed);
    if (query.goal == CatalystGoal::Output && standsWhole(wanted, *early)
        && standsWhole(placed, *late))
        byProducts = besideOutput(*early - wanted, placed);
    if (query.goal == CatalystGoal::Absorb && *late == placed)
        byProducts = ByProducts();
    if (!byProducts || stepper.advanced(placed, 1) != placed)
        return std::optional<CatalystPlacement>();

    CatalystPlacement placement{.pieces = placed.translated(m_problem.origin).toPattern(),
                                .pieceCount = static_cast<int>(pieces.size()),
                                .byProducts = std::move(*byProducts),
                                .doneAt = doneAt};
    for (const auto &[apgcode, count] : counts)
        placement.used.push_back({apgcode, count});
    sortCommonestFirst(placement.used);
    return std::optional(std::move(placement));
}

} // namespace lifewright
