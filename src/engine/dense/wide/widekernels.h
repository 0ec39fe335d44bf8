#pragma once

#include "sumplan.h"

#include <span>

namespace lifewright::dense {

/// One step of a rectangle of cells. Every buffer has a vector's width to spare at its end.
struct WideJob
{
    /// Above each running sum are so many rows of zeros.
    static constexpr std::size_t zeroRows = 3;
    /// Wider vectors would mostly hold cells that need no work.
    static constexpr std::size_t mostLanes = 32;

    int stateCount = 2;
    /// Of counts that include the cell itself.
    std::span<const CountInterval> birth;
    std::span<const CountInterval> survival;
    /// 1, 2 or 4. The sums wrap round, which does no harm so long as a count fits.
    std::size_t bytesPerSum = 1;

    /// The states within range of the rectangle, in up to three by three parts from as many tiles.
    std::array<const std::uint8_t *, 9> parts{};
    std::array<std::size_t, 3> partWidths{};
    std::array<std::size_t, 3> partHeights{};
    std::size_t partStride = 0;
    std::size_t aroundHeight = 0;

    /// Of the sums, in elements. It is whole vectors, and holds those that cover each part.
    std::size_t stride = 0;
    std::size_t rowsSummed = 0;
    /// For a vector of each row, after `rowsSummed` vectors of zeros.
    void *column = nullptr;
    /// Room for the sums, and where the first row of each line's is; 0 if it is not used.
    void *sums = nullptr;
    std::array<std::size_t, SumPlan::lineCount> starts{};
    /// The terms of the top-left cell, as indices of `sums`.
    std::span<const std::size_t> added;
    std::span<const std::size_t> subtracted;

    std::size_t width = 0;
    std::size_t height = 0;
    const std::uint8_t *now = nullptr;
    std::uint8_t *next = nullptr;
    std::size_t tileStride = 0;
};

/// Returns a box round what changed, from the rectangle's corner. It may have a few rows to spare.
[[nodiscard]] CellRect stepWide(const WideJob &job);

} // namespace lifewright::dense
