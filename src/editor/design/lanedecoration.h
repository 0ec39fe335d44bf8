#pragma once

#include "canvas/decoration.h"
#include "parts/trajectory.h"

namespace lifewright {

/// Adds the two edges of a ship's lane, from where it is (moved by `offset`) onwards.
/// `length` is in steps of its heading.
inline void addLane(Decoration &decoration, const Trajectory &trajectory, CellPos offset = {},
                    std::optional<Coord> length = {})
{
    using Extent = Decoration::Line::Extent;
    const CellPos step = trajectory.heading();
    const CellPos reach{step.x * length.value_or(1), step.y * length.value_or(1)};
    const CellPos from = trajectory.anchor + offset;
    for (const Vector edge : {trajectory.leftEdge, trajectory.rightEdge}) {
        decoration.lines.push_back({from, from + reach, &Theme::guide,
                                    length ? Extent::Segment : Extent::Ray, true,
                                    QPointF(edge.x, edge.y)});
    }
}

} // namespace lifewright
