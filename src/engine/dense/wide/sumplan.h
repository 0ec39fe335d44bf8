#pragma once

#include "rules/widerule.h"

#include <array>

namespace lifewright::dense {

/// How to count a neighbourhood of any shape from a few running sums.
///
/// With the live cells summed down each column, a count is the sums along the shape's bottom edge
/// less those just above its top edge. Where an edge is straight, a second running sum along it
/// gives the whole stretch in two terms. A diamond takes 8 terms at any range.
struct SumPlan
{
    /// The sums of the columns, and the sums of those along each of the other three lines.
    enum Line : std::uint8_t { Down, Across, DownRight, DownLeft };
    static constexpr std::size_t lineCount = 4;
    static constexpr std::array<CellPos, lineCount> steps{{{0, 1}, {1, 0}, {1, 1}, {-1, 1}}};

    struct Term
    {
        Line line = Down;
        /// From the cell whose count it is.
        CellPos offset;
    };

    /// The count includes the cell itself.
    [[nodiscard]] static SumPlan of(const WideRule &rule);

    std::array<bool, lineCount> usesLine{true, true, true, true};
    /// If not 0, a column's sum is of only so many rows, which spares a square its top edge.
    std::size_t rowsSummed = 0;
    std::vector<Term> added;
    std::vector<Term> subtracted;
};

} // namespace lifewright::dense
