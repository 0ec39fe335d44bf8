#include "documentdecorations.h"

#include "piece.h"
#include "selection.h"
#include "tools/tool.h"

namespace lifewright {

Decoration selectionDecoration(const Selection &selection, bool hasHandles)
{
    if (selection.isEmpty())
        return {};
    Decoration decoration{.cells = {{selection.mask, &Theme::selection, 44, Tint::Shape::Region}},
                          .caption = Tool::tr("Selection: %1").arg(sizeText(selection.box)),
                          .depth = 20};
    if (selection.isRectangle())
        decoration.boxes.push_back(
            {.box = selection.box, .colour = &Theme::selection, .hasHandles = hasHandles});
    return decoration;
}

Decoration pieceDecoration(const Piece &piece, const Symmetry &symmetry)
{
    Decoration decoration{.depth = 40};
    if (piece.mode == PasteMode::Copy || piece.mode == PasteMode::And)
        decoration.cells.push_back({Pattern::filled(piece.placedBox()), &Theme::dead, 190});
    for (std::size_t mark = 0; mark < Theme::marks.size(); ++mark) {
        decoration.cells.push_back({.cells = piece.annotations.*Annotations::markLayers.at(mark),
                                    .colour = Theme::marks.at(mark),
                                    .alpha = 170,
                                    .offset = piece.at});
    }
    decoration.floatingLabels = translated(piece.annotations.labels, piece.at);
    // In these modes the result depends on the cell beneath, so leave it visible.
    const bool showsBeneath = piece.mode == PasteMode::Xor || piece.mode == PasteMode::And;
    decoration.cells.push_back(Decoration::Cells::inStates(piece.cells, &Theme::piece,
                                                           showsBeneath ? 150 : 235, piece.at));
    if (symmetry.kind != Symmetry::Kind::None && piece.cells.tileCount() <= 64) {
        const CellStates placed = piece.placedCells();
        decoration.cells.push_back(Decoration::Cells::inStates(
            symmetry.applied(placed) - placed.occupied(), &Theme::piece, 150));
    }
    for (const Transform &image : symmetry.transforms())
        decoration.boxes.push_back(
            {image.map(piece.placedBox()), &Theme::piece, Decoration::Box::Style::Dashed});
    decoration.caption = Tool::tr("Click to place, Esc to cancel");
    return decoration;
}

Decoration symmetryDecoration(const Symmetry &symmetry)
{
    Decoration decoration{.depth = 15};
    const CellPos half = symmetry.halfSteps();
    const QPointF shift(-0.5 * static_cast<double>(half.x), -0.5 * static_cast<double>(half.y));
    const auto addMirror = [&](CellPos direction) {
        decoration.lines.push_back({symmetry.cell, symmetry.cell + direction, &Theme::guide,
                                    Decoration::Line::Extent::Endless, true, shift});
    };
    for (const Transform &image : symmetry.transforms()) {
        if (image.orientation == Orientation::FlipLeftRight)
            addMirror({0, 1});
        else if (image.orientation == Orientation::FlipTopBottom)
            addMirror({1, 0});
        else if (image.orientation == Orientation::Transpose)
            addMirror({1, 1});
        else if (image.orientation == Orientation::AntiTranspose)
            addMirror({1, -1});
    }
    if (symmetry.kind != Symmetry::Kind::None && decoration.lines.empty()) {
        for (const CellPos arm : {CellPos{3, 0}, CellPos{0, 3}})
            decoration.lines.push_back(
                {.from = symmetry.cell - arm, .to = symmetry.cell + arm, .shift = shift});
    }
    return decoration;
}

} // namespace lifewright
