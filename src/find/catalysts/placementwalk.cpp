#include "placementwalk.h"

#include "goalscreen.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace lifewright {
namespace {

/// What the zone of a piece that first reacts `now` must reach, on the terms of `toReach`, to
/// prevent all of `failures`. Its first effect is within the zone, a generation later.
CellRect zoneMustReach(std::span<const CatalystRunEnd> failures, int now)
{
    CellRect edges = CatalystRunEnd().toReach;
    for (const auto &[isSuccess, generation, toReach] : failures) {
        const int spread = generation - now - 1;
        edges = {std::min(edges.left, toReach.left + spread),
                 std::min(edges.top, toReach.top + spread),
                 std::max(edges.right, toReach.right - spread),
                 std::max(edges.bottom, toReach.bottom - spread)};
    }
    return edges;
}

} // namespace

PlacementWalk::PlacementWalk(const CatalystProblem &problem, int count, Guide guide,
                             const Progress &progress)
    : m_problem(problem), m_guide(std::move(guide)), m_progress(progress),
      m_levels(static_cast<std::size_t>(count),
               Level{.tried = problem.barred, .contacts = ShapePlaces(problem.shapes.size())})
{}

void PlacementWalk::run()
{
    CatalystRun start(m_problem, m_levels.size() > 2 && !m_problem.query.isThorough);
    addPiece(start, 0);
}

/// Starts a level from the one above, where `piece` has just been added.
void PlacementWalk::inherit(PlacedShape piece, std::size_t depth)
{
    const Level &above = m_levels[depth - 1];
    Level &level = m_levels[depth];
    level.envelope = above.envelope;
    level.before = above.before;
    level.tried = above.tried;
    // A place that reacts with the piece alone could not have been there from the start.
    Board alone;
    m_problem.shapeOf(piece).addTo(alone, piece.x, piece.y);
    m_problem.contacts.addContacts(alone, alone.dilated(), level.tried);
}

/// Fills `level.contacts` from the cells in `box`, and gives the rows of it that may be in use.
RowSpan PlacementWalk::findContacts(const Board &board, const CellRect &box, Level &level) const
{
    const auto changed = [&](int y) { return board.row(y) ^ level.before.row(y); };
    const std::uint64_t columns = lowBits(static_cast<int>(box.width())) << box.left;
    RowSpan rows;
    for (auto y = static_cast<int>(box.top); y <= box.bottom; ++y) {
        const std::uint64_t near = changed(y - 1) | changed(y) | changed(y + 1);
        const std::uint64_t cells =
            (near | near << 1 | near >> 1) & columns & ~level.envelope.row(y);
        if (cells == 0)
            continue;
        m_problem.contacts.addContacts(board, y, cells, level.contacts);
        rows = {rows.end == 0 ? y - m_problem.contacts.height() + 1 : rows.begin, y + 1};
    }
    return rows;
}

/// A piece reacts before this generation, or is of no use.
int PlacementWalk::lastChanceFor(const CatalystRunEnd &end, std::size_t depth) const
{
    const CatalystQuery &query = m_problem.query;
    if (query.goal != CatalystGoal::Period)
        return std::min(query.generations, end.generation);
    // What the first round leaves behind may meet a piece only in the second. That hardly ever
    // holds for all of several pieces.
    const int rounds = depth == 0 && m_levels.size() > 1 && !query.isThorough ? 1 : 2;
    return std::min(rounds * query.generations,
                    end.generation + (end.isSuccess ? query.generations : 0));
}

