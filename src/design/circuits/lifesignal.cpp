#include "lifesignal.h"

#include "cells/motion.h"
#include "cells/stepper.h"
#include "objects/clusters.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <unordered_map>
#include <utility>

namespace lifewright {
namespace {

struct SignalShape
{
    std::string_view keyword;
    std::string_view rows;
    CellPos heading;
};

/// In the order of `SignalKind`.
constexpr std::array<SignalShape, 11> signalShapes{{
    {"glider", ".X./..X/XXX", {1, 1}},
    {"LWSS", "..XX./XX.XX/XXXX./.XX..", {2, 0}},
    {"MWSS", "...XX./XXX.XX/XXXXX./.XXX..", {2, 0}},
    {"HWSS", "....XX./XXXX.XX/XXXXXX./.XXXX..", {2, 0}},
    {"Herschel", "X../X.X/XXX/..X", {1, 0}},
    {"B-heptomino", "X../XX./.XX/XX.", {1, 0}},
    {"R-pentomino", ".XX/XX./.X.", {-1, 0}},
    {"pi-heptomino", "XXX/..X/XXX", {1, 0}},
    {"century", "..XX/XXX./.X..", {0, 1}},
    {"wing", "XX../X.X./..XX", {0, -1}},
    {"U-turner", ".XXX/.XXX/X.X./XX..", {0, -1}},
}};

SparseCells cellsOfRows(std::string_view rows, CellPos at = {})
{
    std::vector<CellPos> cells;
    CellPos cell;
    for (const char letter : rows) {
        if (letter == 'X')
            cells.push_back(at + cell);
        cell = letter == '/' ? CellPos{0, cell.y + 1} : CellPos{cell.x + 1, cell.y};
    }
    return SparseCells::fromCells(cells);
}

/// A ship's other phases are mirror images. An R-pentomino or a century is often slow to get clear.
std::int64_t earlyPhaseCountOf(SignalKind kind)
{
    if (Signal{kind}.isShip())
        return 2;
    return kind == SignalKind::RPentomino || kind == SignalKind::Century ? 5 : 3;
}

/// One phase and orientation of a signal, placed so that its largest island starts at (0, 0).
struct SignalForm
{
    /// As if it were seen in generation 0.
    Signal signal;
    SparseCells cells;
    SparseCells surroundings;
    bool isEarly = true;
};

/// All that follows from the shapes by running them.
struct SignalTables
{
    SignalTables();
    void addForms(SignalKind kind, const SparseCells &cells, std::int64_t phase);
    [[nodiscard]] std::vector<Sighting> find(const SparseCells &active, const SparseCells &all,
                                             std::int64_t generation, SignalPhases wanted) const;

