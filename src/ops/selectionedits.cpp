#include "selectionedits.h"

#include "drawing/labeledits.h"
#include "engine.h"
#include "randomfill.h"
#include "topology/seams.h"

namespace lifewright {
namespace {

/// `base` with the annotations' layers of `top` added, over any seams.
template<typename Layered>
Universe withAnnotationsOf(const Layered &top, Universe base)
{
    for (const auto colour : Annotations::markLayers) {
        const Pattern marks = wrapped(top.annotations.*colour, base.topology);
        for (const auto other : Annotations::markLayers)
            base.annotations.*other = base.annotations.*other - marks;
    }
    for (const auto layer : Annotations::layers)
        base.annotations.*layer =
            base.annotations.*layer | wrapped(top.annotations.*layer, base.topology);
    return base;
}

Error beyondEditableArea()
{
    return {ErrorKind::LimitReached, message("cells cannot be put more than 2^62 from the origin")};
}

/// The part of the unrolled plane that shows some copy of the grid.
CellRect reachableArea(const Topology &topology)
{
    return topology.surface == Surface::Flat ? topology.area().intersected(editableArea)
                                             : editableArea;
}

} // namespace

Edit clearAll(std::string name)
{
    const auto clear = [](Universe &universe) {
        universe.cells = {};
        universe.annotations = {};
        universe.ages = {};
        universe.generation = 0;
    };
    return Edit::instant(std::move(name), clear);
}

Edit clearInside(std::string name, const Selection &selection)
{
    const auto clear = [selection](Universe universe, Progress &) -> Result<Universe> {
        universe.annotations.labels = filteredLabels(universe, selection, false);
        const Pattern mask = wrapped(selection.mask, universe.topology);
        return mapLayers(universe, [&](const Pattern &layer) { return layer - mask; });
    };
    return {std::move(name), clear, isQuickToEdit(selection.box)};
}

Edit clearOutside(std::string name, const Selection &selection)
{
    const auto clear = [selection](Universe universe, Progress &) -> Result<Universe> {
        universe.annotations.labels = filteredLabels(universe, selection, true);
        const Pattern mask = wrapped(selection.mask, universe.topology);
        return mapLayers(universe, [&](const Pattern &layer) { return layer & mask; });
    };
    return {std::move(name), clear, isQuickToEdit(selection.box)};
}

Edit moveSelected(std::string name, const Selection &selection, const Transform &transform,
                  bool keepsOriginal)
{
    const auto move = [=](const Universe &universe, Progress &) -> Result<Universe> {
        const Topology &topology = universe.topology;
        if (!editableArea.contains(transform.map(selection.box)))
            return beyondEditableArea();
        const Universe moved = transformedLayers(selectedPart(universe, selection), transform);
        if (!reachableArea(topology).contains(moved.cells.bounds()))
            return Error{ErrorKind::BadInput,
                         message("that would push live cells over the edge of the grid")};

        const Pattern vacated = keepsOriginal ? Pattern() : wrapped(selection.mask, topology);
        Universe rest = mapLayers(universe, [&](const Pattern &layer) { return layer - vacated; });
        rest.cells = rest.cells | wrapped(moved.cells, topology);
        if (keepsOriginal)
            return withLabels(withAnnotationsOf(moved, rest), moved.annotations.labels);
        rest.annotations.labels = labelsAfterMove(universe, selection, transform);
        return withAnnotationsOf(moved, rest);
    };
    return {std::move(name), move, isQuickToEdit(selection.box)};
}

Edit fillAtRandom(std::string name, const Selection &selection, double density, std::uint64_t seed)
{
    const auto fill = [=](const Universe &universe, Progress &progress) -> Result<Universe> {
        const Result<Pattern> soup = randomFill(selection.box, density, seed, progress);
        if (!soup)
            return soup.error();
        return Edit::paste({}, *soup & selection.mask, PasteMode::Copy, selection.mask)
            .change(universe, progress);
    };
    return {std::move(name), fill, isQuickToEdit(selection.box)};
}

Edit advanceOneSide(std::string name, const Selection &selection, Side side,
                    const EngineOptions &options)
{
    const auto advance = [=](Universe universe, Progress &progress) -> Result<Universe> {
        const Pattern mask = wrapped(selection.mask, universe.topology);
        const auto onSide = [&](const CellStates &cells) {
            return side == Side::Inside ? cells & mask : cells - mask;
        };
        Universe moving = universe;
        moving.cells = onSide(universe.cells);
        const Result<Universe> next = advanced(moving, 1, progress, options);
        if (!next)
            return next.error();
        universe.cells = (universe.cells - moving.cells.occupied()) | onSide(next->cells);
        return universe;
    };
    return {std::move(name), advance};
}

Edit placePiece(std::string name, const Piece &piece, const Symmetry &symmetry)
{
    const auto place = [=](const Universe &before, Progress &progress) -> Result<Universe> {
        if (!piece.cells.fitsCoordinates()
            || !editableArea.contains(piece.cells.bounds().translated(piece.at)))
            return beyondEditableArea();
        const Piece placed =
            mapLayers(Piece{.annotations = piece.annotations}, [&](const Pattern &layer) {
                return symmetry.applied(translated(layer, piece.at));
            });
        Result<Universe> labelled = withLabels(withAnnotationsOf(placed, before),
                                               translated(piece.annotations.labels, piece.at));
        if (!labelled)
            return labelled.error();
        if (piece.description && before.cells.isEmpty() && before.annotations.isEmpty())
            labelled->description = piece.description;
        const bool hasFootprint = piece.mode == PasteMode::Copy || piece.mode == PasteMode::And;
        const Pattern footprint = hasFootprint ? Pattern::filled(piece.placedBox()) : Pattern();
        return Edit::paste({}, symmetry.applied(piece.placedCells()), piece.mode,
                           symmetry.applied(footprint))
            .change(*labelled, progress);
    };
    return {std::move(name), place, isQuickToEdit(piece.box.united(piece.cells.bounds()))};
}

} // namespace lifewright
