#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace lifewright {

class Progress;

/// Threads that share out the rounds of a loop with their caller. They are our own because a
/// QThreadPool cannot say that a thread did not start. The team serves one caller at a time.
class ThreadTeam
{
public:
    /// Gets the round, and the number of its thread, which is below `size()`.
    using Round = std::function<void(std::size_t index, std::size_t thread)>;

    /// `threads` counts the caller. The team is smaller if so many cannot start.
    explicit ThreadTeam(int threads);
    ~ThreadTeam();

    [[nodiscard]] std::size_t size() const { return m_threads.size() + 1; }

    /// Runs rounds 0 to `count` - 1, begun in that order, under the caller's `ProgressScope`.
    /// After an exception no more begin, and it is thrown again here once the rest have ended.
    void parallelFor(std::size_t count, const Round &round);
    /// The same in no fixed order. Each thread begins with its own range of rounds, so that when
    /// the loop is run again their data is still in its cache.
    void parallelForInRanges(std::size_t count, const Round &round);

private:
    void serve(std::size_t thread);
    void runRounds(std::size_t thread);
    void shrinkTo(std::size_t helpers);

    std::vector<std::thread> m_threads;
    std::mutex m_mutex;
    std::condition_variable m_loopStarted;
    std::condition_variable m_helperFinished;
    /// A thread with a higher number ends.
    std::size_t m_lastWanted = SIZE_MAX;
    std::size_t m_busyHelpers = 0;

    // The loop under way.
    const Round *m_round = nullptr;
    Progress *m_progress = nullptr;
    std::size_t m_count = 0;
    std::atomic<std::size_t> m_next = 0;
    std::exception_ptr m_failure;
};

} // namespace lifewright
