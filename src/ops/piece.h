#pragma once

#include "tree/patternops.h"
#include "universe.h"

#include <QString>

namespace lifewright {

/// Cells that float above a document until they are placed.
struct Piece
{
    /// Users' text. The undo entry is "Place <name>", or "Paste" without one.
    QString name;
    /// About the piece's own origin, where the cursor holds it.
    CellStates cells;
    /// What Copy and And act on, in the same coordinates.
    CellRect box;
    /// Where the piece's origin is in the document.
    CellPos at;
    PasteMode mode = PasteMode::Or;
    /// `cells` is `firstPhase` after `phase` generations. A turn or flip applies to both.
    CellStates firstPhase;
    std::int64_t phase = 0;
    /// Marks and labels that came with pasted cells, in the same coordinates. Placing adds them.
    Annotations annotations;
    /// The name, author and comments that came with pasted cells, for an empty document to take.
    std::shared_ptr<const Description> description;

    /// Held by its middle. It moves the cells, so make a large one in a job.
    [[nodiscard]] static Piece of(const QString &name, const CellStates &cells);

    [[nodiscard]] CellStates placedCells() const { return translated(cells, at); }
    [[nodiscard]] CellRect placedBox() const { return box.translated(at); }
};

/// Of the cells and the annotations' layers together. Labels count only if there is nothing else.
[[nodiscard]] CellRect boundsWithAnnotations(const Universe &universe);
/// All its cells and annotations, held by their middle and named as the pattern is. It moves the
/// cells, so make a large one in a job.
[[nodiscard]] Piece pieceOf(const Universe &universe);
/// Turned about the point where it is held.
[[nodiscard]] Piece turned(const Piece &piece, Orientation orientation);

/// The type of a drag that carries a pattern, as the bytes of a file in any format that we read.
inline constexpr char patternMimeType[] = "application/x-lifewright-pattern";

} // namespace lifewright
