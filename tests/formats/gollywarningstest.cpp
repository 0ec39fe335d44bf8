#include "gollywarnings.h"

#include "bgolly.h"
#include "filehelpers.h"
#include "pictures.h"
#include "rulespec.h"
#include "testpaths.h"
#include "testregistry.h"
#include "tree/patternops.h"

#include <QTemporaryDir>
#include <QTest>

using namespace lifewright;

class GollyWarningsTest : public QObject
{
    Q_OBJECT

private slots:
    void longCommentsAreWrappedSoThatBgollyReadsOnlyTheCells()
    {
        SKIP_WITHOUT_GOLLY();
        const QString words = QString("3o$ooo OO.O ").repeated(4000).trimmed();
        const std::string accents = QString(30'000, QChar(0xE9)).toStdString();
        Universe universe = universeOf(glider());
        universe.setDescription({std::string(25'000, 'o'), {}, {words.toStdString(), accents}});
        const QTemporaryDir folder;
        for (const char *name : {"a.rle", "a.cells", "a.lif", "a.mc"}) {
            const QString path = folder.filePath(name);
            const PatternFormat format = formatForFileName(name).value_or(PatternFormat::Rle);
            Progress progress;
            QVERIFY(writePatternFile(universe, format, path, progress));
            QVERIFY(!gollyWarning(universe, format));
            const Result<QString> printed = runBgolly({"-a", "HashLife", "-m", "0", path});
            VERIFY_OK(printed);
            QVERIFY2(printed->contains("0: 5\n"), name);

            const std::vector<std::string> lines = readPath(path)->universe.description->comments;
            std::string all = readPath(path)->universe.description->name;
            for (const std::string &line : lines)
                all += line;
            QCOMPARE(QString::fromStdString(all).remove(' '),
                     QString(25'000, 'o') + QString(words).remove(' ') + accents.c_str());
        }
    }

    void whatCannotBeWrappedIsWarnedOf()
    {
        const auto warns = [](PatternFormat format, const Pattern &cells, const char *rule,
                              const char *cause) {
            const RuleSpec spec = *RuleSpec::parse(rule);
            Universe universe = universeOf(cells, spec.rule);
            universe.keepsEnvelope = spec.hasHistory();
            return gollyWarning(universe, format).value_or("nothing").find(cause)
                   != std::string::npos;
        };
        using enum PatternFormat;
        const Pattern far = glider({Coord{1} << 31, 0});
        const Pattern wide = glider() | glider({20'000, 0});
        QVERIFY(warns(Rle, far, "Life", "32 bits"));
        QVERIFY(warns(Life106, far, "Life", "32 bits"));
        QVERIFY(warns(Rle, glider({0, -2'000'000'000}) | glider({0, 2'000'000'000}), "Life", "32"));
        QVERIFY(warns(Macrocell, far, "Life", "nothing"));
        QVERIFY(warns(Plaintext, far, "Life", "nothing"));
        QVERIFY(warns(Plaintext, wide, "Life", "rows"));
        QVERIFY(warns(Rle, wide, "Life", "nothing"));
        QVERIFY(warns(Apgcode, glider(), "Life", "apgcodes"));
        QVERIFY(warns(Macrocell, glider(), "B03/S23", "B0"));
        QVERIFY(warns(Macrocell, glider(), "B0123478/S01234678", "nothing"));
        QVERIFY(warns(Rle, glider(), "B03/S23", "nothing"));
        QVERIFY(warns(Rle, glider(), "B03/S23History", "History"));
        QVERIFY(warns(Macrocell, glider(), "MAPAACAAA", "MAP"));
        const Universe carrier = readPath(sourcePath("tests/states/embedded-table.rle"))->universe;
        QVERIFY(gollyWarning(carrier, Rle).value_or("").ends_with("Embers.rule installed"));
    }
};

LIFEWRIGHT_TEST(GollyWarningsTest)
#include "gollywarningstest.moc"
