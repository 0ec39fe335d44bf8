#include "snapping.h"

#include <algorithm>
#include <cmath>

namespace lifewright {
namespace {

/// How far a part slides from the pointer to close a loop, or to get out of a glider's way.
constexpr Coord longestSnapSlide = 8;
constexpr int mostReplaysOfAWay = 3;
constexpr std::size_t mostSnapTargets = 2;

double lengthOfOffset(CellPos offset)
{
    return std::hypot(static_cast<double>(offset.x), static_cast<double>(offset.y));
}

/// The periods of flight that bring `from` nearest to `to`.
Coord periodsBetween(CellPos from, CellPos to, CellPos heading)
{
    const CellPos apart = to - from;
    const double along = static_cast<double>(apart.x) * static_cast<double>(heading.x)
                         + static_cast<double>(apart.y) * static_cast<double>(heading.y);
    return std::llround(along / static_cast<double>(heading.x * heading.x + heading.y * heading.y));
}

bool isMirrorImage(const Transform &transform)
{
    const Orientation turn = transform.orientation;
    return (negatesX(turn) != negatesY(turn)) != swapsAxes(turn);
}

/// Whether one of the passage's outputs comes in on the lane or at the place of the circuit's
/// input.
bool closesLoop(const Passage &passage, const Placement &placement, const Circuit &circuit)
{
    return std::ranges::any_of(passage.outputs, [&](const Signal &output) {
        return std::ranges::any_of(circuit.inputs, [&](const Signal &input) {
            return lagOf(input, placement.map(output)) > 0;
        });
    });
}

struct RankedWay
{
    SnapWay way;
    double distance = 0;
    bool closesLoop = false;
};

/// The part slides so that its middle is level with the pointer.
RankedWay wayOnLane(const Part &part, const Passage &passage, const Signal &input,
                    const OpenSignal &open, const Circuit &circuit, CellPos pointer)
{
    const Signal &ship = open.signal;
    const CellPos middle =
        Placement::joining(input, ship).transform.map(part.body.bounds().centre());
    const Coord farthest =
        open.until ? std::max<Coord>((*open.until - ship.generation) / 4, 0) : Coord{1} << 40;
    const Coord wanted =
        std::clamp<Coord>(periodsBetween(middle, pointer, ship.heading()), 0, farthest);
    RankedWay ranked{{.target = ship}};
    for (Coord step = 0; step <= 2 * longestSnapSlide; ++step) {
        const Coord periods = wanted + (step % 2 == 0 ? -step / 2 : (step + 1) / 2);
        if (periods < 0 || periods > farthest)
            continue;
        const Placement placement = Placement::joining(input, ship.slid(periods));
        std::vector<Placement> &placements = ranked.way.placements;
        const bool closes = !ranked.closesLoop && closesLoop(passage, placement, circuit);
        placements.insert(closes ? placements.begin() : placements.end(), placement);
        ranked.closesLoop = ranked.closesLoop || closes;
    }
    const Coord abreast =
        std::clamp<Coord>(periodsBetween(ship.centre(), pointer, ship.heading()), 0, farthest);
    ranked.distance = lengthOfOffset(ship.slid(abreast).centre() - pointer);
    return ranked;
}

RankedWay wayOnReaction(const Part &part, const Signal &input, const Signal &target,
                        CellPos pointer)
{
    const Placement placement = Placement::joining(input, target);
    const CellPos middle = placement.transform.map(part.body.bounds().centre());
    return {{0, target, {placement}},
            std::min(lengthOfOffset(target.centre() - pointer), lengthOfOffset(middle - pointer))};
}

std::vector<RankedWay> waysOnSignal(const Part &part, const OpenSignal &open,
                                    const Circuit &circuit, CellPos pointer)
{
    std::vector<RankedWay> ways;
    for (std::size_t index = 0; index < part.passages.size(); ++index) {
        const Passage &passage = part.passages[index];
        if (passage.inputs.empty() || passage.inputs.front().kind != open.signal.kind)
            continue;
        const Signal &input = passage.inputs.front();
        for (const bool mirrors : {false, true}) {
            if (input.isShip()) {
                const Signal entry = justBefore(input, part.body);
                ways.push_back(wayOnLane(part, passage, mirrors ? entry.mirrored() : entry, open,
                                         circuit, pointer));
            } else if (!mirrors) {
                ways.push_back(wayOnReaction(part, input, open.signal, pointer));
            }
            SnapWay &way = ways.back().way;
            way.id = 2 * index + (isMirrorImage(way.placements.front().transform) ? 1 : 0);
        }
    }
    return ways;
}

/// Whether `other` is `signal`, or in a loop, the same in another period.
bool isSameSignal(const Signal &signal, const Signal &other, const Trace &trace)
{
    const std::optional<std::int64_t> lag = lagOf(signal, other);
    return lag && (trace.isLoop() ? *lag % trace.run.period : *lag) == 0;
}

/// In a loop it may be at work just when the run stops, so it gets a period to be whole in.
bool survivesRun(const Part &part, const Placement &placement, const SignalRun &run)
{
    Stepper stepper;
    SparseCells cells = run.cells;
    SparseCells body = placement.bodyOf(part, run.generation);
    for (std::int64_t wait = 0; !cells.contains(body); ++wait) {
        if (wait == run.period)
            return false;
        stepper.step(cells);
        stepper.step(body);
    }
    return true;
}

bool doesItsJob(const Part &part, const SnapWay &way, const Placement &placement,
                const Trace &before, const Trace &after)
{
    const auto hasLeg = [&after](const std::vector<Leg> &legs, const Signal &signal) {
        return std::ranges::any_of(
            legs, [&](const Leg &leg) { return isSameSignal(signal, leg.signal, after); });
    };
    const Passage &passage = part.passages[way.id / 2];
    const auto comesOut = [&](const Signal &output) {
        const Signal placed = placement.map(output);
        // A period multiplier answers a later signal of the stream.
        const auto isOnItsWay = [&](const Leg &leg) {
            return lagOf(placed, leg.signal).has_value();
        };
        return passage.pulses > 1 ? std::ranges::any_of(after.run.legs, isOnItsWay)
                                  : hasLeg(after.run.legs, placed);
    };
    return (after.isIntact() || !before.isIntact()) && (after.isLoop() || !before.isLoop())
           && !hasLeg(after.run.exits, way.target) && std::ranges::all_of(passage.outputs, comesOut)
           && survivesRun(part, placement, after.run);
}

} // namespace

SnapTargets snapTargetsOf(const Universe &universe, const Progress &progress)
{
    const Result<SparseCells> cells = circuitCells(universe);
    if (!cells)
        return {};
    SnapTargets targets{traceCircuit(circuitOf(*cells, progress), quickTraceWork, progress)};
    const Trace &trace = targets.trace;
    for (const std::vector<Signal> *exits : {&trace.outputs, &trace.strays}) {
        for (const Signal &signal : *exits)
            targets.open.push_back({signal});
    }
    if (trace.isIntact())
        return targets;
    for (const Leg &leg : trace.path()) {
        if (std::ranges::find(targets.open, leg.signal, &OpenSignal::signal) == targets.open.end())
            targets.open.push_back({leg.signal, leg.last});
    }
    return targets;
}

std::vector<SnapWay> waysToSnap(const Part &part, const SnapTargets &targets, CellPos pointer,
                                Coord leastReach, std::optional<std::size_t> firstId)
{
    const CellRect box = part.body.bounds();
    const auto reach =
        static_cast<double>(std::max({leastReach, Coord{4}, (box.width() + box.height()) / 4}));
    const std::size_t ids = 2 * part.passages.size();
    std::vector<std::vector<RankedWay>> bySignal;
    for (const OpenSignal &open : targets.open) {
        std::vector<RankedWay> ways = waysOnSignal(part, open, targets.trace.circuit, pointer);
        std::erase_if(ways, [reach](const RankedWay &ranked) { return ranked.distance > reach; });
        std::ranges::sort(ways, {}, [&](const RankedWay &ranked) {
            return std::pair(!firstId && !ranked.closesLoop,
                             (ranked.way.id + ids - firstId.value_or(0) % ids) % ids);
        });
        if (!ways.empty())
            bySignal.push_back(std::move(ways));
    }
    std::ranges::stable_sort(bySignal, {}, [](const auto &ways) { return ways.front().distance; });
    bySignal.resize(std::min(bySignal.size(), mostSnapTargets));
    std::vector<SnapWay> result;
    for (const std::vector<RankedWay> &ways : bySignal)
        std::ranges::transform(ways, std::back_inserter(result), &RankedWay::way);
    return result;
}

std::optional<Snap> firstWorkingSnap(const Part &part, const SnapTargets &targets,
                                     const std::vector<SnapWay> &ways, const Progress &progress)
{
    const SparseCells &start = targets.trace.circuit.start;
    Stepper stepper;
    const SparseCells next = stepper.advanced(start, 1);
    for (const SnapWay &way : ways) {
        int replays = 0;
        for (const Placement &placement : way.placements) {
            SparseCells body = placement.bodyOf(part);
            if (stepper.advanced(start | body, 1) != (next | stepper.advanced(body, 1)))
                continue;
            if (++replays > mostReplaysOfAWay || progress.isCancelled())
                break;
            Trace after = traceCircuit(circuitOf(start | body, progress), quickTraceWork, progress);
            if (doesItsJob(part, way, placement, targets.trace, after))
                return Snap{way.id, way.target, std::move(body), std::move(after)};
        }
    }
    return std::nullopt;
}

} // namespace lifewright
