#pragma once

#include "squaresolver.h"
#include "threadteam.h"

namespace lifewright::hashlife {

/// The solvers of one store, a thread each. Solver 0 is on the caller's thread. It starts the
/// recursion, and it alone asks the meter, grows the store and collects, while the rest pause.
///
/// A solver hands half of its squares to any other that is idle. One that needs a result which
/// another has pending is idle meanwhile, but only for lower levels. So the solver that waits at
/// the lowest level always waits for one that is working, and they cannot all be stuck.
class SolverTeam
{
public:
    SolverTeam(NodeStore &store, const LeafKernel &kernel, const StepSize &step, int threads);
    ~SolverTeam();

    /// Replaces `root`, of `level`, by its partial result. False if `meter` stopped it, or if that
    /// needed more than `workLimit` full results.
    [[nodiscard]] bool solve(int level, Id &root, std::size_t workLimit, WorkMeter &meter);
    [[nodiscard]] const StepWork &lastWork() const { return m_work; }
    void listRoots(std::vector<Id> &roots) const;
    [[nodiscard]] bool dropPartialResults(std::size_t level, WorkMeter &meter);

    // For the solvers, which give their number. False means that the step has been stopped.

    /// For a solver that works alone.
    [[nodiscard]] bool makeRoom(std::size_t branches, std::size_t leaves);
    [[nodiscard]] bool refill(std::size_t number, NodeStore::Reserve &reserve, std::size_t branches,
                              std::size_t leaves);
    /// Counts new results, by `ResultKind`.
    [[nodiscard]] bool report(std::size_t number, const std::array<std::size_t, 2> &results);
    /// Returns after a short while, whether or not `result` has come.
    [[nodiscard]] bool helpWhileWaiting(std::size_t number, int level, std::atomic_ref<Id> result);
    /// Whether an idle solver has taken the squares.
    [[nodiscard]] bool handOver(std::size_t number, int level, ResultKind kind,
                                std::span<const Id> ids);

private:
    struct Member;

    void addMembers(std::size_t count);
    [[nodiscard]] bool solveAlone(int level, Id &root);
    [[nodiscard]] bool solveTogether(int level, Id &root);
    void addUpWork(std::size_t solvers);
    void help(std::size_t number);
    [[nodiscard]] bool leaderGoesOn(std::size_t work);
    [[nodiscard]] bool keepsPace(std::size_t number, std::size_t work);
    [[nodiscard]] bool growWhilePaused();
    void waitOutPause(std::unique_lock<std::mutex> &lock);
    void shareOut(const WorkMeter::Round &round);
    void runRounds(std::unique_lock<std::mutex> &lock);
    void populatePage();
    void noteCollections();
    void stop();

    NodeStore &m_store;
    const LeafKernel &m_kernel;
    const StepSize &m_step;
    int m_threads;
    std::unique_ptr<ThreadTeam> m_threadTeam;
    std::vector<std::unique_ptr<Member>> m_members;
    std::uint64_t m_collectionsSeen = 0;

    // The step under way.
    WorkMeter *m_meter = nullptr;
    std::size_t m_workLimit = 0;
    /// A solver that works alone gives up after so many results, to start again with the rest.
    std::size_t m_mostAlone = 0;
    bool m_wantsThreads = false;
    StepWork m_work;
    std::atomic<bool> m_isStopped = false;
    std::atomic<bool> m_wantsPause = false;
    std::atomic<bool> m_hasPages = false;

    alignas(64) std::array<std::atomic<std::size_t>, 2> m_results{};
    /// It guards the store's free entries too.
    std::mutex m_mutex;
    std::condition_variable m_changed;
    /// The solvers but the first that may be using the store.
    std::size_t m_running = 0;
    /// The first solver's loop during a pause.
    const WorkMeter::Round *m_round = nullptr;
    std::size_t m_roundsToStart = 0;
    std::size_t m_roundsToFinish = 0;
    /// A new page stops one thread for so long that the rest run out of work, so they all ask for
    /// one at the same time.
    std::vector<void *> m_pages;
};

} // namespace lifewright::hashlife
