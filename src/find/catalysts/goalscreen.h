#pragma once

#include "catalystrun.h"

namespace lifewright {

/// Rules out last pieces quickly. It runs each straight to the goal on a `SmallBoard`, with no heed
/// of whether the pieces recover. Nearly all of them miss the goal.
class GoalScreen
{
public:
    /// For pieces that join `run` as it stands. Nothing if it does not fit, or would save no time.
    [[nodiscard]] static std::optional<GoalScreen> of(const CatalystProblem &problem,
                                                      const CatalystRun &run);

    /// False if it cannot tell.
    [[nodiscard]] bool rulesOut(PlacedShape piece) const;

private:
    GoalScreen(const CatalystProblem &problem, const Board &start, const CellRect &window,
               int generations);

    SmallBoard m_start;
    SmallBoard m_wanted;
    SmallBoard m_judged;
    const CatalystProblem *m_problem;
    CellRect m_window;
    int m_generations;
};

} // namespace lifewright
