#pragma once

#include "awaketiles.h"
#include "threadteam.h"
#include "tiles/kernel/tilerule.h"
#include "trackedlayers.h"

namespace lifewright::tiles {

/// Runs the rows that are awake, a stride of generations at a time.
///
/// A step writes over the phase before the current one, and compares as it writes. Where nothing
/// within reach differs from two steps ago, the next step would write what is already there, so
/// those rows sleep: empty space, still lifes and all whose period divides two strides.
/// A step never touches the current phase, so it can be stopped or abandoned part way.
class TileStepper
{
public:
    TileStepper(TileGrid &grid, int threads);

    /// For a grid that has just been reset. Its cells go in phase 0.
    void reset(Tracking tracking);
    /// A change wakes every tile.
    void setStride(int stride);
    /// If the next step has to wake every tile, does that now, which may make more tiles.
    /// False if stopped.
    bool prepare(const StopCheck &poll);
    /// Follows `prepare`. False if stopped; the next call then goes on from there.
    bool step(const KernelRules &rules, const StopCheck &poll);
    /// Lets time pass in a universe that is settled, for an even number of steps.
    void skipSettled(std::int64_t generations) { m_clock += generations; }

    [[nodiscard]] int stride() const { return m_stride; }
    [[nodiscard]] int phase() const { return m_phase; }
    /// The generations stepped since the reset.
    [[nodiscard]] std::int64_t clock() const { return m_clock; }
    [[nodiscard]] std::size_t awakeCount() const { return m_awakeCount; }
    /// Whether the next step wakes every tile in any case.
    [[nodiscard]] bool isRestarting() const { return m_fullSteps == 2; }
    /// Whether the two phases will alternate for ever.
    [[nodiscard]] bool isSettled() const { return m_awakeCount == 0 && m_fullSteps == 0; }
    /// A hash of the tiles that are awake.
    [[nodiscard]] std::uint64_t fingerprint() const;

private:
    [[nodiscard]] std::size_t nanosecondsPerTile(const KernelRules &rules) const;
    [[nodiscard]] std::size_t shardsWanted(const KernelRules &rules);
    bool wakeEverything(const StopCheck &poll);
    bool runShards(const KernelRules &rules, const StopCheck &poll);
    void runSlice(Shard &shard, const KernelRules &rules, std::size_t count);
    void setTask(TileTask &task, WorkTile &tile, std::array<Rows, 2> &copies) const;
    void addSeamsAndWalls(TileTask &task, const WorkTile &tile, std::array<Rows, 2> &copies) const;

    TileGrid &m_grid;
    AwakeTiles m_awake;
    int m_threads;
    std::unique_ptr<ThreadTeam> m_team;
    Tracking m_tracking;
    int m_stride = 1;
    int m_phase = 0;
    /// The steps to go before the other phase is known to be one step behind the current one.
    int m_fullSteps = 2;
    /// Whether a step has been stopped part way.
    bool m_isPaused = false;
    std::size_t m_awakeCount = 0;
    std::int64_t m_clock = 0;
};

} // namespace lifewright::tiles
