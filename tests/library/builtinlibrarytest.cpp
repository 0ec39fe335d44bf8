#include "catalogue/builtincatalogue.h"
#include "catalogue/builtinpatterns.h"
#include "catalogue/libraryindex.h"
#include "catalogue/sameobject.h"
#include "entrytext.h"
#include "naivelife.h"
#include "pictures.h"
#include "samplelibrary.h"
#include "tables/tableindexer.h"
#include "testfiles.h"
#include "testpaths.h"
#include "testregistry.h"
#include "tree/patternops.h"

#include <QRegularExpression>
#include <QSet>
#include <QTest>

using namespace lifewright;

class BuiltinLibraryTest : public QObject
{
    Q_OBJECT

private slots:
    void theIndexIsWhatTheLabComputesFromTheFiles()
    {
        const QString folder = sourcePath("patterns");
        const Result<TableIndex> computed =
            indexTables(folder, builtinEntries(), [](const EntryPtr &entry) {
                // What is run to its limit takes seconds.
                const bool isSlow = entry->category == "methuselahs"
                                    || (!entry->facts.motion && !entry->facts.lifespan);
                return isInSample(*entry, isSlow ? 200 : 40);
            });
        QVERIFY2(computed, computed ? "" : computed.error().text.c_str());
        QVERIFY(computed->patternsAnalysed > 70);
        const QByteArrayList fresh = writeIndex(computed->entries, folder).split('\n');
        const QByteArrayList embedded = writeIndex(builtinEntries(), ":/patterns").split('\n');
        // If this fails after a change to patterns/ or the lab, see patterns/README.md.
        QCOMPARE(embedded.size(), fresh.size());
        for (qsizetype line = 0; line < fresh.size(); ++line)
            QCOMPARE(QString(embedded.value(line)), QString(fresh[line]));
    }

    void patternsAndNamesAreDistinct()
    {
        QVERIFY(builtinEntries().size() >= 3500);
        QSet<QString> seen;
        for (const EntryPtr &entry : builtinEntries()) {
            QStringList marks = entry->keys.names;
            if (!entry->facts.digest.isEmpty())
                marks << entry->facts.rule + " cells " + entry->facts.digest;
            if (entry->facts.apgcode.startsWith('x'))
                marks << entry->facts.rule + " code " + entry->facts.apgcode;
            for (const QString &mark : marks) {
                QVERIFY2(!seen.contains(mark), qPrintable(entry->path + ": " + mark));
                seen << mark;
            }
        }
    }

    void eachPatternIsWhatItsFolderSays()
    {
        using enum PatternKind;
        const QHash<QString, QList<PatternKind>> allowed{
            {"still-lifes", {StillLife}},        {"oscillators", {Oscillator}},
            {"spaceships", {Spaceship}},         {"guns", {Gun}},
            {"puffers", {Puffer, Growing}},      {"methuselahs", {Settles, Dies}},
            {"eaters", {StillLife, Oscillator}}, {"agars", {StillLife, Oscillator}},
            {"hasslers", {Oscillator}},          {"composites", {Oscillator}}};
        QSet<QString> folders;
        for (const EntryPtr &entry : builtinEntries()) {
            folders << entry->category;
            if (allowed.contains(entry->category))
                QVERIFY2(allowed[entry->category].contains(entry->facts.kind),
                         qPrintable(entry->path));
            QCOMPARE(entry->facts.rule.contains(":T"), entry->category == "agars");
            QCOMPARE(!entry->facts.rule.startsWith("B3/S23"), entry->category == "other-rules");
        }
        QSet<QString> offered;
        for (const LibraryCategory &category : libraryCategories())
            offered << category.id;
        QCOMPARE(folders, offered);
    }

