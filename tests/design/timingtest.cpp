#include "knownobjects.h"
#include "parts/periodicity.h"
#include "parts/piecearray.h"
#include "parts/retime.h"
#include "partwords.h"
#include "testregistry.h"
#include "topology/seams.h"

#include <QTest>

using namespace lifewright;

class TimingTest : public QObject
{
    Q_OBJECT

    Progress m_progress;

    Result<Pattern> phase(const Pattern &cells, std::int64_t generations)
    {
        return atPhase(cells, periodicityOf(cells, {}, m_progress), {}, generations, m_progress);
    }
    QString relation(const Pattern &first, const Pattern &second)
    {
        const auto trajectoryOf = [this](const Pattern &ship) {
            return lanesOf(ship, periodicityOf(ship, {}, m_progress), {}, m_progress).at(0);
        };
        return describeRelation(relationOf(trajectoryOf(first), trajectoryOf(second))).c_str();
    }
    QString refusal(const Universe &universe, const Pattern &objects, std::int64_t generations)
    {
        const Result<Retimed> result = retimed(universe, objects, generations, m_progress);
        return result ? "" : result.error().text.c_str();
    }

private slots:
    void aShipSlidesAlongItsLaneBothWays()
    {
        QCOMPARE(*phase(glider(), 9), lifeAfter(glider(), 9));
        QCOMPARE(lifeAfter(*phase(glider(), -9), 9), glider());
        QCOMPARE(describePhase(periodicityOf(glider(), {}, m_progress), -9), "phase 3 of 4");
    }

    void aGunComesRoundToItsFirstPhase()
    {
        QCOMPARE(describePhase(periodicityOf(gosperGun(), {}, m_progress), 3), "phase 3 of 30");
        QCOMPARE(*phase(gosperGun(), 33), lifeAfter(gosperGun(), 3));
        QCOMPARE(*phase(gosperGun(), -1), lifeAfter(gosperGun(), 29));
    }

    void whatHasNoPeriodOnlyGoesOn()
    {
        const Pattern seed = picture(".XX/XX./.X.");
        QCOMPARE(*phase(seed, 5), lifeAfter(seed, 5));
        QCOMPARE(describePhase(periodicityOf(seed, {}, m_progress), 5), "generation 5");
        QVERIFY(!phase(seed, -1));
    }

    void aLaneHoldsEveryCellOfItsShipAndNoMore()
    {
        for (const Pattern &ship : {glider({editLimit - 99, 5}), lwssAt()}) {
            const Trajectory lane = lanesOf(ship, {}, {}, m_progress).at(0);
            const Vector along = Vector::of(lane.heading());
            double toLeft = 99;
            double toRight = 99;
            for (int time = 0; time < 12; ++time) {
                for (const CellPos cell : lifeAfter(ship, time).cells()) {
                    const Vector place = Vector::of(cell - lane.anchor);
                    toLeft = std::min(toLeft, along.cross(place - lane.leftEdge));
                    toRight = std::min(toRight, along.cross(lane.rightEdge - place));
                }
            }
            const double halfCell = (std::abs(along.x) + std::abs(along.y)) / 2;
            QCOMPARE(toLeft, halfCell);
            QCOMPARE(toRight, halfCell);
            QVERIFY(lifeAfter(ship, 41).bounds().contains(lane.cellAfter(41)));
        }
    }

    void aGunShowsTheLaneOfItsStreamOnce()
    {
        const auto lanes =
            lanesOf(gosperGun(), periodicityOf(gosperGun(), {}, m_progress), {}, m_progress);
        QCOMPARE(lanes.size(), 1U);
        QCOMPARE(lanes.front().heading(), (CellPos{1, 1}));
    }

    void aLaneEndsAtWhatStandsInIt()
    {
        const auto lengthWith = [this](const Pattern &other) {
            return lanesAhead(glider() | other, {}, m_progress).at(0).length.value_or(-1);
        };
        QVERIFY(std::abs(lengthWith(blockAt({40, 40}) | blockAt({70, 70})) - 40) <= 2);
        QCOMPARE(lengthWith(blockAt({50, 40})), -1);
        QCOMPARE(lengthWith(blockAt({-40, -40})), -1);
        QCOMPARE(lengthWith(glider({40, 40})), -1);
        QVERIFY(!lanesAhead(gosperGun(), {}, m_progress).at(0).length);
    }

