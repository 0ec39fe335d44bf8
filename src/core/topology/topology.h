#pragma once

#include "geometry.h"
#include "support/result.h"

#include <optional>
#include <string>
#include <string_view>

namespace lifewright {

enum class Surface : std::uint8_t { Flat, Torus, KleinBottle, CrossSurface, Sphere };
enum class EdgePair : std::uint8_t { TopAndBottom, LeftAndRight };

/// The size of a universe and how its edges join. The default is the infinite plane.
struct Topology
{
    static constexpr Coord maxSize = 2'000'000'000;

    Surface surface = Surface::Flat;
    /// 0 is infinite, on a plane or a torus only.
    Coord width = 0;
    Coord height = 0;
    /// The edges that are shifted on a torus, or twisted (and perhaps shifted) on a Klein bottle.
    EdgePair specialEdges = EdgePair::TopAndBottom;
    Coord shift = 0;

    [[nodiscard]] static Topology torus(Coord width, Coord height)
    {
        return {Surface::Torus, width, height};
    }
    /// What follows the colon of a rule, such as `T30,20`. The result is in normal form.
    [[nodiscard]] static Result<Topology> parse(std::string_view suffix);
    /// Without the colon; empty for the infinite plane.
    [[nodiscard]] std::string toString() const;
    /// Such as "torus" or "Klein bottle".
    [[nodiscard]] std::string surfaceName() const;
    /// Such as "30×20 torus", for a sentence.
    [[nodiscard]] std::string inWords() const;

    [[nodiscard]] bool isUnbounded() const { return width == 0 && height == 0; }
    [[nodiscard]] bool isFinite() const { return width != 0 && height != 0; }
    /// The cells of the grid. An infinite side spans every 64-bit coordinate.
    [[nodiscard]] CellRect area() const;
    /// The grid cell that a neighbour at `cell` reads as, or none where it reads as dead.
    /// `cell` is in the grid, or at most one step outside it.
    [[nodiscard]] std::optional<CellPos> neighbourSource(CellPos cell) const;

    friend bool operator==(const Topology &, const Topology &) = default;
};

} // namespace lifewright
