#pragma once

#include "satsolver.h"
#include "soup/soup.h"
#include "universe.h"

namespace lifewright {

// Questions for the SAT solver. In each, `known.cells` are alive, the cells of `unknown` are open,
// and all others are dead.

inline constexpr int maxParentGenerations = 100;
inline constexpr int maxSolverPeriod = 1000;

/// The still life with the fewest cells.
struct StillQuestion
{
    LifeUniverse known;
    Pattern unknown;
    /// If set, only the still lifes that it accepts count.
    std::function<bool(const Pattern &)> accepts;
    /// Whether to go on from the first answer. It stops there too if the memory budget has no room
    /// for a count of the cells.
    bool seeksLeast = true;
};

/// A pattern within `region` that becomes the known cells. Unknown cells may come out either way.
struct ParentQuestion
{
    LifeUniverse known;
    Pattern unknown;
    Pattern region;
    int generations = 1;
    /// If set, only the cells inside it have to come out right: the Garden of Eden test.
    std::optional<CellRect> onlyInside;
    /// Whether to go on to parents with fewer cells.
    bool tidies = true;
    /// Tidying ends at 1.4 times the child's cells, or when it stops paying. This makes it go on.
    bool isThorough = false;
};

/// An oscillator or spaceship of exactly this period, whose phases all lie within `region`. The
/// known and unknown cells are those of its first phase.
struct PeriodicQuestion
{
    LifeUniverse known;
    Pattern unknown;
    Pattern region;
    int period = 2;
    CellPos shift;
    /// As Catagolue names it, about the middle of the region.
    std::string symmetry = "C1";
    /// In the first phase.
    std::optional<std::int64_t> maxCells;
};

enum class SolveEnd : std::uint8_t {
    /// It was stopped, or ran out of time, and can carry on. Nothing is proved by that.
    Stopped,
    /// It has given the answer that it was after. A periodic search gives another if it is run
    /// again.
    Found,
    /// No answer has fewer cells than the last one.
    ProvedLeast,
    /// There is no answer within the region, or no further one.
    Impossible,
};

/// One question being solved. It belongs to one thread at a time.
class Solver
{
public:
    /// Gets each answer as it is found, after an engine has replayed it. The last is the best.
    using Report = std::function<void(const Pattern &)>;

    virtual ~Solver() = default;

    /// Cancelling `progress` stops it at once, and is no error. Calling it again carries on.
    [[nodiscard]] Result<SolveEnd> run(const SolveBudget &budget, const Progress &progress,
                                       const Report &report)
    {
        const ProgressScope uninterrupted(nullptr); // A stop must leave it ready to carry on.
        return search(budget, progress, report);
    }
    /// As it stands, with any bound on cells that has been reached.
    [[nodiscard]] virtual const Formula &formula() const = 0;

private:
    virtual Result<SolveEnd> search(const SolveBudget &budget, const Progress &progress,
                                    const Report &report) = 0;
};

using SolverPtr = std::shared_ptr<Solver>;

// These write the clauses. They refuse a region that is too large, and say what the limit is.
[[nodiscard]] Result<SolverPtr> makeSolver(const StillQuestion &question,
                                           const SolveBudget &budget);
[[nodiscard]] Result<SolverPtr> makeSolver(const ParentQuestion &question,
                                           const SolveBudget &budget);
[[nodiscard]] Result<SolverPtr> makeSolver(const PeriodicQuestion &question,
                                           const SolveBudget &budget);

} // namespace lifewright
