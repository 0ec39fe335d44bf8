#pragma once

#include "circuit.h"

namespace lifewright {

/// A stretch of a signal's path: a ship's flight, or the moment at which a reaction stands clear.
struct Leg
{
    /// Where it began.
    Signal signal;
    /// The first and last generations in which it was seen.
    std::int64_t first = 0;
    std::int64_t last = 0;
};

/// Cells that were taken out of a run because they had left the circuit.
struct Removal
{
    std::int64_t generation = 0;
    SparseCells cells;
};

/// Which reactions count as outputs. Left to itself, a Herschel at the end of a track explodes and
/// wrecks the track, so it is taken out of the run, as the next conduit would take it away.
struct OutputChoice
{
    /// Every Herschel that has no unused catalyst ahead of it.
    bool takesOpenHerschels = false;
    /// Or else this one, on the same condition.
    std::optional<Signal> only;
    /// How long a Herschel stays. Some conduits need the first glider of the one that they have
    /// made, and some the block that it leaves.
    enum class Stay : std::uint8_t { None, UntilFirstGlider, UntilFirstBlock } stay = Stay::None;
};

enum class Ending : std::uint8_t {
    /// The signals have gone, and the circuit is as it was.
    Restored,
    /// Signals go round for ever. A gun is such a loop.
    Loop,
    /// The circuit has lost something, or is left with debris.
    Damaged,
    /// It was given up.
    Unfinished,
};

/// One run of a circuit, from which ships are taken out once nothing can meet them.
struct SignalRun
{
    Ending ending = Ending::Unfinished;
    std::vector<Leg> legs;
    /// The legs that left. In a loop, those of one period.
    std::vector<Leg> exits;
    /// In a loop, the legs that left before it became periodic.
    std::vector<Leg> earlyExits;
    std::vector<Removal> removals;
    /// Of a loop, or of the wreck.
    std::int64_t period = 0;
    /// Where the run stopped, and what was left.
    std::int64_t generation = 0;
    SparseCells cells;
    /// The cells that the signals brought to life.
    SparseCells envelope;

    [[nodiscard]] bool isIntact() const { return ending <= Ending::Loop; }
};

/// `maxWork` is in small tiles stepped.
[[nodiscard]] SignalRun runSignals(const Circuit &circuit, const OutputChoice &choice,
                                   std::int64_t maxWork, const Progress &progress);

} // namespace lifewright
