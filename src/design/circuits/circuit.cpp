#include "circuit.h"

#include "cells/motion.h"
#include "objects/objectfinder.h"

#include <algorithm>

namespace lifewright {
namespace {

/// A spark that marks an output is gone by then.
constexpr std::int64_t markerLifespan = 12;
constexpr std::size_t mostSignalsTriedAlone = 8;
/// Lanes are compared by multiplying coordinates.
constexpr CellRect circuitArea = CellRect{0, 0, 0, 0}.grown(Coord{1} << 56);

SparseCells cellsOfSightings(const std::vector<Sighting> &sightings)
{
    std::vector<SparseCells> parts;
    parts.reserve(sightings.size());
    for (const Sighting &sighting : sightings)
        parts.push_back(sighting.cells);
    return unionOf(parts);
}

/// The phases of `cells`, if they stand or oscillate but for sparks that die at once.
std::vector<SparseCells> backgroundPhases(const SparseCells &cells, Stepper &stepper,
                                          const Progress &progress)
{
    const SparseCells later = stepper.advanced(cells, markerLifespan);
    const std::optional<Motion> motion =
        later.isEmpty() ? Motion() : findMotion(later, stepper, Circuit::maxPeriod, &progress);
    if (!motion || motion->isMoving())
        return {};
    std::vector<SparseCells> phases{phaseAt(later, *motion, -markerLifespan, stepper)};
    if (!cells.contains(phases.front()))
        return {};
    while (std::ssize(phases) < motion->period)
        phases.push_back(stepper.advanced(phases.back(), 1));
    return phases;
}

/// The bookends of a still life look like a century, but they stay as they are.
std::vector<Sighting> drawnSignals(const SparseCells &cells, Stepper &stepper)
{
    const SparseCells next = stepper.advanced(cells, 1);
    std::vector<Sighting> found = findSignals(cells, cells, 0, SignalPhases::Drawn);
    std::erase_if(found, [&next](const Sighting &seen) {
        return next.contains(seen.cells) && !next.intersects(seen.cells.dilated(1) - seen.cells);
    });
    // The loose pieces of an older Herschel may look like signals of their own.
    const std::vector<Sighting> all = found;
    std::erase_if(found, [&all](const Sighting &seen) {
        return std::ranges::any_of(all, [&seen](const Sighting &other) {
            return other.cells != seen.cells && other.cells.contains(seen.cells);
        });
    });
    return found;
}

/// The sets of sightings that may be the signals, likeliest first: the rotor of an oscillator can
/// look like a signal too.
std::vector<std::vector<Sighting>> signalChoices(const std::vector<Sighting> &found)
{
    std::vector<std::vector<Sighting>> choices;
    for (const SignalKind last :
         {SignalKind::Hwss, SignalKind::Herschel, SignalKind::Century, lastSignalKind}) {
        std::vector<Sighting> choice = found;
        std::erase_if(choice, [last](const Sighting &seen) { return seen.signal.kind > last; });
        if (choice.size() > (choices.empty() ? 0 : choices.back().size()))
            choices.push_back(std::move(choice));
    }
    if (found.size() > 1 && found.size() <= mostSignalsTriedAlone) {
        for (const Sighting &seen : found)
            choices.push_back({seen});
    }
    choices.emplace_back();
    return choices;
}

} // namespace

const SparseCells &Circuit::backgroundAt(std::int64_t time) const
{
    static const SparseCells none;
    return phases.empty() ? none : phases[static_cast<std::size_t>(Motion{period()}.phaseAt(time))];
}

Circuit Circuit::withInputs(const std::vector<Sighting> &others) const
{
    Circuit circuit{backgroundAt(0) | cellsOfSightings(others), phases};
    for (const Sighting &sighting : others)
        circuit.inputs.push_back(sighting.signal);
    return circuit;
}

Result<SparseCells> circuitCells(const Universe &universe)
{
    if (universe.rule != Rule()) {
        return Error{ErrorKind::Unsupported,
                     message("signals and parts are known in Life only, not in %1",
                             universe.rule.toString())};
    }
    if (!universe.topology.isUnbounded())
        return Error{ErrorKind::Unsupported, message("circuits need the infinite plane")};
    const Pattern &occupied = universe.cells.occupied();
    if (occupied.tileCount() <= Circuit::maxSmallTiles && occupied.fitsCoordinates()
        && circuitArea.contains(occupied.bounds())) {
        if (SparseCells cells(occupied); cells.weight() <= Circuit::maxSmallTiles)
            return cells;
    }
    return Error{ErrorKind::LimitReached,
                 message("the pattern is too large or too far out to be followed as a circuit")};
}

Circuit circuitOf(const SparseCells &cells, const Progress &progress)
{
    Stepper stepper;
    std::vector<Sighting> found = drawnSignals(cells, stepper);
    // What an oscillator hassles is its rotor, though it may well survive without it.
    if (std::ranges::any_of(found, &Sighting::isMinor)
        && findMotion(cells, stepper, Circuit::maxPeriod, &progress))
        std::erase_if(found, std::mem_fn(&Sighting::isMinor));
    for (const std::vector<Sighting> &choice : signalChoices(found)) {
        const Circuit bare{
            .phases = backgroundPhases(cells - cellsOfSightings(choice), stepper, progress)};
        if (!bare.hasBackground())
            continue;
        Circuit circuit = bare.withInputs(choice);
        // A spark that changes the outcome is no mere marker.
        if (stepper.advanced(circuit.start, markerLifespan)
            != stepper.advanced(cells, markerLifespan))
            circuit.start = cells;
        return circuit;
    }
    return {cells};
}

Circuit circuitFor(const SparseCells &cells, const SparseCells &chosen, const Progress &progress)
{
    ObjectFinder finder;
    std::vector<Sighting> found = drawnSignals(cells, finder.stepper());
    Circuit circuit = circuitOf(cells, progress);
    if (circuit.hasBackground()) {
        std::erase_if(found, [&circuit](const Sighting &seen) {
            return std::ranges::find(circuit.inputs, seen.signal) == circuit.inputs.end();
        });
    } else {
        std::vector<LifeObject> objects = finder.split(cells - cellsOfSightings(found),
                                                       ObjectFinder::defaultMaxPeriod, &progress);
        std::erase_if(objects, [](const LifeObject &o) { return !o.isPeriodic() || o.isShip(); });
        circuit.phases = backgroundPhases(cellsOf(objects), finder.stepper(), progress);
    }
    std::erase_if(found,
                  [&chosen](const Sighting &seen) { return !seen.cells.intersects(chosen); });
    return circuit.hasBackground() ? circuit.withInputs(found) : circuit;
}

} // namespace lifewright
