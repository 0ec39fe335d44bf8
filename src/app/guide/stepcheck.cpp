#include "stepcheck.h"

#include "engine.h"

namespace lifewright {
namespace {

/// No lesson needs nearly so many.
constexpr int mostCellsInALesson = 5000;
constexpr int mostGenerationsInAStep = 2000;
/// The largest thing that a step's button hands out is a Snark.
constexpr int mostCellsInALessonPart = 52;

/// What the design would be if the user had only run it. An edit may come at any generation.
Pattern untouchedCells(const StepAttempt &attempt, Progress &progress)
{
    const BigInt generations = attempt.view.design.generation - attempt.start.generation;
    if (generations > 0 && generations <= mostGenerationsInAStep) {
        if (const Result<Universe> later = advanced(attempt.start, generations, progress))
            return later->cells.occupied();
    }
    return attempt.start.cells.occupied();
}

} // namespace

StepFinding checkStep(const LessonStep &step, const StepAttempt &attempt, Progress &progress)
{
    const Universe &design = attempt.view.design;
    const Pattern &cells = design.cells.occupied();
    // The lessons' words are true only of Life on the plane.
    if (cells.population() > mostCellsInALesson || !cells.fitsCoordinates() || !design.rule.isLife()
        || !design.topology.isUnbounded())
        return {.slip = Slip::OtherChange, .hasOwnWork = true, .marks = step.marks};

    const Pattern shaded = step.marks.cells.empty() ? Pattern() : step.marks.cells.front().cells;
    const Pattern untouched = untouchedCells(attempt, progress) - shaded;
    const Pattern extra = cells - shaded - untouched;
    const Pattern missing = untouched - cells;
    const bool addsPart = step.press && shaded.isEmpty();
    StepFinding finding{.isDone = step.isDone(attempt.view, progress),
                        .hasOwnWork = extra.population() > (addsPart ? mostCellsInALessonPart : 0)
                                      || !design.annotations.isEmpty(),
                        .marks = step.findMarks ? step.findMarks(design, progress) : step.marks};
    if (finding.isDone || (extra.isEmpty() && missing.isEmpty()))
        return finding;

    // A drawing takes several clicks, and so cannot be wrong until its shading is filled.
    const bool isDrawn = !step.press && !shaded.isEmpty();
    if (isDrawn && !(shaded - cells).isEmpty())
        return finding;
    const bool clicksMend = isDrawn && missing.isEmpty() && attempt.drawsOneCellAClick;
    finding.slip = clicksMend ? Slip::StrayCell : Slip::OtherChange;
    return finding;
}

} // namespace lifewright
