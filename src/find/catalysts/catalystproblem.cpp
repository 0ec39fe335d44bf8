#include "catalystproblem.h"

#include "cells/orientations.h"
#include "cells/stepper.h"
#include "tree/patternops.h"

#include <algorithm>

namespace lifewright {
namespace {

Status checkCatalystNumbers(const CatalystQuery &query)
{
    const auto refuse = [](std::string text) {
        return Error{ErrorKind::BadInput, std::move(text)};
    };
    if (query.reaction.isEmpty())
        return refuse(message("the reaction has no live cells"));
    if (query.goal == CatalystGoal::Output && query.output.isEmpty())
        return refuse(message("the wanted output has no live cells"));
    if (query.stillLifes.empty() || std::ssize(query.stillLifes) > CatalystQuery::maxStillLifes)
        return refuse(message("name from 1 to %1 still lifes", CatalystQuery::maxStillLifes));
    if (query.count < 1 || query.count > CatalystQuery::maxPieces)
        return refuse(message("a placement has from 1 to %1 pieces", CatalystQuery::maxPieces));
    if (query.generations < 1 || query.generations > CatalystQuery::maxGenerations) {
        return refuse(
            message("the goal is from 1 to %1 generations away", CatalystQuery::maxGenerations));
    }
    if (query.recovery < 0 || query.recovery > CatalystQuery::maxGenerations) {
        return refuse(
            message("recovery takes from 0 to %1 generations", CatalystQuery::maxGenerations));
    }
    return {};
}

Result<std::vector<CatalystShape>> shapesOf(const std::vector<Pattern> &stillLifes,
                                            const LabRule &rule)
{
    Stepper stepper(rule);
    std::vector<SparseCells> forms;
    for (const Pattern &stillLife : stillLifes) {
        const CellRect box = stillLife.bounds();
        if (std::max(box.width(), box.height()) > CatalystQuery::maxPieceSide) {
            return Error{ErrorKind::LimitReached,
                         message("a catalyst is at most %1x%1 cells, and one is %2x%3",
                                 CatalystQuery::maxPieceSide, box.width(), box.height())};
        }
        const SparseCells cells(normalised(stillLife));
        if (cells.isEmpty() || stepper.advanced(cells, 1) != cells) {
            return Error{ErrorKind::BadInput,
                         message("the catalyst of %1 cells is not a still life in %2",
                                 cells.population(), rule.toString())};
        }
        for (const Orientation orientation : allOrientations) {
            SparseCells form = cells.normalised(orientation);
            if (stepper.advanced(form, 1) == form && std::ranges::count(forms, form) == 0)
                forms.push_back(std::move(form));
        }
    }
    std::vector<CatalystShape> shapes;
    shapes.reserve(forms.size());
    for (const SparseCells &form : forms)
        shapes.emplace_back(form);
    return shapes;
}

/// All but the places that keep a shape's cells in `area`, and its zone off the rim.
ShapePlaces placesOutside(std::span<const CatalystShape> shapes, const CellRect &area)
{
    ShapePlaces places(shapes.size());
    for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
        for (int y = 0; y < Board::side; ++y) {
            for (int x = 0; x < Board::side; ++x) {
                const CellRect zone = shapes[shape].zoneAt(x, y);
                if (!Board::area.grown(-1).contains(zone) || !area.contains(zone.grown(-1)))
                    places.row(shape, y) |= std::uint64_t{1} << x;
            }
        }
    }
    return places;
}

std::vector<ProblemSymmetry> problemSymmetries(const CatalystProblem &problem,
                                               const Board &obstacles)
{
    const std::array fixed{problem.reaction.cells(), problem.wanted.cells(), obstacles.cells()};
    const CellRect box = problem.reaction.bounds();
    const CellRect area = problem.query.area.value_or(CellRect{}).translated(-problem.origin);
    std::vector<SparseCells> forms;
    forms.reserve(problem.shapes.size());
    for (const CatalystShape &shape : problem.shapes)
        forms.push_back(shape.cellsAt(-1, -1));

    std::vector<ProblemSymmetry> symmetries;
    for (const Orientation turn : symmetriesOf(problem.rule)) {
        const Transform transform = Transform::inPlace(box, turn);
        const auto stays = [&](const SparseCells &cells) {
            return cells.transformed(transform) == cells;
        };
        if (transform.map(area) != area || !std::ranges::all_of(fixed, stays))
            continue;
        symmetries.push_back({transform});
        for (const SparseCells &form : forms) {
            symmetries.back().shapes.push_back(static_cast<std::int16_t>(
                std::ranges::find(forms, form.normalised(turn)) - forms.begin()));
        }
    }
    return symmetries;
}

} // namespace

