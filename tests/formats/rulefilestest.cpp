#include "engine.h"
#include "filehelpers.h"
#include "rules/table/rulefile.h"
#include "rulespec.h"
#include "testpaths.h"
#include "testregistry.h"
#include "zipbytes.h"

#include <QDir>
#include <QTemporaryDir>

using namespace lifewright;

/// Reading `.rule` files, finding them by name, and carrying them in other files.
class RuleFilesTest : public QObject
{
    Q_OBJECT

    /// Its one transition is on line 6, and the name of state 1 tells the copies apart.
    static QByteArray markedRule(const QByteArray &mark, const QByteArray &name = "Mine")
    {
        return "@RULE " + name
               + "\n@TABLE\nn_states:3\nneighborhood:vonNeumann\n"
                 "symmetries:rotate4\n0,1,0,0,0,2\n@NAMES\n1 "
               + mark + "\n";
    }
    static inline const QByteArray pattern = "x = 1, y = 1, rule = Mine\nA!\n";

private slots:
    void cleanup()
    {
        setExtraRuleFolders({});
        QDir(userRulesFolder()).removeRecursively();
    }

    void eachPlaceComesBeforeTheNext()
    {
        const QTemporaryDir beside;
        const QTemporaryDir extra;
        const QString path = beside.filePath("a.rle");
        const auto markOf = [](const QString &file) {
            const Result<LoadedPattern> loaded = readPath(file);
            return loaded ? QString::fromStdString(loaded->universe.rule.stateName(1))
                          : errorOf(loaded);
        };
        setExtraRuleFolders({extra.path()});
        QVERIFY(putFileContents(path, pattern));
        const QString missing = markOf(path);
        QVERIFY2(
            missing.startsWith("1:22: unknown rule Mine: there is no Mine.rule")
                && missing.contains(beside.path() + ", " + extra.path() + ", " + userRulesFolder())
                && missing.contains("golly/Rules"),
            qPrintable(missing));

        QVERIFY(installRule(bytesOf(markedRule("user"))));
        QCOMPARE(markOf(path), "user");
        QVERIFY(putFileContents(extra.filePath("Mine.rule"), markedRule("extra")));
        QCOMPARE(markOf(path), "extra");
        QVERIFY(putFileContents(beside.filePath("Mine.rule"), markedRule("beside")));
        QCOMPARE(markOf(path), "beside");
        QVERIFY(putFileContents(
            path, zipped({{"a.rle", pattern}, {"rules/Mine.rule", markedRule("archive")}})));
        QCOMPARE(markOf(path), "archive");
        QVERIFY(putFileContents(path, zipped({{"a.rle", pattern + markedRule("text")},
                                              {"Mine.rule", markedRule("archive")}})));
        QCOMPARE(markOf(path), "text");

        SKIP_WITHOUT_GOLLY();
        QCOMPARE(RuleSpec::parse("Codd")->rule.stateCount(), 8);
        for (const char *name : {"Codd", "WireWorld", "Maze"}) {
            QVERIFY(installRule(bytesOf(markedRule("user", name))));
            QCOMPARE(RuleSpec::parse(name)->rule.stateName(1), "user");
        }
        // Golly has a file of this name, but a notation comes first however it is padded.
        QVERIFY(RuleSpec::parse("LifeHistory\r")->hasHistory());
        QVERIFY(availableRuleNames().contains("Mine") && !availableRuleNames().contains("Life"));
    }

