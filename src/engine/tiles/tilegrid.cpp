#include "tilegrid.h"

#include "support/platform.h"

#include <algorithm>

namespace lifewright::tiles {
namespace {

constexpr std::size_t smallestChunk = 4;
constexpr std::size_t largestChunk = 8192;
constexpr std::size_t mostTilesKept = 256;
constexpr std::size_t hugePageBytes = std::size_t{2} << 20;

bool isVacant(const WorkTile &tile)
{
    return tile.awake[0] == 0 && tile.awake[1] == 0 && tile.cells[0] == emptyRows
           && tile.cells[1] == emptyRows
           && (!tile.tracked || (tile.tracked->envelope == emptyRows && !tile.tracked->walls));
}

/// Towards the right for a positive distance.
Row shiftedRow(Row row, int distance)
{
    return row << std::max(distance, 0) >> std::max(-distance, 0);
}

} // namespace

void TileGrid::reset(const TileLayout &layout)
{
    if (m_tiles.size() + m_free.size() > mostTilesKept)
        *this = TileGrid();
    m_layout = layout;
    for (WorkTile *tile : m_tiles) {
        *tile = WorkTile();
        m_free.push_back(tile);
    }
    m_tiles.clear();
    m_byPosition.clear();
    // Most look-ups are for a new tile's neighbours, and find nothing, soonest in an empty bucket.
    m_byPosition.max_load_factor(0.25F);
    m_rimTiles = 0;
    m_limitTiles = 0;
}

WorkTile *TileGrid::find(CellPos position) const
{
    const auto found = m_byPosition.find(position);
    return found == m_byPosition.end() ? nullptr : found->second;
}

void TileGrid::addChunk()
{
    const std::size_t count = std::clamp(m_tiles.size() / 2, smallestChunk, largestChunk);
    std::vector<WorkTile> &chunk = m_chunks.emplace_back();
    chunk.reserve(count);
    void *start = chunk.data();
    std::size_t bytes = count * sizeof(WorkTile);
    if (std::align(hugePageBytes, hugePageBytes, start, bytes))
        adviseHugePages(start, bytes);
    chunk.resize(count);
    for (std::size_t i = count; i-- > 0;)
        m_free.push_back(&chunk[i]);
}

WorkTile *TileGrid::obtain(CellPos position)
{
    if (!m_layout.isOnSurface(position))
        return nullptr;
    if (WorkTile *existing = find(position))
        return existing;

    // All that can run out of memory comes before any link is made.
    std::unique_ptr<Rim> rim = m_layout.rimOf(position);
    if (m_free.empty())
        addChunk();
    if (m_tiles.size() == m_tiles.capacity())
        m_tiles.reserve(2 * m_tiles.size() + smallestChunk);
    WorkTile *tile = m_free.back();
    m_byPosition.emplace(position, tile);
    m_free.pop_back();
    m_tiles.push_back(tile);

    tile->position = position;
    tile->rim = std::move(rim);
    for (std::size_t direction = 0; direction < directionOffsets.size(); ++direction)
        tile->neighbours[direction] = find(position + directionOffsets[direction]);
    if (tile->rim) {
        for (Seam &seam : tile->rim->seams)
            seam.tile = find(seam.position);
    }
    setLinksTo(*tile, tile);
    return tile;
}

void TileGrid::setLinksTo(WorkTile &tile, WorkTile *target)
{
    const int change = target ? 1 : -1;
    if (m_layout.touchesCoordinateLimit(tile.position))
        m_limitTiles += change;
    for (std::size_t direction = 0; direction < tile.neighbours.size(); ++direction) {
        if (WorkTile *neighbour = tile.neighbours[direction])
            neighbour->neighbours[7 - direction] = target;
    }
    if (!tile.rim)
        return;
    m_rimTiles += change;
    // Seams are mutual: the tiles that this one reads are the tiles that read it.
    for (const Seam &seam : tile.rim->seams) {
        if (!seam.tile || seam.tile == &tile)
            continue;
        for (Seam &back : seam.tile->rim->seams) {
            if (back.position == tile.position)
                back.tile = target;
        }
    }
}

bool TileGrid::sweep(const std::function<void(const WorkTile &)> &onRemoval, const StopCheck &poll)
{
    for (std::size_t i = m_tiles.size(); i-- > 0;) {
        if (WorkTile *tile = m_tiles[i]; isVacant(*tile)) {
            onRemoval(*tile);
            m_free.push_back(tile);
            m_tiles[i] = m_tiles.back();
            m_tiles.pop_back();
            setLinksTo(*tile, nullptr);
            m_byPosition.erase(tile->position);
            *tile = WorkTile();
        }
        if (!poll(1))
            return false;
    }
    return true;
}

void TileGrid::addLeaf(CellPos leaf, const Tile &cells, const RowsOfTile &rowsOf)
{
    forEachPositionUnder(leaf, [&](CellPos position, int right, int down) {
        const int first = std::max(margin, down);
        const int end = std::min(margin + side, down + tileSize);
        Row any = 0;
        for (int row = first; row < end; ++row)
            any |= cells[row - down];
        WorkTile *tile = (shiftedRow(any, right) & ownBits) != 0 ? obtain(position) : nullptr;
        if (!tile)
            return;
        Rows &rows = rowsOf(*tile);
        for (int row = first; row < end; ++row)
            rows[row] |= shiftedRow(cells[row - down], right) & ownBits;
    });
}

Tile TileGrid::readLeaf(CellPos leaf, const RowsOfTile &rowsOf) const
{
    Tile cells{};
    forEachPositionUnder(leaf, [&](CellPos position, int right, int down) {
        WorkTile *tile = find(position);
        if (!tile)
            return;
        const Rows &rows = rowsOf(*tile);
        const int end = std::min(margin + side, down + tileSize);
        for (int row = std::max(margin, down); row < end; ++row)
            cells[row - down] |= shiftedRow(rows[row], -right);
    });
    return cells;
}

} // namespace lifewright::tiles
