#pragma once

#include "rules/liferule.h"
#include "support/progress.h"
#include "tree/pattern.h"

namespace lifewright {

/// Thins out a parent, one generation back on the plane, a long and narrow strip at a time. It goes
/// along the strip cell by cell, and keeps the cheapest way to reach each state of the last two
/// rows. That is many times quicker than asking a SAT solver for fewer cells.
struct StripFiller
{
    /// The fewest cells that it finds for `open`, which is at most 26 cells across, with the rest
    /// of `parent` as it is. They are no more than `parent` has there. It follows only the `beam`
    /// cheapest states, or as many as fit in `memory` bytes, and hurries to the end if cancelled.
    [[nodiscard]] Pattern sparserFilling(const Pattern &parent, const Pattern &open,
                                         std::size_t beam, std::size_t memory,
                                         const Progress &progress) const;

    LifeRule rule;
    Pattern child;
    /// The cells of the child that have to come out right.
    Pattern checked;
};

} // namespace lifewright
