#include "catalogue/builtinpatterns.h"
#include "history/undohistory.h"
#include "lab/objecttable.h"
#include "lab/plotpage.h"
#include "lab/plotview.h"
#include "pictures.h"
#include "run/playback.h"
#include "searchfile.h"
#include "testregistry.h"
#include "tree/patternops.h"
#include "windowfixture.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace lifewright;

class LabWindowTest : public QObject
{
    Q_OBJECT

    static Pattern named(const char *name, CellPos at = {})
    {
        return translated(normalised(builtinPattern(name)->cells.occupied()), at);
    }
    static QString label(const WindowFixture &app, const char *name)
    {
        return app.child<QLabel>(name).text();
    }
    static QString rowText(const ObjectTable &table, int row)
    {
        QStringList cells;
        for (int column = 0; column < table.model()->columnCount(); ++column)
            cells << table.model()->index(row, column).data().toString();
        return cells.join(' ');
    }
    static void clickRow(ObjectTable &table, int row)
    {
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(row, 0)).center());
    }
    /// Through the real menu item and file dialog.
    static QByteArray exported(const WindowFixture &app, const char *fileName)
    {
        const QTemporaryDir folder;
        app.child<QAction>(fileName).trigger();
        auto &dialog = app.child<QFileDialog>();
        dialog.findChild<QLineEdit *>("fileNameEdit")->setText(folder.filePath(fileName));
        static_cast<QDialog &>(dialog).accept();
        app.waitIdle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QFile file(folder.filePath(fileName));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
    static const PopulationLog &finishedPlot(const WindowFixture &app)
    {
        app.waitIdle();
        const auto &page = app.child<PlotPage>();
        if (!QTest::qWaitFor([&page] { return !page.isRecording(); }, 60'000))
            qFatal("The plot never caught up");
        return app.child<PlotView>().log();
    }

private slots:
    void anIdentityIsNotPassedOffAsAnotherPatterns()
    {
        WindowFixture app(universeOf(named("pulsar")));
        app.trigger("lab.identify");
        app.waitIdle();
        app.trigger("run.next");
        app.waitIdle();
        QCOMPARE(label(app, "identitySource"), "The whole pattern");
        app.clickCell({-3, -3});
        QCOMPARE(label(app, "identitySource"), "An earlier pattern");
        app.model().undo();
        QCOMPARE(label(app, "identitySource"), "The whole pattern");
        Document &asked = app.document();
        app.trigger("file.new");
        QCOMPARE(label(app, "identitySource"), "From another tab");
        app.workspace.close(asked);
        QCOMPARE(label(app, "identitySource"), "An earlier pattern");
    }

    void oneKeyGivesThePeriodAndSpeedOfAnObjectAmongOthers()
    {
        const Pattern ship = named("LWSS", {30, 0});
        WindowFixture app(universeOf(named("pulsar") | ship | named("R-pentomino", {10, 40})));
        const Pattern before = app.cells();
        app.hover(ship.cells().front());
        app.press("F6");
        app.waitIdle();
        QCOMPARE(app.steps, 1);
        QVERIFY(app.child<QLabel>("identitySummary").isVisible());
        QCOMPARE(label(app, "identitySummary"), "Spaceship, period 4, c/2 orthogonal");
        QVERIFY(app.child<QTextBrowser>("facts").toPlainText().contains("xq4_6frc"));
        QCOMPARE(app.document().highlight(), ship);
        QCOMPARE(app.cells(), before);

        app.hover({6, 6});
        app.press("F6");
        app.waitIdle();
        QCOMPARE(label(app, "identityName"), "Pulsar");
        QVERIFY(label(app, "legend").contains("stator"));
        app.press("Space");
        app.waitIdle();
        QVERIFY(app.document().highlight().isEmpty());
    }

    void aSelectionComesFirstAndTheWholePatternLast()
    {
        WindowFixture app(universeOf(named("Gosper glider gun")));
        app.hover({2, 14});
        app.press("F6");
        app.waitIdle();
        QCOMPARE(label(app, "identitySource"), "The whole pattern");
        QCOMPARE(label(app, "identitySummary"), "Gun, period 30, one glider");
        QCOMPARE(label(app, "identityName"), "Gosper glider gun");

        app.document().setSelection(Selection::rectangle({-1, -1, 3, 10}));
        app.press("F6");
        app.waitIdle();
        QCOMPARE(label(app, "identitySource"), "The selection");
        QCOMPARE(label(app, "identityName"), "Block");
    }

    void identifyingCanBeCancelledAndSaysWhyItCannotWork()
    {
        WindowFixture app(universeOf(testSoup({0, 0, 999, 999}, 1)));
        app.trigger("lab.identify");
        QTRY_COMPARE(app.child<QPushButton>("identify").text(), "Cancel");
        app.click(app.child<QPushButton>("identify"));
        app.waitIdle();
        QCOMPARE(label(app, "identitySummary"), "Cancelled.");

        Universe walled = universeOf(glider());
        walled.annotations.walls = picture("X", {50, 50});
        app.workspace.open(walled);
        app.trigger("lab.identify");
        app.waitIdle();
        QVERIFY(label(app, "identitySummary").contains("wall"));
    }

    void identifyKeepsTheStatesOfTheObjectPointedAt()
    {
        const CellStates ship = picture("XX") | CellStates::uniform(picture("../XX"), 2);
        WindowFixture app(universeOf(ship | picture("X", {15, 0}), *Rule::parse("/2/3")));
        app.hover({0, 1});
        app.press("F6");
        app.waitIdle();
        QCOMPARE(label(app, "identitySource"), "Under the cursor");
        QCOMPARE(label(app, "identitySummary"), "Spaceship, period 1, c orthogonal");
    }

    void oneKeyTakesACensusWhoseRowsPointAtTheirObjects()
    {
        WindowFixture app(universeOf(named("R-pentomino")));
        app.press("F8");
        app.waitIdle();
        QCOMPARE(app.steps, 1);
        QCOMPARE(app.model().universe().generation, BigInt(0));
        auto &table = app.child<ObjectTable>("censusTable");
        QCOMPARE(table.model()->rowCount(), 7);
        QCOMPARE(rowText(table, 0), "Block xs4_33 8");
        QCOMPARE(rowText(table, 1), "Glider xq4_153 6");

        app.click(app.child<QPushButton>("runUntilSettled"));
        app.waitIdle();
        QCOMPARE(app.model().universe().generation, BigInt(1103));
        clickRow(table, 1);
        app.model().playback().step(50);
        app.waitIdle();
        const Pattern &highlight = app.document().highlight();
        QTRY_COMPARE((highlight & app.cells()).population(), BigInt(30));

        table.sortByColumn(ObjectTable::NameColumn, Qt::AscendingOrder);
        QCOMPARE(rowText(table, 0), "Beehive xs6_696 4");
        QVERIFY(exported(app, "census.csv").startsWith("apgcode,name,count\nxs4_33,Block,8\n"));
        QCOMPARE(QJsonDocument::fromJson(exported(app, "census.json"))["generation"].toInt(), 1103);

        app.model().apply(Edit::paste("Draw", glider({900, 0})));
        app.waitIdle();
        QVERIFY(highlight.isEmpty());
        QVERIFY(label(app, "censusStatus").contains("no longer"));
    }

    void runningUntilSettledIsOneUndoEntryAndNeverRunsAGun()
    {
        WindowFixture app(universeOf(named("diehard")));
        app.press("Shift+F8");
        app.waitIdle();
        QCOMPARE(app.model().history().nameAt(1), "Run to 130");
        app.press("Ctrl+Z");
        app.waitIdle();
        QCOMPARE(app.cells(), named("diehard"));

        app.workspace.open(universeOf(named("Gosper glider gun")));
        app.trigger("lab.runUntilSettled");
        app.waitIdle();
        QCOMPARE(app.model().universe().generation, BigInt(0));
        QVERIFY(app.bannerText().contains("settle"));
    }

    void thePlotFollowsRunsEditsAndUndo()
    {
        WindowFixture app(universeOf(named("R-pentomino")));
        app.model().playback().runTo(1103);
        app.press("F9");
        const auto lastPopulation = [&app] {
            return finishedPlot(app).entries().back().counts[PopulationLog::Population];
        };
        QCOMPARE(finishedPlot(app).entries().size(), 1104U);
        QCOMPARE(label(app, "plotPopulation"), "116");

        app.model().apply(Edit::paste("Draw", glider({5000, 0})));
        app.model().playback().step(10);
        QCOMPARE(lastPopulation(), BigInt(121));
        app.model().goToHistoryRow(1);
        QCOMPARE(lastPopulation(), BigInt(116));
        QCOMPARE(finishedPlot(app).lastGeneration(), BigInt(1103));

        auto &plot = app.child<PlotView>();
        app.click(app.child<QCheckBox>("logarithmic"));
        QTest::mouseDClick(&plot, Qt::LeftButton, {}, {1, 50});
        app.waitIdle();
        QCOMPARE(label(app, "plotGeneration"), "0");
        QCOMPARE(app.model().universe().generation, BigInt(0));
        QVERIFY(exported(app, "population.csv").contains("\n0,5,0,0,5,5\n1,6,2,1,6,6\n"));
        QCOMPARE(QImage::fromData(exported(app, "population.png")).size(), QSize(1600, 900));
    }

    void thePlotStaysSmallOverMillionsOfGenerations()
    {
        WindowFixture app(universeOf(named("pulsar")));
        app.press("F9");
        app.model().playback().runTo(5'000'000);
        const PopulationLog &log = finishedPlot(app);
        QVERIFY(log.lastGeneration() > 4'990'000);
        QVERIFY(log.entries().size() <= PopulationLog::capacity);
        QCOMPARE(log.entries()[9].most[PopulationLog::Population], BigInt(72));
    }

    void aSearchListsTheRarestFirstAndOpensItsSoups()
    {
        WindowFixture app;
        app.trigger("lab.search");
        app.child<QSpinBox>("searchSoups").setValue(150);
        for (int round = 0; round < 2; ++round) {
            app.click(app.child<QPushButton>("startSearch"));
            app.waitIdle();
        }
        const SearchResult result = *parseSearchResult(exported(app, "soups.json").toStdString());
        QVERIFY(result.ranges == (std::vector{SoupRange{0, 300}}));
        auto &finds = app.child<ObjectTable>("finds");
        QVERIFY(rowText(finds, 0).endsWith(" 1"));
        QVERIFY(rowText(finds, finds.model()->rowCount() - 1).startsWith("Block"));
        QCOMPARE(app.child<QTreeWidget>("notableSoups").topLevelItemCount(), 10);

        clickRow(finds, 0);
        const std::string rarest = finds.selectedApgcodes().front();
        QTest::mouseDClick(finds.viewport(), Qt::LeftButton, {},
                           finds.visualRect(finds.currentIndex()).center());
        QCOMPARE(app.workspace.documents().size(), 2);
        app.trigger("lab.census");
        app.waitIdle();
        QVERIFY(exported(app, "census.csv").contains(rarest.c_str()));
    }

    void stoppingASearchKeepsItsResults()
    {
        WindowFixture app;
        app.trigger("lab.search");
        app.child<QSpinBox>("searchSoups").setValue(1'000'000'000);
        auto &button = app.child<QPushButton>("startSearch");
        app.click(button);
        QTRY_VERIFY_WITH_TIMEOUT(app.child<ObjectTable>("finds").model()->rowCount() > 5, 60'000);
        QCOMPARE(button.text(), "Stop");
        app.click(button);
        app.waitIdle();
        QCOMPARE(button.text(), "Search More");
        QVERIFY(app.child<ObjectTable>("finds").model()->rowCount() > 5);
    }

    void theEnvelopeShowsWhereLifeHasBeen()
    {
        WindowFixture app(universeOf(picture("XXX")));
        app.trigger("view.envelope");
        app.model().playback().step(2);
        app.waitIdle();
        QCOMPARE(app.model().universe().annotations.envelope | app.cells(),
                 picture(".X./XXX/.X.", {0, -1}));
        app.trigger("view.envelope");
        app.waitIdle();
        QVERIFY(app.model().universe().annotations.envelope.isEmpty());
    }
};

LIFEWRIGHT_TEST(LabWindowTest)
#include "labwindowtest.moc"
