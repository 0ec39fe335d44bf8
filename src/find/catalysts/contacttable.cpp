#include "contacttable.h"

#include "rules/neighbourblock.h"

#include <bit>

namespace lifewright {
namespace {

/// The 3x3 cells round one that is not on the rim, in reading order from the lowest bit.
unsigned blockOnBoard(const Board &board, int x, int y)
{
    const auto three = [&](int row) { return board.row(row) >> (x - 1) & 7; };
    return static_cast<unsigned>(three(y - 1) | three(y) << 3 | three(y + 1) << 6);
}

} // namespace

ContactTable::ContactTable(std::span<const CatalystShape> shapes, const LifeRule &rule)
    : m_stamps(blockCount)
{
    std::array<bool, blockCount> next{};
    // The rule's table has its bits in the opposite order, which is a half turn.
    for (unsigned block = 0; block < blockCount; ++block)
        next[block] = rule.table()[orientedBlock(block, Orientation::HalfTurn)];
    for (const CatalystShape &shape : shapes)
        m_height = std::max(m_height, shape.height());

    const std::size_t stride = ShapePlaces::strideFor(shapes.size());
    for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
        const Board inset(shapes[shape].cellsAt(1, 1));
        for (const CellPos cell : shapes[shape].cellsAt(0, 0).dilated(1).cells()) {
            const auto x = static_cast<int>(cell.x);
            const auto y = static_cast<int>(cell.y);
            const auto mark = [&](Stamp &stamp) {
                stamp.resize(static_cast<std::size_t>(m_height) * stride);
                stamp[static_cast<std::size_t>(m_height - 1 - y) * stride + shape] |=
                    std::uint64_t{1} << (Board::side - 1 - x);
            };
            mark(m_stamps[centreBit]);
            const unsigned own = blockOnBoard(inset, x + 1, y + 1);
            const bool isAlive = (own & centreBit) != 0;
            for (unsigned block = 1; block < blockCount; ++block) {
                if ((block & centreBit) == 0 && next[block | own] != (next[block] || isAlive))
                    mark(m_stamps[block]);
            }
        }
    }
}

void ContactTable::addContacts(const Board &board, int y, std::uint64_t cells,
                               ShapePlaces &places) const
{
    constexpr std::uint64_t offRim = ~std::uint64_t{0x8000000000000001};
    if (y < 1 || y >= Board::side - 1)
        return;
    std::uint64_t *const words = &places.row(0, y - m_height + 1);
    for (cells &= offRim; cells != 0; cells &= cells - 1) {
        const int x = std::countr_zero(cells);
        const unsigned block = blockOnBoard(board, x, y);
        const std::span stamp(m_stamps[(block & centreBit) != 0 ? centreBit : block]);
        const int shift = Board::side - 1 - x;
        for (std::size_t i = 0; i < stamp.size(); i += 2) {
            // Reading both before writing either lets the compiler use one vector.
            const std::uint64_t first = words[i] | stamp[i] >> shift;
            const std::uint64_t second = words[i + 1] | stamp[i + 1] >> shift;
            words[i] = first;
            words[i + 1] = second;
        }
    }
}

void ContactTable::addContacts(const Board &board, const Board &where, ShapePlaces &places) const
{
    for (int y = 0; y < Board::side; ++y) {
        if (where.row(y) != 0)
            addContacts(board, y, where.row(y), places);
    }
}

} // namespace lifewright
