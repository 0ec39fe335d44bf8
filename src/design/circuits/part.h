#pragma once

#include "analysis/identify.h"
#include "partfacts.h"
#include "trace.h"

namespace lifewright {

/// One way through a part. Generations count from the phase of the part's body.
struct Passage
{
    /// Mostly one. A gun has none, and a receiver takes two gliders.
    std::vector<Signal> inputs;
    std::vector<Signal> outputs;
    std::vector<Signal> strays;
    std::optional<std::int64_t> repeatTime;
    /// The cells that the signals bring to life.
    SparseCells envelope;
    /// The inputs in generation 0.
    SparseCells sample;
    /// How often the inputs must come until the part is as it was: 4 for a period quadrupler. Each
    /// output's generation counts from the pulse that makes it.
    std::int64_t pulses = 1;

    /// From the first input to `output`.
    [[nodiscard]] std::int64_t delayOf(const Signal &output) const
    {
        return output.generation - (inputs.empty() ? 0 : inputs.front().generation);
    }
};

/// A pattern that does something to a signal and is then as it was, or a gun.
struct Part
{
    /// Without the sample signal, and without any sparks that mark an output.
    SparseCells body;
    /// 1 if it is stable.
    std::int64_t period = 1;
    /// That of the sample signal; or else one for each lane on which a glider is turned or eaten,
    /// with those that turn it first. There is at least one.
    std::vector<Passage> passages;

    [[nodiscard]] PartRole role() const;
};

struct PartOptions
{
    /// Whether to fire gliders at a small still life or oscillator that has no sample signal.
    bool triesGliders = true;
    bool measuresRepeatTime = true;
    /// Whether to run a pattern that has no still or oscillating body for long, as it may be a gun.
    bool mayBeGun = true;
};

/// None if it is no part, or is too large or slow to tell within a second or so.
[[nodiscard]] std::optional<Part> analysePart(const Universe &universe, const PartOptions &options,
                                              const Progress &progress);

/// The same, but it makes no run that is hopeless for a pattern of this kind.
[[nodiscard]] std::optional<Part> analysePartOfKind(const Universe &universe, PatternKind kind,
                                                    const Progress &progress);

[[nodiscard]] PartFacts partFactsOf(const Part &part);

} // namespace lifewright