    void theRulerGivesLaneAndTiming()
    {
        QCOMPARE(relation(glider(), lifeAfter(glider(), 31)), "same lane, 31 generations ahead");
        QCOMPARE(relation(glider(), glider({5, -5})), "10 hd to the left, abreast");
        QCOMPARE(relation(glider(), lifeAfter(glider({-9, -2}), 1)),
                 "7 hd to the right, 21 generations behind");
        QCOMPARE(relation(lwssAt(), lwssAt({-10, 8})), "8 lanes to the left, 20 generations ahead");
        const Pattern mirrored = transformed(glider(), {Orientation::FlipLeftRight, {30, 0}});
        QCOMPARE(relation(glider(), mirrored), "lanes cross, both at the crossing together");
        QCOMPARE(relation(glider(), lifeAfter(mirrored, 3)),
                 "lanes cross, at the crossing 3 generations sooner");
        const Pattern opposed = transformed(glider(), {Orientation::HalfTurn, {30, 30}});
        QVERIFY(relation(glider(), opposed).startsWith("head-on, 1 hd to the"));
    }

    void aSynthesisRewindsAndReplays()
    {
        const Pattern pair =
            glider() | transformed(glider(), {Orientation::FlipLeftRight, {12, 1}});
        const Universe universe = universeOf(pair | blockAt({5, 30}));
        const Retimed past = *retimed(universe, pair, -101, m_progress);
        QCOMPARE(lifeAfter(past.cells, 101), universe.cells.occupied());
        QCOMPARE(past.cells, past.objects | blockAt({5, 30}));
        QCOMPARE(retimed(universeOf(past.cells), past.objects, 101, m_progress)->cells,
                 universe.cells.occupied());
    }

    void objectsRewindOverTheSeamOfATorus()
    {
        const Topology torus = Topology::torus(20, 20);
        const Universe universe = universeOf(glider({-9, -9}), {}, torus);
        const Retimed past = *retimed(universe, universe.cells.occupied(), -10, m_progress);
        QVERIFY(torus.area().contains(past.cells.bounds()));
        QCOMPARE(lifeAfter(past.cells, 10, torus), universe.cells.occupied());
        const Universe blocked = universeOf(glider({-9, -9}) | blockAt({4, 4}), {}, torus);
        QVERIFY(refusal(blocked, glider({-9, -9}), -52).contains("would hit something else"));
    }

    void aRewindThatWouldNotReplayIsRefused()
    {
        const Universe blocked = universeOf(glider() | blockAt({-10, -10}));
        QCOMPARE(refusal(blocked, glider(), -8), "");
        QCOMPARE(refusal(blocked, glider(), -40), "the objects would land on something else");
        QVERIFY(refusal(blocked, glider(), -80).contains("would hit something else at +"));
        QVERIFY(refusal(blocked, blocked.cells.occupied(), -80).contains("would hit each other"));
        const Pattern seed = picture(".XX/XX./.X.");
        QVERIFY(refusal(universeOf(seed), seed, -1).contains("not periodic"));
        const Universe walled = universeOf(glider(), {}, {Surface::Flat, 20, 20});
        QCOMPARE(refusal(walled, glider(), -80), "the objects would not fit in the universe");
    }

    void anArrayStepsInSpaceAndTime()
    {
        const PieceArray array =
            *arrayOf(glider(), {}, {3, {10, 0}, 1}, {2, {0, 20}, -30}, m_progress);
        Pattern expected;
        for (int column = 0; column < 3; ++column) {
            expected = expected | lifeAfter(glider({10 * column, 0}), column)
                       | lifeAfter(glider({10 * column - 8, 20 - 8}), column + 2);
        }
        QCOMPARE(array.cells, expected);
        QVERIFY(!array.copiesTouch);
        // Gliders can follow each other at 14 generations, and no closer.
        QVERIFY(arrayOf(glider(), {}, {5, {}, 9}, {}, m_progress)->copiesTouch);
        QVERIFY(!arrayOf(glider(), {}, {5, {}, 14}, {}, m_progress)->copiesTouch);
        QVERIFY(!arrayOf(glider(), {}, {101}, {100}, m_progress));
    }
};

LIFEWRIGHT_TEST(TimingTest)
#include "timingtest.moc"