    void aPeriodInANameIsTheTruePeriod()
    {
        const QRegularExpression period("\\bp(\\d+)\\b");
        int checked = 0;
        for (const EntryPtr &entry : builtinEntries()) {
            const QRegularExpressionMatch match = period.match(entry->labels.name);
            // What holds several objects is named for them, and not for their common period.
            const bool holdsSeveral =
                QStringList{"composites", "collections", "syntheses"}.contains(entry->category);
            if (!match.hasMatch() || !entry->facts.motion || holdsSeveral)
                continue;
            QVERIFY2(entry->facts.motion->period == match.captured(1).toInt(),
                     qPrintable(entry->path));
            ++checked;
        }
        QVERIFY(checked > 40);
    }

    void classicsHaveTheirKnownPeriodAndMovement_data()
    {
        QTest::addColumn<int>("period");
        QTest::addColumn<int>("fast");
        QTest::addColumn<int>("slow");
        const std::vector<std::tuple<const char *, int, int, int>> known{
            {"Block", 1, 0, 0},
            {"Beehive", 1, 0, 0},
            {"Loaf", 1, 0, 0},
            {"Boat", 1, 0, 0},
            {"Tub", 1, 0, 0},
            {"Pond", 1, 0, 0},
            {"Eater 1", 1, 0, 0},
            {"Eater 2", 1, 0, 0},
            {"Blinker", 2, 0, 0},
            {"Toad", 2, 0, 0},
            {"Beacon", 2, 0, 0},
            {"Clock", 2, 0, 0},
            {"Pulsar", 3, 0, 0},
            {"Caterer", 3, 0, 0},
            {"Mold", 4, 0, 0},
            {"Pinwheel", 4, 0, 0},
            {"Octagon II", 5, 0, 0},
            {"Fumarole", 5, 0, 0},
            {"Unix", 6, 0, 0},
            {"Figure eight", 8, 0, 0},
            {"Kok's galaxy", 8, 0, 0},
            {"Snacker", 9, 0, 0},
            {"Tumbler", 14, 0, 0},
            {"Pentadecathlon", 15, 0, 0},
            {"Queen bee shuttle", 30, 0, 0},
            {"Twin bees shuttle", 46, 0, 0},
            {"Centinal", 100, 0, 0},
            {"Glider", 4, 1, 1},
            {"LWSS", 4, 2, 0},
            {"MWSS", 4, 2, 0},
            {"HWSS", 4, 2, 0},
            {"Canada goose", 4, 1, 1},
            {"Dart", 3, 1, 0},
            {"Spider", 5, 1, 0},
            {"Loafer", 7, 1, 0},
            {"Weekender", 7, 2, 0},
            {"Lobster", 7, 1, 1},
            {"Copperhead", 10, 1, 0},
            {"Schick engine", 12, 6, 0},
            {"Coe ship", 16, 8, 0},
            {"Sir Robin", 6, 2, 1},
            {"2-engine Cordership", 96, 8, 8}};
        for (const auto &[name, period, fast, slow] : known)
            QTest::newRow(name) << period << fast << slow;
    }

    void classicsHaveTheirKnownPeriodAndMovement()
    {
        const EntryPtr entry = entryNamed(builtinEntries(), QTest::currentDataTag());
        QVERIFY(entry && entry->facts.motion);
        const Motion motion = entry->facts.motion.value_or(Motion{});
        QTEST(static_cast<int>(motion.period), "period");
        QTEST(static_cast<int>(std::max(std::abs(motion.dx), std::abs(motion.dy))), "fast");
        QTEST(static_cast<int>(std::min(std::abs(motion.dx), std::abs(motion.dy))), "slow");
    }

