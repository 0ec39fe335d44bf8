#pragma once

#include "drawing/symmetry.h"
#include "edit.h"
#include "piece.h"
#include "selection.h"

// Edits of whatever is selected, or floats. All wrap over seams and work on the tree, so the rest
// of a giant pattern is never expanded. Annotations go wherever their cells go.

namespace lifewright {

struct EngineOptions;

/// Starts again at generation 0 with no cells, marks or labels.
[[nodiscard]] Edit clearAll(std::string name);
[[nodiscard]] Edit clearInside(std::string name, const Selection &selection);
[[nodiscard]] Edit clearOutside(std::string name, const Selection &selection);
/// Moves, turns or flips. It fails rather than push live cells over a dead edge.
[[nodiscard]] Edit moveSelected(std::string name, const Selection &selection,
                                const Transform &transform, bool keepsOriginal = false);
[[nodiscard]] Edit fillAtRandom(std::string name, const Selection &selection, double density,
                                std::uint64_t seed);

enum class Side : std::uint8_t { Inside, Outside };
/// One side goes on a generation as if the other were empty, and stays on its own side.
[[nodiscard]] Edit advanceOneSide(std::string name, const Selection &selection, Side side,
                                  const EngineOptions &options);

[[nodiscard]] Edit placePiece(std::string name, const Piece &piece, const Symmetry &symmetry = {});

} // namespace lifewright
