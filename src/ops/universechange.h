#pragma once

#include "edit.h"

namespace lifewright {

/// A move to another grid.
struct UniverseChange
{
    Topology topology;
    /// Whether the pattern first moves to the middle of the grid.
    bool centres = false;

    /// The live cells that would fall outside the grid.
    [[nodiscard]] BigInt cellsLost(const CellStates &cells) const;
    [[nodiscard]] Universe applied(Universe universe) const;
    [[nodiscard]] Edit edit() const;
};

/// Clears the cells whose states `rule` lacks.
[[nodiscard]] Edit clearStatesBeyond(const Rule &rule);
/// Keeps the grid unless `topology` is given. It fails if a cell has a state that `rule` lacks.
[[nodiscard]] Edit changeRule(std::string name, const Rule &rule, bool keepsEnvelope,
                              const std::optional<Topology> &topology = {});

} // namespace lifewright
