#include "solverteam.h"

#include "auto/stopwatch.h"
#include "eagerwait.h"

#include <QScopeGuard>

#include <limits>

namespace lifewright::hashlife {
namespace {

/// Waking the threads costs more than they would save in a step of fewer results.
constexpr std::size_t resultsWorthThreads = 8192;
/// A reserve grows by this, which covers any one batch.
constexpr std::size_t refillSize = 1024;
constexpr int spinsPerWait = 64;
/// After so many waits in a row, a thread lets others have its core.
constexpr int waitsBeforeYielding = 32;
constexpr int waitsBeforeSleeping = 2048;

void spinOnce()
{
#if defined(__x86_64__) || defined(__i386__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    asm volatile("yield");
#endif
}

/// The others wait for a thread that the system has put aside, so one that is not getting a core
/// of its own does more harm than good.
class CoreShare
{
public:
    /// How long the thread should keep out of the way.
    [[nodiscard]] std::chrono::milliseconds restNeeded()
    {
        constexpr double interval = 0.03;
        const double elapsed = m_wall.seconds();
        if (elapsed < interval)
            return {};
        const bool hasCore = m_work.seconds() > 0.6 * elapsed;
        m_rest = hasCore ? 0 : std::clamp(4 * m_rest, 5, 500);
        restart();
        return std::chrono::milliseconds(m_rest);
    }
    void restart()
    {
        m_wall = Stopwatch(Stopwatch::Measure::Wall);
        m_work = Stopwatch();
    }

private:
    Stopwatch m_wall{Stopwatch::Measure::Wall};
    Stopwatch m_work;
    int m_rest = 0;
};

} // namespace

struct SolverTeam::Member
{
    /// Values of `state`. A positive one means idle, and ready for squares below that level.
    static constexpr int busy = 0;
    static constexpr int beingGiven = -1;
    static constexpr int given = -2;

    Member(SolverTeam &team, std::size_t number)
        : solver(team.m_store, team.m_kernel, team.m_step, team, number)
    {}

