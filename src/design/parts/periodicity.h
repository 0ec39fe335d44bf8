#pragma once

#include "rules/rule.h"
#include "trajectory.h"

namespace lifewright {

struct Identity;

/// How a piece behaves in time, alone on the plane.
struct Periodicity
{
    /// Of a still life, oscillator or spaceship, or of the engine of a gun or puffer.
    std::optional<Motion> motion;
    /// A gun or puffer: it recurs, but with more output each time.
    bool emits = false;

    [[nodiscard]] static Periodicity of(const Identity &identity);
};

/// It takes a few milliseconds at most. A pattern too large or slow for that counts as not
/// periodic.
[[nodiscard]] Periodicity periodicityOf(const Pattern &cells, const Rule &rule, Progress &progress);

/// `cells` so many generations on, or back if that is negative. A ship slides along its lane, and
/// a gun comes round to its first phase instead of trailing an ever longer stream.
[[nodiscard]] Result<Pattern> atPhase(const Pattern &cells, const Periodicity &periodicity,
                                      const Rule &rule, std::int64_t phase, Progress &progress);

/// The trajectories of the ships in `cells`, or of those that a gun is about to send out.
[[nodiscard]] std::vector<Trajectory> lanesOf(const Pattern &cells, const Periodicity &periodicity,
                                              const Rule &rule, const Progress &progress);

/// A ship's lane, as far as the first thing that stands still in it.
struct LaneAhead
{
    Trajectory trajectory;
    /// In steps of its heading. None if the way is clear.
    std::optional<Coord> length;
};

/// `lanesOf` for a small pattern whose ships may be bound for its own reflectors or eaters.
[[nodiscard]] std::vector<LaneAhead> lanesAhead(const Pattern &cells, const Rule &rule,
                                                Progress &progress);

} // namespace lifewright
