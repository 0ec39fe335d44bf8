#include "signalrun.h"

#include "cells/motion.h"
#include "cells/stepper.h"
#include "objects/clusters.h"

#include <algorithm>
#include <unordered_map>

namespace lifewright {
namespace {

/// No conduit's reaction is larger, so more is an explosion.
constexpr std::int64_t mostCellsPerSignal = 400;
/// A shorter flight is a passing shape within a reaction.
constexpr std::int64_t shortestFlight = 8;
constexpr std::int64_t firstBlockAge = 37;
/// By then the sparks of the last conduit have left the Herschel that it made.
constexpr std::int64_t latestHerschelRemoval = 48;

class SignalRunner
{
public:
    SignalRunner(const Circuit &circuit, const OutputChoice &choice)
        : m_circuit(circuit), m_choice(choice), m_background(unionOf(circuit.phases)),
          m_arena(m_background.bounds())
    {
        m_run.cells = circuit.start;
        for (const Signal &input : circuit.inputs) {
            if (!input.isShip())
                noteReaction({input, circuit.start - circuit.backgroundAt(0)}, true);
        }
    }

    SignalRun run(std::int64_t maxWork, const Progress &progress) &&
    {
        for (; m_work + m_stepper.work() < maxWork && !progress.isCancelled(); ++m_run.generation) {
            if (!observe() || hasEnded())
                break;
            m_stepper.step(m_run.cells);
        }
        m_run.envelope = m_run.envelope | m_recentCells;
        std::erase_if(m_run.legs, [this](const Leg &leg) {
            const bool hasLeft =
                std::ranges::find(m_run.exits, leg.signal, &Leg::signal) != m_run.exits.end();
            return leg.signal.isShip() && leg.first > 0 && leg.last - leg.first < shortestFlight
                   && !hasLeft;
        });
        return std::move(m_run);
    }

private:
    [[nodiscard]] std::int64_t now() const { return m_run.generation; }

    /// False if the run has exploded.
    bool observe()
    {
        removeGrownHerschels();
        SparseCells active = m_run.cells - m_circuit.backgroundAt(now());
        m_work += 8 * active.weight() + 30;
        // The envelope is long, so it is added to only now and then.
        m_recentCells = m_recentCells | active;
        if (now() % 64 == 0)
            m_run.envelope = m_run.envelope | std::exchange(m_recentCells, {});

        std::vector<std::size_t> flights;
        for (const Sighting &seen : findSignals(active, m_run.cells, now())) {
            if (seen.signal.isShip()) {
                flights.push_back(noteFlight(seen.signal));
                active = active - seen.cells;
            } else if (m_circuit.hasBackground() || seen.signal.kind == SignalKind::Herschel) {
                noteReaction(seen, false);
            }
        }
        m_flights = std::move(flights);
        m_arena = m_arena.united(active.bounds());
        removeDepartedShips();

        if (!m_circuit.hasBackground())
            return active.weight() <= 2 * m_circuit.start.weight() + 200;
        return active.population() <= mostCellsPerSignal * std::ssize(m_circuit.inputs);
    }

    std::size_t noteFlight(const Signal &ship)
    {
        m_lastSignalAt = now();
        m_work += std::ssize(m_flights) / 4;
        for (const std::size_t index : m_flights) {
            if (lagOf(m_run.legs[index].signal, ship) == 0) {
                m_run.legs[index].last = now();
                return index;
            }
        }
        m_run.legs.push_back({ship.generation < now() ? ship.mirrored() : ship, now(), now()});
        return m_run.legs.size() - 1;
    }

    void noteReaction(const Sighting &seen, bool isInput)
    {
        const Signal &signal = seen.signal;
        bool hasPassedBefore = false;
        for (const std::size_t index : m_reactions) {
            const Signal &earlier = m_run.legs[index].signal;
            if (earlier == signal)
                return;
            hasPassedBefore = hasPassedBefore || lagOf(earlier, signal);
        }
        m_work += std::ssize(m_reactions) / 4;
        m_reactions.push_back(m_run.legs.size());
        m_run.legs.push_back({signal, now(), now()});
        if (signal.kind == SignalKind::Herschel)
            m_lastSignalAt = now();

        const bool isChosen =
            m_choice.only == signal
            || (m_choice.takesOpenHerschels && signal.kind == SignalKind::Herschel);
        const bool hasLeftBefore = std::ranges::any_of(m_run.exits, [&signal](const Leg &exit) {
            return lagOf(exit.signal, signal).has_value();
        });
        if (!isChosen || (!hasLeftBefore && (hasPassedBefore || hasCatalystAhead(signal))))
            return;
        m_run.exits.push_back(m_run.legs.back());
        if (signal.kind == SignalKind::Herschel
            && (m_choice.stay != OutputChoice::Stay::None || isInput))
            m_growing.push_back(signal);
        else
            remove(seen.cells);
    }