    SquareSolver solver;
    int waits = 0;
    alignas(64) std::atomic<int> state = busy;
    // What it has been given.
    int level = 0;
    ResultKind kind = Full;
    std::uint16_t count = 0;
    std::array<Id, SquareSolver::partsPerBatch / 2> ids;
};

SolverTeam::SolverTeam(NodeStore &store, const LeafKernel &kernel, const StepSize &step,
                       int threads)
    : m_store(store), m_kernel(kernel), m_step(step), m_threads(threads)
{
    addMembers(1);
}

SolverTeam::~SolverTeam() = default;

void SolverTeam::addMembers(std::size_t count)
{
    while (m_members.size() < count)
        m_members.push_back(std::make_unique<Member>(*this, m_members.size()));
}

void SolverTeam::listRoots(std::vector<Id> &roots) const
{
    for (const std::unique_ptr<Member> &member : m_members)
        member->solver.listRoots(roots);
}

bool SolverTeam::dropPartialResults(std::size_t level, WorkMeter &meter)
{
    return std::ranges::all_of(m_members, [&](const std::unique_ptr<Member> &member) {
        return member->solver.dropPartialResults(level, meter);
    });
}

void SolverTeam::noteCollections()
{
    if (std::exchange(m_collectionsSeen, m_store.collections()) == m_store.collections())
        return;
    for (const std::unique_ptr<Member> &member : m_members)
        member->solver.noteCollection();
}

bool SolverTeam::solve(int level, Id &root, std::size_t workLimit, WorkMeter &meter)
{
    const bool looksLarge = std::exchange(m_work, {}).total() >= resultsWorthThreads;
    m_meter = &meter;
    m_workLimit = workLimit;
    m_results[Full] = m_results[Partial] = 0;
    noteCollections();
    if (m_threads == 1 || !looksLarge) {
        // Finished results are kept, so starting again with more threads loses almost nothing.
        m_mostAlone = m_threads == 1 ? SIZE_MAX : resultsWorthThreads;
        m_wantsThreads = false;
        if (solveAlone(level, root))
            return true;
        if (!m_wantsThreads)
            return false;
    }
    if (!m_threadTeam)
        m_threadTeam = std::make_unique<ThreadTeam>(m_threads);
    addMembers(m_threadTeam->size());
    m_mostAlone = SIZE_MAX;
    return m_members.size() == 1 ? solveAlone(level, root) : solveTogether(level, root);
}

void SolverTeam::addUpWork(std::size_t solvers)
{
    for (const std::unique_ptr<Member> &member : std::span(m_members).first(solvers)) {
        const StepWork &work = member->solver.work();
        m_work.byKind[Full] += work.byKind[Full];
        m_work.byKind[Partial] += work.byKind[Partial];
        m_work.longestLeap = std::max(m_work.longestLeap, work.longestLeap);
        member->solver.forgetRoots();
    }
}

bool SolverTeam::solveAlone(int level, Id &root)
{
    m_isStopped = m_wantsPause = false;
    SquareSolver &solver = m_members[0]->solver;
    solver.prepare(level, false);
    const auto finish = qScopeGuard([this] { addUpWork(1); });
    return solver.replaceByResults(level, Partial, {&root, 1});
}

bool SolverTeam::solveTogether(int level, Id &root)
{
    m_isStopped = m_wantsPause = false;
    for (const std::unique_ptr<Member> &member : m_members)
        member->solver.prepare(level, true);
    const auto finish = qScopeGuard([this] { addUpWork(m_members.size()); });
    bool isSolved = false;
    // No other thread leaves its round before the stop, so one round is left for this thread.
    m_threadTeam->parallelFor(m_members.size(), [&](std::size_t, std::size_t thread) {
        const auto stopAll = qScopeGuard([this] { stop(); });
        if (m_isStopped)
            return;
        if (thread == 0)
            isSolved = m_members[0]->solver.replaceByResults(level, Partial, {&root, 1});
        else
            help(thread);
    });
    return isSolved;
}

void SolverTeam::stop()
{
    const std::scoped_lock lock(m_mutex);
    m_isStopped = true;
    m_changed.notify_all();
}

void SolverTeam::help(std::size_t number)
{
    Id never = pendingResult;
    CoreShare share;
    int &waits = m_members[number]->waits;
    for (std::chrono::milliseconds rest{}; !m_isStopped;) {
        {
            std::unique_lock lock(m_mutex);
            m_changed.wait_for(lock, rest, [this] { return m_isStopped.load(); });
            waitOutPause(lock);
            ++m_running;
        }
        const auto leave = qScopeGuard([this] {
            const std::scoped_lock lock(m_mutex);
            --m_running;
            m_changed.notify_all();
        });
        share.restart();
        waits = 0;
        do {
            if (!helpWhileWaiting(number, std::numeric_limits<int>::max(), std::atomic_ref(never)))
                return;
            rest = waits + 1 >= waitsBeforeSleeping ? std::chrono::milliseconds(1)
                                                    : share.restNeeded();
        } while (rest.count() == 0);
    }
}

bool SolverTeam::handOver(std::size_t number, int level, ResultKind kind, std::span<const Id> ids)
{
    for (std::size_t i = 1; i < m_members.size(); ++i) {
        Member &other =
            *m_members[number + i - (number + i < m_members.size() ? 0 : m_members.size())];
        int state = other.state.load(std::memory_order_relaxed);
        if (state <= level || !other.state.compare_exchange_strong(state, Member::beingGiven))
            continue;
        other.level = level;
        other.kind = kind;
        other.count = static_cast<std::uint16_t>(ids.size());
        std::ranges::copy(ids, other.ids.begin());
        other.state.store(Member::given, std::memory_order_release);
        return true;
    }
    return false;
}

bool SolverTeam::helpWhileWaiting(std::size_t number, int level, std::atomic_ref<Id> result)
{
    Member &self = *m_members[number];
    const auto isWaiting = [&] { return result.load(std::memory_order_relaxed) >= pendingResult; };
    self.state.store(level, std::memory_order_release);
    for (int spin = 0;
         spin < spinsPerWait && isWaiting() && self.state.load(std::memory_order_relaxed) == level;
         ++spin)
        spinOnce();
    if (int idle = level; !self.state.compare_exchange_strong(idle, Member::busy)) {
        while (self.state.load(std::memory_order_acquire) != Member::given)
            spinOnce();
        self.waits = 0;
        const bool isSolved =
            self.solver.takeOver(self.level, self.kind, {self.ids.data(), self.count});
        return isSolved && keepsPace(number, 0);
    }
    self.waits = isWaiting() ? std::min(self.waits + 1, waitsBeforeSleeping) : 0;
    if (self.waits == waitsBeforeSleeping)
        std::this_thread::sleep_for(std::chrono::microseconds(50));
    else if (self.waits >= waitsBeforeYielding)
        std::this_thread::yield();
    return keepsPace(number, self.waits == waitsBeforeSleeping ? 1024 : spinsPerWait / 4);
}

bool SolverTeam::report(std::size_t number, const std::array<std::size_t, 2> &results)
{
    const std::size_t full = m_results[Full] += results[Full];
    const std::size_t partial = m_results[Partial] += results[Partial];
    if (number == 0 && full + partial > m_mostAlone) {
        m_wantsThreads = true;
        return false;
    }
    return keepsPace(number, 8 * (results[Full] + results[Partial]));
}

bool SolverTeam::leaderGoesOn(std::size_t work)
{
    if (work > 0 && m_results[Full].load(std::memory_order_relaxed) > m_workLimit)
        return m_meter->stop(StopReason::TooLong);
    return m_meter->spend(work) && (!m_wantsPause || growWhilePaused());
}

/// Every solver comes here often, at a time when all that it needs is among its roots.
bool SolverTeam::keepsPace(std::size_t number, std::size_t work)
{
    if (m_hasPages.load(std::memory_order_relaxed))
        populatePage();
    if (number == 0) {
        if (!m_isStopped && !leaderGoesOn(work))
            stop();
    } else if (m_wantsPause) {
        std::unique_lock lock(m_mutex);
        --m_running;
        m_changed.notify_all();
        waitOutPause(lock);
        ++m_running;
    }
    return !m_isStopped;
}

void SolverTeam::populatePage()
{
    std::unique_lock lock(m_mutex);
    if (m_pages.empty())
        return;
    void *const page = m_pages.back();
    m_pages.pop_back();
    m_hasPages = !m_pages.empty();
    lock.unlock();
    LargeBlock::populate(page);
}

void SolverTeam::waitOutPause(std::unique_lock<std::mutex> &lock)
{
    for (runRounds(lock); m_wantsPause && !m_isStopped; runRounds(lock))
        waitEagerly(m_changed, lock,
                    [this] { return m_roundsToStart > 0 || !m_wantsPause || m_isStopped; });
}

void SolverTeam::runRounds(std::unique_lock<std::mutex> &lock)
{
    while (m_roundsToStart > 0) {
        const std::size_t index = --m_roundsToStart;
        lock.unlock();
        (*m_round)(index);
        lock.lock();
        if (--m_roundsToFinish == 0)
            m_changed.notify_all();
    }
}

void SolverTeam::shareOut(const WorkMeter::Round &round)
{
    std::unique_lock lock(m_mutex);
    m_round = &round;
    m_roundsToStart = m_roundsToFinish = m_members.size();
    m_changed.notify_all();
    runRounds(lock);
    waitEagerly(m_changed, lock, [this] { return m_roundsToFinish == 0; });
}

bool SolverTeam::growWhilePaused()
{
    {
        std::unique_lock lock(m_mutex);
        waitEagerly(m_changed, lock, [this] { return m_running == 0; });
    }
    m_meter->helpers = {m_members.size(), [this](const auto &round) { shareOut(round); }};
    const auto alone = qScopeGuard([this] { m_meter->helpers = {}; });
    const std::size_t room = refillSize * m_members.size();
    if (m_isStopped || !makeRoom(room, room))
        return false;
    const std::scoped_lock lock(m_mutex);
    m_wantsPause = false;
    m_changed.notify_all();
    return true;
}

bool SolverTeam::makeRoom(std::size_t branches, std::size_t leaves)
{
    const bool hasRoom = m_store.makeRoom(branches, leaves, *m_meter);
    noteCollections();
    return hasRoom;
}

bool SolverTeam::refill(std::size_t number, NodeStore::Reserve &reserve, std::size_t branches,
                        std::size_t leaves)
{
    const auto tryToRefill = [&] {
        const std::scoped_lock lock(m_mutex);
        if (m_wantsPause
            || !m_store.refill(reserve, reserve.branches.size() < branches ? refillSize : 0,
                               reserve.leaves.size() < leaves ? refillSize : 0)) {
            m_wantsPause = true;
            return false;
        }
        m_store.listPagesAhead(m_members.size(), m_pages);
        if (!m_pages.empty())
            m_hasPages = true;
        return true;
    };
    while (!tryToRefill()) {
        if (!keepsPace(number, 0))
            return false;
    }
    return true;
}

} // namespace lifewright::hashlife
