#include "topology.h"

#include "seams.h"

#include <charconv>

namespace lifewright {
namespace {

/// One size of a suffix, such as `30*+1`.
struct GridSide
{
    Coord size = 0;
    Coord shift = 0;
    bool isTwisted = false;
    std::size_t index = 0;
};

Error gridMistake(std::size_t index, std::string text, ErrorKind kind = ErrorKind::BadInput)
{
    return {kind, std::move(text), 0, static_cast<std::int64_t>(index) + 1};
}

std::optional<Surface> surfaceOfLetter(char letter)
{
    constexpr std::string_view lettersInEnumOrder = "PTKCSptkcs";
    const std::size_t index = lettersInEnumOrder.find(letter);
    if (index == std::string_view::npos)
        return std::nullopt;
    return static_cast<Surface>(index % 5);
}

Result<Coord> readGridNumber(std::string_view text, std::size_t &index)
{
    std::uint64_t value = 0;
    const auto [end, failure] =
        std::from_chars(text.data() + index, text.data() + text.size(), value);
    if (failure == std::errc::invalid_argument)
        return gridMistake(index, message("expected a number in the grid's size, as in T30,20"));
    if (failure != std::errc() || value > Topology::maxSize) {
        return gridMistake(index,
                           message("a grid's sizes and shifts are at most %1", Topology::maxSize),
                           ErrorKind::LimitReached);
    }
    index = static_cast<std::size_t>(end - text.data());
    return static_cast<Coord>(value);
}

Result<GridSide> readGridSide(std::string_view text, std::size_t &index)
{
    const auto skip = [&](char wanted) {
        const bool found = index < text.size() && text[index] == wanted;
        index += found ? 1 : 0;
        return found;
    };
    GridSide side;
    side.index = index;
    const Result<Coord> size = readGridNumber(text, index);
    if (!size)
        return size.error();
    side.size = *size;
    side.isTwisted = skip('*');
    const bool isNegative = skip('-');
    if (isNegative || skip('+')) {
        const Result<Coord> shift = readGridNumber(text, index);
        if (!shift)
            return shift.error();
        side.shift = isNegative ? -*shift : *shift;
    }
    return side;
}

std::optional<Error> mistakeInSides(Surface surface, const GridSide &width, const GridSide &height)
{
    const bool isKlein = surface == Surface::KleinBottle;
    if (width.isTwisted && height.isTwisted && isKlein)
        return gridMistake(height.index, message("a Klein bottle has only one twisted side"));
    if (width.shift != 0 && height.shift != 0)
        return gridMistake(height.index, message("only one side of a grid can be shifted"));
    for (const GridSide &side : {width, height}) {
        if (side.isTwisted && !isKlein)
            return gridMistake(side.index, message("only a Klein bottle (K) takes a twist (*)"));
        if (side.size == 0 && surface != Surface::Flat && surface != Surface::Torus) {
            return gridMistake(side.index,
                               message("only a plane or a torus can have an infinite side (0)"));
        }
        if (side.shift == 0)
            continue;
        if (!isKlein && surface != Surface::Torus)
            return gridMistake(side.index, message("only a torus or a Klein bottle takes a shift"));
        if (width.size == 0 || height.size == 0)
            return gridMistake(side.index, message("a grid with an infinite side takes no shift"));
        if (isKlein && !side.isTwisted) {
            return gridMistake(side.index,
                               message("a Klein bottle can be shifted only on its twisted side"));
        }
    }
    return std::nullopt;
}

Topology normalTopology(Surface surface, const GridSide &width, const GridSide &height)
{
    if (width.size == 0 && height.size == 0)
        return {};
    const bool isHeightSpecial = height.isTwisted || height.shift != 0;
    const GridSide &special = isHeightSpecial ? height : width;
    Topology topology{surface, width.size, height.size};
    if (special.shift != 0) {
        topology.shift = surface == Surface::Torus
                             ? (special.shift % special.size + special.size) % special.size
                             : 1 - special.size % 2;
    }
    if (isHeightSpecial && (special.isTwisted || topology.shift != 0))
        topology.specialEdges = EdgePair::LeftAndRight;
    return topology;
}

} // namespace

Result<Topology> Topology::parse(std::string_view suffix)
{
    if (suffix.empty())
        return Topology();
    const std::optional<Surface> kind = surfaceOfLetter(suffix[0]);
    if (!kind) {
        return gridMistake(0, message("a grid starts with P (plane), T (torus), K (Klein bottle), "
                                      "C (cross-surface) or S (sphere)"));
    }
    std::size_t index = 1;
    const Result<GridSide> across = readGridSide(suffix, index);
    if (!across)
        return across.error();
    Result<GridSide> down = GridSide{across->size, 0, false, across->index};
    if (index < suffix.size() && suffix[index] == ',') {
        if (kind == Surface::Sphere)
            return gridMistake(index, message("a sphere is square and takes one size"));
        down = readGridSide(suffix, ++index);
        if (!down)
            return down.error();
    }
    if (index < suffix.size())
        return gridMistake(index, message("unexpected text after the grid's size"));
    if (kind == Surface::KleinBottle && !across->isTwisted)
        down->isTwisted = true;
    if (const std::optional<Error> mistake = mistakeInSides(*kind, *across, *down))
        return *mistake;
    return normalTopology(*kind, *across, *down);
}

std::string Topology::toString() const
{
    if (isUnbounded())
        return {};
    const auto sideText = [this](Coord size, EdgePair edges) {
        std::string text = std::to_string(size);
        if (edges == specialEdges && surface == Surface::KleinBottle)
            text += '*';
        if (edges == specialEdges && shift != 0)
            text += (shift > 0 ? "+" : "") + std::to_string(shift);
        return text;
    };
    std::string text(1, "PTKCS"[static_cast<int>(surface)]);
    text += sideText(width, EdgePair::TopAndBottom);
    if (surface != Surface::Sphere)
        text += ',' + sideText(height, EdgePair::LeftAndRight);
    return text;
}

std::string Topology::surfaceName() const
{
    const std::array names{message("plane"), isFinite() ? message("torus") : message("tube"),
                           message("Klein bottle"), message("cross-surface"), message("sphere")};
    return names.at(static_cast<std::size_t>(surface));
}

std::string Topology::inWords() const
{
    if (isUnbounded())
        return message("infinite plane");
    const auto side = [](Coord cells) { return cells == 0 ? "∞" : std::to_string(cells); };
    return side(width) + "×" + side(height) + " " + surfaceName();
}

CellRect Topology::area() const
{
    using Limits = std::numeric_limits<Coord>;
    const auto first = [](Coord size) { return size == 0 ? Limits::min() : -(size / 2); };
    const auto last = [](Coord size) { return size == 0 ? Limits::max() : size - 1 - size / 2; };
    return {first(width), first(height), last(width), last(height)};
}

std::optional<CellPos> Topology::neighbourSource(CellPos cell) const
{
    return wrapped(cell, *this);
}

} // namespace lifewright
