#include "cellproblem.h"
#include "solver.h"
#include "stripfiller.h"
#include "threadteam.h"

namespace lifewright {

namespace {

/// One way to go over a parent. Each is used for as long as it still saves cells.
struct TidyPass
{
    int width = 0;
    /// The states that a strip follows, or the conflicts that a square may take.
    int effort = 0;
};

using TidyPasses = std::array<TidyPass, 4>;

constexpr TidyPasses stripPasses{{{6, 300}, {7, 600}, {9, 2000}, {12, 20'000}}};
constexpr TidyPasses squarePasses{{{7, 300}, {7, 4000}, {10, 4000}, {14, 4000}}};
/// Squares save less than strips, and may need so many rounds of their passes.
constexpr std::size_t mostSquareRounds = 5;
constexpr int longestStrip = 48;

class ParentSolver : public Solver
{
public:
    explicit ParentSolver(const ParentQuestion &question)
        : m_question(question), m_problem(question.known)
    {}

    Status encode(const SolveBudget &budget)
    {
        const int generations = m_question.generations;
        m_question.region = m_problem.reach(m_question.region, 0);
        const Pattern reached =
            m_problem.reach(m_question.region, generations) | m_question.known.cells;
        if (Status fits = m_problem.admit(reached.population() * generations, budget); !fits)
            return fits;
        m_checked = (m_question.onlyInside ? clipped(reached, *m_question.onlyInside) : reached)
                    - m_question.unknown;
        m_parent = encodeWindow(m_problem, {}, m_question.region);

        const LifeUniverse &child = m_question.known;
        if (generations == 1
            && (child.topology.isUnbounded()
                || child.topology.area().contains(m_question.region.bounds().grown(2))))
            m_strips = {child.rule.storedStep((child.generation - 1).isOdd()), child.cells,
                        m_checked};
        return {};
    }

    [[nodiscard]] const Formula &formula() const override { return m_problem.formula; }

private:
    /// A parent that is `fixed` but for the cells of `open`. Only what those can affect is encoded.
    LiteralGrid encodeWindow(CellProblem &problem, const Pattern &fixed, const Pattern &open) const
    {
        const int generations = m_question.generations;
        const Pattern checked =
            open == m_question.region ? m_checked : m_checked & problem.reach(open, generations);
        const Pattern possible = (fixed & problem.reach(checked, generations)) | open;
        LiteralGrid first = problem.grid(possible, open);
        LiteralGrid before = first;
        for (int step = 1; step < generations; ++step) {
            const Pattern where =
                problem.reach(possible, step) & problem.reach(checked, generations - step);
            LiteralGrid after = problem.grid({}, where);
            problem.addStep(before, after, where, step - 1 - generations);
            before = std::move(after);
        }
        problem.addStep(before, problem.grid(m_question.known.cells & checked, {}), checked, -1);
        return first;
    }

    Status accept(const Pattern &parent, const Report &report)
    {
        const Result<Pattern> child =
            m_problem.replay(parent, -m_question.generations, m_question.generations);
        if (!child)
            return child.error();
        const Pattern wrong = (*child ^ m_question.known.cells) - m_question.unknown;
        if (!(m_question.onlyInside ? clipped(wrong, *m_question.onlyInside) : wrong).isEmpty())
            return replayMismatch();
        m_best = parent;
        report(parent);
        return {};
    }

    Result<SolveEnd> search(const SolveBudget &budget, const Progress &progress,
                            const Report &report) override
    {
        if (!m_best) {
            const SatSolver::Answer answer =
                m_problem.solver.solve(m_problem.formula, budget, progress);
            if (answer != SatSolver::Answer::Satisfiable)
                return answer == SatSolver::Answer::Stopped ? SolveEnd::Stopped
                                                            : SolveEnd::Impossible;
            if (const Status held = accept(m_problem.solutionOf(m_parent), report); !held)
                return held.error();
        }
        const TidyPasses &passes = m_strips ? stripPasses : squarePasses;
        while (m_question.tidies && m_best && m_pass < passesFor(*m_best)) {
            const Pattern before = *m_best;
            const Pattern after = tidied(before, passes[m_pass % passes.size()], budget, progress);
            if (after.population() < before.population()) {
                if (const Status held = accept(after, report); !held)
                    return held.error();
            }
            if (isOver(budget, progress))
                return SolveEnd::Stopped;
            // The last few cells would take as long as all the rest.
            if ((before.population() - after.population()) * 50 <= before.population())
                ++m_pass;
        }
        return SolveEnd::Found;
    }

    [[nodiscard]] static bool isOver(const SolveBudget &budget, const Progress &progress)
    {
        return progress.isCancelled() || std::chrono::steady_clock::now() >= budget.deadline;
    }

    [[nodiscard]] bool isSmall(const Pattern &parent) const
    {
        return parent.population() * 10 <= m_question.known.cells.population() * 14;
    }

    /// How many passes are worth making in all.
    [[nodiscard]] std::size_t passesFor(const Pattern &parent) const
    {
        constexpr std::size_t round = std::tuple_size_v<TidyPasses>;
        if (isSmall(parent))
            return m_question.isThorough ? round : 0;
        // Further back, passes are slow and a small parent is rare.
        if (m_question.generations > 1)
            return m_question.isThorough ? round : 1;
        return m_strips ? round : round * mostSquareRounds;
    }

    /// They overlap, and lie differently in each sweep.
    [[nodiscard]] std::vector<Pattern> nextWindows(int width)
    {
        const CellRect box = m_question.region.bounds();
        const Coord sweep = m_sweeps++;
        const auto starts = [sweep](Coord first, Coord last, Coord size) {
            const Coord stride = size == longestStrip ? size - 8 : size / 2;
            std::vector<Coord> list{first - (last - first < size ? 0 : sweep % stride)};
            while (list.back() + size <= last)
                list.push_back(list.back() + stride);
            return list;
        };
        const Coord across = m_strips && sweep % 2 == 0 ? longestStrip : width;
        const Coord down = m_strips && sweep % 2 != 0 ? longestStrip : width;
        std::vector<Pattern> windows;
        for (const Coord y : starts(box.top, box.bottom, down)) {
            for (const Coord x : starts(box.left, box.right, across))
                windows.push_back(
                    clipped(m_question.region, CellRect::fromSize({x, y}, across, down)));
        }
        return windows;
    }

    /// One sweep of windows, each solved again for fewer cells while the rest stays. A bound on the
    /// whole parent makes hardly any progress in the same time.
    Pattern tidied(Pattern parent, const TidyPass &pass, const SolveBudget &budget,
                   const Progress &progress)
    {
        std::vector<Pattern> waiting = nextWindows(pass.width);
        ThreadTeam team(budget.threads);
        const SolveBudget share{1, budget.memory / team.size(), budget.deadline, budget.conflicts};
        while (!waiting.empty() && !isOver(budget, progress) && m_pass < passesFor(parent)) {
            // Windows that affect no cell in common can be solved at the same time.
            std::vector<Pattern> batch;
            Pattern taken;
            for (Pattern &open : std::exchange(waiting, {})) {
                const bool isFree = (taken & open).isEmpty();
                if (isFree)
                    taken = taken | m_problem.reach(open, 2 * m_question.generations);
                (isFree ? batch : waiting).push_back(std::move(open));
            }
            std::vector<Pattern> fillings(batch.size());
            team.parallelFor(batch.size(), [&](std::size_t index, std::size_t /*thread*/) {
                fillings[index] =
                    sparserFilling(parent, batch[index], pass.effort, share, progress);
            });
            for (std::size_t index = 0; index < batch.size(); ++index)
                parent = (parent - batch[index]) | fillings[index];
        }
        return parent;
    }

    /// The fewest cells that it finds for `open`, with the rest of the parent as it is.
    [[nodiscard]] Pattern sparserFilling(const Pattern &parent, const Pattern &open, int effort,
                                         const SolveBudget &budget, const Progress &progress) const
    {
        Pattern best = parent & open;
        const auto count = [&best] {
            return static_cast<std::size_t>(best.population().clamped());
        };
        if (best.isEmpty() || isOver(budget, progress))
            return best;
        if (m_strips)
            return m_strips->sparserFilling(parent, open, static_cast<std::size_t>(effort),
                                            budget.memory, progress);
        CellProblem window = m_problem.emptyCopy();
        const LiteralGrid grid = encodeWindow(window, parent, open);
        const std::vector<Literal> moreThan = window.formula.counter(grid.variables(), count());
        while (!best.isEmpty()) {
            window.formula.add({-moreThan[count() - 1]});
            if (window.solver.solve(window.formula, budget, progress, effort)
                != SatSolver::Answer::Satisfiable)
                break;
            best = window.solutionOf(grid) & open;
        }
        return best;
    }

    ParentQuestion m_question;
    CellProblem m_problem;
    /// The cells that have to come out right.
    Pattern m_checked;
    LiteralGrid m_parent;
    std::optional<Pattern> m_best;
    /// Without it, the windows are squares for the SAT solver.
    std::optional<StripFiller> m_strips;
    std::size_t m_pass = 0;
    Coord m_sweeps = 0;
};

} // namespace

Result<SolverPtr> makeSolver(const ParentQuestion &question, const SolveBudget &budget)
{
    auto solver = std::make_shared<ParentSolver>(question);
    const Status encoded = solver->encode(budget);
    return encoded ? Result<SolverPtr>(solver) : encoded.error();
}

} // namespace lifewright
