#pragma once

#include "cells/sparsecells.h"
#include "logic/rulecircuit.h"

#include <array>
#include <cstdint>

namespace lifewright {

/// The rows from `begin` up to, but not including, `end`.
struct RowSpan
{
    int begin = 0;
    int end = 0;
};

/// 64x64 cells from (0, 0), a word a row, for searches that step a small reaction millions of
/// times. All beyond it is dead, so it is exact only until a live cell reaches the rim.
class alignas(64) Board
{
public:
    static constexpr int side = 64;
    static constexpr CellRect area{0, 0, side - 1, side - 1};

    Board() = default;
    /// Cells beyond the board are left out.
    explicit Board(const SparseCells &cells);

    /// `y` may be up to eight rows beyond the board, where the rows are empty and must stay so.
    [[nodiscard]] std::uint64_t &row(int y) { return m_words[indexOf(y)]; }
    [[nodiscard]] const std::uint64_t &row(int y) const { return m_words[indexOf(y)]; }

    [[nodiscard]] SparseCells cells() const;
    [[nodiscard]] CellRect bounds() const;
    /// The rows in which a cell may be alive a generation from now.
    [[nodiscard]] RowSpan activeRows() const;
    /// Every cell within one king's move of a live one.
    [[nodiscard]] Board dilated() const;

    friend bool operator==(const Board &, const Board &) = default;

private:
    static constexpr int padding = 8;

    [[nodiscard]] static std::size_t indexOf(int y)
    {
        const int index = y + padding;
        return static_cast<std::size_t>(index);
    }

    std::array<std::uint64_t, side + 2 * padding> m_words{};
};

/// 32x32 cells, which fit in the processor's registers and so step faster than a `Board`.
struct alignas(64) SmallBoard
{
    static constexpr int side = 32;
    static constexpr int wordCount = side / 2;

    /// The part of `board` from `corner`, which leaves room for all of it.
    [[nodiscard]] static SmallBoard cutFrom(const Board &board, CellPos corner);

    void addToRow(int y, std::uint32_t cells)
    {
        const auto row = static_cast<unsigned>(y);
        words[row % wordCount] |= std::uint64_t{cells} << (row / wordCount * side);
    }

    /// The upper rows are in the low halves of the words, and the lower rows in the high halves.
    std::array<std::uint64_t, wordCount> words{};
};

/// Advances boards in a rule without B0. Safe from any thread.
class BoardStepper
{
public:
    explicit BoardStepper(const LifeRule &rule);

    /// One generation. False if a live cell is then on the rim.
    bool step(Board &board) const
    {
        RowSpan active = board.activeRows();
        return step(board, active);
    }
    /// Quicker in a loop. `active` holds at least the board's active rows, and grows so that it
    /// still does.
    bool step(Board &board, RowSpan &active) const
    {
        return m_kernels.step(&board.row(0), active, m_circuit);
    }
    /// The rim must be empty. False, with the board spoilt, if a live cell reaches it on the way.
    bool advance(SmallBoard &board, int generations) const
    {
        return m_kernels.advanceSmall(board, generations, m_circuit);
    }

    struct Kernels
    {
        bool (*step)(std::uint64_t *rows, RowSpan &active, const RuleCircuit &circuit);
        bool (*advanceSmall)(SmallBoard &board, int generations, const RuleCircuit &circuit);
    };

private:
    RuleCircuit m_circuit;
    Kernels m_kernels;
};

} // namespace lifewright