    /// Whether a Herschel is on its way into something that no signal has touched yet.
    bool hasCatalystAhead(const Signal &signal)
    {
        if (signal.kind != SignalKind::Herschel)
            return false;
        const SparseCells ahead = spaceAheadOf(signal);
        const CellRect around = ahead.bounds().grown(24);
        const SparseCells touched = (m_run.envelope | m_recentCells).clipped(around).dilated(2);
        // An eater that stands ready for the first glider is in nobody's way.
        const Signal glider = firstGliderOf(signal);
        std::vector<SparseCells> lane;
        for (Coord periods = 0; periods < 16; ++periods)
            lane.push_back(glider.slid(periods).cells());
        const SparseCells swept = unionOf(lane).dilated(1);
        const SparseCells nearby = m_background.clipped(around);
        return std::ranges::any_of(clustersOf(nearby, nearby), [&](const SparseCells &catalyst) {
            return catalyst.intersects(ahead) && !catalyst.intersects(touched)
                   && !catalyst.intersects(swept);
        });
    }

    void remove(const SparseCells &cells)
    {
        m_run.cells = m_run.cells - cells;
        m_run.removals.push_back({now(), cells});
    }

    void removeGrownHerschels()
    {
        std::erase_if(m_growing, [this](const Signal &herschel) {
            const std::int64_t age = now() - herschel.generation;
            const bool waitsForBlock = m_choice.stay == OutputChoice::Stay::UntilFirstBlock;
            if (age < (waitsForBlock ? firstBlockAge : firstGliderAge) + 3
                || age > latestHerschelRemoval)
                return false;
            const SparseCells grown = herschelAfter(herschel, age);
            if ((m_run.cells & grown.dilated(1)) != grown)
                return false;
            remove(grown - m_circuit.backgroundAt(now()));
            return true;
        });
    }

    [[nodiscard]] bool isLeaving(const Signal &ship) const
    {
        const CellRect arena = m_arena.grown(3);
        const CellRect box = ship.cellsAt(now()).bounds();
        const CellPos heading = ship.heading();
        return arena.isEmpty() || (heading.x > 0 && box.left > arena.right)
               || (heading.x < 0 && box.right < arena.left)
               || (heading.y > 0 && box.top > arena.bottom)
               || (heading.y < 0 && box.bottom < arena.top);
    }

    void removeDepartedShips()
    {
        const std::vector<std::size_t> flights = m_flights;
        std::erase_if(m_flights, [&](std::size_t index) {
            const Leg &leg = m_run.legs[index];
            const auto isInTheWay = [&](const Leg &other) {
                ++m_work;
                return other.signal.isShip() && other.signal != leg.signal
                       && mayCollide(leg.signal, other.signal, now());
            };
            if (!isLeaving(leg.signal)
                || std::ranges::any_of(
                    flights, [&](std::size_t other) { return isInTheWay(m_run.legs[other]); })
                || std::ranges::any_of(m_run.exits, isInTheWay))
                return false;
            m_run.exits.push_back(leg);
            remove(leg.signal.cellsAt(now()));
            return true;
        });
    }

    /// A hash that comes again suggests a period, which is then run once more and compared.
    bool hasEnded()
    {
        if (m_circuit.hasBackground() && m_run.cells == m_circuit.backgroundAt(now())) {
            m_run.ending = m_growing.empty() ? Ending::Restored : Ending::Unfinished;
            return true;
        }
        if (m_run.period == 0) {
            const auto [entry, isNew] = m_seenAt.emplace(m_run.cells.hash(), now());
            if (!isNew)
                startCycle(now() - std::exchange(entry->second, now()));
            return false;
        }
        m_unrestored = m_unrestored - m_run.cells;
        if (now() < m_cycleStart + m_run.period)
            return false;
        if (m_run.cells != m_cycleCells) {
            m_run.period = 0;
            return false;
        }
        const bool isLoop =
            m_lastSignalAt > m_cycleStart && m_unrestored.isEmpty() && m_growing.empty();
        m_run.ending = isLoop ? Ending::Loop : Ending::Damaged;
        if (isLoop) {
            const auto firstOfCycle = m_run.exits.begin() + m_exitsBeforeCycle;
            m_run.earlyExits.assign(m_run.exits.begin(), firstOfCycle);
            m_run.exits.erase(m_run.exits.begin(), firstOfCycle);
        }
        return true;
    }

    void startCycle(std::int64_t period)
    {
        m_run.period = period;
        m_cycleStart = now();
        m_cycleCells = m_run.cells;
        m_unrestored = m_circuit.backgroundAt(0);
        m_exitsBeforeCycle = std::ssize(m_run.exits);
    }

    const Circuit &m_circuit;
    const OutputChoice &m_choice;
    /// In all its phases.
    SparseCells m_background;
    /// Holds all but the ships, so a ship that has passed it meets nothing more.
    CellRect m_arena;
    Stepper m_stepper;
    std::int64_t m_work = 0;
    SignalRun m_run;
    SparseCells m_recentCells;
    /// The legs of the ships that are now in flight, and of all reactions so far.
    std::vector<std::size_t> m_flights;
    std::vector<std::size_t> m_reactions;
    /// Outputs that stay until they have let their first glider go.
    std::vector<Signal> m_growing;
    std::int64_t m_lastSignalAt = -1;

    std::unordered_map<std::size_t, std::int64_t> m_seenAt;
    std::int64_t m_cycleStart = 0;
    SparseCells m_cycleCells;
    SparseCells m_unrestored;
    std::ptrdiff_t m_exitsBeforeCycle = 0;
};

} // namespace

SignalRun runSignals(const Circuit &circuit, const OutputChoice &choice, std::int64_t maxWork,
                     const Progress &progress)
{
    return SignalRunner(circuit, choice).run(maxWork, progress);
}

} // namespace lifewright
