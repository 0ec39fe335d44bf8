#include "filehelpers.h"
#include "randomfill.h"
#include "testregistry.h"

using namespace lifewright;

class LabelFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void positionsCountFromTheFirstCellOfTheBody()
    {
        Universe universe = universeOf(glider({100, 200}));
        universe.annotations.labels =
            Labels({{{101, 197}, "in \"lane\" 3\nat t=0"}, {{98, 198}, "", CellPos{100, 200}}});
        QCOMPARE(rleText(universe), "#C [[ LABEL 1 -3 32 \"in \\\"lane\\\" 3\\nat t=0\" ]]\n"
                                    "#C [[ ARROW -2 -2 0 0 32 ]]\n"
                                    "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!");
        const Result<LoadedPattern> pasted = readPattern(rleText(universe));
        VERIFY_OK(pasted);
        QVERIFY(pasted->universe == transformedLayers(universe, {{}, {-100, -200}}));
    }

    void anyLabelsComeBackFromEachFormatThatHoldsThem()
    {
        const std::array<std::string, 10> pieces{"a",  " ",  "\"", "\\",  "\n",
                                                 "]]", "[[", "n",  "#C ", "\xc3\xa9"};
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            RandomBits random(seed);
            const auto cell = [&] {
                return CellPos{Coord(random.below(999)) - 500, Coord(random.below(999)) - 500};
            };
            std::vector<Label> labels(1 + random.below(4));
            for (Label &label : labels) {
                label.at = cell();
                if (random.below(3) == 0)
                    label.head = cell();
                for (auto count = 1 + random.below(8); !label.head && count > 0; --count)
                    label.text += pieces[random.below(pieces.size())];
            }
            Universe universe = universeOf(seed % 10 == 0 ? Pattern() : glider(cell()));
            universe.annotations.labels = Labels(labels);
            for (const PatternFormat format :
                 {PatternFormat::Rle, PatternFormat::Macrocell, PatternFormat::Project}) {
                QVERIFY(droppedDetails(universe, format).empty());
                const QByteArray bytes = *writtenAs(format, universe);
                const Result<LoadedPattern> again = readBytes(bytes);
                QVERIFY2(again && again->universe == universe, bytes);
            }
            QCOMPARE(droppedDetails(universe, PatternFormat::Life105).back().detail,
                     Detail::Labels);
        }
    }

    void aForumScriptKeepsItsStylesAndItsOtherCommands()
    {
        const Result<LoadedPattern> loaded = readBytes(
            "#CXRLE Pos=10,10\nx = 1, y = 1\no!\n"
            "#C [[ THEME 6 COLOR LABEL Green LABELSIZE 10 ]]\n"
            "#C [[ LABEL 2.5 -1 4 FIXED \"A\" AUTOSTART LABELALPHA 0.5 ]]\n"
            "#C [[ LABEL 1 2 3 ]]\n#C [[ LABEL 1 2 3 \"open ]]\n#C [[ ARROWSIZE 2 0.1 ]]");
        VERIFY_OK(loaded);
        QVERIFY(loaded->universe.annotations.labels
                == Labels({{{13, 9}, "A", {}, "COLOR LABEL Green LABELSIZE 10", "4 FIXED"}}));
        QCOMPARE(loaded->universe.description->comments,
                 (std::vector<std::string>{"[[ THEME 6 ]]", "[[ AUTOSTART LABELALPHA 0.5 ]]",
                                           "[[ LABEL 1 2 3 ]]", "[[ LABEL 1 2 3 \"open ]]",
                                           "[[ ARROWSIZE 2 0.1 ]]"}));
        QVERIFY(readBytes(*writtenAs(PatternFormat::Rle, loaded->universe))->universe
                == loaded->universe);
    }

    void aScriptWithAnUnreadableLabelStaysWhole()
    {
        const std::string script = R"([[ LABEL 1 2 LABELOFF LABEL 0 0 4 "a" 4 "b" ]])";
        const Result<LoadedPattern> loaded = readPattern("x = 1, y = 1\no!\n#C " + script);
        VERIFY_OK(loaded);
        QVERIFY(loaded->universe.annotations.labels.isEmpty());
        QCOMPARE(loaded->universe.description->comments, std::vector{script});
    }

    void colouredMarksAreLifeSuperStates()
    {
        const std::string text = "x = 12, y = 1, rule = LifeSuper\nABCDEFGHIJKL!";
        const Result<LoadedPattern> loaded = readPattern(text);
        VERIFY_OK(loaded);
        QVERIFY(loaded->warnings.empty());
        Universe universe = loaded->universe;
        QCOMPARE(universe.cells.occupied(), picture("X.X.X.X.X.X"));
        QCOMPARE(universe.annotations.thirdMarks, picture("XX", {8, 0}));
        QCOMPARE(rleText(universe), text);
        for (const PatternFormat format : {PatternFormat::Macrocell, PatternFormat::Project})
            QVERIFY(readBytes(*writtenAs(format, universe))->universe == universe);
        universe = mapLayers(universe, [](const Pattern &all) {
            return clipped(all, {0, 0, 5, 0});
        });
        QCOMPARE(rleText(universe), "x = 6, y = 1, rule = LifeHistory\nABCDEF!");
    }
};

LIFEWRIGHT_TEST(LabelFilesTest)
#include "labelfilestest.moc"
