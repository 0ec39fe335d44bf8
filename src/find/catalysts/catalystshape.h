#pragma once

#include "board/board.h"
#include "cells/smalltilebits.h"

#include <array>

namespace lifewright {

/// A still life in one orientation, prepared for a `Board`. Its zone is its cells and those that
/// touch them, and its place is the top-left corner of the zone's box.
class CatalystShape
{
public:
    static constexpr int maxZoneSide = 16;

    /// `cells` start at (0, 0), and are at most `maxZoneSide` - 2 wide and high.
    explicit CatalystShape(const SparseCells &cells);

    [[nodiscard]] SparseCells cellsAt(int x, int y) const { return m_cells.translated({x, y}); }
    [[nodiscard]] CellRect zoneAt(int x, int y) const
    {
        return {x, y, x + m_width - 1, y + m_height - 1};
    }
    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int height() const { return m_height; }

    void addTo(Board &board, int x, int y) const
    {
        for (int row = 1; row < m_height - 1; ++row)
            board.row(y + row) |= std::uint64_t{rowOfCells(row)} << x;
    }
    void addTo(SmallBoard &board, int x, int y) const
    {
        for (int row = 1; row < m_height - 1; ++row)
            board.addToRow(y + row, rowOfCells(row) << x);
    }

    /// Whether it has all its cells, and no other cell touches them.
    [[nodiscard]] bool isWholeOn(const Board &board, int x, int y) const
    {
        for (int row = 0; row < m_height; row += 4) {
            if ((packedRows(board, x, y + row) & m_packedZone[wordOf(row)])
                != m_packedCells[wordOf(row)])
                return false;
        }
        return true;
    }

    /// Whether it has over six cells, and has lost more than half of them.
    [[nodiscard]] bool isMostlyGoneOn(const Board &board, int x, int y) const
    {
        int missing = 0;
        for (int row = 0; m_population > 6 && row < m_height - 2; row += 4) {
            missing += smalltilebits::liveCount(m_packedInside[wordOf(row)]
                                                & ~packedRows(board, x, y + 1 + row));
        }
        return 2 * missing > m_population;
    }

private:
    /// Four rows of the zone in each word.
    using Packed = std::array<std::uint64_t, maxZoneSide / 4>;

    [[nodiscard]] static std::size_t wordOf(int row) { return static_cast<std::size_t>(row) / 4; }

    [[nodiscard]] std::uint32_t rowOfCells(int row) const
    {
        return m_packedCells[wordOf(row)] >> (static_cast<unsigned>(row) % 4 * 16) & 0xFFFF;
    }

    [[nodiscard]] static std::uint64_t packedRows(const Board &board, int x, int y)
    {
        const std::uint64_t *rows = &board.row(y);
        return (rows[0] >> x & 0xFFFF) | (rows[1] >> x & 0xFFFF) << 16
               | (rows[2] >> x & 0xFFFF) << 32 | rows[3] >> x << 48;
    }

    /// Within the zone.
    SparseCells m_cells;
    int m_width = 0;
    int m_height = 0;
    int m_population = 0;
    Packed m_packedCells{};
    Packed m_packedZone{};
    /// The cells again, without the zone's empty first row, which often saves a word.
    Packed m_packedInside{};
};

} // namespace lifewright
