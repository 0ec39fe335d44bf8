#pragma once

#include "catalystquery.h"
#include "cells/labrule.h"
#include "contacttable.h"
#include "support/result.h"

namespace lifewright {

/// A shape at a place on the board. Those that first react together are tried in this order.
struct PlacedShape
{
    std::int16_t shape = 0;
    std::int8_t y = 0;
    std::int8_t x = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 mistakes the 0 that this compares with.
    friend auto operator<=>(const PlacedShape &, const PlacedShape &) = default;
};

/// A turn or flip of the board that leaves the whole question as it is.
struct ProblemSymmetry
{
    Transform transform;
    /// What each shape becomes.
    std::vector<std::int16_t> shapes;
};

/// A query that has been checked, and moved on to a `Board`.
struct CatalystProblem
{
    [[nodiscard]] static Result<CatalystProblem> of(const CatalystQuery &query);

    [[nodiscard]] const CatalystShape &shapeOf(PlacedShape piece) const
    {
        return shapes[static_cast<std::size_t>(piece.shape)];
    }
    /// Nothing if the image would lie on the rim.
    [[nodiscard]] std::optional<PlacedShape> imageOf(PlacedShape piece,
                                                     const ProblemSymmetry &symmetry) const;

    Board reaction;
    /// At the goal's generation, the cells of `judged` must be those of `wanted`, or else, to
    /// absorb, those of the pieces.
    Board wanted;
    Board judged;

    CatalystQuery query;
    LabRule rule;
    BoardStepper stepper{rule};
    /// Where the board's first cell lies in the query's coordinates.
    CellPos origin;

    std::vector<CatalystShape> shapes;
    int longestZoneSide = 0;
    ContactTable contacts;
    /// The places that are ruled out from the start.
    ShapePlaces barred;
    /// The identity is the first.
    std::vector<ProblemSymmetry> symmetries;
};

} // namespace lifewright
