#include "goalscreen.h"

#include <algorithm>

namespace lifewright {

GoalScreen::GoalScreen(const CatalystProblem &problem, const Board &start, const CellRect &window,
                       int generations)
    : m_start(SmallBoard::cutFrom(start, window.topLeft())),
      m_wanted(SmallBoard::cutFrom(problem.wanted, window.topLeft())),
      m_judged(SmallBoard::cutFrom(problem.judged, window.topLeft())), m_problem(&problem),
      m_window(window), m_generations(generations)
{}

std::optional<GoalScreen> GoalScreen::of(const CatalystProblem &problem, const CatalystRun &run)
{
    const CatalystQuery &query = problem.query;
    const int generations = query.generations - run.generation() % query.generations;
    // A full run ends once a piece is lost, which takes few generations if it prunes.
    const int worthwhile = run.prunes() ? 12 : 2 * query.recovery;
    if (query.goal == CatalystGoal::Absorb || generations > worthwhile)
        return std::nullopt;
    const CellRect box = run.board().bounds();
    const auto startFor = [](Coord middle) {
        return std::clamp<Coord>(middle - SmallBoard::side / 2 + 1, 0,
                                 Board::side - SmallBoard::side);
    };
    const CellRect window = CellRect::fromSize({startFor(box.centre().x), startFor(box.centre().y)},
                                               SmallBoard::side, SmallBoard::side);
    if (!window.grown(-1).contains(box))
        return std::nullopt;
    return GoalScreen(problem, run.board(), window, generations);
}

bool GoalScreen::rulesOut(PlacedShape piece) const
{
    const CatalystShape &shape = m_problem->shapeOf(piece);
    if (!m_window.contains(shape.zoneAt(piece.x, piece.y)))
        return false;
    SmallBoard board = m_start;
    shape.addTo(board, piece.x - static_cast<int>(m_window.left),
                piece.y - static_cast<int>(m_window.top));
    if (!m_problem->stepper.advance(board, m_generations))
        return false;
    std::uint64_t wrong = 0;
    for (std::size_t i = 0; i < board.words.size(); ++i)
        wrong |= (board.words[i] & m_judged.words[i]) ^ m_wanted.words[i];
    return wrong != 0;
}

} // namespace lifewright
