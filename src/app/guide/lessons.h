#pragma once

#include "canvas/decoration.h"
#include "support/progress.h"
#include "universe.h"

#include <functional>

namespace lifewright {

class Shell;

/// What the guide sees in a lesson's tab.
struct LessonView
{
    /// The pattern as it was last edited, whichever generation is shown.
    Universe design;
    /// The generations that have been run since then. It is negative at an earlier one.
    BigInt sinceEdit;
};

/// One thing to do. Its texts are rich text.
struct LessonStep
{
    QString task;
    /// Shown once it is done.
    QString outcome;
    /// This and `findMarks` run in the background, and only on a small pattern.
    std::function<bool(const LessonView &, Progress &)> isDone;
    /// Where to draw or look.
    Decoration marks;
    /// For marks that depend on the design so far.
    std::function<Decoration(const Universe &, Progress &)> findMarks;
    /// A button for what would otherwise take typing, or a hunt through the menus.
    QString button;
    std::function<void(Shell &)> press;
};

struct Lesson
{
    QString title;
    QString introduction;
    Pattern cells;
    /// What the canvas shows at first. Empty to fit the cells.
    CellRect view;
    bool showsNextGeneration = false;
    std::vector<LessonStep> steps;

    /// What its tab is called.
    [[nodiscard]] std::string patternName() const;
    [[nodiscard]] Universe start() const;
};

/// In order, with the welcome first.
[[nodiscard]] std::vector<Lesson> guideLessons();

} // namespace lifewright
