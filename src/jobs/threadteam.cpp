#include "threadteam.h"

#include "eagerwait.h"
#include "support/platform.h"
#include "support/progress.h"

#include <algorithm>
#include <utility>

namespace lifewright {

ThreadTeam::ThreadTeam(int threads)
{
    // A thread reserves some 70 MB of addresses for its stack and heap, so under a limit the team
    // leaves three quarters of them for the work.
    const std::size_t affordable = addressSpaceLimit().value_or(SIZE_MAX) >> 28;
    const std::size_t wanted = std::min(static_cast<std::size_t>(std::max(threads, 1)), affordable);
    try {
        while (size() < wanted)
            m_threads.emplace_back(&ThreadTeam::serve, this, size());
    } catch (const std::exception &) {
        shrinkTo(m_threads.size() / 2); // Whatever ran out, the work will need some of it too.
    }
}

ThreadTeam::~ThreadTeam()
{
    shrinkTo(0);
}

void ThreadTeam::parallelFor(std::size_t count, const Round &round)
{
    std::unique_lock lock(m_mutex);
    m_round = &round;
    m_progress = ProgressScope::current();
    m_count = count;
    m_next = 0;
    lock.unlock();
    m_loopStarted.notify_all();
    runRounds(0);

    lock.lock();
    waitEagerly(m_helperFinished, lock, [this] { return m_busyHelpers == 0; });
    if (m_failure)
        std::rethrow_exception(std::exchange(m_failure, nullptr));
}

void ThreadTeam::parallelForInRanges(std::size_t count, const Round &round)
{
    std::vector<std::atomic_flag> isTaken(count);
    // Each round of the plain loop takes one of these, so one is always left for it.
    parallelFor(count, [&](std::size_t, std::size_t thread) {
        const std::size_t first = count * thread / size();
        const std::size_t own = count * (thread + 1) / size() - first;
        for (std::size_t i = 0;; ++i) {
            // The rounds of other threads are taken from the end, which they come to last.
            const std::size_t index = i < own ? first + i : (first + count - 1 - (i - own)) % count;
            if (!isTaken[index].test_and_set(std::memory_order_relaxed))
                return round(index, thread);
        }
    });
}

void ThreadTeam::serve(std::size_t thread)
{
    std::unique_lock lock(m_mutex);
    while (true) {
        waitEagerly(m_loopStarted, lock, [&] { return thread > m_lastWanted || m_next < m_count; });
        if (thread > m_lastWanted)
            return;
        ++m_busyHelpers;
        lock.unlock();
        runRounds(thread);
        lock.lock();
        --m_busyHelpers;
        m_helperFinished.notify_one();
    }
}

void ThreadTeam::runRounds(std::size_t thread)
{
    try {
        const ProgressScope scope(m_progress);
        for (std::size_t index = m_next++; index < m_count; index = m_next++)
            (*m_round)(index, thread);
    } catch (...) {
        const std::scoped_lock lock(m_mutex);
        m_next = m_count;
        if (!m_failure)
            m_failure = std::current_exception();
    }
}

void ThreadTeam::shrinkTo(std::size_t helpers)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_lastWanted = helpers;
    }
    m_loopStarted.notify_all();
    for (; m_threads.size() > helpers; m_threads.pop_back())
        m_threads.back().join();
}

} // namespace lifewright
