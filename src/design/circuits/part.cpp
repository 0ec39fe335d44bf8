#include "part.h"

#include "cells/motion.h"
#include "cells/stepper.h"
#include "objects/clusters.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <numbers>

namespace lifewright {
namespace {

constexpr std::array<std::string_view, 6> roleKeywords{"reflector", "conduit", "converter",
                                                       "splitter",  "eater",   "gun"};

constexpr std::int64_t mostPartTiles = 2000;
constexpr std::int64_t mostGunWork = 4 * quickTraceWork;
/// Width plus height, times period, times small tiles: enough for a buckaroo.
constexpr std::int64_t mostProbingEffort = 16'000;

int turnBetween(const Signal &input, const Signal &output)
{
    const CellPos a = input.heading();
    const CellPos b = output.heading();
    const double angle = std::atan2(static_cast<double>(a.x * b.y - a.y * b.x),
                                    static_cast<double>(a.x * b.x + a.y * b.y));
    return static_cast<int>(std::lround(std::abs(angle) * 180 / std::numbers::pi));
}

bool isLeftUntouched(const Signal &input, const Trace &trace)
{
    return std::ranges::any_of(trace.run.exits, [&input](const Leg &exit) {
        return exit.first == 0 && lagOf(exit.signal, input) == 0;
    });
}

/// Samples are often drawn with their outputs, or as a stream. One of each lane is the input. None
/// if that leaves nothing out.
std::optional<Circuit> withLeadingInputs(const Trace &trace)
{
    const std::vector<Signal> &inputs = trace.circuit.inputs;
    SparseCells spare;
    Circuit circuit = trace.circuit;
    std::erase_if(circuit.inputs, [&](const Signal &input) {
        const bool isSpare =
            input.isShip()
            && (isLeftUntouched(input, trace)
                || std::ranges::any_of(inputs, [&](const Signal &other) {
                       return lagOf(other, input) > 0 && !isLeftUntouched(other, trace);
                   }));
        if (isSpare)
            spare = spare | input.cellsAt(0);
        return isSpare;
    });
    if (spare.isEmpty() || circuit.inputs.empty())
        return std::nullopt;
    circuit.start = circuit.start - spare;
    return circuit;
}

Passage joinedPulses(const std::vector<Trace> &pulses)
{
    const Circuit &circuit = pulses.front().circuit;
    Passage passage{.inputs = circuit.inputs,
                    .sample = circuit.start - circuit.backgroundAt(0),
                    .pulses = std::ssize(pulses)};
    const bool makesReaction = std::ranges::any_of(pulses, [](const Trace &pulse) {
        return !std::ranges::all_of(pulse.outputs, &Signal::isShip);
    });
    const auto addStray = [&strays = passage.strays](const Signal &stray) {
        if (std::ranges::find(strays, stray) == strays.end())
            strays.push_back(stray);
    };
    for (const Trace &pulse : pulses) {
        std::ranges::for_each(pulse.strays, addStray);
        for (const Signal &output : pulse.outputs) {
            if (makesReaction && output.isShip())
                addStray(output);
            else
                passage.outputs.push_back(output);
        }
        passage.envelope = passage.envelope | pulse.run.envelope;
    }
    return passage;
}

/// Gliders that only meet each other make no part of a still life that stands by. And the minor
/// reactions come and go in any circuit, so one is an output only if most of the body has served.
bool usesBody(const Passage &passage, const SparseCells &body)
{
    const SparseCells touched = passage.envelope.dilated(2);
    if (std::ranges::none_of(passage.outputs, &Signal::isMinor))
        return touched.intersects(body);
    const std::vector<SparseCells> catalysts = clustersOf(body, body);
    const auto isUsed = [&touched](const SparseCells &one) { return one.intersects(touched); };
    return 2 * std::ranges::count_if(catalysts, isUsed) >= std::ssize(catalysts);
}

std::optional<Passage> passageOf(const Trace &trace, const PartOptions &options,
                                 const Progress &progress)
{
    const Circuit &circuit = trace.circuit;
    if (std::ranges::any_of(circuit.inputs,
                            [&](const Signal &in) { return isLeftUntouched(in, trace); }))
        return std::nullopt;
    std::vector<Trace> pulses;
    if (trace.run.ending == Ending::Restored)
        pulses = {trace};
    else if (circuit.inputs.size() == 1 && !trace.isLoop())
        pulses = tracePulses(circuit, quickTraceWork, progress);

    if (pulses.empty())
        return std::nullopt;
    Passage passage = joinedPulses(pulses);
    if (!usesBody(passage, unionOf(circuit.phases)))
        return std::nullopt;
    if (options.measuresRepeatTime)
        passage.repeatTime = repeatTimeOf(pulses, 3 * passage.pulses * quickTraceWork, progress);
    return passage;
}

/// A conduit may be drawn with its outputs as well as its input, so each is also tried alone.
std::optional<Passage> samplePassage(const Trace &trace, const PartOptions &options,
                                     const Progress &progress)
{
    const auto passageFor = [&](Circuit circuit) {
        return passageOf(traceCircuit(std::move(circuit), quickTraceWork, progress), options,
                         progress);
    };
    const Circuit &circuit = trace.circuit;
    const std::optional<Circuit> leading = withLeadingInputs(trace);
    std::optional<Passage> passage = leading ? passageFor(*leading) : std::nullopt;
    if (!passage)
        passage = passageOf(trace, options, progress);
    for (const Signal &input : circuit.inputs) {
        if (!passage && circuit.inputs.size() == 2 && !input.isShip())
            passage = passageFor(circuitFor(circuit.start, input.cells(), progress));
    }
    return passage;
}

/// A part may be drawn at work on a stream, so that its body shows only once all has passed. This
/// is that body with the ships that stood clear, if little else was drawn.
std::optional<Circuit> circuitAtRest(const Trace &busy, const Progress &progress)
{
    constexpr std::int64_t mostCellsAtWork = 12;
    const SignalRun &run = busy.run;
    const SparseCells &drawn = busy.circuit.start;
    if (run.ending != Ending::Damaged)
        return std::nullopt;
    SparseCells cells = Stepper().advanced(run.cells, Motion{run.period}.phaseAt(-run.generation));
    if ((cells - drawn).population() > std::min(mostCellsAtWork, cells.population() / 4))
        return std::nullopt;
    for (const Sighting &seen : findSignals(drawn - cells, drawn, 0)) {
        if (seen.signal.isShip())
            cells = cells | seen.cells;
    }
    Circuit circuit = circuitOf(cells, progress);
    return circuit.inputs.empty() ? std::nullopt : std::optional(std::move(circuit));
}

/// A cheap sign that tracing is worthwhile: after the glider, the body is back with at most ships.
bool survivesGlider(const Circuit &bare, const Signal &glider, std::int64_t flightTime,
                    Stepper &stepper)
{
    constexpr std::int64_t longestReaction = 320;
    constexpr std::int64_t largestReaction = 100;
    constexpr std::int64_t interval = 8;
    // Most lanes wreck the body, and a part never has more than a few catalysts away at once.
    const std::int64_t mostCellsAway =
        std::min<std::int64_t>(32, bare.backgroundAt(0).population() * 3 / 4);
    SparseCells cells = bare.backgroundAt(0) | glider.cellsAt(0);
    for (std::int64_t time = interval; time <= flightTime + longestReaction; time += interval) {
        const SparseCells before = std::exchange(cells, stepper.advanced(cells, interval));
        const SparseCells &body = bare.backgroundAt(time);
        if (cells == body)
            return true;
        const SparseCells extra = cells - body;
        const std::int64_t away = (body - cells).population();
        if (cells == before || extra.population() > largestReaction || away > mostCellsAway)
            return false;
        if (away > 0)
            continue;
        if (extra == glider.cellsAt(time)) {
            if (time > flightTime)
                return false;
            continue;
        }
        if (extra.population() % 5 == 0
            && std::ranges::count_if(findSignals(extra, cells, time), &Sighting::isShip) * 5
                   == extra.population())
            return true;
    }
    return false;
}

/// A glider for every direction, lane and timing on which one may touch `cells`.
std::vector<Signal> glidersAimedAt(const SparseCells &cells, std::int64_t period)
{
    const std::vector<CellPos> live = cells.cells();
    std::vector<Signal> gliders;
    for (const Orientation turn : {Orientation::Identity, Orientation::Clockwise,
                                   Orientation::HalfTurn, Orientation::Anticlockwise}) {
        // Seen so that the glider heads south-east, x - y is the lane and x + y the way along it.
        std::vector<CellPos> turned;
        turned.reserve(live.size());
        for (const CellPos cell : live)
            turned.push_back(oriented(cell, inverse(turn)));
        const auto laneOf = [](CellPos cell) { return cell.x - cell.y; };
        const auto [least, most] = std::ranges::minmax(turned, {}, laneOf);
        for (Coord lane = laneOf(least) - 6; lane <= laneOf(most) + 7; ++lane) {
            std::optional<Coord> nearest;
            for (const CellPos cell : turned) {
                if (std::abs(laneOf(cell) - lane) <= 7)
                    nearest = std::min(nearest.value_or(cell.x + cell.y), cell.x + cell.y);
            }
            if (!nearest)
                continue;
            const Coord y = ((*nearest - lane) >> 1) - 7;
            for (std::int64_t time = 0; time < period; ++time)
                gliders.push_back(
                    {SignalKind::Glider, {turn, oriented({y + lane, y}, turn)}, time});
        }
    }
    return gliders;
}

std::vector<Passage> probedPassages(const Circuit &bare, const PartOptions &options,
                                    const Progress &progress)
{
    const SparseCells all = unionOf(bare.phases);
    const Coord size = all.bounds().width() + all.bounds().height();
    if (all.isEmpty() || size > mostProbingEffort / bare.period() / all.weight())
        return {};
    Stepper stepper;
    std::vector<Passage> passages;
    for (const Signal &glider : glidersAimedAt(all, bare.period())) {
        const bool hasLane = std::ranges::any_of(passages, [&glider](const Passage &known) {
            return !known.outputs.empty() && lagOf(known.inputs.front(), glider);
        });
        if (progress.isCancelled() || hasLane
            || !survivesGlider(bare, glider, 4 * size + bare.period() + 48, stepper))
            continue;
        const Trace trace =
            traceCircuit(bare.withInputs({{glider, glider.cellsAt(0)}}), quickTraceWork, progress);
        if (trace.run.ending != Ending::Restored)
            continue;
        if (std::optional<Passage> passage = passageOf(trace, options, progress))
            passages.push_back(std::move(*passage));
    }
    std::ranges::stable_sort(passages, {}, [](const Passage &p) { return p.outputs.empty(); });
    return passages;
}

std::optional<Part> gunOf(const SparseCells &cells, const Trace &loop)
{
    if (loop.outputs.empty())
        return std::nullopt;
    return Part{cells, loop.run.period, {{.outputs = loop.outputs, .envelope = loop.run.envelope}}};
}

} // namespace

std::string_view roleKeyword(PartRole role)
{
    return roleKeywords[static_cast<std::size_t>(role)];
}

std::optional<PartRole> roleNamed(std::string_view keyword)
{
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    for (std::size_t index = 0; index < roleKeywords.size(); ++index) {
        if (std::ranges::equal(keyword, roleKeywords[index], {}, lower))
            return static_cast<PartRole>(index);
    }
    return std::nullopt;
}

PartRole Part::role() const
{
    const Passage &passage = passages.front();
    if (passage.inputs.empty())
        return PartRole::Gun;
    if (passage.outputs.empty())
        return PartRole::Eater;
    const Signal &input = passage.inputs.front();
    if (std::ranges::any_of(passage.outputs,
                            [&](const Signal &out) { return out.kind != input.kind; }))
        return PartRole::Converter;
    if (std::ssize(passage.outputs) > std::ssize(passage.inputs) * passage.pulses)
        return PartRole::Splitter;
    const bool turns = input.isShip() && passage.outputs.front().heading() != input.heading();
    return turns ? PartRole::Reflector : PartRole::Conduit;
}

std::optional<Part> analysePart(const Universe &universe, const PartOptions &options,
                                const Progress &progress)
{
    if (universe.cells.occupied().tileCount() > mostPartTiles)
        return std::nullopt;
    const Result<SparseCells> cells = circuitCells(universe);
    if (!cells || cells->weight() > mostPartTiles)
        return std::nullopt;
    Circuit circuit = circuitOf(*cells, progress);
    if (!circuit.hasBackground()) {
        if (!options.mayBeGun
            && std::ranges::none_of(findSignals(*cells, *cells, 0), &Sighting::isShip))
            return std::nullopt;
        const Trace trace = traceCircuit(std::move(circuit),
                                         options.mayBeGun ? mostGunWork : quickTraceWork, progress);
        if (trace.isLoop())
            return gunOf(*cells, trace);
        circuit = circuitAtRest(trace, progress).value_or(Circuit());
    }
    Part part{circuit.backgroundAt(0), circuit.period()};
    if (part.body.isEmpty())
        return std::nullopt;
    if (circuit.inputs.empty()) {
        if (options.triesGliders)
            part.passages = probedPassages(circuit, options, progress);
    } else if (const Trace trace = traceCircuit(std::move(circuit), quickTraceWork, progress);
               trace.isLoop()) {
        return gunOf(*cells, trace);
    } else if (const std::optional<Passage> passage = samplePassage(trace, options, progress)) {
        part.passages = {*passage};
    }
    if (part.passages.empty() || progress.isCancelled())
        return std::nullopt;
    return part;
}

std::optional<Part> analysePartOfKind(const Universe &universe, PatternKind kind,
                                      const Progress &progress)
{
    if (kind == PatternKind::Spaceship || kind == PatternKind::Puffer)
        return std::nullopt;
    return analysePart(universe, {.mayBeGun = kind == PatternKind::Gun}, progress);
}

PartFacts partFactsOf(const Part &part)
{
    const Passage &passage = part.passages.front();
    PartFacts facts{.role = part.role(),
                    .repeatTime = passage.repeatTime,
                    .period = part.period,
                    .strayCount = std::ssize(passage.strays)};
    for (std::int64_t pulse = 0; pulse < passage.pulses; ++pulse)
        std::ranges::transform(passage.inputs, std::back_inserter(facts.inputs), &Signal::kind);
    std::ranges::transform(passage.outputs, std::back_inserter(facts.outputs), &Signal::kind);
    if (!passage.inputs.empty() && !passage.outputs.empty()) {
        facts.turn = turnBetween(passage.inputs.front(), passage.outputs.front());
        if (!passage.inputs.front().isShip())
            facts.delay = passage.delayOf(passage.outputs.front());
    }
    return facts;
}

} // namespace lifewright
