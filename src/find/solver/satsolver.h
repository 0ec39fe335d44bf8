#pragma once

#include "formula.h"
#include "support/progress.h"

#include <chrono>
#include <memory>

namespace lifewright {

/// What a search may use.
struct SolveBudget
{
    int threads = 1;
    std::size_t memory = std::size_t{2000} << 20;
    std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
    /// If set, it counts the conflicts of all threads, as a sign of progress.
    std::atomic<std::int64_t> *conflicts = nullptr;
};

/// Solves a formula with CaDiCaL: one differently tuned copy a thread, of which the first to finish
/// answers. Each keeps what it has learnt, so solving again after a stop or more clauses carries
/// on. What they learn is held within the memory budget.
class SatSolver
{
public:
    enum class Answer : std::uint8_t { Satisfiable, Unsatisfiable, Stopped };

    SatSolver();
    ~SatSolver();

    /// Variables are tried false first, which gives sparser patterns. After this call, which comes
    /// before `solve`, every other copy tries true first.
    void tryTrueFirst() { m_triesTrueFirst = true; }

    /// `formula` is the same at each call, but may have grown. Cancelling `progress` stops it, as
    /// does reaching `maxConflicts`, if that is not negative.
    [[nodiscard]] Answer solve(const Formula &formula, const SolveBudget &budget,
                               const Progress &progress, int maxConflicts = -1);
    /// In the solution that was just found.
    [[nodiscard]] bool isTrue(Literal literal) const
    {
        return m_values[static_cast<std::size_t>(std::abs(literal))] == (literal > 0);
    }

    /// An estimate, on the high side, of what the learnt clauses take.
    [[nodiscard]] std::size_t learntBytes() const;
    /// About what one copy needs for a formula of so many literals, with room to learn.
    [[nodiscard]] static std::size_t bytesFor(std::size_t literals) { return literals * 48; }

private:
    struct Copy;

    std::vector<std::unique_ptr<Copy>> m_copies;
    std::vector<bool> m_values;
    bool m_triesTrueFirst = false;
};

} // namespace lifewright
