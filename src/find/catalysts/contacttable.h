#pragma once

#include "catalystshape.h"

#include <algorithm>
#include <span>
#include <vector>

namespace lifewright {

/// For each shape, a set of places on the board.
class ShapePlaces
{
public:
    ShapePlaces() = default;
    explicit ShapePlaces(std::size_t shapes)
        : m_stride(strideFor(shapes)), m_words(m_stride * (rowsAbove + Board::side))
    {}

    /// A bit for each x. `y` may lie above the board by as much as a zone's height.
    [[nodiscard]] std::uint64_t &row(std::size_t shape, int y)
    {
        return m_words[static_cast<std::size_t>(y + rowsAbove) * m_stride + shape];
    }
    /// Empties these rows of every shape.
    void clear(RowSpan rows)
    {
        std::fill_n(&row(0, rows.begin), static_cast<std::size_t>(rows.end - rows.begin) * m_stride,
                    0);
    }

    /// The same row of all shapes lies together, in pairs of words that one instruction can handle.
    [[nodiscard]] static std::size_t strideFor(std::size_t shapes) { return shapes + shapes % 2; }

private:
    static constexpr int rowsAbove = CatalystShape::maxZoneSide;

    std::size_t m_stride = 0;
    std::vector<std::uint64_t> m_words;
};

/// Tells from which places shapes make contact with a cell: touch it if it is alive, or else change
/// what becomes of it.
class ContactTable
{
public:
    ContactTable() = default;
    ContactTable(std::span<const CatalystShape> shapes, const LifeRule &rule);

    /// Adds the places that make contact with `board` at one of the `cells` of row `y`. Cells on
    /// the rim do not count.
    void addContacts(const Board &board, int y, std::uint64_t cells, ShapePlaces &places) const;
    /// The same for all the cells of `where`.
    void addContacts(const Board &board, const Board &where, ShapePlaces &places) const;

    /// That of the tallest zone.
    [[nodiscard]] int height() const { return m_height; }

private:
    /// The last rows of a `ShapePlaces`, with the contacts of a cell in the board's last corner.
    using Stamp = std::vector<std::uint64_t>;

    int m_height = 0;
    /// For each 3x3 block. That of a lone live cell serves for every live cell.
    std::vector<Stamp> m_stamps;
};

} // namespace lifewright
