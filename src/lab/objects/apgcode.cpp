#include "apgcode.h"

#include "cells/orientations.h"
#include "cells/smalltilebits.h"
#include "tree/wechsler.h"

namespace lifewright {

namespace {

/// Beyond these, a code would be longer than anyone could use, or take seconds to find.
constexpr std::int64_t maxSpeltPopulation = 20'000;
constexpr std::int64_t maxSpeltCellsOverPeriod = 2'000'000;
constexpr Coord maxSpeltSide = 2048;

std::string apgcodeClass(const Motion &motion, const BigInt &population)
{
    if (motion.isMoving())
        return "q" + std::to_string(motion.period);
    return motion.period > 1 ? "p" + std::to_string(motion.period) : "s" + population.toString();
}

/// No orientation of `phase` has a shorter code. This is ten times as quick as spelling them.
std::size_t leastCodeLength(const SparseCells &phase)
{
    using smalltilebits::liveCount;
    const std::vector<CellPos> cells = phase.cells();
    const CellRect box = phase.bounds();
    std::size_t least = SIZE_MAX;
    std::vector<std::uint64_t> columns;
    for (const Orientation turn : allOrientations) {
        const Transform place = Transform::toOrigin(box, turn);
        const CellPos origin = place.map(box.topLeft());
        const CellPos right = oriented({1, 0}, turn);
        const CellPos down = oriented({0, 1}, turn);
        const CellRect turned = place.map(box);
        const auto words = static_cast<std::size_t>(turned.right / 64 + 1);
        const auto strips = static_cast<std::size_t>(turned.bottom / 5 + 1);
        // A bit for each column that has a digit, in each strip of five rows.
        columns.assign(strips * words, 0);
        for (const CellPos cell : cells) {
            const CellPos at = cell - box.topLeft();
            const auto x = static_cast<std::size_t>(origin.x + at.x * right.x + at.y * down.x);
            const auto y = static_cast<std::size_t>(origin.y + at.x * right.y + at.y * down.y);
            columns[y / 5 * words + x / 64] |= std::uint64_t{1} << (x % 64);
        }
        // A gap takes one letter, or at least two if it is of four columns or more.
        std::size_t length = strips - 1;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const std::uint64_t before = i % words == 0 ? ~std::uint64_t{0} : columns[i - 1];
            const auto left = [&](int by) { return columns[i] << by | before >> (64 - by); };
            const std::uint64_t afterGap = columns[i] & ~left(1);
            length +=
                static_cast<std::size_t>(liveCount(columns[i]) + liveCount(afterGap)
                                         + liveCount(afterGap & ~(left(2) | left(3) | left(4))));
        }
        least = std::min(least, length);
    }
    return least;
}

} // namespace

std::string oversizeLabel(const Motion &motion, const BigInt &population)
{
    return "ov_" + apgcodeClass(motion, population);
}

bool fitsAnApgcode(const SparseCells &phase, std::int64_t cellsOverPeriod)
{
    const CellRect box = phase.bounds();
    return phase.population() <= maxSpeltPopulation && cellsOverPeriod <= maxSpeltCellsOverPeriod
           && std::max(box.width(), box.height()) <= maxSpeltSide;
}

std::string canonicalApgcode(const SparseCells &cells, const Motion &motion, Stepper &stepper)
{
    // The limits go by the whole period, so that every phase gets the same answer.
    std::vector<SparseCells> phases;
    std::int64_t cellsOverPeriod = 0;
    for (SparseCells phase = cells; std::ssize(phases) < motion.period; stepper.step(phase)) {
        cellsOverPeriod += phase.population();
        if (!fitsAnApgcode(phase, cellsOverPeriod))
            return oversizeLabel(motion, cells.population());
        phases.push_back(phase);
    }
    return apgcodeOfPhases(phases, motion, stepper.rule());
}

std::string apgcodeOfPhases(std::span<const SparseCells> phases, const Motion &motion,
                            const Rule &rule)
{
    // The shortest code wins, and then the first in the alphabet.
    const auto rankedCode = [](const SparseCells &form) {
        const std::string code = wechslerCode(form.cells());
        return std::pair(code.size(), code);
    };
    std::pair<std::size_t, std::string> best(SIZE_MAX, "");
    // Only the phases that may win are spelt, the likeliest first.
    const bool mayEstimate = phases.size() > 2 && !hasHexagonalTurns(rule);
    std::vector<std::pair<std::size_t, const SparseCells *>> candidates;
    for (const SparseCells &phase : phases) {
        const bool isEstimated = mayEstimate && !phase.isEmpty() && fitsAnApgcode(phase, 0);
        candidates.emplace_back(isEstimated ? leastCodeLength(phase) : 0, &phase);
    }
    std::ranges::sort(candidates);
    for (const auto &[length, phase] : candidates) {
        if (length <= best.first)
            best = std::min(best, canonicalKey(*phase, rule, rankedCode));
    }
    return "x" + apgcodeClass(motion, phases.front().population()) + "_" + best.second;
}

SparseCells cellsOfApgcode(std::string_view apgcode)
{
    const std::size_t underscore = apgcode.find('_');
    if (!apgcode.starts_with('x') || underscore == std::string_view::npos)
        return {};
    const Result<Pattern> cells = patternFromWechsler(apgcode.substr(underscore + 1));
    return cells ? SparseCells(*cells) : SparseCells();
}

} // namespace lifewright
