#pragma once

#include "tiles/kernel/tilekernels.h"
#include "tiles/tilegrid.h"

#include <algorithm>
#include <limits>
#include <span>

namespace lifewright::tiles {

/// About what a core's own cache holds. Longer lists are fetched ahead, and now and then put back
/// in reading order.
inline constexpr std::size_t cachedTiles = 768;
inline constexpr std::size_t prefetchDistance = 3;

/// Unlike a vector, it can be written past its end, which lets a tile be added without a branch.
class AwakeList
{
public:
    void add(WorkTile *tile)
    {
        *makeRoom(1) = tile;
        ++m_size;
    }
    /// The end of the list, after which `count` tiles may be written.
    [[nodiscard]] WorkTile **makeRoom(std::size_t count)
    {
        if (m_size + count > m_slots.size()) [[unlikely]]
            m_slots.resize(2 * (m_size + count));
        return m_slots.data() + m_size;
    }
    void setEnd(WorkTile **end) { m_size = static_cast<std::size_t>(end - m_slots.data()); }
    void reverse() { std::reverse(m_slots.data(), m_slots.data() + m_size); }
    void clear() { m_size = 0; }
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] WorkTile *const *begin() const { return m_slots.data(); }
    [[nodiscard]] WorkTile *const *end() const { return m_slots.data() + m_size; }

private:
    std::vector<WorkTile *> m_slots;
    std::size_t m_size = 0;
};

/// The awake tiles of one stripe of the plane, which one thread can step while others step theirs.
struct alignas(64) Shard
{
    /// The stripe's first and last rows of tiles. It has none if `top` is the greater.
    Coord top = std::numeric_limits<Coord>::min();
    Coord bottom = std::numeric_limits<Coord>::max();
    /// By phase.
    std::array<AwakeList, 2> awake;
    /// How many tiles of the current list have been stepped.
    std::size_t done = 0;
    /// What stepping the latest batch of tiles changed.
    std::array<Change, tilesPerBatch> changes;
    /// For those of a batch that cannot be read as they are: their cells, and the allowed ones.
    alignas(64) std::array<std::array<Rows, 2>, tilesPerBatch> copies;
    /// Changes that reach another shard or a tile that has yet to be made.
    std::vector<std::pair<WorkTile *, Change>> deferred;
    WorkTile spare;
};

/// Lists the tiles that a step from each phase has to work on, and spreads changes to their
/// neighbours: it wakes all the rows that a change can reach in a step, and copies changed rows
/// into the margins above and below, making whatever tiles that takes.
class AwakeTiles
{
public:
    explicit AwakeTiles(TileGrid &grid) : m_grid(grid) {}

    /// Puts every tile to sleep and clears its margins, whatever state a step has left them in.
    /// False if stopped, and it must then be called again.
    bool restart(int stride, const StopCheck &poll);
    /// Sorts the tiles into so many equal `shards`, if their number changes or a sort is due.
    void regroup(std::size_t shards, int phase);
    [[nodiscard]] std::span<Shard> shards() { return m_shards; }
    [[nodiscard]] std::span<const Shard> shards() const { return m_shards; }
    [[nodiscard]] std::size_t count(int phase) const;

    void spread(WorkTile &tile, const Change &change, int phase);
    /// Spreads `shard.changes`, which are those of `batch`. Different shards can do this at once.
    void spreadBatch(Shard &shard, std::span<WorkTile *const> batch, int phase);
    /// Finishes what those calls had to leave, once all have returned.
    void spreadDeferred(int phase);

private:
    [[nodiscard]] Shard &shardOf(const WorkTile &tile);
    void wake(WorkTile &tile, RowSet rows, int phase);
    /// False if one leads to a tile that is not in `shard`, or has yet to be made.
    bool wakeSeamsWithin(const Shard &shard, const Rim &rim, int phase);
    bool spreadWithin(Shard &shard, WorkTile &tile, const Change &change, int phase);

    TileGrid &m_grid;
    /// There is only one while little is awake.
    std::vector<Shard> m_shards{1};
    int m_stride = 1;
    int m_stepsSinceSort = 0;
};

} // namespace lifewright::tiles
