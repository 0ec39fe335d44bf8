#include "bgolly.h"
#include "engine.h"
#include "filehelpers.h"
#include "pictures.h"
#include "testpaths.h"
#include "testregistry.h"
#include "tree/patternops.h"

#include <QTemporaryDir>
#include <QTest>

using namespace lifewright;

class LifeHistoryTest : public QObject
{
    Q_OBJECT

    static Universe runFor(const Universe &universe, int generations)
    {
        Progress progress;
        return *advanced(universe, generations, progress);
    }

    /// All seven states, with no place or generation.
    static std::string statesOf(Universe universe)
    {
        universe.setDescription({});
        return rleText(universe);
    }

private slots:
    void aStartCellThatHasDiedIsMarked()
    {
        const Universe blinker = readPattern("x = 3, y = 1, rule = LifeHistory\n3E!")->universe;
        QCOMPARE(statesOf(runFor(blinker, 2)), "x = 3, y = 3, rule = LifeHistory\n.B$CEC$.B!");
        QCOMPARE(statesOf(runFor(blinker, 1'000'000)), statesOf(runFor(blinker, 2)));
    }

    void wallsKillWhetherOrNotTheEnvelopeIsKept()
    {
        Universe universe = universeOf(glider());
        universe.annotations.walls = Pattern::filled({0, 300, 600, 300});
        const Universe after = runFor(universe, 100'000);
        QVERIFY(after.cells.isEmpty());
        QCOMPARE(after.annotations.walls, universe.annotations.walls);
        Progress progress;
        QVERIFY(!advanced(universe, 1, progress, {.kind = EngineKind::HashLife}));
    }

    void everyStateEvolvesAsInBgolly()
    {
        SKIP_WITHOUT_GOLLY();
        const QTemporaryDir folder;
        const QString input = folder.filePath("in.rle");
        const QString output = folder.filePath("out.rle");
        std::uint64_t seed = 0;
        for (const char *grid : {"T0,0", "T130,70", "P130,70", "K130*,70"}) {
            const CellRect area{-65, -35, 64, 34};
            Universe universe =
                universeOf(testSoup(area, ++seed, 0.35), {}, *Topology::parse(grid));
            const Pattern &live = universe.cells.occupied();
            Annotations &notes = universe.annotations;
            notes.walls = testSoup(area, ++seed, 0.003) - live;
            notes.marked = testSoup(area, ++seed, 0.1) - notes.walls;
            notes.start = (testSoup(area, ++seed) & live) - notes.marked;
            universe.keepsEnvelope = true;
            Progress progress;
            QVERIFY(writePatternFile(universe, PatternFormat::Rle, input, progress));
            for (const int generations : {1, 2, 7, 300}) {
                const Result<QString> printed =
                    runBgolly({"-a", "RuleLoader", "-s", gollyPattern("../Rules/") + "/", "-m",
                               QString::number(generations), "-o", output, input});
                VERIFY_OK(printed);
                const std::string expected = statesOf(readPath(output)->universe);
                QCOMPARE(statesOf(runFor(universe, generations)), expected);
                QCOMPARE(statesOf(runFor(runFor(universe, 1), generations - 1)), expected);
            }
        }
    }
};

LIFEWRIGHT_TEST(LifeHistoryTest)
#include "lifehistorytest.moc"
