#include "engine.h"
#include "giantpatterns.h"
#include "hashlife/store/nodestore.h"
#include "naivelife.h"
#include "pictures.h"
#include "testregistry.h"
#include "tree/patternops.h"

#include <QTest>

using namespace lifewright;

/// What only HashLife can do, and its limits.
class HashLifeTest : public QObject
{
    Q_OBJECT

private:
    static std::unique_ptr<Engine> hashLifeWith(const Pattern &cells, std::size_t megabytes = 2000)
    {
        auto engine = makeEngine({.kind = EngineKind::HashLife, .memoryBudget = megabytes << 20});
        return engine->load(universeOf(cells)) ? std::move(engine) : nullptr;
    }

private slots:
    void gliderAfterTwoToTheHundred()
    {
        const auto engine = hashLifeWith(glider());
        QVERIFY(engine->advance(BigInt::powerOfTwo(100), {}));
        QCOMPARE(engine->generation().toString(), std::string("1267650600228229401496703205376"));
        QCOMPARE(engine->population(), BigInt(5));
        const BigInt distance = BigInt::powerOfTwo(98);
        QVERIFY(engine->snapshot().cells.exactBounds() == BigRect({distance, distance, 3, 3}));

        const Frame frame = engine->sample({{0, 0}, 5, 5, 96});
        QCOMPARE(std::ranges::count(frame.density, 0), 24);
        QCOMPARE(frame.density.back(), 1);
    }

    void gunPopulationIsExactBeyond64Bits()
    {
        const BigInt gliders = *BigInt::fromDecimal("123456789012345678901234567890");
        const Universe early = naiveAdvanced(universeOf(gliderGun()), 67);
        const auto engine = hashLifeWith(gliderGun());
        QVERIFY(engine->advance(gliders * 30 + 67, {}));
        QCOMPARE(engine->population(), early.cells.population() + gliders * 5);
    }

    void giantIsNeverExpanded()
    {
        const Pattern field = blinkerField(200);
        const auto engine = hashLifeWith(field);
        QVERIFY(engine->advance(1, {}));
        QCOMPARE(engine->population(), BigInt::powerOfTwo(2 * 197) * 3);
        QVERIFY(engine->snapshot().cells.isAlive({3, 2}));
        QVERIFY(engine->advance(BigInt::powerOfTwo(300) + 1, {}));
        QCOMPARE(engine->snapshot().cells.occupied(), field);
    }

    void repeatedSquaresAreSampledAlike()
    {
        const NodePtr soup = testSoup({-64, -64, 63, 63}, 1).root();
        const NodePtr patch = Node::branch({soup, {}, soup, soup});
        const auto engine = hashLifeWith(Pattern(Node::branch({patch, patch, patch, patch})));
        QVERIFY(engine->advance(3, {}));
        const Pattern cells = engine->snapshot().cells.occupied();
        for (int level = 1; level <= 3; ++level) {
            const Window window = Window::covering({-250, -270, 260, 200}, level);
            ByteGrid expected;
            for (int row = 0; row < window.rows; ++row) {
                for (int column = 0; column < window.columns; ++column) {
                    const Window block{window.origin + CellPos{column, row}, 1, 1, level};
                    expected.push_back(sampleDensity(cells, block).front());
                }
            }
            QVERIFY(engine->sample(window).density == expected);
        }
    }

    void snapshotSharesWhatDidNotChange()
    {
        Pattern blocks;
        for (Coord i = 1; i < 40; ++i)
            blocks = blocks | picture("XX/XX", {-65 * i - 200, -67 * i});
        const Pattern start = blocks | glider({1000, 1000});
        const auto engine = hashLifeWith(start, 0);
        QVERIFY(engine->advance(4, {}));
        QVERIFY(bytesNotSharedWith(engine->snapshot().cells.occupied(), start) < 4 * sizeof(Tile));
    }

    void spaceshipStopsAtTheDeepestTree()
    {
        const auto engine = hashLifeWith(glider());
        const Status status = engine->advance(BigInt::powerOfTwo(2000), {});
        QVERIFY(!status);
        QCOMPARE(status.error().kind, ErrorKind::LimitReached);
        QVERIFY(engine->generation() > BigInt::powerOfTwo(maxTreeLevel));
        const BigInt distance = engine->generation() / 4;
        const Pattern cells = engine->snapshot().cells.occupied();
        QCOMPARE(cells.level(), maxTreeLevel);
        QVERIFY(cells.exactBounds() == BigRect({distance, distance, 3, 3}));
    }

