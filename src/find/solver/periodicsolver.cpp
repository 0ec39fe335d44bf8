#include "cellproblem.h"
#include "objects/clusters.h"
#include "solver.h"

#include <algorithm>
#include <set>

namespace lifewright {

namespace {

/// The turns and mirrors of `symmetry` with its axes laid as `axes` says, if they map `box` onto
/// itself and leave the shift as it is.
std::optional<std::vector<Transform>> symmetryInBox(const SoupSymmetry &symmetry, bool namesCentre,
                                                    Orientation axes, const CellRect &box,
                                                    CellPos shift)
{
    const bool oddWidth = swapsAxes(axes) ? symmetry.hasOddHeight : symmetry.hasOddWidth;
    const bool oddHeight = swapsAxes(axes) ? symmetry.hasOddWidth : symmetry.hasOddHeight;
    std::vector<Transform> transforms;
    for (const Orientation named : allOrientations) {
        if (!symmetry.has(named))
            continue;
        const Orientation turn = composed(composed(axes, named), axes);
        const bool isOffCentre = (negatesX(turn) && (box.width() % 2 == 1) != oddWidth)
                                 || (negatesY(turn) && (box.height() % 2 == 1) != oddHeight);
        if (oriented(shift, turn) != shift
            || (swapsAxes(turn) ? box.width() != box.height() : namesCentre && isOffCentre))
            return std::nullopt;
        transforms.push_back(Transform::inPlace(box, turn));
    }
    return transforms;
}

Result<std::vector<Transform>> symmetryOfQuestion(const PeriodicQuestion &question)
{
    const Result<SoupSymmetry> symmetry = soupSymmetryNamed(question.symmetry);
    if (!symmetry)
        return symmetry.error();
    const CellRect box = question.region.bounds();
    const bool namesCentre = question.symmetry.find('_') != std::string::npos;
    for (const Orientation axes :
         {Orientation::Identity, Orientation::Transpose, Orientation::FlipLeftRight}) {
        const auto transforms = symmetryInBox(*symmetry, namesCentre, axes, box, question.shift);
        if (transforms && std::ranges::all_of(*transforms, [&](const Transform &transform) {
                return question.known.rule.isInvariantUnder(transform.orientation);
            }))
            return *transforms;
    }
    return Error{
        ErrorKind::BadInput,
        message(
            "the symmetry %1 does not suit a box of %2 by %3, this rule and a shift of (%4, %5)",
            question.symmetry, box.width(), box.height(), question.shift.x, question.shift.y)};
}

class PeriodicSolver : public Solver
{
public:
    explicit PeriodicSolver(PeriodicQuestion question)
        : m_question(std::move(question)), m_problem(m_question.known)
    {}

    Status encode(const SolveBudget &budget)
    {
        const PeriodicQuestion &question = m_question;
        if (!question.known.topology.isUnbounded())
            return Error{
                ErrorKind::Unsupported,
                message("oscillators and spaceships are searched for on the infinite plane")};
        if (Status fits = m_problem.admit(
                (question.region | question.known.cells).population() * question.period, budget);
            !fits)
            return fits;
        const Result<std::vector<Transform>> symmetry = symmetryOfQuestion(question);
        if (!symmetry)
            return symmetry.error();

        // Starting from live cells halves the time, which matters only beyond period 2.
        if (question.period > 2)
            m_problem.solver.tryTrueFirst();
        m_symmetry = *symmetry;
        for (int phase = 0; phase < question.period; ++phase)
            m_phases.push_back(symmetricGrid());
        for (const CellPos cell :
             ((question.region | question.known.cells) - question.unknown).cells()) {
            const Literal literal = m_phases[0].at(cell);
            m_problem.formula.add({question.known.cells.isAlive(cell) ? literal : -literal});
        }
        const Pattern where =
            dilated(question.region, 1) | translated(question.region, question.shift);
        const LiteralGrid again = m_phases[0].translated(question.shift);
        for (int time = 0; time < cycles() * question.period; ++time) {
            const auto phase = static_cast<std::size_t>(time % question.period);
            m_problem.addStep(m_phases[phase],
                              phase + 1 < m_phases.size() ? m_phases[phase + 1] : again, where,
                              time);
        }

        const std::vector<Literal> cells = m_phases[0].variables();
        m_problem.formula.add(cells);
        for (const int part : shorterPeriods())
            requireDifferent(m_phases[static_cast<std::size_t>(part)],
                             m_phases[0].translated(shiftAfter(part)));
        if (question.maxCells.value_or(INT64_MAX) >= std::ssize(cells))
            return {};
        const auto tooMany = static_cast<std::size_t>(question.maxCells.value_or(0)) + 1;
        if (!m_problem.canCount(cells.size(), tooMany, budget))
            return Error{ErrorKind::LimitReached,
                         message("a cap of %1 cells in this region needs more than the memory "
                                 "budget of %2 MB",
                                 question.maxCells.value_or(0),
                                 static_cast<std::int64_t>(budget.memory >> 20))};
        m_problem.formula.add({-m_problem.formula.counter(cells, tooMany).back()});
        return {};
    }

    [[nodiscard]] const Formula &formula() const override { return m_problem.formula; }

private:
    /// Under a rule that alternates, an odd period has to hold from both parities.
    [[nodiscard]] int cycles() const
    {
        return m_problem.alternates() && m_question.period % 2 == 1 ? 2 : 1;
    }

    [[nodiscard]] CellPos shiftAfter(int generations) const
    {
        return {m_question.shift.x * generations / m_question.period,
                m_question.shift.y * generations / m_question.period};
    }

