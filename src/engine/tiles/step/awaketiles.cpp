#include "awaketiles.h"

#include "tiles/kernel/reach.h"

#include <cstring>

namespace lifewright::tiles {
namespace {

constexpr int stepsPerSort = 64;

constexpr RowSet topRows = bitRange(margin, margin);
constexpr RowSet bottomRows = bitRange(side, margin);

void copyMargin(const WorkTile &from, int fromRow, WorkTile &to, int toRow, int phase)
{
    std::memcpy(&to.cells[phase][toRow], &from.cells[phase][fromRow], margin * sizeof(Row));
}

/// Compilers turn a plain `?:` into the branch that this avoids.
WorkTile *pickTile(bool condition, WorkTile *ifTrue, WorkTile *ifFalse)
{
    const std::array<WorkTile *, 2> both{ifFalse, ifTrue};
    return both[condition ? 1 : 0];
}

/// The parts that spreading a change reads or writes. These are forced inline because g++ drops
/// calls to functions that only prefetch.
[[gnu::always_inline]] inline void prefetchEdges(const WorkTile &tile, int phase)
{
    __builtin_prefetch(&tile.awake);
    __builtin_prefetch(&tile.neighbours);
    __builtin_prefetch(&tile.cells[phase].front());
    __builtin_prefetch(&tile.cells[phase].back());
}

[[gnu::always_inline]] inline void prefetchNeighbours(const WorkTile &tile, int phase)
{
    for (const Direction direction : {North, South}) {
        if (const WorkTile *other = tile.neighbours[direction])
            prefetchEdges(*other, phase);
    }
}

} // namespace

bool AwakeTiles::restart(int stride, const StopCheck &poll)
{
    m_stride = stride;
    for (WorkTile *tile : m_grid.tiles()) {
        if (!poll(1))
            return false;
        tile->awake = {};
        for (Rows &rows : tile->cells) {
            std::fill_n(rows.begin(), margin, 0);
            std::fill_n(rows.rbegin(), margin, 0);
        }
    }
    for (Shard &shard : m_shards) {
        for (AwakeList &list : shard.awake)
            list.clear();
        shard.deferred.clear();
    }
    return true;
}

void AwakeTiles::regroup(std::size_t shards, int phase)
{
    if (shards == m_shards.size()
        && ((shards == 1 && count(phase) < cachedTiles) || ++m_stepsSinceSort < stepsPerSort))
        return;
    std::vector<std::pair<CellPos, WorkTile *>> order;
    order.reserve(count(phase));
    for (Shard &shard : m_shards) {
        for (WorkTile *tile : shard.awake[phase])
            order.emplace_back(tile->position, tile);
        shard.awake[phase].clear();
    }
    std::ranges::sort(order, [](const auto &a, const auto &b) { return a.first < b.first; });
    m_shards.resize(shards);
    m_shards.front().top = std::numeric_limits<Coord>::min();
    for (std::size_t i = 1; i < shards; ++i) {
        m_shards[i].top = order.empty() ? 0 : order[order.size() * i / shards].first.y;
        m_shards[i - 1].bottom = m_shards[i].top - 1;
    }
    m_shards.back().bottom = std::numeric_limits<Coord>::max();
    auto shard = m_shards.begin();
    for (const auto &[position, tile] : order) {
        while (shard->bottom < position.y)
            ++shard;
        shard->awake[phase].add(tile);
    }
    m_stepsSinceSort = 0;
}

std::size_t AwakeTiles::count(int phase) const
{
    std::size_t total = 0;
    for (const Shard &shard : m_shards)
        total += shard.awake[phase].size();
    return total;
}

Shard &AwakeTiles::shardOf(const WorkTile &tile)
{
    return *std::ranges::lower_bound(m_shards, tile.position.y, {}, &Shard::bottom);
}

void AwakeTiles::wake(WorkTile &tile, RowSet rows, int phase)
{
    if (tile.awake[phase] == 0)
        shardOf(tile).awake[phase].add(&tile);
    tile.awake[phase] |= rows;
}

void AwakeTiles::spread(WorkTile &tile, const Change &change, int phase)
{
    const auto neighbour = [&](std::size_t direction) {
        WorkTile *other = tile.neighbours[direction];
        return other ? other : m_grid.obtain(tile.position + directionOffsets[direction]);
    };
    const Reach reach = reachOf(change, m_stride);
    wake(tile, reach.own, phase);
    for (std::size_t direction = 0; direction < reach.rows.size(); ++direction) {
        if (WorkTile *other = reach.rows[direction] != 0 ? neighbour(direction) : nullptr)
            wake(*other, reach.rows[direction], phase);
    }
    if (WorkTile *north = (change.rows & topRows) != 0 ? neighbour(North) : nullptr)
        copyMargin(tile, margin, *north, margin + side, phase);
    if (WorkTile *south = (change.rows & bottomRows) != 0 ? neighbour(South) : nullptr)
        copyMargin(tile, side, *south, 0, phase);
    if (tile.rim) {
        for (const Seam &seam : tile.rim->seams)
            wake(seam.tile ? *seam.tile : *m_grid.obtain(seam.position), ownBits, phase);
    }
}

bool AwakeTiles::wakeSeamsWithin(const Shard &shard, const Rim &rim, int phase)
{
    return std::ranges::all_of(rim.seams, [&](const Seam &seam) {
        if (!seam.tile || seam.position.y < shard.top || seam.position.y > shard.bottom)
            return false;
        wake(*seam.tile, ownBits, phase);
        return true;
    });
}

/// `spread` for the usual case, in which all the tiles reached exist and are in `shard`; false if
/// that leaves something to do. Which sides a change touches is hard to predict, so opposite sides
/// share one branch, and what is not needed goes to the shard's spare tile.
inline bool AwakeTiles::spreadWithin(Shard &shard, WorkTile &tile, const Change &change, int phase)
{
    const Reach reach = reachOf(change, m_stride);
    const bool touchesTop = (change.rows & topRows) != 0;
    const bool touchesBottom = (change.rows & bottomRows) != 0;
    if ((tile.position.y == shard.top && touchesTop)
        || (tile.position.y == shard.bottom && touchesBottom))
        return false;
    const auto target = [&](bool isNeeded, Direction direction) {
        return pickTile(isNeeded, tile.neighbours[direction], &shard.spare);
    };
    WorkTile **slot = shard.awake[phase].makeRoom(9);
    bool isComplete = true;
    const auto add = [&](WorkTile *other, RowSet rows) {
        if (!other) [[unlikely]] {
            isComplete = false;
            return;
        }
        const RowSet before = other->awake[phase];
        other->awake[phase] = before | rows;
        *slot = other;
        slot += static_cast<int>(before == 0) & static_cast<int>(rows != 0);
    };
    add(&tile, reach.own);
    if ((change.west | change.east) != 0) {
        add(target(change.west != 0, West), reach.rows[West]);
        add(target(change.east != 0, East), reach.rows[East]);
        if (((change.west | change.east) & (topRows | bottomRows)) != 0) {
#pragma GCC unroll 4
            for (const Direction corner : {NorthWest, NorthEast, SouthWest, SouthEast})
                add(target(reach.rows[corner] != 0, corner), reach.rows[corner]);
        }
    }
    if ((change.rows & (topRows | bottomRows)) != 0) {
        WorkTile *north = target(touchesTop, North);
        WorkTile *south = target(touchesBottom, South);
        add(north, reach.rows[North]);
        add(south, reach.rows[South]);
        if (north && south) {
            copyMargin(tile, margin, *north, margin + side, phase);
            copyMargin(tile, side, *south, 0, phase);
        }
    }
    shard.awake[phase].setEnd(slot);
    return isComplete && (!tile.rim || wakeSeamsWithin(shard, *tile.rim, phase));
}

void AwakeTiles::spreadBatch(Shard &shard, std::span<WorkTile *const> batch, int phase)
{
    const auto outdated = static_cast<std::uint8_t>((CellLeaves | Population) << phase);
    for (std::size_t i = 0; i < batch.size(); ++i) {
        WorkTile &tile = *batch[i];
        const Change &change = shard.changes[i];
        if (change.rows == 0)
            continue;
        tile.stale |= outdated;
        if (spreadWithin(shard, tile, change, phase))
            continue;
        if (m_shards.size() == 1)
            spread(tile, change, phase);
        else
            shard.deferred.emplace_back(&tile, change);
    }
}

void AwakeTiles::spreadDeferred(int phase)
{
    for (Shard &shard : m_shards) {
        // The other threads wait for this, and the tiles have long left the cache.
        const auto &deferred = shard.deferred;
        for (std::size_t i = 0; i < deferred.size(); ++i) {
            if (i + 2 * prefetchDistance < deferred.size()) {
                prefetchEdges(*deferred[i + 2 * prefetchDistance].first, phase);
                prefetchNeighbours(*deferred[i + prefetchDistance].first, phase);
            }
            spread(*deferred[i].first, deferred[i].second, phase);
        }
        shard.deferred.clear();
    }
}

} // namespace lifewright::tiles
