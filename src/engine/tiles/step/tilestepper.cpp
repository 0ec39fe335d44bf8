#include "tilestepper.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace lifewright::tiles {
namespace {

/// Below this much work in a step, handing it to other threads costs more than it saves.
constexpr std::size_t parallelFromNanoseconds = 300'000;
/// With several each, a thread that is ahead can take one from a thread that is behind.
constexpr std::size_t shardsPerThread = 4;
/// Between two checks for a stop.
constexpr std::size_t sliceNanoseconds = 3'000'000;

const Rows &rowsOrEmpty(const WorkTile *tile, int phase)
{
    return tile ? tile->cells[phase] : emptyRows;
}

void copyAcrossSeam(const Seam &seam, int phase, Rows &rows)
{
    const Rows &from = rowsOrEmpty(seam.tile, phase);
    for (const Seam::Copy copy : seam.copies) {
        const Row mask = bitRange(0, copy.width);
        for (int row = 0; row < copy.height; ++row)
            rows[copy.toRow + row] |= (from[copy.fromRow + row] >> copy.fromColumn & mask)
                                      << copy.toColumn;
    }
}

} // namespace

TileStepper::TileStepper(TileGrid &grid, int threads)
    : m_grid(grid), m_awake(grid), m_threads(std::clamp(threads, 1, 256))
{}

void TileStepper::reset(Tracking tracking)
{
    m_tracking = tracking;
    m_phase = 0;
    m_fullSteps = 2;
    m_isPaused = false;
    m_awakeCount = 0;
    m_clock = 0;
}

void TileStepper::setStride(int stride)
{
    if (stride == m_stride)
        return;
    m_stride = stride;
    m_fullSteps = 2;
    m_isPaused = false;
}

/// Roughly. It only decides when to use threads, and how to slice a step.
std::size_t TileStepper::nanosecondsPerTile(const KernelRules &rules) const
{
    const std::size_t perGeneration = rules[0]->nanoseconds() / 20 + (m_tracking.ages ? 400 : 0);
    return 50 + perGeneration * static_cast<std::size_t>(m_stride);
}

/// For a tile on the rim of a bounded grid, or with walls.
void TileStepper::addSeamsAndWalls(TileTask &task, const WorkTile &tile,
                                   std::array<Rows, 2> &copies) const
{
    auto &[cells, allowed] = copies;
    if (tile.rim) {
        cells = tile.cells[m_phase];
        for (const Seam &seam : tile.rim->seams)
            copyAcrossSeam(seam, m_phase, cells);
        task.centre = cells.data();
        task.allowed = tile.rim->cells.data();
    }
    if (const Walls *walls = m_tracking.walls ? tile.tracked->walls.get() : nullptr) {
        for (std::size_t row = 0; row < allowed.size(); ++row) {
            allowed[row] =
                task.allowed[row] & ~(walls->cells[row] | (walls->reach[row] & task.centre[row]));
        }
        task.allowed = allowed.data();
    }
}

/// It writes in place, because copying a task that has just been written stalls the processor.
inline void TileStepper::setTask(TileTask &task, WorkTile &tile, std::array<Rows, 2> &copies) const
{
    if (m_tracking.any()) [[unlikely]] {
        updateTrackedLayers(tile, m_clock, m_tracking);
        tile.tracked->steppedAt = m_clock;
    }
    task.west = rowsOrEmpty(tile.neighbours[West], m_phase).data();
    task.centre = tile.cells[m_phase].data();
    task.east = rowsOrEmpty(tile.neighbours[East], m_phase).data();
    task.allowed = ownCellsOfTile.data();
    task.result = tile.cells[m_phase ^ 1].data();
    task.awake = std::exchange(tile.awake[m_phase], 0);
    if (tile.rim || m_tracking.walls) [[unlikely]]
        addSeamsAndWalls(task, tile, copies);
}

void TileStepper::runSlice(Shard &shard, const KernelRules &rules, std::size_t count)
{
    const AwakeList &list = shard.awake[m_phase];
    const std::size_t end = std::min(shard.done + count, list.size());
    const std::size_t lookAhead = m_awakeCount >= cachedTiles ? tilesPerBatch : 0;
    std::array<TileTask, tilesPerBatch> tasks;
    std::array<const void *, tilesPerBatch> upcoming;
    while (shard.done < end) {
        const std::span batch(list.begin() + shard.done, std::min(tilesPerBatch, end - shard.done));
        shard.done += batch.size();
        for (std::size_t i = 0; i < batch.size(); ++i)
            setTask(tasks[i], *batch[i], shard.copies[i]);
        const std::size_t ahead = std::min(lookAhead, list.size() - shard.done);
        std::copy_n(list.begin() + shard.done, ahead, upcoming.begin());
        runBatch(rules, m_stride, {tasks.data(), batch.size()}, shard.changes.data(),
                 {{upcoming.data(), ahead}, sizeof(WorkTile)});
        m_awake.spreadBatch(shard, batch, m_phase ^ 1);
    }
}

