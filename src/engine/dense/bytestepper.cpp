#include "bytestepper.h"

#include <cstring>

namespace lifewright::dense {

namespace {

/// In pieces of a fixed size, the last of which may overlap: the rows are too short for `memcpy`.
template<std::size_t Piece>
void copyRows(const std::uint8_t *from, Coord fromStride, std::uint8_t *to, std::size_t toStride,
              std::size_t width, Coord height)
{
    if constexpr (Piece > 1) {
        if (width < Piece) {
            copyRows<Piece / 2>(from, fromStride, to, toStride, width, height);
            return;
        }
    }
    const std::size_t last = width - Piece;
    for (Coord y = 0; y < height; ++y) {
        const std::uint8_t *row = from + y * fromStride;
        for (std::size_t x = 0; x < last; x += Piece)
            std::memcpy(to + x, row + x, Piece);
        std::memcpy(to + last, row + last, Piece);
        to += toStride;
    }
}

} // namespace

ByteStepper::ByteStepper(const Rule &rule, int level)
    : DenseStepper({.range = rule.range(),
                    .level = level,
                    .words = ((std::size_t{1} << (2 * level)) + slack) / sizeof(std::uint64_t),
                    .layers = layersForStates(rule.stateCount())}),
      side(std::size_t{1} << level)
{}

void ByteStepper::store(const StateTiles &states, CellPos corner, std::uint64_t *tile) const
{
    spreadStates(states, layout.layers, cellAt(tile, corner.x, corner.y), side);
}

void ByteStepper::fetch(const std::uint64_t *tile, CellPos corner, StateTiles &states) const
{
    gatherStates(cellAt(tile, corner.x, corner.y), side, layout.layers, states);
}

const std::uint8_t *ByteStepper::gather(const CellRect &window, std::size_t stride,
                                        std::span<const Source> sources)
{
    const std::size_t size = stride * static_cast<std::size_t>(window.height()) + slack;
    m_around.resize(std::max(m_around.size(), size));
    std::memset(m_around.data(), 0, size);
    for (const auto &[words, area, toSource] : sources) {
        const auto *cells = reinterpret_cast<const std::uint8_t *>(words);
        const auto indexOf = [&, toTile = toSource](Coord x, Coord y) {
            const CellPos from = toTile.map(CellPos{x, y});
            return (from.y << layout.level) + from.x;
        };
        const Coord first = indexOf(area.left, area.top);
        const Coord across = indexOf(area.left + 1, area.top) - first;
        const Coord down = indexOf(area.left, area.top + 1) - first;
        const Coord width = area.width();
        std::uint8_t *row = m_around.data() + (area.top - window.top) * static_cast<Coord>(stride)
                            + (area.left - window.left);
        const Coord height = area.height();
        if (across == 1) {
            copyRows<16>(cells + first, down, row, stride, static_cast<std::size_t>(width), height);
            continue;
        }
        for (Coord x = 0; x < width; ++x)
            copyRows<1>(cells + first + x * across, down, row + x, stride, 1, height);
    }
    return m_around.data();
}

} // namespace lifewright::dense