    std::array<std::array<SparseCells, 4>, signalShapes.size()> phases;
    /// Takes a ship's standard form to its third phase.
    std::array<Transform, signalShapes.size()> glides;
    std::unordered_map<SparseCells, std::vector<SignalForm>> formsByIsland;
    std::int64_t largestIsland = 0;
    Signal firstGlider;
    std::vector<SparseCells> herschelAges;
    SparseCells herschelSpace;
};

SignalTables::SignalTables()
{
    Stepper stepper;
    for (std::size_t index = 0; index < signalShapes.size(); ++index) {
        const auto kind = static_cast<SignalKind>(index);
        SparseCells cells = cellsOfRows(signalShapes[index].rows);
        for (std::size_t phase = 0; phase < 5; ++phase, stepper.step(cells)) {
            if (phase < 4)
                phases[index][phase] = cells;
            if (std::cmp_less(phase, earlyPhaseCountOf(kind)))
                addForms(kind, cells, static_cast<std::int64_t>(phase));
        }
        for (const Orientation turn : allOrientations) {
            const SparseCells turned = phases[index][0].transformed({turn, {}});
            if (const std::optional<CellPos> offset = recurrence(turned, phases[index][2]))
                glides[index] = {turn, *offset};
        }
    }

    // The B-heptaplet has the same future as the heptomino, and is what conduits mostly make.
    addForms(SignalKind::BHeptomino, cellsOfRows("X../XX./.XX/.X./X.."), 0);
    addForms(SignalKind::Herschel, cellsOfRows(".XX/XXX.XX/.XX.XXX/XXX.XX/XX", {-4, 0}), -3);
    // A conduit that acts on its input at once is drawn with a Herschel that is still forming.
    SparseCells forming = cellsOfRows(".X/..XX/...XX/.....X/XXXXX/...X", {-4, -1});
    for (std::int64_t age = -6; age < 0; ++age, stepper.step(forming))
        addForms(SignalKind::Herschel, forming, age);
    SparseCells herschel = phases[static_cast<std::size_t>(SignalKind::Herschel)][0];
    for (std::int64_t age = 0; age <= herschelLookahead; ++age, stepper.step(herschel)) {
        if (age >= 3 && age < firstGliderAge)
            addForms(SignalKind::Herschel, herschel, age);
        if (age == firstGliderAge) {
            for (const Sighting &seen : find(herschel, herschel, age, SignalPhases::Early)) {
                if (seen.signal.isShip())
                    firstGlider = seen.signal;
            }
        }
        SparseCells glider;
        if (age >= firstGliderAge) {
            glider = phaseAt(phases[0][0], {4, 1, 1}, age - firstGlider.generation, stepper)
                         .transformed(firstGlider.place);
        }
        herschelAges.push_back(herschel - glider);
    }
    herschelSpace = unionOf(herschelAges).dilated(2);
}

void SignalTables::addForms(SignalKind kind, const SparseCells &cells, std::int64_t phase)
{
    const SparseCells island = std::ranges::max(islandsOf(cells), {}, &SparseCells::population);
    largestIsland = std::max(largestIsland, island.population());
    for (const Orientation turn : allOrientations) {
        const Transform place = Transform::toOrigin(island.bounds(), turn);
        const SparseCells placed = cells.transformed(place);
        std::vector<SignalForm> &forms = formsByIsland[island.transformed(place)];
        if (std::ranges::find(forms, placed, &SignalForm::cells) == forms.end())
            forms.push_back({{kind, place, -phase},
                             placed,
                             placed.dilated(1),
                             phase >= 0 && phase < earlyPhaseCountOf(kind)});
    }
}

std::vector<Sighting> SignalTables::find(const SparseCells &active, const SparseCells &all,
                                         std::int64_t generation, SignalPhases wanted) const
{
    std::vector<Sighting> found;
    for (const SparseCells &island : islandsOf(active)) {
        if (const std::int64_t size = island.population(); size < 4 || size > largestIsland)
            continue;
        const CellPos corner = island.bounds().topLeft();
        const auto forms = formsByIsland.find(island.translated(-corner));
        if (forms == formsByIsland.end())
            continue;
        for (const SignalForm &form : forms->second) {
            if (!form.isEarly && wanted == SignalPhases::Early)
                continue;
            SparseCells cells = form.cells.translated(corner);
            if (all.contains(cells)
                && !all.intersects(form.surroundings.translated(corner) - cells)) {
                found.push_back({form.signal.moved({Orientation::Identity, corner}, generation),
                                 std::move(cells)});
            }
        }
    }
    return found;
}

const SignalTables &signalTables()
{
    static const SignalTables tables;
    return tables;
}

} // namespace

std::string_view signalKeyword(SignalKind kind)
{
    return signalShapes[static_cast<std::size_t>(kind)].keyword;
}

std::optional<SignalKind> signalNamed(std::string_view keyword)
{
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    for (std::size_t index = 0; index < signalShapes.size(); ++index) {
        if (std::ranges::equal(keyword, signalShapes[index].keyword, {}, lower, lower))
            return static_cast<SignalKind>(index);
    }
    return std::nullopt;
}

CellPos Signal::heading() const
{
    return oriented(signalShapes[static_cast<std::size_t>(kind)].heading, place.orientation);
}

SparseCells Signal::cells() const
{
    return signalTables().phases[static_cast<std::size_t>(kind)][0].transformed(place);
}

Signal Signal::slid(Coord periods) const
{
    const CellPos step = heading();
    return moved({Orientation::Identity, {step.x * periods, step.y * periods}}, 4 * periods);
}

Signal Signal::mirrored() const
{
    return {kind, signalTables().glides[static_cast<std::size_t>(kind)].then(place),
            generation + 2};
}

SparseCells Signal::cellsAt(std::int64_t time) const
{
    const std::int64_t age = time - generation;
    return signalTables()
        .phases[static_cast<std::size_t>(kind)][static_cast<std::size_t>(age & 3)]
        .transformed(slid(age >> 2).place);
}

std::optional<std::int64_t> lagOf(const Signal &first, const Signal &second)
{
    if (first.kind != second.kind)
        return std::nullopt;
    if (first.place == second.place)
        return second.generation - first.generation;
    if (!first.isShip())
        return std::nullopt;
    const Signal alike =
        first.place.orientation == second.place.orientation ? second : second.mirrored();
    const CellPos step = first.heading();
    const CellPos apart = alike.place.offset - first.place.offset;
    const Coord along = step.x != 0 ? apart.x * step.x : apart.y * step.y;
    const Coord stride = std::max(step.x * step.x, step.y * step.y);
    if (alike.place.orientation != first.place.orientation || apart.x * step.y != apart.y * step.x)
        return std::nullopt;
    return alike.generation - first.generation - 4 * along / stride;
}

bool mayCollide(const Signal &a, const Signal &b, std::int64_t time)
{
    const CellPos closing = b.heading() - a.heading();
    const CellRect boxA = a.cellsAt(time).bounds();
    const CellRect boxB = b.cellsAt(time).bounds();
    if (closing == CellPos{}) {
        // Ships that get through one period side by side do so for ever.
        return boxA.grown(2).intersects(boxB) && !lagOf(a, b)
               && Stepper().advanced(a.cellsAt(time) | b.cellsAt(time), 4)
                      != (a.cellsAt(time + 4) | b.cellsAt(time + 4));
    }
    // Their boxes, with room for the other phases, must overlap on both axes at one time.
    const CellRect near = boxA.grown(5);
    double from = 0;
    double until = 1e18;
    const auto narrow = [&](Coord low, Coord high, Coord speed) {
        if (speed == 0) {
            until = low <= 0 && high >= 0 ? until : -1;
            return;
        }
        const double first = static_cast<double>(low) / static_cast<double>(speed);
        const double last = static_cast<double>(high) / static_cast<double>(speed);
        from = std::max(from, std::min(first, last));
        until = std::min(until, std::max(first, last));
    };
    narrow(near.left - boxB.right, near.right - boxB.left, closing.x);
    narrow(near.top - boxB.bottom, near.bottom - boxB.top, closing.y);
    return from <= until;
}

Signal firstGliderOf(const Signal &herschel)
{
    return signalTables().firstGlider.moved(herschel.place, herschel.generation);
}

SparseCells herschelAfter(const Signal &herschel, std::int64_t age)
{
    return signalTables()
        .herschelAges.at(static_cast<std::size_t>(age))
        .transformed(herschel.place);
}

SparseCells spaceAheadOf(const Signal &herschel)
{
    return signalTables().herschelSpace.transformed(herschel.place);
}

std::vector<Sighting> findSignals(const SparseCells &active, const SparseCells &all,
                                  std::int64_t generation, SignalPhases phases)
{
    return signalTables().find(active, all, generation, phases);
}

} // namespace lifewright
