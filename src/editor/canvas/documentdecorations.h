#pragma once

#include "decoration.h"
#include "drawing/symmetry.h"

// How the parts of a document that are not cells look on a canvas.

namespace lifewright {

struct Piece;
struct Selection;

[[nodiscard]] Decoration selectionDecoration(const Selection &selection, bool hasHandles = false);
/// With its images under `symmetry`, and a caption that says how to place it.
[[nodiscard]] Decoration pieceDecoration(const Piece &piece, const Symmetry &symmetry);
/// Its mirrors as dashed lines, and a cross at a centre of rotation.
[[nodiscard]] Decoration symmetryDecoration(const Symmetry &symmetry);

} // namespace lifewright