std::optional<PlacedShape> CatalystProblem::imageOf(PlacedShape piece,
                                                    const ProblemSymmetry &symmetry) const
{
    const CellRect zone = symmetry.transform.map(shapeOf(piece).zoneAt(piece.x, piece.y));
    if (!Board::area.grown(-1).contains(zone))
        return std::nullopt;
    return PlacedShape{symmetry.shapes[static_cast<std::size_t>(piece.shape)],
                       static_cast<std::int8_t>(zone.top), static_cast<std::int8_t>(zone.left)};
}

Result<CatalystProblem> CatalystProblem::of(const CatalystQuery &query)
{
    const Result<LabRule> rule = LabRule::of(query.rule);
    if (!rule)
        return rule.error();
    if (const Status checked = checkCatalystNumbers(query); !checked)
        return checked.error();
    const Pattern output = query.goal == CatalystGoal::Output ? query.output : Pattern();
    const CellRect box =
        query.reaction.bounds().united(output.bounds()).united(query.area.value_or(CellRect{}));
    if (std::max(box.width(), box.height()) > CatalystQuery::maxSide) {
        return Error{ErrorKind::LimitReached,
                     message("a catalyst search covers at most %1x%1 cells, and this one needs "
                             "%2x%3",
                             CatalystQuery::maxSide, box.width(), box.height())};
    }
    if (!editableArea.contains(box))
        return Error{ErrorKind::LimitReached, message("the reaction is too far from the origin")};
    Result<std::vector<CatalystShape>> shapes = shapesOf(query.stillLifes, *rule);
    if (!shapes)
        return shapes.error();

    CatalystProblem problem{.query = query, .rule = *rule};
    problem.origin = box.centre() - Board::area.centre();
    problem.shapes = std::move(*shapes);
    for (const CatalystShape &shape : problem.shapes)
        problem.longestZoneSide =
            std::max({problem.longestZoneSide, shape.width(), shape.height()});
    const auto onBoard = [&problem](const Pattern &cells) {
        const Pattern near = clipped(cells, Board::area.translated(problem.origin));
        return Board(SparseCells(translated(near, -problem.origin)));
    };
    problem.reaction = onBoard(query.reaction);
    problem.wanted = query.goal == CatalystGoal::Period ? problem.reaction : onBoard(output);
    // Sparks of the round before may touch a reaction that comes back.
    problem.judged = query.goal == CatalystGoal::Period ? problem.wanted : problem.wanted.dilated();
    if (query.goal == CatalystGoal::Absorb)
        problem.judged = Board(SparseCells(Pattern::filled(Board::area)));

    const CellRect area = query.area ? query.area->translated(-problem.origin) : Board::area;
    problem.contacts = ContactTable(problem.shapes, *rule);
    problem.barred = placesOutside(problem.shapes, area);
    const Board obstacles = onBoard(query.obstacles);
    problem.contacts.addContacts(obstacles, obstacles.dilated(), problem.barred);
    problem.contacts.addContacts(problem.reaction, problem.reaction, problem.barred);
    problem.symmetries = problemSymmetries(problem, obstacles);
    return problem;
}

} // namespace lifewright
