#include "periodicity.h"

#include "analysis/identify.h"
#include "retime.h"
#include "tree/patternops.h"

#include <algorithm>

namespace lifewright {
namespace {

constexpr std::int64_t mostTilesWithPeriodicity = 256;
constexpr LabLimits periodicityLimits{.maxGenerations = 4096, .maxWork = 300'000};
constexpr std::size_t mostLanes = 64;

bool sharesLane(const Trajectory &a, const Trajectory &b)
{
    const Relation relation = relationOf(a, b);
    return relation.kind == Relation::Kind::Parallel && std::abs(relation.lanes) < 0.25;
}

} // namespace

Periodicity Periodicity::of(const Identity &identity)
{
    return {identity.motion,
            identity.kind == PatternKind::Gun || identity.kind == PatternKind::Puffer};
}

Periodicity periodicityOf(const Pattern &cells, const Rule &rule, Progress &progress)
{
    if (!LabRule::of(rule) || cells.tileCount() > mostTilesWithPeriodicity)
        return {};
    const Result<Identity> identity = identify({cells, rule}, periodicityLimits, progress);
    return identity ? Periodicity::of(*identity) : Periodicity();
}

Result<Pattern> atPhase(const Pattern &cells, const Periodicity &periodicity, const Rule &rule,
                        std::int64_t phase, Progress &progress)
{
    if (!periodicity.motion)
        return shiftedInTime(cells, rule, phase, progress);
    const Result<Pattern> shifted =
        shiftedInTime(cells, rule, periodicity.motion->phaseAt(phase), progress);
    if (!shifted)
        return shifted.error();
    return translated(*shifted, periodicity.motion->shiftAt(phase));
}

std::vector<Trajectory> lanesOf(const Pattern &cells, const Periodicity &periodicity,
                                const Rule &rule, const Progress &progress)
{
    const Result<LabRule> labRule = LabRule::of(rule);
    if (!labRule || cells.tileCount() > mostTilesWithPeriodicity
        || !editableArea.contains(cells.bounds()))
        return {};
    ObjectFinder finder(*labRule);
    Stepper &stepper = finder.stepper();
    SparseCells listed(cells);
    if (periodicity.motion && !periodicity.emits) {
        if (!periodicity.motion->isMoving())
            return {};
        if (periodicity.motion->period > ObjectFinder::defaultMaxPeriod)
            return {Trajectory::of(listed, *periodicity.motion, stepper)};
    }
    const bool isGun = periodicity.emits && periodicity.motion && !periodicity.motion->isMoving();
    if (isGun)
        listed = stepper.advanced(listed, 2 * periodicity.motion->period + 64);

    std::vector<Trajectory> lanes;
    for (const LifeObject &object :
         finder.split(listed, ObjectFinder::defaultMaxPeriod, &progress)) {
        if (!object.isShip() || lanes.size() == mostLanes)
            continue;
        const Trajectory trajectory = Trajectory::of(object.cells, object.orbit->motion, stepper);
        const auto same = std::ranges::find_if(
            lanes, [&trajectory](const Trajectory &lane) { return sharesLane(lane, trajectory); });
        if (same == lanes.end())
            lanes.push_back(trajectory);
        else if (relationOf(*same, trajectory).generations < 0)
            *same = trajectory;
    }
    return lanes;
}

std::vector<LaneAhead> lanesAhead(const Pattern &cells, const Rule &rule, Progress &progress)
{
    const std::vector<Trajectory> trajectories =
        lanesOf(cells, periodicityOf(cells, rule, progress), rule, progress);
    const Result<LabRule> labRule = LabRule::of(rule);
    if (trajectories.empty() || !labRule)
        return {};
    // A ship leaves each of its cells dead at some time within so many generations.
    constexpr int generationsWatched = 16;
    Stepper stepper(*labRule);
    SparseCells later(cells);
    SparseCells still = later;
    for (int generation = 0; generation < generationsWatched; ++generation) {
        stepper.step(later);
        still = still & later;
    }

    const std::vector<CellPos> obstacles = still.cells();
    std::vector<LaneAhead> lanes;
    for (const Trajectory &trajectory : trajectories) {
        LaneAhead &lane = lanes.emplace_back(LaneAhead{trajectory, std::nullopt});
        const Vector along = Vector::of(trajectory.heading());
        for (const CellPos cell : obstacles) {
            const Vector place = Vector::of(cell - trajectory.anchor);
            const auto steps =
                static_cast<Coord>(along.dot(place - trajectory.centre) / along.dot(along));
            if (steps > 0 && along.cross(place - trajectory.leftEdge) > -1
                && along.cross(trajectory.rightEdge - place) > -1)
                lane.length = std::min(steps, lane.length.value_or(steps));
        }
    }
    return lanes;
}

} // namespace lifewright
