#include "satsolver.h"

#include "threadteam.h"

#include <cadical.hpp>

#include <algorithm>

namespace lifewright {

struct SatSolver::Copy : CaDiCaL::Terminator, CaDiCaL::Learner
{
    static constexpr int conflictsPerCount = 100;

    Copy(int tuning, bool triesTrueFirst) : number(tuning)
    {
        solver.set("quiet", 1);
        solver.set("phase", triesTrueFirst && number % 2 == 0 ? 1 : 0);
        solver.set("seed", number);
        solver.set("factor", 0); // It would invent variables, with numbers that we go on to use.
        if (number % 3 == 1)
            solver.set("stabilizeonly", 1);
        if (number % 3 == 2)
            solver.set("stabilize", 0);
        if (number >= 3) {
            solver.set("shuffle", 1);
            solver.set("shufflerandom", 1);
        }
        solver.connect_terminator(this);
        solver.connect_learner(this);
    }

    bool terminate() override { return learntBytes > room || shouldStop(); }

    bool learning(int size) override
    {
        // A clause and its two watches are there twice while CaDiCaL compacts its memory.
        const std::size_t bytes = 2 * (64 + sizeof(Literal) * static_cast<std::size_t>(size));
        learntBytes += bytes;
        recentClauseBytes += (static_cast<double>(bytes) - recentClauseBytes) / 1024;
        // Threads that shared every count would slow each other.
        if (++conflicts % conflictsPerCount == 0 && allConflicts)
            *allConflicts += conflictsPerCount;
        return false;
    }
    void learn(int /*literal*/) override {}

    /// CaDiCaL throws away most of what it learns, but tells how much is left only between runs.
    void recount()
    {
        learntBytes =
            std::min(learntBytes, static_cast<std::size_t>(static_cast<double>(solver.redundant())
                                                           * recentClauseBytes));
    }

    /// False if it was stopped first.
    bool load(const Formula &formula)
    {
        const std::vector<Literal> &literals = formula.literals();
        for (; loaded < literals.size(); ++loaded) {
            if (loaded % 65536 == 0 && shouldStop())
                return false;
            solver.add(literals[loaded]);
        }
        // This clause always holds, and makes every variable known. CaDiCaL's versions have
        // different functions for that.
        for (const Literal literal : {formula.variableCount(), -formula.variableCount(), 0})
            solver.add(literal);
        return !shouldStop();
    }

    CaDiCaL::Solver solver;
    int number;
    std::function<bool()> shouldStop;
    /// How many of the formula's literals it has been given.
    std::size_t loaded = 0;
    /// What its learnt clauses may take, and what they take at most.
    std::size_t room = 0;
    std::size_t learntBytes = 0;
    double recentClauseBytes = 256;
    std::int64_t conflicts = 0;
    std::atomic<std::int64_t> *allConflicts = nullptr;
};

SatSolver::SatSolver() = default;
SatSolver::~SatSolver() = default;

SatSolver::Answer SatSolver::solve(const Formula &formula, const SolveBudget &budget,
                                   const Progress &progress, int maxConflicts)
{
    const std::vector<Literal> &literals = formula.literals();
    const std::size_t affordable = budget.memory / bytesFor(literals.size());
    ThreadTeam team(static_cast<int>(std::min<std::size_t>(affordable, budget.threads)));
    while (m_copies.size() < team.size())
        m_copies.push_back(
            std::make_unique<Copy>(static_cast<int>(m_copies.size()), m_triesTrueFirst));

    std::atomic<Answer> answer = Answer::Stopped;
    const auto shouldStop = [&] {
        return answer != Answer::Stopped || progress.isCancelled()
               || std::chrono::steady_clock::now() >= budget.deadline;
    };
    const std::size_t needed = bytesFor(literals.size());
    const std::size_t room = std::max(budget.memory / team.size(), needed) - needed * 2 / 3;
    m_copies.resize(team.size());
    team.parallelFor(team.size(), [&](std::size_t index, std::size_t /*thread*/) {
        std::unique_ptr<Copy> &copy = m_copies[index];
        int status = 0;
        for (std::int64_t conflicts = 0; status == 0; conflicts += copy->conflicts) {
            // One that has filled its share of the memory starts afresh, with another tuning.
            if (copy->learntBytes > room) {
                copy->recount();
                if (copy->learntBytes > room - room / 8)
                    copy = std::make_unique<Copy>(copy->number + static_cast<int>(team.size()),
                                                  m_triesTrueFirst);
            }
            copy->shouldStop = shouldStop;
            copy->room = room;
            copy->conflicts = 0;
            copy->allConflicts = budget.conflicts;
            if (!copy->load(formula) || (maxConflicts >= 0 && conflicts >= maxConflicts))
                return;
            copy->solver.limit("conflicts",
                               maxConflicts < 0 ? -1 : maxConflicts - static_cast<int>(conflicts));
            status = copy->solver.solve();
            if (status == 0 && copy->learntBytes <= room)
                return;
        }

        constexpr int satisfiable = 10;
        Answer none = Answer::Stopped;
        const Answer own = status == satisfiable ? Answer::Satisfiable : Answer::Unsatisfiable;
        if (!answer.compare_exchange_strong(none, own) || status != satisfiable)
            return;
        m_values.assign(static_cast<std::size_t>(formula.variableCount()) + 1, false);
        for (int variable = 1; variable <= formula.variableCount(); ++variable)
            m_values[static_cast<std::size_t>(variable)] = copy->solver.val(variable) > 0;
    });
    return answer;
}

std::size_t SatSolver::learntBytes() const
{
    std::size_t bytes = 0;
    for (const std::unique_ptr<Copy> &copy : m_copies)
        bytes += copy->learntBytes;
    return bytes;
}

} // namespace lifewright