    /// The divisors of the period after which the pattern would have moved by whole cells.
    [[nodiscard]] std::vector<int> shorterPeriods() const
    {
        std::vector<int> parts;
        for (int times = 2; times <= m_question.period; ++times) {
            if (m_question.period % times == 0 && m_question.shift.x % times == 0
                && m_question.shift.y % times == 0)
                parts.push_back(m_question.period / times);
        }
        return parts;
    }

    /// A cell and its images share one variable, or are dead if any image is outside the region.
    LiteralGrid symmetricGrid()
    {
        Pattern usable = m_question.region;
        for (const Transform &transform : m_symmetry)
            usable = usable & transformed(m_question.region, transform);
        LiteralGrid grid;
        for (const CellPos cell : usable.cells()) {
            if (grid.cells.contains(cell))
                continue;
            const Literal variable = m_problem.formula.newVariable();
            for (const Transform &transform : m_symmetry)
                grid.cells[transform.map(cell)] = variable;
        }
        return grid;
    }

    void requireDifferent(const LiteralGrid &a, const LiteralGrid &b)
    {
        LiteralGrid both = a;
        both.cells.insert(b.cells.begin(), b.cells.end());
        std::vector<Literal> differences;
        for (const auto &[cell, literal] : both.cells) {
            const Literal differs = differences.emplace_back(m_problem.formula.newVariable());
            m_problem.formula.add({-differs, a.at(cell), b.at(cell)});
            m_problem.formula.add({-differs, -a.at(cell), -b.at(cell)});
        }
        m_problem.formula.add(differences);
    }

    /// Whether an engine takes the cells within `area` through these phases, and no sooner back.
    [[nodiscard]] bool holdsWithin(const std::vector<Pattern> &phases, const Pattern &area) const
    {
        const Pattern first = phases.front() & area;
        const auto phaseAt = [&](int time) {
            return time == m_question.period ? translated(first, m_question.shift)
                                             : phases[static_cast<std::size_t>(time)] & area;
        };
        for (int time = 0; time < cycles() * m_question.period; ++time) {
            const int phase = time % m_question.period;
            const Result<Pattern> next = m_problem.replay(phaseAt(phase), time, 1);
            if (!next || *next != phaseAt(phase + 1))
                return false;
        }
        return !first.isEmpty() && std::ranges::none_of(shorterPeriods(), [&](int time) {
            return phaseAt(time) == translated(first, shiftAfter(time));
        });
    }

    /// Where the solution is ever alive, less the parts that it can do without. The solver fills
    /// any spare room with still lifes.
    [[nodiscard]] Pattern neededArea(const std::vector<Pattern> &phases) const
    {
        Pattern area;
        for (const Pattern &phase : phases)
            area = area | phase;
        const auto dropSpare = [&](const std::vector<SparseCells> &parts) {
            for (const SparseCells &part : parts) {
                Pattern rest = area;
                for (const Transform &transform : m_symmetry)
                    rest = rest - part.transformed(transform).toPattern();
                if (rest != area && (m_question.known.cells - m_question.unknown - rest).isEmpty()
                    && holdsWithin(phases, rest))
                    area = rest;
            }
        };
        dropSpare(clustersOf(SparseCells(area), SparseCells(area)));
        if (m_question.known.cells.isEmpty())
            dropSpare(islandsOf(SparseCells(area)));
        return area;
    }

    /// Rules out these phases, with whatever else may stand beside them. Close to cells that were
    /// given, something else may be just what is wanted, such as a tagalong.
    void excludeWithin(const Pattern &area)
    {
        std::vector<Literal> another;
        for (const CellPos cell : dilated(area, m_question.known.cells.isEmpty() ? 1 : 2).cells()) {
            for (const LiteralGrid &phase : m_phases) {
                const Literal literal = phase.at(cell);
                another.push_back(m_problem.solver.isTrue(literal) ? -literal : literal);
            }
        }
        m_problem.formula.add(another);
    }

    /// Whether it is more than an earlier one moved, turned or in another phase.
    bool isNewObject(const std::vector<Pattern> &phases, const Pattern &area)
    {
        if (m_seen.contains(normalised(phases.front() & area).cells()))
            return false;
        for (const Pattern &phase : phases) {
            for (const Orientation orientation : allOrientations) {
                if (m_question.known.rule.isInvariantUnder(orientation))
                    m_seen.insert(normalised(phase & area, orientation).cells());
            }
        }
        return true;
    }

    Result<SolveEnd> search(const SolveBudget &budget, const Progress &progress,
                            const Report &report) override
    {
        while (true) {
            const SatSolver::Answer answer =
                m_problem.solver.solve(m_problem.formula, budget, progress);
            if (answer != SatSolver::Answer::Satisfiable)
                return answer == SatSolver::Answer::Stopped ? SolveEnd::Stopped
                                                            : SolveEnd::Impossible;
            std::vector<Pattern> phases;
            phases.reserve(m_phases.size());
            for (const LiteralGrid &phase : m_phases)
                phases.push_back(m_problem.solutionOf(phase));
            const Pattern area = neededArea(phases);
            if (!holdsWithin(phases, area))
                return replayMismatch();

            excludeWithin(area);
            if (isNewObject(phases, area)) {
                report(phases.front() & area);
                return SolveEnd::Found;
            }
        }
    }

    PeriodicQuestion m_question;
    CellProblem m_problem;
    std::vector<Transform> m_symmetry;
    std::vector<LiteralGrid> m_phases;
    std::set<std::vector<CellPos>> m_seen;
};

} // namespace

Result<SolverPtr> makeSolver(const PeriodicQuestion &question, const SolveBudget &budget)
{
    auto solver = std::make_shared<PeriodicSolver>(question);
    const Status encoded = solver->encode(budget);
    return encoded ? Result<SolverPtr>(solver) : encoded.error();
}

} // namespace lifewright
