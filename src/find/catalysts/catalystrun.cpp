#include "catalystrun.h"

#include <algorithm>
#include <bit>

namespace lifewright {
namespace {

/// The sparks of the first rounds may differ, but a whole that has not repeated by now is given up.
constexpr int mostRoundsToSettle = 6;

} // namespace

void CatalystRun::add(PlacedShape piece)
{
    const CatalystShape &shape = m_problem->shapeOf(piece);
    shape.addTo(m_board, piece.x, piece.y);
    m_active = {std::min<int>(m_active.begin, piece.y),
                std::max(m_active.end, piece.y + shape.height())};
    m_pieces[m_count] = piece;
    m_wholeAt[m_count++] = m_generation;
}

inline bool CatalystRun::checkPieces()
{
    const CatalystQuery &query = m_problem->query;
    bool areAllWhole = true;
    bool areInTime = true;
    for (std::size_t i = 0; i < m_count; ++i) {
        const PlacedShape piece = m_pieces[i];
        const CatalystShape &shape = m_problem->shapeOf(piece);
        if (shape.isWholeOn(m_board, piece.x, piece.y)) {
            m_wholeAt[i] = m_generation;
            continue;
        }
        areAllWhole = false;
        const int away = m_generation - m_wholeAt[i];
        if (away > query.recovery
            || (m_prunes && shape.isMostlyGoneOn(m_board, piece.x, piece.y))) {
            m_transparent |= 1U << i;
            areInTime = areInTime && smalltilebits::liveCount(m_transparent) <= query.transparent
                        && away <= std::max(query.recovery, CatalystQuery::transparentRecovery);
        }
    }
    if (areAllWhole)
        m_allWholeAt = m_generation;
    return areInTime;
}

void CatalystRun::step()
{
    m_problem->stepper.step(m_board, m_active);
    // Many runs branch from here, so it pays to drop the rows that have emptied.
    m_active = m_board.activeRows();
    ++m_generation;
    static_cast<void>(checkPieces());
}

/// Helping any of `pieces` might be enough, so it only asks to reach the box round them.
CatalystRunEnd CatalystRun::lossOf(unsigned pieces) const
{
    const CatalystQuery &query = m_problem->query;
    // Once the output stands, helping another piece may end the run before this loss.
    if (query.goal == CatalystGoal::Output && m_generation > query.generations)
        return {false, m_generation};
    CellRect box;
    for (std::size_t i = 0; i < m_count; ++i) {
        if ((pieces >> i & 1) == 0)
            continue;
        const CellRect zone = m_problem->shapeOf(m_pieces[i]).zoneAt(m_pieces[i].x, m_pieces[i].y);
        // One that has only now turned out to be mostly gone needs some of its own cells back.
        const bool isGone = query.transparent == 0 && m_generation - m_wholeAt[i] <= query.recovery;
        box = box.united(isGone ? zone.grown(-1) : zone);
    }
    return {false, m_generation, {box.right, box.bottom, box.left, box.top}};
}

Board CatalystRun::piecesAlone() const
{
    Board alone;
    for (const PlacedShape piece : pieces())
        m_problem->shapeOf(piece).addTo(alone, piece.x, piece.y);
    return alone;
}

/// Only an effect on every wrong cell could prevent it.
std::optional<CatalystRunEnd> CatalystRun::mismatch() const
{
    const bool absorbs = m_problem->query.goal == CatalystGoal::Absorb;
    Board wrong = absorbs ? piecesAlone() : m_problem->wanted;
    for (int y = 0; y < Board::side; ++y)
        wrong.row(y) ^= m_board.row(y) & m_problem->judged.row(y);
    const CellRect box = wrong.bounds();
    return box.isEmpty() ? std::nullopt : std::optional(CatalystRunEnd{false, m_generation, box});
}

void CatalystRun::listFailures(const CatalystRunEnd &first, std::vector<CatalystRunEnd> &failures)
{
    const CatalystQuery &query = m_problem->query;
    failures = {first};
    // Where no piece may be transparent, each loss is a failure by itself.
    const unsigned all = query.transparent == 0 ? (1U << m_count) - 1 : 0;
    unsigned listed = 0;
    while (true) {
        for (unsigned lost = m_transparent & all & ~listed; lost != 0; lost &= lost - 1)
            failures.push_back(lossOf(1U << std::countr_zero(lost)));
        listed = m_transparent & all;
        if (m_generation >= query.generations)
            break;
        m_problem->stepper.step(m_board, m_active);
        ++m_generation;
        if (listed != all)
            static_cast<void>(checkPieces());
    }
    if (const auto missed = first.generation < query.generations ? mismatch() : std::nullopt)
        failures.push_back(*missed);
}

/// The failure on the way, if any.
std::optional<CatalystRunEnd> CatalystRun::runTo(int generation)
{
    // Beside an output, gliders may leave. The replay catches any harm from their meeting the rim.
    const bool mayLeave = m_problem->query.goal == CatalystGoal::Output;
    while (m_generation < generation) {
        const bool isInside = m_problem->stepper.step(m_board, m_active);
        ++m_generation;
        if (!checkPieces())
            return lossOf(m_transparent);
        if (!isInside && !mayLeave)
            return CatalystRunEnd{false, m_generation};
    }
    return std::nullopt;
}

CatalystRunEnd CatalystRun::finishPeriod()
{
    const CatalystQuery &query = m_problem->query;
    const int period = query.generations;
    std::optional<Board> before;
    for (int round = m_generation / period + 1; round <= mostRoundsToSettle; ++round) {
        if (const std::optional<CatalystRunEnd> failure = runTo(round * period))
            return *failure;
        if (const std::optional<CatalystRunEnd> failure = mismatch())
            return *failure;
        if (before == m_board) {
            // A piece that is disturbed now must still come back in time.
            const int longest = std::max(query.recovery, CatalystQuery::transparentRecovery);
            return runTo(m_generation + longest + 1)
                .value_or(CatalystRunEnd{true, (round - 1) * period});
        }
        before = m_board;
    }
    return {false, m_generation};
}

CatalystRunEnd CatalystRun::finishOutput()
{
    const CatalystQuery &query = m_problem->query;
    if (const std::optional<CatalystRunEnd> failure = runTo(query.generations))
        return *failure;
    if (const std::optional<CatalystRunEnd> failure = mismatch())
        return *failure;
    const int last = m_generation + std::max(query.recovery, CatalystQuery::transparentRecovery);
    while (m_allWholeAt != m_generation && m_generation < last) {
        if (const std::optional<CatalystRunEnd> failure = runTo(m_generation + 1))
            return *failure;
    }
    return {m_allWholeAt == m_generation, m_generation};
}

CatalystRunEnd CatalystRun::finishAbsorbing()
{
    const Board alone = piecesAlone();
    while (m_generation < m_problem->query.generations) {
        if (const std::optional<CatalystRunEnd> failure = runTo(m_generation + 1))
            return *failure;
        if (m_allWholeAt == m_generation && m_board == alone)
            return {true, m_generation};
    }
    return mismatch().value_or(CatalystRunEnd{true, m_generation});
}

CatalystRunEnd CatalystRun::finish()
{
    switch (m_problem->query.goal) {
    case CatalystGoal::Period:
        return finishPeriod();
    case CatalystGoal::Output:
        return finishOutput();
    case CatalystGoal::Absorb:
        break;
    }
    return finishAbsorbing();
}

} // namespace lifewright