    void everyPeriodicPatternRecursUnderTheNaiveRules()
    {
        for (const EntryPtr &entry : builtinEntries()) {
            const PatternFacts &facts = entry->facts;
            if (!facts.motion || facts.kind == PatternKind::Gun || facts.kind == PatternKind::Puffer
                || !isInSample(*entry, facts.population * facts.motion->period < 100 ? 1 : 50))
                continue;
            // The naive rules take minutes over the largest.
            if (facts.population * facts.motion->period > 50'000)
                continue;
            Progress progress;
            const Result<Universe> start = loadEntry(*entry, progress);
            QVERIFY(start);
            // The naive rules have two states and range 1. The other families are listed below.
            if (!start->rule.twoState())
                continue;
            QVERIFY2(naiveAdvanced(*start, static_cast<int>(facts.motion->period)).cells
                         == translated(start->cells, facts.motion->shift()),
                     qPrintable(entry->path));
        }
    }

    void enginesAndMethuselahsHaveTheirKnownFigures()
    {
        const std::vector<std::pair<QString, QString>> known{
            {"Gosper glider gun", "Gun, period 30"},
            {"Simkin glider gun", "Gun, period 120"},
            {"New gun", "Gun, period 46"},
            {"Space rake", "Puffer, c/2 orthogonal, period 20"},
            {"Puffer train", "Puffer, c/2 orthogonal, period 140"},
            {"BLSE", "Puffer, c/12 diagonal, period 288"},
            {"R-pentomino", "Settles at generation 1,103"},
            {"Acorn", "Settles at generation 5,206"},
            {"Rabbits", "Settles at generation 17,331"},
            {"Lidka", "Settles at generation 29,055"},
            {"Diehard", "Dies at generation 130"},
            {"Spacefiller", "Growing"},
            {"Brian's Brain glider", "Spaceship, c orthogonal, period 1"},
            {"Brian's Brain diagonal ship", "Spaceship, c/4 diagonal, period 4"},
            {"Brian's Brain p3", "Oscillator, period 3"},
            {"Star Wars photon", "Spaceship, c orthogonal, period 1"},
            {"Star Wars still life", "Still life"},
            {"Bosco's rule orthogonal bug", "Spaceship, 2c/3 orthogonal, period 12"},
            {"Bosco's rule diagonal bug", "Spaceship, c/2 diagonal, period 16"},
            {"Range-2 orthogonal bug", "Spaceship, c/5 orthogonal, period 5"},
            {"Range-2 diagonal bug", "Spaceship, c/4 diagonal, period 4"},
            {"WireWorld clock", "Oscillator, period 10"},
            {"WireWorld diodes", "Oscillator, period 10"},
            {"WireWorld XOR gate", "Oscillator, period 36"},
            {"Langton's ant", "Fate unknown"}};
        for (const auto &[name, behaviour] : known) {
            const EntryPtr entry = entryNamed(builtinEntries(), name);
            QVERIFY2(entry, qPrintable(name));
            QCOMPARE(behaviourOf(entry->facts), behaviour);
        }
    }

    void theCommonestObjectsOfSoupsHaveNames()
    {
        // Catagolue's 50 commonest still lifes, and the ships and oscillators as common as those.
        const QString codes =
            "xs4_33 xs6_696 xs7_2596 xs5_253 xs6_356 xs4_252 xs8_6996 xs7_25ac xs12_g8o653z11 "
            "xs6_25a4 xs14_g88m952z121 xs8_69ic xs7_178c xs8_25ak8 xs6_39c xs14_69bqic xs8_35ac "
            "xs9_31ego xs8_3pm xs10_g8o652z01 xs6_bd xs14_g88b96z123 xs16_g88m996z1221 xs9_178ko "
            "xs11_g8o652z11 xs9_4aar xs10_35ako xs9_25ako xs8_178k8 xs12_raar xs18_rhe0ehr "
            "xs8_312ko xs16_j1u0696z11 xs14_6970796 xs15_354cgc453 xs10_32qr xs14_j1u066z11 "
            "xs16_69egmiczx1 xs10_178kk8 xs17_2ege1ege2 xs10_69ar xs7_3lo xs14_69bo8a6 "
            "xs14_39e0e93 xs9_178kc xs14_6is079c xs11_g0s453z11 xs20_3lkkl3z32w23 xs12_330f96 "
            "xs11_ggm952z1 xp2_7 xp2_7e xp2_318c xp2_2a54 xp15_4r4z4r4 xq4_153 xq4_6frc "
            "xq4_27dee6 xq4_27deee6 xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";
        for (const QString &code : codes.split(' '))
            QVERIFY2(!lifewright::objectName({}, code.toStdString()).empty(), qPrintable(code));
    }

    void objectsAreNamedOnlyInTheirOwnRule()
    {
        QCOMPARE(lifewright::objectName({}, "xs7_178c"), "Eater 1");
        QCOMPARE(lifewright::objectName({}, "xq4_153"), "Glider");
        QCOMPARE(lifewright::objectName(*Rule::parse("B2/S"), "xs4_33"), "");
        QCOMPARE(lifewright::objectName(*Rule::parse("B2/S"), objectApgcode("moon")), "Seeds moon");
        QCOMPARE(lifewright::objectName({}, objectApgcode("moon")), "");
        QCOMPARE(lifewright::objectName({}, ""), "");
    }

    void namesAndAliasesAreFoundHoweverTheyAreSpelt()
    {
        const std::vector<std::pair<std::string, std::string>> spellings{
            {"GLIDER", "Glider"},
            {"lwss", "Lightweight spaceship"},
            {"fishhook", "Eater 1"},
            {"eater1", "Eater 1"},
            {"ggg", "Gosper glider gun"},
            {"r pentomino", "R-pentomino"},
            {"kók’s-galaxy", "Kok's galaxy"},
            {"queen bee", "Queen bee"}};
        for (const auto &[typed, name] : spellings) {
            const Result<Universe> found = builtinPattern(typed);
            QVERIFY2(found, typed.c_str());
            QCOMPARE(found->description->name, name);
        }
        QCOMPARE(builtinPattern("glider")->cells, glider());
        QVERIFY(!builtinPattern(""));
        const Result<Universe> mistyped = builtinPattern("pulsr");
        QVERIFY(!mistyped);
        QVERIFY(mistyped.error().text.find("nearest: Pulsar") != std::string::npos);
    }

    void theClassicsComeFirstWithNotes()
    {
        QCOMPARE(builtinEntries().front()->labels.name, "Glider");
        for (const EntryPtr &entry : std::span(builtinEntries()).first(40)) {
            QVERIFY(entry->labels.tags.contains(classicTag));
            QVERIFY2(!entry->labels.notes.isEmpty(), qPrintable(entry->path));
        }
    }

    void noGunOrPufferIsThereInTwoPhases()
    {
        EntryList engines = builtinEntries();
        std::erase_if(engines, [](const EntryPtr &entry) {
            // A synthesis turns into its gun, and is still another pattern.
            return !entry->facts.motion || entry->facts.apgcode.startsWith('x')
                   || entry->category == "syntheses";
        });
        Progress progress;
        QStringList twins;
        for (const EntryPtr &entry : engines) {
            if (!isInSample(*entry, 20))
                continue;
            EntryList others = engines;
            std::erase(others, entry);
            if (const EntryPtr twin =
                    findSameObject(others, *loadEntry(*entry, progress), entry->facts, progress))
                twins << entry->labels.name + " is " + twin->labels.name;
        }
        QVERIFY2(twins.isEmpty(), qPrintable(twins.join('\n')));
    }

    void everyPatternLoadsWithTheCellsAndCreditThatTheIndexGives()
    {
        Progress progress;
        for (const EntryPtr &entry : builtinEntries()) {
            const Result<Universe> universe = loadEntry(*entry, progress);
            QVERIFY2(universe, qPrintable(entry->path));
            QCOMPARE(universe->cells.population(), entry->facts.population);
            const PatternLabels labels = labelsOf(*universe->description);
            QCOMPARE(labels.name, entry->labels.name);
            QCOMPARE(labels.aliases, entry->labels.aliases);
            QCOMPARE(labels.discoverer, entry->labels.discoverer);
            QCOMPARE(universe->description->author.empty(), labels.discoverer.isEmpty());
        }
    }

    void namesAndCreditsAreFitToShow()
    {
        const QRegularExpression rawName("_|\\.rle|^X[spq]\\d|^\\s|\\s$|\\s\\s|[a-z]{19}");
        const QRegularExpression rawCredit("\\b(19|20)\\d\\d\\b|database|October|[/:\"&]");
        for (const EntryPtr &entry : builtinEntries()) {
            QVERIFY2(!entry->labels.name.contains(rawName), qPrintable(entry->labels.name));
            QVERIFY2(!entry->labels.discoverer.contains(rawCredit), qPrintable(entry->path));
        }
        for (const auto &[name, credit] : {std::pair("Acorn", "Charles Corderman, 1971"),
                                           {"Pulsar", "John Conway, 1970"},
                                           {"Lidka", "Andrzej Okrasinski and David Bell, 2005"},
                                           {"Eater 1", "Bill Gosper, 1971"}})
            QCOMPARE(builtinPattern(name)->description->author, credit);
    }

    void thereIsAnOscillatorOfEveryPeriodToSixty()
    {
        QSet<std::int64_t> periods;
        for (const EntryPtr &entry : builtinEntries()) {
            if (entry->facts.kind == PatternKind::Oscillator && entry->facts.rule == "B3/S23")
                periods << entry->facts.motion.value_or(Motion{}).period;
        }
        for (int period = 2; period <= 60; ++period)
            QVERIFY2(periods.contains(period), qPrintable(QString::number(period)));
    }

    void theQuickLookUpsAgreeWithTheWholeIndex()
    {
        for (const EntryPtr &entry : builtinEntries()) {
            if (!isInSample(*entry, 15)
                && entry->labels.name.toLatin1() == entry->labels.name.toUtf8())
                continue;
            for (const QString &name : QStringList(entry->labels.name) + entry->labels.aliases) {
                const EntryPtr found = builtinEntryNamed(name.toUpper());
                QVERIFY2(found && found->path == entry->path, qPrintable(name));
            }
        }
        const EntryList classics = classicEntries();
        QCOMPARE(
            writeIndex(classics, ":/patterns"),
            writeIndex({builtinEntries().begin(), builtinEntries().begin() + std::ssize(classics)},
                       ":/patterns"));
        QVERIFY(!builtinEntries()[classics.size()]->labels.tags.contains(classicTag));
    }

    void everyReleasedFavouriteAndAliasStillMeansItsCells()
    {
        QHash<QString, EntryPtr> byPath;
        for (const EntryPtr &entry : builtinEntries())
            byPath.insert(entry->path, entry);
        const QStringList lines =
            QString::fromUtf8(
                fileContents(sourcePath("tests/released/1718ea2/library-entries.tsv")))
                .split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 708);
        for (const QString &line : lines) {
            const QStringList fields = line.split('\t');
            const EntryPtr entry = byPath.value(":/patterns/" + fields[0]);
            QVERIFY2(entry, qPrintable(line));
            QCOMPARE(entry->facts.digest, fields[1]);
            for (const QString &name : fields.mid(2))
                QVERIFY2(entryNamed({entry}, name), qPrintable(name));
        }
    }

    void aPatternFromAnotherRuleOrSurfaceIsFlagged()
    {
        const auto warning = [](const char *name, const char *rule, const Topology &topology = {}) {
            return placementWarning(*entryNamed(builtinEntries(), name), *Rule::parse(rule),
                                    topology);
        };
        QCOMPARE(warning("Glider", "B3/S23"), "");
        QCOMPARE(warning("Glider", "B3/S23", Topology::torus(30, 20)), "");
        QCOMPARE(warning("HighLife bomber", "B36/S23"), "");
        QCOMPARE(warning("Squaredance", "B3/S23", Topology::torus(32, 32)), "");
        QVERIFY(warning("Glider", "B36/S23").contains("made for the rule B3/S23"));
        QVERIFY(warning("WireWorld clock", "B3/S23").contains("made for the rule WireWorld"));
        QVERIFY(warning("Squaredance", "B3/S23").contains("the 32×32 torus"));
        QVERIFY(
            warning("Gosper glider gun", "B3/S23", Topology::torus(30, 20)).contains("too large"));
    }
};

LIFEWRIGHT_TEST(BuiltinLibraryTest)
#include "builtinlibrarytest.moc"
