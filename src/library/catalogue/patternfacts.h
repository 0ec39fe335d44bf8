#pragma once

#include "analysis/identify.h"
#include "circuits/partfacts.h"

#include <QString>

namespace lifewright {

/// What the lab found out about a pattern.
struct PatternFacts
{
    /// With its grid suffix, if any.
    QString rule;
    PatternKind kind = PatternKind::Unknown;
    std::optional<Motion> motion;
    /// The population and size are those of the phase that is stored.
    BigInt population;
    BigInt width;
    BigInt height;
    std::optional<std::int64_t> lifespan;
    QString apgcode;
    /// As `cellsDigest` gives it; empty for a pattern too large to list, or of over two states.
    QString digest;
    /// What it does to a signal, if it is a part.
    std::optional<PartFacts> part;

    /// A part that is drawn with its signal has no period, and how it settles is of no interest.
    [[nodiscard]] bool isPartWithSample() const { return part && !motion; }
    /// Its own, or that of the part without its signal.
    [[nodiscard]] std::optional<std::int64_t> period() const
    {
        if (motion)
            return motion->period;
        return part ? std::optional(part->period) : std::nullopt;
    }
    [[nodiscard]] bool isMoving() const { return motion && motion->isMoving(); }
    friend bool operator==(const PatternFacts &, const PatternFacts &) = default;
};

/// How far to analyse a pattern.
struct FactLimits
{
    LabLimits lab;
    /// A methuselah that is stopped early looks as if it grew for ever. So a population that kept
    /// rising counts as growth only in a pattern that is published as growing.
    bool isKnownToGrow = false;
};

/// For a pattern that the user waits for.
inline constexpr FactLimits quickLabLimits{{40'000, 4'000'000}};
/// For one file among thousands.
inline constexpr FactLimits bulkLabLimits{{40'000, 500'000}};

/// All but `part`. The only error is cancellation: what the lab cannot work on is of an unknown
/// kind.
[[nodiscard]] Result<PatternFacts> computeFacts(const Universe &universe, const FactLimits &limits,
                                                Progress &progress);
/// Adds `part` to what `computeFacts` gave. It mostly takes far longer.
[[nodiscard]] Result<PatternFacts> withPartFacts(PatternFacts facts, const Universe &universe,
                                                 const Progress &progress);

/// The same on every platform for the same cells, in any place and in any orientation in which
/// `rule` treats them alike.
[[nodiscard]] QString cellsDigest(const SparseCells &cells, const Rule &rule);

} // namespace lifewright