    void oscillatorTakesAnyNumberOfGenerations()
    {
        const Universe pentadecathlon = universeOf(picture("..X....X../XX.XXXX.XX/..X....X.."));
        const auto engine = hashLifeWith(pentadecathlon.cells.occupied());
        const BigInt generations = BigInt::powerOfTwo(5000) * 15 + 7;
        QVERIFY(engine->advance(generations, {}));
        QCOMPARE(engine->generation(), generations);
        QCOMPARE(engine->snapshot().cells, naiveAdvanced(pentadecathlon, 7).cells);
    }

    void emptyUniverseStillCountsGenerations()
    {
        for (const Pattern &cells : {Pattern(), picture("X")}) {
            const auto engine = hashLifeWith(cells);
            QVERIFY(engine->advance(BigInt::powerOfTwo(3000), {}));
            QCOMPARE(engine->generation(), BigInt::powerOfTwo(3000));
            QVERIFY(engine->snapshot().cells.isEmpty());
        }
    }

    void refusesWhatItCannotRunAndKeepsItsContents()
    {
        const auto engine = hashLifeWith(glider());
        const Status b0 = engine->load(universeOf({}, *LifeRule::parse("B03/S23")));
        QCOMPARE(b0.error().kind, ErrorKind::Unsupported);
        QVERIFY(b0.error().text.find("B0") != std::string::npos);
        const Status torus = engine->load(universeOf({}, {}, Topology::torus(30, 0)));
        QVERIFY(torus.error().text.find("bounded grid") != std::string::npos);
        QVERIFY(engine->advance(4, {}));
        QCOMPARE(engine->snapshot().cells.occupied(), glider({1, 1}));
    }

    void longAdvanceShowsProgress()
    {
        const auto engine = hashLifeWith(testSoup({0, 0, 2047, 2047}, 1), 200);
        const Status status =
            engine->advance(BigInt::powerOfTwo(60), [&] { return engine->generation().isZero(); });
        QVERIFY(!status && status.error().isCancellation());
        QVERIFY(engine->generation() < 10000);
    }

    void patternLargerThanTheBudgetIsAnErrorThatLosesNothing()
    {
        const Pattern soup = testSoup({0, 0, 8191, 8191}, 1);
        const auto engine = hashLifeWith(soup, 1);
        const Status status = engine->advance(1, {});
        QCOMPARE(status.error().kind, ErrorKind::LimitReached);
        QVERIFY(status.error().text.find("32 MB") != std::string::npos);
        QCOMPARE(engine->snapshot().cells.occupied(), soup);
        QVERIFY(engine->load(universeOf(glider())));
        QVERIFY(engine->advance(4, {}));
        QCOMPARE(engine->snapshot().cells.occupied(), glider({1, 1}));
    }

    void stepTooLongForTheBudgetIsTakenInPieces()
    {
        const Universe start = universeOf(testSoup({0, 0, 3499, 3499}, 1));
        Progress progress;
        const auto engine = hashLifeWith(start.cells.occupied(), 32);
        QVERIFY(engine->advance(64, {}));
        QCOMPARE(engine->snapshot().cells,
                 advanced(start, 64, progress, {.kind = EngineKind::Tiles})->cells);
    }

    void storeCanBeStoppedWhileItGrowsOrCollects()
    {
        using namespace hashlife;
        // Each attempt gets a little further, so every stage is cut short before it is finished.
        int chances = 0;
        int grace = 1;
        const Engine::KeepGoing keepGoing = [&] { return ++chances % grace != 0; };
        std::vector<Id> chain{0};
        NodeStore store(std::size_t{8} << 20,
                        [&](std::vector<Id> &roots) { roots.push_back(chain.back()); });
        int stops = 0;
        while (store.collections() < 2) {
            for (grace = 1;; ++grace, ++stops) {
                WorkMeter meter(keepGoing);
                chances = 0;
                if (store.makeRoom(4, 0, meter))
                    break;
                QCOMPARE(meter.stopReason(), StopReason::Cancelled);
            }
            const Id link = chain.back();
            for (const Quad &garbage : {Quad{link, 0, 0, 0}, {0, link, 0, 0}, {0, 0, link, 0}})
                QCOMPARE(store.children(store.join(garbage)), garbage);
            LeafRows rows{1};
            Id leaf = 0;
            store.addLeaves({&rows, 1}, &leaf);
            chain.push_back(store.join({link, 0, 0, leaf}));
        }
        QVERIFY(stops > 10);
        for (std::size_t i = 1; i < chain.size(); ++i) {
            const Quad quad = store.children(chain[i]);
            QCOMPARE(quad[0], chain[i - 1]);
            QCOMPARE(store.join(quad), chain[i]);
        }
    }
};

LIFEWRIGHT_TEST(HashLifeTest)
#include "hashlifetest.moc"