void PlacementWalk::addPiece(CatalystRun &run, std::size_t depth)
{
    CatalystRun ahead = run;
    const CatalystRunEnd end = ahead.finish();
    std::span<const CatalystRunEnd> failures;
    if (depth + 1 == m_levels.size() && !end.isSuccess && m_guide.rulesOutEarly) {
        ahead.listFailures(end, m_failures);
        failures = m_failures;
    }
    const int start = run.generation();
    const int lastChance = lastChanceFor(end, depth);
    Level &level = m_levels[depth];
    for (; run.generation() < lastChance && !isStopped(); run.step()) {
        const CellRect edges = zoneMustReach(failures, run.generation());
        const int side = m_problem.longestZoneSide - 1;
        const CellRect inReach{edges.right - side, edges.bottom - side, edges.left + side,
                               edges.top + side};
        if (edges.right - edges.left > side || edges.bottom - edges.top > side)
            break;
        if (depth > 0 && run.generation() == start)
            inherit(run.pieces().back(), depth);
        const RowSpan rows = findContacts(run.board(), inReach.intersected(Board::area), level);
        tryContacts(run, rows, edges, depth);
        level.contacts.clear(rows);
        level.before = run.board();
        for (int y = 0; y < Board::side; ++y)
            level.envelope.row(y) |= run.board().row(y);
    }
}

/// Gives a turn to each new contact whose zone reaches `edges`. One that is out of reach now will
/// stay so, and need not be marked as tried.
void PlacementWalk::tryContacts(const CatalystRun &run, RowSpan rows, const CellRect &edges,
                                std::size_t depth)
{
    Level &level = m_levels[depth];
    const bool isLast = depth + 1 == m_levels.size();
    const auto screen =
        isLast && m_guide.rulesOutEarly ? GoalScreen::of(m_problem, run) : std::nullopt;
    const auto firstColumns = [](Coord count) {
        return lowBits(static_cast<int>(std::clamp<Coord>(count, 0, Board::side)));
    };
    for (std::size_t shape = 0; shape < m_problem.shapes.size(); ++shape) {
        const CatalystShape &form = m_problem.shapes[shape];
        const std::uint64_t columns =
            firstColumns(edges.left + 1) & ~firstColumns(edges.right - form.width() + 1);
        const int top =
            std::max({0, rows.begin, static_cast<int>(edges.bottom) - form.height() + 1});
        const int end = std::min(rows.end, static_cast<int>(edges.top) + 1);
        for (int y = top; y < end; ++y) {
            std::uint64_t &tried = level.tried.row(shape, y);
            std::uint64_t fresh = level.contacts.row(shape, y) & columns & ~tried;
            for (; fresh != 0 && !isStopped(); fresh &= fresh - 1) {
                const int x = std::countr_zero(fresh);
                // One at a time, so that the piece can be joined by those that follow it.
                tried |= std::uint64_t{1} << x;
                const PlacedShape piece{static_cast<std::int16_t>(shape),
                                        static_cast<std::int8_t>(y), static_cast<std::int8_t>(x)};
                if (!screen || !screen->rulesOut(piece))
                    takeTurn(run, piece, depth);
            }
        }
    }
}

/// Tries the piece, unless another thread has it or it was done before the search was stopped.
void PlacementWalk::takeTurn(const CatalystRun &run, PlacedShape piece, std::size_t depth)
{
    if (depth == 0) {
        const auto isEarlier = [&](const ProblemSymmetry &symmetry) {
            return m_problem.imageOf(piece, symmetry).value_or(piece) < piece;
        };
        if (std::ranges::any_of(m_problem.symmetries, isEarlier))
            return;
        const std::size_t number = m_firstPieces++;
        m_secondPiecesDone = m_guide.take(number);
        if (!m_secondPiecesDone)
            return;
        m_secondPieces = 0;
        tryPiece(run, piece, depth);
        if (!isStopped())
            m_guide.finished(number);
    } else if (depth > 1) {
        tryPiece(run, piece, depth);
    } else if (++m_secondPieces > *m_secondPiecesDone) {
        tryPiece(run, piece, depth);
        if (!isStopped())
            *m_secondPiecesDone = m_secondPieces;
    }
}

void PlacementWalk::tryPiece(const CatalystRun &run, PlacedShape piece, std::size_t depth)
{
    CatalystRun next = run;
    next.add(piece);
    if (depth + 1 < m_levels.size())
        addPiece(next, depth + 1);
    else if (const CatalystRunEnd end = next.finish(); end.isSuccess)
        m_isRefused = !m_guide.found(next.pieces(), end.generation);
}

} // namespace lifewright
