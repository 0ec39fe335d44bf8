#include "archive/patternarchive.h"
#include "bgolly.h"
#include "engine.h"
#include "filehelpers.h"
#include "rulespec.h"
#include "testpaths.h"
#include "testregistry.h"
#include "tree/patternops.h"

#include <QDirIterator>
#include <QTemporaryDir>

using namespace lifewright;

/// Compares with bgolly on the patterns that Debian's golly package installs.
class GollyCorpusTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_WITHOUT_GOLLY(); }

    void bgollyReadsWhatWeWrite_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("rule");
        for (const char *name : {"a.cells", "a.txt", "a.life", "a.rle.gz", "a.mc.gz", "a.lif.gz"})
            QTest::newRow(name) << name << "B3/S23";
        for (const char *name : {"a.rle", "a.mc", "a.lif"}) {
            for (const char *rule : {"B3/S23", "B36/S23", "B2-a/S12", "B2/S34H", "B3/S23:K150*,90"})
                QTest::addRow("%s %s", name, rule) << name << rule;
        }
        for (const char *name : {"a.rle", "a.mc"}) {
            for (const char *rule : {"345/2/4", "Banks-I", "WireWorld:T140,80"})
                QTest::addRow("%s %s", name, rule) << name << rule;
        }
        QTest::newRow("wide rle") << "a.rle"
                                  << "R5,C3,M1,S34..58,B34..45,NC:T140,80";
        QTest::newRow("history rle") << "a.rle"
                                     << "LifeHistory";
        QTest::newRow("history mc") << "a.mc"
                                    << "LifeHistory";
    }

    void bgollyReadsWhatWeWrite()
    {
        QFETCH(QString, name);
        QFETCH(QString, rule);
        const RuleSpec spec = *RuleSpec::parse(rule.toStdString());
        Universe universe =
            universeOf(testSoup({-70, -40, 60, 35}, 5, 0.3), spec.rule, spec.topology);
        universe.setDescription({"Soup", "Nobody", {"A comment with 3o$!", ""}});
        universe.generation = 1000;
        if (spec.hasHistory())
            universe.annotations.marked = testSoup({-9, -9, 9, 9}, 6);
        const QString path = m_folder.filePath(name);
        Progress progress;
        const Status written = writePatternFile(
            universe, formatForFileName(name).value_or(PatternFormat::Rle), path, progress);
        VERIFY_OK(written);
        universe.generation = readPath(path)->universe.generation;
        universe.keepsEnvelope = spec.hasHistory();
        compareWithBgolly(path, universe, 20);
    }

    void eachFileRunsAsInGollyOrIsRefusedByName_data()
    {
        QTest::addColumn<QString>("path");
        QStringList paths;
        for (QDirIterator files(gollyPattern("."), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            paths << QDir(gollyPattern(".")).relativeFilePath(files.next());
        QVERIFY2(paths.size() > 300, "install Debian's golly package, or set GOLLY_PATTERNS");
        paths.sort();
        Progress progress;
        for (const QString &path : paths) {
            const QStringList entries = patternsInArchive(gollyPattern(path), progress);
            for (const QString &entry : entries)
                QTest::newRow(qPrintable(path + '/' + entry)) << path + '/' + entry;
            if (entries.isEmpty())
                QTest::newRow(qPrintable(path)) << path;
        }
    }

    void eachFileRunsAsInGollyOrIsRefusedByName()
    {
        QFETCH(QString, path);
        const Result<LoadedPattern> loaded = readPath(gollyPattern(path));
        if (!loaded) {
            QVERIFY2(loaded.error().kind == ErrorKind::Unsupported, qPrintable(errorOf(loaded)));
            QVERIFY2(errorOf(loaded).contains(path.contains("/JvN/") && !path.endsWith(".lua")
                                                  ? "von Neumann automata"
                                                  : "Golly scripts"),
                     qPrintable(errorOf(loaded)));
            return;
        }
        const Universe &universe = loaded->universe;
        if (!loaded->archiveEntry.isEmpty()) {
            compareArchivedWithBgolly(ArchivePath::of(gollyPattern(path)), universe);
            return;
        }
        // bgolly takes many seconds over the widest rules.
        const bool isSlow = universe.rule.range() >= 100 && !m_isWholeSweep;
        compareWithBgolly(gollyPattern(path), universe,
                          isSlow                                            ? 2
                          : universe.rule.as<LifeRule>() && !m_isWholeSweep ? 64
                                                                            : 40);
        if (path.startsWith("Life/") && path.endsWith(".rle") && universe.ruleString() == "B3/S23")
            compareWithBgolly(gollyPattern(path), universe, 1000);
    }

private:
    void compareArchivedWithBgolly(const ArchivePath &path, const Universe &start)
    {
        const QByteArray bytes = fileContents(path.file);
        const Result<ZipArchive> archive = ZipArchive::open(bytesOf(bytes));
        const QTemporaryDir folder;
        for (const QString &file : archive->files()) {
            QVERIFY(putFileContents(folder.filePath(file.section('/', -1)),
                                    QByteArray::fromStdString(*archive->read(file, FileLimits()))));
        }
        const bool hasRule =
            QFile::exists(folder.filePath(QString::fromStdString(start.rule.toString() + ".rule")));
        compareWithBgolly(folder.filePath(path.entry.section('/', -1)), start, 64,
                          hasRule ? folder.path() : gollyPattern("../Rules"));
    }

    /// bgolly's RLE has no position. Its population is compared as well, since that does not pass
    /// through our reader; only the whole sweep compares the cells of giants.
    void compareWithBgolly(const QString &path, const Universe &start, int generations,
                           const QString &ruleFolder = gollyPattern("../Rules"))
    {
        Progress progress;
        const Result<Universe> ours = advanced(start, generations, progress);
        VERIFY_OK(ours);

        const bool isMacrocell = formatForFileName(path) == PatternFormat::Macrocell;
        const bool comparesCells = ours->cells.tileCount() < 20'000 || m_isWholeSweep;
        const QString output = m_folder.filePath(isMacrocell ? "bgolly.mc" : "bgolly.rle");
        const QString last = QString::fromStdString(ours->generation.toString());
        QStringList arguments{"-m", last};
        if (start.topology.isUnbounded() && !start.rule.hasB0() && !start.rule.as<WideRule>())
            arguments << "-i" << QString::number(generations);
        if (start.rule.as<GenerationsRule>())
            arguments += {"-a", "Generations"};
        else if (start.rule.as<WideRule>())
            arguments += {"-a", "Larger than Life"};
        else if (start.rule.as<TableRule>())
            arguments += {"-a", "RuleLoader", "-s", ruleFolder + "/"};
        else if (start.keepsEnvelope)
            arguments << "-a"
                      << "RuleLoader"
                      << "-s" << gollyPattern("../Rules/") + "/";
        else if (isMacrocell)
            arguments << "-a"
                      << "HashLife";
        if (comparesCells)
            arguments << "-o" << output;
        const Result<QString> bgolly = runBgolly(arguments << path);
        VERIFY_OK(bgolly);

        const QString printed = QString(*bgolly).remove(',');
        const QString population = printed.section("\n" + last + ": ", 1).section('\n', 0, 0);
        if (!start.keepsEnvelope) // There, bgolly counts the dead states too.
            QCOMPARE(QString::fromStdString(ours->cells.population().toString()), population);
        if (comparesCells) {
            const Result<LoadedPattern> theirs =
                readPatternFile(output, progress, {.ruleFolders = {ruleFolder}});
            VERIFY_OK(theirs);
            const auto placed = [&](const CellStates &cells) {
                return isMacrocell ? cells : normalised(cells);
            };
            QCOMPARE(placed(ours->cells), placed(theirs->universe.cells));
        }
    }

    const bool m_isWholeSweep = qEnvironmentVariableIsSet("WHOLE_SWEEP");
    QTemporaryDir m_folder;
};

LIFEWRIGHT_TEST(GollyCorpusTest)
#include "gollycorpustest.moc"
