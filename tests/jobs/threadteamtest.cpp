#include "threadteam.h"
#include "support/progress.h"
#include "testregistry.h"
#include "threadlimit.h"

#include <QTest>
#include <QThread>

#include <algorithm>
#include <latch>
#include <stdexcept>

using namespace lifewright;

class ThreadTeamTest : public QObject
{
    Q_OBJECT

    static bool runsEveryRoundOnce(ThreadTeam &team, std::size_t count)
    {
        std::vector<int> runs(count);
        team.parallelFor(count, [&](std::size_t index, std::size_t) { ++runs.at(index); });
        team.parallelForInRanges(count,
                                 [&](std::size_t index, std::size_t) { runs.at(index) += 2; });
        return std::all_of(runs.begin(), runs.end(), [](int times) { return times == 3; });
    }

private slots:
    void everyRoundRunsOnce()
    {
        for (const int threads : {0, 1, 2, 7}) {
            ThreadTeam team(threads);
            for (std::size_t count = 0; count < 300; ++count)
                QVERIFY(runsEveryRoundOnce(team, count));
        }
    }

    void moreThreadsThanCoresAllTakePart()
    {
        const int threads = QThread::idealThreadCount() + 5;
        ThreadTeam team(threads);
        QCOMPARE(team.size(), static_cast<std::size_t>(threads));
        std::latch allBegun(threads);
        std::vector<int> rounds(team.size());
        team.parallelFor(team.size(), [&](std::size_t, std::size_t thread) {
            ++rounds.at(thread);
            allBegun.arrive_and_wait();
        });
        QCOMPARE(rounds, std::vector<int>(team.size(), 1));
    }

    void eachThreadBeginsWithItsOwnRange()
    {
        ThreadTeam team(3);
        std::latch allBegun(3);
        std::vector<std::vector<std::size_t>> rounds(3);
        team.parallelForInRanges(12, [&](std::size_t index, std::size_t thread) {
            rounds.at(thread).push_back(index);
            if (rounds.at(thread).size() == 1)
                allBegun.arrive_and_wait();
        });
        for (std::size_t thread = 0; thread < 3; ++thread)
            QCOMPARE(rounds[thread].front(), 4 * thread);
    }

    void everyThreadHeedsTheCallersProgress()
    {
        ThreadTeam team(3);
        Progress progress;
        const ProgressScope scope(&progress);
        std::latch allBegun(3);
        std::vector<Progress *> seen(3);
        team.parallelFor(3, [&](std::size_t, std::size_t thread) {
            seen.at(thread) = ProgressScope::current();
            allBegun.arrive_and_wait();
        });
        QCOMPARE(seen, std::vector<Progress *>(3, &progress));
    }

    void anExceptionOnAnotherThreadKeepsItsCause()
    {
        ThreadTeam team(2);
        std::latch bothBegun(2);
        std::string cause;
        try {
            team.parallelFor(2, [&](std::size_t, std::size_t thread) {
                bothBegun.arrive_and_wait();
                if (thread == 1)
                    throw std::length_error("too many tiles");
            });
        } catch (const std::length_error &error) {
            cause = error.what();
        }
        QCOMPARE(cause, "too many tiles");
        QVERIFY(runsEveryRoundOnce(team, 100));
    }

    void noRoundBeginsAfterAnException()
    {
        ThreadTeam team(1);
        int begun = 0;
        const auto round = [&](std::size_t index, std::size_t) {
            ++begun;
            if (index == 3)
                throw std::bad_alloc();
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, team.parallelFor(100, round));
        QCOMPARE(begun, 4);
    }

    void theTeamIsSmallerIfThreadsCannotStart()
    {
        if (!isInChildProcess(this))
            return;
        for (const std::size_t room : {0U, 4U}) {
            QVERIFY(leaveRoomForThreads(room));
            ThreadTeam team(12);
            QCOMPARE(team.size(), 1 + room / 2);
            QVERIFY(runsEveryRoundOnce(team, 1000));
        }
    }
};

LIFEWRIGHT_TEST(ThreadTeamTest)
#include "threadteamtest.moc"
