#pragma once

#include <array>
#include <cstdint>

namespace lifewright::hashlife {

/// Names a square of cells; equal squares have one name. 0 is empty space of any size.
using Id = std::uint32_t;
/// North-west, north-east, south-west, south-east.
using Quad = std::array<Id, 4>;

/// Set in the name of a leaf, so that four leaves never spell the same key as four branches.
inline constexpr Id leafFlag = Id{1} << 31;
/// In place of a result that is being worked out, and of one that nobody has asked for.
inline constexpr Id pendingResult = ~Id{1};
inline constexpr Id unknownResult = ~Id{0};

inline constexpr int leafLevel = 4;
inline constexpr int leafSize = 1 << leafLevel;

/// 16x16 cells, a word a row from the top. The lowest bit is the leftmost cell.
using LeafRows = std::array<std::uint16_t, leafSize>;

struct Leaf
{
    LeafRows key;
};

/// How far ahead a result looks. A branch of level L can see 2^(L-2) generations, which is `Full`;
/// `Partial` is the current step modulo that.
enum ResultKind : std::uint8_t { Full, Partial };

struct Branch
{
    Quad key;
    /// The middle of this square, half as wide, in the future; by `ResultKind`.
    std::array<Id, 2> results = {unknownResult, unknownResult};
};

} // namespace lifewright::hashlife
