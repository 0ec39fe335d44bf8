#pragma once

#include "support/result.h"
#include "topology/transform.h"

#include <bitset>
#include <optional>
#include <string>
#include <string_view>

namespace lifewright {

enum class Neighbourhood : std::uint8_t { Moore, VonNeumann, Hexagonal };

/// A rule that only counts neighbours. Bit n stands for n live neighbours.
struct NeighbourCounts
{
    std::uint16_t birth = 0;
    std::uint16_t survival = 0;
    Neighbourhood neighbourhood = Neighbourhood::Moore;

    friend bool operator==(const NeighbourCounts &, const NeighbourCounts &) = default;
};

/// A two-state rule on the 3x3 block around a cell.
class LifeRule
{
public:
    /// The next state of each block, whose cells NW N NE W C E SW S SE are the bits of its
    /// index from 256 down to 1.
    using Table = std::bitset<512>;

    /// B3/S23.
    LifeRule();
    explicit LifeRule(const NeighbourCounts &counts);
    explicit LifeRule(const Table &table);

    /// Any spelling, with no grid suffix. An error's column counts within `text`.
    [[nodiscard]] static Result<LifeRule> parse(std::string_view text);
    /// The canonical spelling.
    [[nodiscard]] std::string toString() const;
    /// The spelling that any rule has, though it is canonical only for those with no other.
    [[nodiscard]] std::string toMapString() const;

    [[nodiscard]] const Table &table() const { return m_table; }
    /// Empty for a rule that tells arrangements apart.
    [[nodiscard]] const std::optional<NeighbourCounts> &counts() const { return m_counts; }
    [[nodiscard]] bool isLife() const { return *this == LifeRule(); }
    [[nodiscard]] bool hasB0() const { return m_table[0]; }
    /// Whether a pattern turned this way evolves as the original does, turned.
    [[nodiscard]] bool isInvariantUnder(Orientation orientation) const;

    /// The rule, never with B0, that takes the stored cells on from an even or an odd generation.
    /// With B0 the stored cells are those that differ from the background.
    [[nodiscard]] LifeRule storedStep(bool fromOddGeneration) const;

    friend bool operator==(const LifeRule &a, const LifeRule &b) { return a.m_table == b.m_table; }

private:
    Table m_table;
    std::optional<NeighbourCounts> m_counts;
};

} // namespace lifewright
