#pragma once

#include "catalystproblem.h"

#include <array>
#include <optional>
#include <vector>

namespace lifewright {

/// How a run ended.
struct CatalystRunEnd
{
    bool isSuccess = false;
    int generation = 0;
    /// To prevent a failure, one more piece must have an effect by `generation` that reaches at
    /// least as far left as `left`, as far right as `right`, and so on. It is not a true box.
    CellRect toReach{Board::side, Board::side, 0, 0};
};

/// The reaction and the pieces so far, at one generation, held to the limits of the query.
class CatalystRun
{
public:
    /// With `prunes`, a piece that is mostly gone counts as transparent.
    CatalystRun(const CatalystProblem &problem, bool prunes)
        : m_board(problem.reaction), m_active(m_board.activeRows()), m_problem(&problem),
          m_prunes(prunes)
    {}

    [[nodiscard]] const Board &board() const { return m_board; }
    [[nodiscard]] bool prunes() const { return m_prunes; }
    [[nodiscard]] int generation() const { return m_generation; }
    [[nodiscard]] std::span<const PlacedShape> pieces() const { return {m_pieces.data(), m_count}; }

    /// The piece has made no difference so far, so it might have stood there from the start.
    void add(PlacedShape piece);
    /// One generation of a run that is known to last so long.
    void step();
    /// Goes on with no more pieces until the goal is met or missed.
    [[nodiscard]] CatalystRunEnd finish();
    /// After `finish` has given `first`, goes on to the goal. `failures` gets the ways in which the
    /// run fails, of which one more piece would have to prevent each.
    void listFailures(const CatalystRunEnd &first, std::vector<CatalystRunEnd> &failures);

private:
    /// False once too many pieces have been away for too long.
    [[nodiscard]] bool checkPieces();
    [[nodiscard]] Board piecesAlone() const;
    [[nodiscard]] CatalystRunEnd lossOf(unsigned pieces) const;
    [[nodiscard]] std::optional<CatalystRunEnd> mismatch() const;
    [[nodiscard]] std::optional<CatalystRunEnd> runTo(int generation);
    [[nodiscard]] CatalystRunEnd finishPeriod();
    [[nodiscard]] CatalystRunEnd finishOutput();
    [[nodiscard]] CatalystRunEnd finishAbsorbing();

    Board m_board;
    RowSpan m_active;
    const CatalystProblem *m_problem;
    std::array<PlacedShape, CatalystQuery::maxPieces> m_pieces{};
    /// The latest generation at which each piece was whole.
    std::array<int, CatalystQuery::maxPieces> m_wholeAt{};
    std::size_t m_count = 0;
    int m_generation = 0;
    int m_allWholeAt = 0;
    /// A bit for each piece that has had to count as transparent.
    unsigned m_transparent = 0;
    bool m_prunes;
};

} // namespace lifewright