bool TileStepper::runShards(const KernelRules &rules, const StopCheck &poll)
{
    const std::span<Shard> shards = m_awake.shards();
    const std::size_t slice = sliceNanoseconds / nanosecondsPerTile(rules);
    const auto isFinished = [this](const Shard &shard) {
        return shard.done == shard.awake[m_phase].size();
    };
    for (;;) {
        if (shards.size() == 1) {
            runSlice(shards[0], rules, slice);
        } else {
            m_team->parallelForInRanges(shards.size(), [&](std::size_t index, std::size_t) {
                runSlice(shards[index], rules, slice * m_team->size() / shards.size());
            });
            m_awake.spreadDeferred(m_phase ^ 1);
        }
        if (std::ranges::all_of(shards, isFinished))
            return true;
        if (!poll(slice))
            return false;
    }
}

/// Treats every cell of both phases as changed.
bool TileStepper::wakeEverything(const StopCheck &poll)
{
    const std::size_t count = m_grid.tiles().size();
    for (std::size_t i = 0; i < count; ++i) {
        WorkTile &tile = *m_grid.tiles()[i];
        Change change;
        for (int row = margin; row < margin + side; ++row)
            change.add(row, tile.cells[0][row] | tile.cells[1][row], m_stride);
        if (change.rows != 0)
            m_awake.spread(tile, change, m_phase);
        if (i % 1024 == 1023 && !poll(1024))
            return false;
    }
    m_awakeCount = m_awake.count(m_phase);
    return true;
}

/// As many as suit the number of awake tiles. Threads start the first time that they are needed.
std::size_t TileStepper::shardsWanted(const KernelRules &rules)
{
    const std::size_t threshold = parallelFromNanoseconds / (m_awake.shards().size() == 1 ? 1 : 2);
    if (m_threads == 1 || m_awakeCount * nanosecondsPerTile(rules) < threshold)
        return 1;
    if (!m_team)
        m_team = std::make_unique<ThreadTeam>(m_threads);
    return m_team->size() == 1 ? 1 : shardsPerThread * m_team->size();
}

bool TileStepper::prepare(const StopCheck &poll)
{
    if (m_isPaused)
        return true;
    if (m_fullSteps == 2 && !m_awake.restart(m_stride, poll))
        return false;
    return m_fullSteps == 0 || wakeEverything(poll);
}

bool TileStepper::step(const KernelRules &rules, const StopCheck &poll)
{
    // If the step ends in an exception, the other phase and the lists are unreliable.
    const int fullSteps = std::exchange(m_fullSteps, 2);
    if (!std::exchange(m_isPaused, false)) {
        m_awake.regroup(shardsWanted(rules), m_phase);
        for (Shard &shard : m_awake.shards()) {
            shard.done = 0;
            // The tiles that ran last are those still in the cache.
            if (m_awakeCount >= cachedTiles)
                shard.awake[m_phase].reverse();
        }
    }
    if (!runShards(rules, poll)) {
        m_isPaused = true;
        m_fullSteps = fullSteps;
        return false;
    }

    for (Shard &shard : m_awake.shards())
        shard.awake[m_phase].clear();
    m_phase ^= 1;
    m_awakeCount = m_awake.count(m_phase);
    m_clock += m_stride;
    m_fullSteps = std::max(fullSteps - 1, 0);
    return true;
}

std::uint64_t TileStepper::fingerprint() const
{
    const std::span<const Shard> shards = m_awake.shards();
    std::atomic<std::uint64_t> total = 0;
    const auto addShard = [&](std::size_t index, std::size_t /*thread*/) {
        std::uint64_t sum = 0;
        for (const WorkTile *tile : shards[index].awake[m_phase]) {
            std::uint64_t hash = CellPosHash()(tile->position);
            for (const Row row : tile->cells[m_phase])
                hash = std::rotl(hash, 7) + row;
            sum += (hash ^ hash >> 32) * 0x9E3779B97F4A7C15;
        }
        total += sum;
    };
    if (shards.size() == 1)
        addShard(0, 0);
    else
        m_team->parallelForInRanges(shards.size(), addShard);
    return total;
}

} // namespace lifewright::tiles
