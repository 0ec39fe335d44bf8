#pragma once

#include "lessons.h"

namespace lifewright {

/// Why a step is not done, although the user has done something.
enum class Slip : std::uint8_t { None, StrayCell, OtherChange };

/// How far the user has come with one step.
struct StepAttempt
{
    /// The design as the step began.
    Universe start;
    LessonView view;
    /// Not so with a wide pencil or a mirror image.
    bool drawsOneCellAClick = true;
};

struct StepFinding
{
    bool isDone = false;
    Slip slip = Slip::None;
    /// Whether the design has gained anything that the step did not ask for.
    bool hasOwnWork = false;
    Decoration marks;
};

/// It runs the pattern, and so belongs in a job.
[[nodiscard]] StepFinding checkStep(const LessonStep &step, const StepAttempt &attempt,
                                    Progress &progress);

} // namespace lifewright