    void aNameLeadsOutOfNoFolder()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("inner"));
        QVERIFY(putFileContents(folder.filePath("Mine.rule"), markedRule("outside")));
        QVERIFY(RuleSpec::parse("Mine", {{folder.path()}}));
        QVERIFY(!RuleSpec::parse("../Mine", {{folder.filePath("inner")}}));
        QVERIFY(!installRule(bytesOf(markedRule("x", "../Mine"))));
    }

    void ourOwnRulesAreGollysForEveryNeighbourhood()
    {
        SKIP_WITHOUT_GOLLY();
        for (const char *name : {"WireWorld", "BriansBrain", "Langtons-Ant"}) {
            const Rule ourRule = RuleSpec::parse(name)->rule;
            const Rule theirRule = *ruleFromText(
                bytesOf(fileContents(gollyPattern("../Rules/") + '/' + name + ".rule")));
            const RuleFile &ours = *ourRule.as<TableRule>()->file;
            const RuleFile &theirs = *theirRule.as<TableRule>()->file;
            QVERIFY(ourRule != theirRule && ours.isSupplied && theirs.isSupplied);
            QCOMPARE(ours.stateCount, theirs.stateCount);
            std::vector<std::size_t> places;
            for (const CellPos input : theirs.inputs())
                places.push_back(std::ranges::find(ours.inputs(), input) - ours.inputs().begin());
            std::array<std::uint8_t, 10> states{};
            std::array<std::uint8_t, 9> inTheirOrder{};
            while (states.at(places.size()) == 0) {
                for (std::size_t i = 0; i < places.size(); ++i)
                    inTheirOrder[i] = states[places[i]];
                if (ours.nextState(states.data()) != theirs.nextState(inTheirOrder.data()))
                    QFAIL(name);
                for (std::size_t i = 0; ++states[i] == ours.stateCount; ++i)
                    states[i] = 0;
            }
        }
        QCOMPARE(RuleSpec::parse("Langton's ant:T9,9")->rule.toString(), "Langtons-Ant");
    }

    void everyRuleOfGollysCompiles()
    {
        SKIP_WITHOUT_GOLLY();
        const QFileInfoList files = QDir(gollyPattern("../Rules")).entryInfoList({"*.rule"});
        QVERIFY(files.size() > 40);
        for (const QFileInfo &file : files) {
            const Result<Rule> rule = ruleFromText(bytesOf(fileContents(file.filePath())));
            QVERIFY2(rule, qPrintable(file.fileName() + ':' + errorOf(rule)));
        }
    }

    void aMistakeHasItsLine_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("error");
        const auto row = [](const QByteArray &text, const char *error) {
            QTest::newRow(error) << text << error;
        };
        const auto table = [&](const char *good, const char *bad, const char *error) {
            row(markedRule("x").replace(good, bad), error);
        };
        table("n_states:3", "n_states:257", "3: n_states is from 2 to 256");
        table("vonNeumann", "Margolus", "4: the neighborhood is Moore");
        table("rotate4", "rotate8", "5: the symmetries of this neighborhood are none, rotate4,");
        table("symmetries:rotate4", "", "6: a table starts with");
        table("0,0,2", "0,2", "6: a transition has 6 states or variables here, not 5");
        table("0,0,2", "0,0,3", "6: there is no state 3");
        table("0,1,", "0,z,", "6: 'z' is neither");
        table("0,1,0,0,0,2", "var a={1,2}\n0,1,0,0,0,a", "7: the new state 'a'");
        table("0,1,0,0,0,2", "\nvar a={}", "7: expected a variable");
        table("@TABLE", "@TABEL", "1: the rule has no @TABLE or @TREE");
        const QByteArray tree = "@RULE Mine\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n"
                                "1 0 1\n2 0 0\n3 1 1\n4 2 2\n";
        row(tree, "9: the tree has 4 nodes, but num_nodes is 5");
        row(tree + "5 3 2\n", "10: '2' is not an earlier node of depth 4");
        row(tree + "5 3 4\n", "10: '4' is not an earlier node");
        row(tree + "5 3\n", "10: a node has its depth and then 2 numbers");
        row(tree + "1 0 2\n", "10: '2' is not one of the rule's states");
        row(tree + "4 2 2\n", "10: the last node is the root");
    }

    void aMistakeHasItsLine()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, error);
        const QString alone = errorOf(ruleFromText(bytesOf(text)));
        QVERIFY2(alone.startsWith(error), qPrintable(alone));
        QCOMPARE(errorOf(readBytes(pattern + text)),
                 QString::number(error.section(':', 0, 0).toInt() + 2) + ':'
                     + alone.section(':', 1));
        const QTemporaryDir folder;
        QVERIFY(putFileContents(folder.filePath("Mine.rule"), text.replace('\n', "\r\n")));
        QVERIFY(putFileContents(folder.filePath("a.rle"), pattern));
        QCOMPARE(errorOf(readPath(folder.filePath("a.rle"))),
                 "1:22: " + folder.filePath("Mine.rule") + ':' + alone);
        QVERIFY(!installRule(bytesOf(text)) && !QDir(userRulesFolder()).exists());
    }

    void aTableTooLargeToCompileIsRefused()
    {
        QByteArray text =
            "@RULE Vast\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:permute\n"
            "var a={0";
        for (int state = 1; state < 256; ++state)
            text += ',' + QByteArray::number(state);
        text += "}\nvar b={a}\nvar c={a}\nvar d={a}\n0,a,a,b,b,c,c,d,d,1\n";
        const Result<Rule> rule = ruleFromText(bytesOf(text));
        QVERIFY2(errorOf(rule).startsWith("10: the table is too large"), qPrintable(errorOf(rule)));
        QCOMPARE(rule.error().kind, ErrorKind::LimitReached);
    }

    void coloursAndNamesAreRead()
    {
        const Rule rule = *ruleFromText(bytesOf(
            markedRule("the first # of two")
            + "9 none\n@COLORS\n0 0 255 255 0 0 blue to red\n0 1 2 3 dark\n7 1 1 1\nwords\n"));
        QCOMPARE(rule.stateName(1), "the first");
        QCOMPARE(rule.stateName(2), "");
        QCOMPARE(rule.stateColour(0), 0x010203U);
        QCOMPARE(rule.stateColour(1), 0x0000ffU);
        QCOMPARE(rule.stateColour(2), 0xff0000U);
        QVERIFY(!rule.stateColour(7));

        QVERIFY(installRule("@RULE WireWorld\n@COLORS\n3 1 2 3\n"));
        const Rule recoloured = RuleSpec::parse("WireWorld")->rule;
        QCOMPARE(recoloured.stateColour(3), 0x010203U);
        QCOMPARE(recoloured.stateName(3), "wire");
        QVERIFY(installRule(bytesOf(markedRule("x", "Set-1"))));
        QVERIFY(installRule(bytesOf(markedRule("x", "Set-shared") + "@COLORS\n2 4 5 6")));
        QCOMPARE(RuleSpec::parse("Set-1")->rule.stateColour(2), 0x040506U);
    }

    void aRuleTravelsWithItsPattern()
    {
        const Universe universe = readBytes(pattern + markedRule("carried"))->universe;
        QVERIFY(universe.description->comments.empty());
        for (const PatternFormat format : {PatternFormat::Rle, PatternFormat::Project}) {
            QVERIFY(droppedDetails(universe, format).empty());
            QVERIFY(readBytes(*writtenAs(format, universe))->universe == universe);
        }
        QCOMPARE(droppedDetails(universe, PatternFormat::Macrocell).at(0).text,
                 "the rule file Mine.rule");
        QVERIFY(readBytes("A rule:\n[code]\n" + markedRule("carried") + "[/code]\nA seed:\n[code]"
                          + pattern + "[/code]\n")
                    ->universe
                == universe);

        SKIP_WITHOUT_GOLLY();
        // Golly's rules are only named in RLE, but a project opens where Golly is not installed.
        const Universe codd{glider(), RuleSpec::parse("Codd")->rule};
        QVERIFY(!writtenAs(PatternFormat::Rle, codd)->contains("@RULE"));
        const QByteArray project = *writtenAs(PatternFormat::Project, codd);
        QVERIFY(installRule(bytesOf(markedRule("other", "Codd"))));
        QVERIFY(readBytes(project)->universe == codd);
    }

    void installingKeepsTheFileThatItReplaces()
    {
        const InstalledRule first = *installRule(bytesOf(markedRule("first")));
        QCOMPARE(first.path, userRulesFolder() + "/Mine.rule");
        QVERIFY(installRule(bytesOf(markedRule("first")))->replacedPath.isEmpty());
        const InstalledRule second = *installRule(bytesOf(markedRule("second")));
        QCOMPARE(fileContents(second.path), markedRule("second"));
        QCOMPARE(fileContents(second.replacedPath), markedRule("first"));
        QVERIFY(
            errorOf(installRule(bytesOf(markedRule("x", "B3_S23")))).contains("without a rule"));
    }
};

LIFEWRIGHT_TEST(RuleFilesTest)
#include "rulefilestest.moc"
