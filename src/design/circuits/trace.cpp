#include "trace.h"

#include "cells/motion.h"
#include "cells/stepper.h"
#include "objects/clusters.h"
#include "tree/patternops.h"

#include <algorithm>
#include <array>

namespace lifewright {
namespace {

constexpr std::ptrdiff_t outputsTriedAtEachEnd = 10;
/// Likeliest first.
constexpr std::array<OutputChoice, 3> waysToTakeHerschels{
    {{true, std::nullopt, OutputChoice::Stay::UntilFirstGlider},
     {true, std::nullopt, OutputChoice::Stay::None},
     {true, std::nullopt, OutputChoice::Stay::UntilFirstBlock}}};

/// Replays the run, to see which of the catalysts that it lost was the first to go.
std::optional<Fault> faultOf(const Circuit &circuit, const SignalRun &run, const Progress &progress)
{
    const SparseCells &whole = circuit.backgroundAt(run.generation);
    std::vector<Fault> losses;
    for (SparseCells &island : islandsOf(whole)) {
        if (!run.cells.contains(island))
            losses.push_back({std::move(island)});
    }
    if (losses.empty()) {
        const SparseCells debris = run.cells - whole;
        if (run.ending != Ending::Damaged || debris.isEmpty())
            return std::nullopt;
        return Fault{clustersOf(debris, debris).front(), true, run.generation - 2 * run.period};
    }
    Stepper stepper;
    SparseCells cells = circuit.start;
    auto removal = run.removals.begin();
    for (std::int64_t time = 0; time < run.generation && !progress.isCancelled(); ++time) {
        for (; removal != run.removals.end() && removal->generation == time; ++removal)
            cells = cells - removal->cells;
        if ((run.generation - time) % circuit.period() == 0) {
            for (Fault &loss : losses)
                loss.generation = cells.contains(loss.cells) ? time + 1 : loss.generation;
        }
        stepper.step(cells);
    }
    return std::ranges::min(losses, {}, &Fault::generation);
}

/// The reactions that may be the output, likeliest first: the last one before it all went wrong.
std::vector<Signal> possibleOutputs(const Circuit &circuit, const SignalRun &run,
                                    const std::optional<Fault> &fault)
{
    // A transparent catalyst is away for so long before it is put back.
    constexpr std::int64_t longestAbsence = 150;
    std::vector<Signal> reactions;
    for (const Leg &leg : run.legs) {
        if (!leg.signal.isShip() && leg.first > 0
            && (!fault || leg.first <= fault->generation + longestAbsence)
            && std::ranges::find(circuit.inputs, leg.signal) == circuit.inputs.end())
            reactions.push_back(leg.signal);
    }
    std::ranges::reverse(reactions);
    // An output that explodes shows many passing shapes, so the earliest are kept as well.
    if (std::ssize(reactions) > 2 * outputsTriedAtEachEnd) {
        reactions.erase(reactions.begin() + outputsTriedAtEachEnd,
                        reactions.end() - outputsTriedAtEachEnd);
    }
    // Few conduits make these, and many reactions pass through them.
    std::stable_partition(reactions.begin(), reactions.end(),
                          [](const Signal &signal) { return signal.kind < SignalKind::Wing; });
    return reactions;
}

/// An output has used every catalyst that the track has up to there. This keeps a reaction in the
/// middle of a broken conduit from passing for its output.
bool usesEveryCatalystNear(const Signal &output, const Circuit &circuit, const SignalRun &run)
{
    const SparseCells nearby = circuit.backgroundAt(0).clipped(output.cells().bounds().grown(32));
    const SparseCells touched = run.envelope.dilated(2);
    const SparseCells ahead = Stepper().advanced(output.cells(), 24).dilated(8);
    return std::ranges::none_of(clustersOf(nearby, nearby), [&](const SparseCells &catalyst) {
        return catalyst.intersects(ahead) && !catalyst.intersects(touched);
    });
}

/// A run in which the reactions that come out are taken away, if there is one that ends well.
std::optional<SignalRun> runWithOutputsTaken(const Trace &plain, std::int64_t maxWork,
                                             const Progress &progress)
{
    const Circuit &circuit = plain.circuit;
    const auto isHerschel = [](const Leg &leg) { return leg.signal.kind == SignalKind::Herschel; };
    std::vector<OutputChoice> choices;
    if (std::ranges::any_of(plain.run.legs, isHerschel))
        choices.assign(waysToTakeHerschels.begin(), waysToTakeHerschels.end());
    for (const Signal &output : possibleOutputs(circuit, plain.run, plain.fault))
        choices.push_back({.only = output});
    for (const OutputChoice &choice : choices) {
        SignalRun run = runSignals(circuit, choice, maxWork, progress);
        const bool needsCheck = choice.only && choice.only->kind != SignalKind::Herschel;
        if (run.isIntact() && (!needsCheck || usesEveryCatalystNear(*choice.only, circuit, run)))
            return run;
    }
    return std::nullopt;
}

bool isFirstGliderOfAny(const Signal &ship, const std::vector<Signal> &herschels)
{
    return std::ranges::any_of(herschels, [&ship](const Signal &herschel) {
        return herschel.kind == SignalKind::Herschel && lagOf(firstGliderOf(herschel), ship) == 0;
    });
}

void sortExits(Trace &trace)
{
    std::vector<Signal> reactions;
    for (const Leg &exit : trace.run.exits) {
        if (!exit.signal.isShip())
            reactions.push_back(exit.signal);
    }
    for (const Leg &exit : trace.run.exits) {
        const Signal &signal = exit.signal;
        // The first glider of an output belongs to whatever takes that Herschel on.
        if (isFirstGliderOfAny(signal, reactions))
            continue;
        const bool isStray =
            signal.isShip() && !trace.isLoop()
            && (!reactions.empty() || isFirstGliderOfAny(signal, trace.circuit.inputs));
        (isStray ? trace.strays : trace.outputs).push_back(signal);
    }
    std::ranges::stable_sort(trace.outputs, {}, &Signal::generation);
    std::ranges::stable_sort(trace.strays, {}, &Signal::generation);
}

std::vector<Trace> pulsesUntilRestored(Circuit circuit, const OutputChoice &choice,
                                       std::int64_t maxWork, const Progress &progress)
{
    constexpr std::size_t mostPulses = 8;
    // A part keeps count with a few small still lifes, and more is a wreck.
    constexpr std::int64_t mostCellsOfCount = 32;
    const SparseCells body = circuit.backgroundAt(0);
    const SparseCells sample = circuit.start - body;
    std::vector<Trace> pulses;
    while (pulses.size() < mostPulses) {
        Trace &pulse =
            pulses.emplace_back(Trace{circuit, runSignals(circuit, choice, maxWork, progress)});
        sortExits(pulse);
        const SignalRun &run = pulse.run;
        if (run.ending == Ending::Restored)
            return pulses;
        if (run.ending != Ending::Damaged || circuit.period() % run.period != 0)
            break;
        const SparseCells left =
            Stepper().advanced(run.cells, Motion{circuit.period()}.phaseAt(-run.generation));
        if ((left ^ body).population() > mostCellsOfCount || left.intersects(sample))
            break;
        circuit.start = left | sample;
    }
    return {};
}

} // namespace

std::vector<Leg> Trace::path() const
{
    std::int64_t end = run.generation;
    if (fault)
        end = fault->generation;
    else if (isLoop())
        end -= run.period;
    std::vector<Leg> legs = run.legs;
    std::erase_if(legs, [&](const Leg &leg) {
        const bool isEnd =
            leg.first == 0 || std::ranges::find(outputs, leg.signal) != outputs.end();
        return leg.first > end || (leg.signal.kind > SignalKind::Herschel && !isEnd)
               || isFirstGliderOfAny(leg.signal, outputs);
    });
    return legs;
}

Trace traceCircuit(Circuit circuit, std::int64_t maxWork, const Progress &progress)
{
    Trace trace{std::move(circuit)};
    trace.run = runSignals(trace.circuit, {}, maxWork, progress);
    if (!trace.isIntact() && trace.circuit.hasBackground()) {
        trace.fault = faultOf(trace.circuit, trace.run, progress);
        if (std::optional<SignalRun> run = runWithOutputsTaken(trace, maxWork, progress)) {
            trace.run = std::move(*run);
            trace.fault.reset();
        }
    }
    sortExits(trace);
    // A part that lets nothing else go is there to make that glider.
    if (trace.outputs.empty() && trace.isIntact())
        trace.outputs.swap(trace.strays);
    return trace;
}

std::vector<Trace> tracePulses(Circuit circuit, std::int64_t maxWork, const Progress &progress)
{
    // A ship may be drawn where an earlier one leaves something, so it starts from further back.
    if (const Signal input = circuit.inputs.front(); input.isShip()) {
        const Coord periods = (7 / circuit.period() + 1) * circuit.period();
        const Signal earlier = input.slid(-periods).moved({}, 4 * periods);
        circuit = circuit.withInputs({{earlier, earlier.cellsAt(0)}});
    }
    std::vector<Trace> pulses = pulsesUntilRestored(circuit, {}, maxWork, progress);
    for (const OutputChoice &choice : waysToTakeHerschels) {
        if (pulses.empty())
            pulses = pulsesUntilRestored(circuit, choice, maxWork, progress);
    }
    return pulses.size() > 1 ? pulses : std::vector<Trace>();
}

Result<Trace> traceSignals(const Universe &universe, const Pattern &chosen,
                           const Progress &progress)
{
    const Result<SparseCells> cells = circuitCells(universe);
    if (!cells)
        return cells.error();
    Circuit circuit =
        chosen.isEmpty()
            ? circuitOf(*cells, progress)
            : circuitFor(*cells, SparseCells(chosen & universe.cells.occupied()), progress);
    const bool hasInputs = !circuit.inputs.empty();
    Trace trace;
    if (hasInputs || chosen.isEmpty()) {
        // A loop of signals that is caught in the middle of a reaction shows them as it runs.
        trace =
            traceCircuit(hasInputs ? std::move(circuit) : Circuit{*cells}, fullTraceWork, progress);
    }
    if (progress.isCancelled())
        return Error::cancelled();
    if (hasInputs || trace.isLoop())
        return trace;
    return Error{
        ErrorKind::BadInput,
        chosen.isEmpty()
            ? message("there is no signal to follow: no glider, spaceship or Herschel "
                      "stands clear among still lifes and oscillators")
            : message("the selection holds no glider, spaceship or Herschel that stands clear")};
}

} // namespace lifewright
