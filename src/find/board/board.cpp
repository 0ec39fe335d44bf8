#include "board.h"

#include <bit>
#include <span>
#include <vector>

namespace lifewright {

Board::Board(const SparseCells &cells)
{
    const SparseCells inside = cells.clipped(area);
    for (const SmallTile &tile : inside.tiles()) {
        for (int y = 0; y < 8; ++y)
            row(static_cast<int>(tile.y) * 8 + y) |= (tile.bits >> (8 * y) & 0xFF) << (8 * tile.x);
    }
}

SparseCells Board::cells() const
{
    std::vector<SmallTile> tiles;
    for (int band = 0; band < side / 8; ++band) {
        appendSmallTilesOfBand(tiles, {0, band},
                               std::span<const std::uint64_t, 8>(&row(8 * band), 8));
    }
    return SparseCells::fromSortedSmallTiles(std::move(tiles));
}

CellRect Board::bounds() const
{
    std::uint64_t columns = 0;
    std::uint64_t rows = 0;
    for (int y = 0; y < side; ++y) {
        columns |= row(y);
        rows |= static_cast<std::uint64_t>(row(y) != 0) << y;
    }
    if (rows == 0)
        return {};
    return {std::countr_zero(columns), std::countr_zero(rows), side - 1 - std::countl_zero(columns),
            side - 1 - std::countl_zero(rows)};
}

RowSpan Board::activeRows() const
{
    RowSpan rows{0, side};
    while (rows.begin < side - 1 && (row(rows.begin) | row(rows.begin + 1)) == 0)
        ++rows.begin;
    while (rows.end > rows.begin + 1 && (row(rows.end - 1) | row(rows.end - 2)) == 0)
        --rows.end;
    return rows;
}

Board Board::dilated() const
{
    Board near;
    for (int y = 0; y < side; ++y) {
        const std::uint64_t columns = row(y - 1) | row(y) | row(y + 1);
        near.row(y) = columns | columns << 1 | columns >> 1;
    }
    return near;
}

SmallBoard SmallBoard::cutFrom(const Board &board, CellPos corner)
{
    SmallBoard part;
    for (int y = 0; y < side; ++y)
        part.addToRow(
            y, static_cast<std::uint32_t>(board.row(static_cast<int>(corner.y) + y) >> corner.x));
    return part;
}

} // namespace lifewright
