#include "bgolly.h"
#include "engine.h"
#include "patternio.h"
#include "pictures.h"
#include "testpaths.h"
#include "testregistry.h"
#include "tree/patternops.h"

#include <QTemporaryDir>
#include <QTest>

using namespace lifewright;

/// HashLife and auto on real patterns, beside bgolly, an independent program.
class HashLifeOracleTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_WITHOUT_GOLLY(); }

    void sameCellsAsBgolly_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<qint64>("generations");
        const auto add = [](const char *file, qint64 generations) {
            QTest::newRow(file) << file << generations;
        };
        add("HashLife/metapixel-galaxy.mc.gz", 2048);
        add("HashLife/gotts-dots.mc", qint64{3} << 18);
        add("HashLife/metacatacryst.mc", 1 << 18);
        add("HashLife/jagged.mc", 5 << 14);
        add("HashLife/demonoid-c512-hashlife-friendly.mc.gz", 1536);
        add("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 203);
        add("Life/Miscellaneous/twinprimes.rle", 3 << 12);
        add("Life/Breeders/breeder.lif", 7 << 17);
    }

    void sameCellsAsBgolly()
    {
        QFETCH(QString, file);
        QFETCH(qint64, generations);
        const QTemporaryDir folder;
        const QString output = folder.filePath("out.mc");
        const QString count = QString::number(generations);
        const Result<QString> printed = runBgolly({"-q", "-q", "-a", "HashLife", "-m", count, "-i",
                                                   count, "-o", output, gollyPattern(file)});
        QVERIFY2(printed, printed ? "" : printed.error().text.c_str());

        Progress progress;
        const Result<LoadedPattern> start = readPatternFile(gollyPattern(file), progress);
        const Result<LoadedPattern> theirs = readPatternFile(output, progress);
        QVERIFY(start && theirs);
        const Pattern &expected = theirs->universe.cells.occupied();
        for (const EngineKind kind : {EngineKind::HashLife, EngineKind::Auto}) {
            const Result<Universe> ours =
                advanced(start->universe, generations, progress, {.kind = kind});
            QVERIFY(ours);
            QCOMPARE(ours->cells.population(), expected.population());
            const CellPos shift = expected.bounds().topLeft() - ours->cells.bounds().topLeft();
            QVERIFY(translated(ours->cells.occupied(), shift) == expected);
        }
    }

    void giantMacrocellCase()
    {
        Progress progress;
        const Result<LoadedPattern> giant =
            readPatternFile(sourcePath("tests/cases/macrocell-huge.mc"), progress);
        QVERIFY(giant);
        const Result<Universe> next = advanced(giant->universe, 1, progress);
        QVERIFY(next);
        QCOMPARE(next->cells.population(), BigInt(13'194'139'533'312));
        QCOMPARE(next->cells.bounds().width(), 16'777'209);
        QCOMPARE(next->cells.bounds().height(), 16'777'211);
    }
};

LIFEWRIGHT_TEST(HashLifeOracleTest)
#include "hashlifeoracletest.moc"
