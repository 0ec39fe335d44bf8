#include "cells/stepper.h"
#include "trace.h"

#include <algorithm>
#include <map>

namespace lifewright {
namespace {

/// One passage of the signals as a list of things to do, so that two can be run through each other.
struct Timetable
{
    /// Ships come in from some way back, because a sample may be drawn too near for a second ship
    /// to have got there.
    std::int64_t arrival = 0;
    SparseCells arriving;
    std::vector<Removal> removals;
    std::int64_t end = 0;
};

Timetable timetableOf(const Trace &trace, Stepper &stepper)
{
    const Circuit &circuit = trace.circuit;
    Timetable table{0, circuit.start - circuit.backgroundAt(0), trace.run.removals,
                    trace.run.generation};
    if (!std::ranges::all_of(circuit.inputs, &Signal::isShip))
        return table;
    for (const std::int64_t lead : {64, 32, 16, 8}) {
        SparseCells ships;
        for (const Signal &input : circuit.inputs)
            ships = ships | input.cellsAt(-lead);
        if (stepper.advanced(circuit.backgroundAt(-lead) | ships, lead) == circuit.start) {
            table.arrival = -lead;
            table.arriving = std::move(ships);
            break;
        }
    }
    return table;
}

/// Runs `count` passages, `interval` apart, and says whether all went as planned. They take the
/// tables in turn, and all arrive as the first does.
template<typename Visit>
bool replayPassages(const Circuit &circuit, const std::vector<Timetable> &tables, std::size_t count,
                    std::int64_t interval, Stepper &stepper, const Visit &visit)
{
    const Timetable &first = tables.front();
    const std::int64_t end = std::ranges::max(tables, {}, &Timetable::end).end
                             + interval * static_cast<std::int64_t>(count - 1);
    SparseCells cells = circuit.backgroundAt(first.arrival);
    std::vector<std::size_t> removed(count);
    for (std::int64_t time = first.arrival;; ++time, stepper.step(cells)) {
        for (std::size_t index = 0; index < count; ++index) {
            const std::int64_t ownTime = time - interval * static_cast<std::int64_t>(index);
            if (ownTime == first.arrival) {
                if (cells.intersects(first.arriving))
                    return false;
                cells = cells | first.arriving;
            }
            visit(cells, time);
            const std::vector<Removal> &removals = tables[index % tables.size()].removals;
            for (std::size_t &next = removed[index];
                 next < removals.size() && removals[next].generation == ownTime; ++next) {
                if (!cells.contains(removals[next].cells))
                    return false;
                cells = cells - removals[next].cells;
            }
        }
        if (time == end)
            return cells == circuit.backgroundAt(time);
    }
}

/// The longest that the passage keeps any small tile busy. Two passages that are further apart are
/// never near each other, so they need not be run.
std::int64_t longestVisit(const Circuit &circuit, const Timetable &table, Stepper &stepper)
{
    std::map<CellPos, std::int64_t> firstVisits;
    std::int64_t longest = 0;
    replayPassages(circuit, {table}, 1, 0, stepper,
                   [&](const SparseCells &cells, std::int64_t time) {
                       const SparseCells busy = (cells ^ circuit.backgroundAt(time)).dilated(1);
                       for (const SmallTile &tile : busy.tiles()) {
                           const std::int64_t first =
                               firstVisits.emplace(CellPos{tile.x, tile.y}, time).first->second;
                           longest = std::max(longest, time - first + 1);
                       }
                   });
    return longest;
}

/// Ships too close in a stream destroy each other, which must not pass for their being eaten.
bool canFlyInStream(const Signal &input, std::int64_t delay, Stepper &stepper)
{
    return !input.isShip()
           || stepper.advanced(input.cellsAt(0) | input.cellsAt(-delay), 4)
                  == (input.cellsAt(4) | input.cellsAt(4 - delay));
}

} // namespace

std::optional<std::int64_t> repeatTimeOf(const Trace &trace, std::int64_t maxWork,
                                         const Progress &progress)
{
    return repeatTimeOf({&trace, 1}, maxWork, progress);
}

std::optional<std::int64_t> repeatTimeOf(std::span<const Trace> pulses, std::int64_t maxWork,
                                         const Progress &progress)
{
    const Circuit &circuit = pulses.front().circuit;
    if (pulses.back().run.ending != Ending::Restored || circuit.inputs.empty())
        return std::nullopt;
    Stepper stepper;
    std::vector<Timetable> tables;
    for (const Trace &pulse : pulses)
        tables.push_back(timetableOf(pulse, stepper));
    // What one pulse leaves for the next stays busy, so only their ends keep them apart.
    const std::int64_t safeInterval =
        tables.size() == 1
            ? longestVisit(circuit, tables.front(), stepper)
            : std::ranges::max(tables, {}, &Timetable::end).end - tables.front().arrival;
    const std::int64_t period = circuit.period();
    // Ships that are eaten at once must still be far enough apart to fly.
    constexpr std::int64_t looseStream = 24;
    std::int64_t delay = std::max(safeInterval, looseStream) / period * period;
    for (; delay > 0; delay -= period) {
        if (stepper.work() > maxWork || progress.isCancelled())
            return std::nullopt;
        const auto canFly = [&](const Signal &input) {
            return canFlyInStream(input, delay, stepper);
        };
        if (!std::ranges::all_of(circuit.inputs, canFly)
            || !replayPassages(circuit, tables, 2 * tables.size(), delay, stepper,
                               [](const SparseCells &, std::int64_t) {}))
            break;
    }
    return delay + period;
}

} // namespace lifewright
