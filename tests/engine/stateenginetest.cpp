#include "engine.h"
#include "naivestates.h"
#include "testregistry.h"
#include "tree/patternops.h"

#include <QTest>

using namespace lifewright;

/// The engines for Generations, against a naive run on seeded random rules.
class StateEngineTest : public QObject
{
    Q_OBJECT

private slots:
    void generationsRunsAsANaiveStepDoes()
    {
        RandomBits random(1);
        for (int round = 0; round < 45; ++round) {
            LifeRule::Table table;
            for (std::size_t block = 1; block < table.size(); ++block)
                table[block] = random.below(3) == 0;
            const NeighbourCounts counts{static_cast<std::uint16_t>(random.below(256) * 2),
                                         static_cast<std::uint16_t>(random.below(512)),
                                         static_cast<Neighbourhood>(random.below(3))};
            const GenerationsRule rule{
                round % 2 == 0 ? LifeRule(table) : LifeRule(counts),
                std::array{3, 4, 5, 6, 18, 129, 130, 256}.at(random.below(8))};
            QCOMPARE(*Rule::parse(Rule(rule).toString()), Rule(rule));
            const NaiveRule naive = [&rule](const auto &stateAt) {
                std::size_t block = 0;
                for (Coord i = 0; i < 9; ++i)
                    block = 2 * block + (stateAt({i % 3 - 1, i / 3 - 1}) == 1 ? 1 : 0);
                return fadedState(stateAt({}), rule.conditions.table()[block], rule.stateCount);
            };
            compareWithNaive(rule, everySurface[round % everySurface.size()], naive, 11, random);
        }
    }

    void bothEnginesAgreeOverALongRunThatIsInterrupted()
    {
        RandomBits random(4);
        const Universe start{cellStatesOf(stateSoup({0, 0, 30, 30}, 4, random)),
                             *Rule::parse("345/2/4")};
        Progress progress;
        const Result<Universe> whole =
            advanced(start, 300, progress, {.kind = EngineKind::HashLife});
        QVERIFY(whole && whole->cells.population() > 1000);
        const std::unique_ptr<Engine> engine = makeEngine({.kind = EngineKind::Tiles});
        QVERIFY(engine->load(start));
        int stops = 0;
        while (!engine->advance(300 - engine->generation().clamped(), [] { return false; }))
            ++stops;
        QVERIFY(stops > 3);
        QCOMPARE(engine->snapshot().cells, whole->cells);
    }

    void aCycleOnABoundedGridIsSkipped()
    {
        const CellStates ship = cellStatesOf({{{0, 0}, 1}, {{1, 0}, 1}, {{0, 1}, 2}, {{1, 1}, 2}});
        Progress progress;
        const Result<Universe> end = advanced({ship, *Rule::parse("/2/3"), Topology::torus(16, 16)},
                                              BigInt::powerOfTwo(90) + 3, progress);
        QVERIFY(end);
        QCOMPARE(end->cells, translated(ship, {0, -3}));
    }

    void aShipWakesTheTilesAcrossASeam()
    {
        const CellStates ship = cellStatesOf({{{0, 0}, 1}, {{1, 0}, 1}, {{0, 1}, 2}, {{1, 1}, 2}});
        Progress progress;
        for (const Coord side : {128, 130, 256}) {
            for (const Orientation orientation : allOrientations) {
                const Transform turn{orientation, {}};
                const Universe start{transformed(ship, turn), *Rule::parse("/2/3"),
                                     Topology::torus(side, side)};
                QCOMPARE(advanced(start, 3 * side + 3, progress)->cells,
                         transformed(translated(ship, {0, -3}), turn));
            }
        }
    }

    void aPatternBeyondTheBudgetIsRefused()
    {
        Progress progress;
        const Universe huge{Pattern::filled({0, 0, 1 << 20, 1 << 20}), *Rule::parse("/2/3")};
        QCOMPARE(advanced(huge, 1, progress, {.kind = EngineKind::Tiles}).error().kind,
                 ErrorKind::LimitReached);
    }
};

LIFEWRIGHT_TEST(StateEngineTest)
#include "stateenginetest.moc"
