#include "analysis/identify.h"
#include "filefixture.h"
#include "knownobjects.h"
#include "lab/objecttable.h"
#include "rules/universedialog.h"
#include "run/playback.h"
#include "testregistry.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QRadioButton>
#include <QTest>
#include <QTreeView>

using namespace lifewright;

/// Everyday tasks, done with the mouse and keys alone, each within its number of steps. A step is
/// one click, drag, key chord or typed string.
class TasksTest : public QObject
{
    Q_OBJECT

    static void checkSteps(const WindowFixture &user, int most)
    {
        qInfo("%d steps, of at most %d", user.steps, most);
        QVERIFY(user.steps <= most);
    }

    static void takeFromLibrary(WindowFixture &user, const QString &name)
    {
        user.press("Ctrl+F");
        user.type(name);
        user.press("Return");
        QTRY_VERIFY(user.document().piece());
    }

    static Identity identityOf(const Pattern &cells)
    {
        Progress progress;
        return *identify(universeOf(cells), {}, progress);
    }

private slots:
    void insertTwoLibraryPatternsEachTurnedAndPhased()
    {
        WindowFixture user;
        Pattern expected;
        for (const auto &[name, at] : {std::pair("glider", CellPos{-10, 0}), {"LWSS", {10, 0}}}) {
            takeFromLibrary(user, name);
            const Pattern taken = user.document().piece()->cells.occupied();
            user.press(">");
            user.press(".");
            user.clickCell(at);
            user.waitIdle();
            const Pattern placed = user.cells() - expected;
            QCOMPARE(normalised(placed), normalised(lifeAfter(taken, 1), Orientation::Clockwise));
            QVERIFY(placed.bounds().grown(1).contains(at));
            expected = expected | placed;
        }
        QCOMPARE(user.cells(), expected);
        checkSteps(user, 12);
    }

    void findTheLaneOnWhichAnEaterEatsAGlider()
    {
        const Pattern start = eaterAt() | picture("XXX", {12, -9});
        WindowFixture user(universeOf(start));
        user.press("F3");
        user.clickCell({0, 0});
        user.waitIdle();
        user.press("Ctrl+K");
        auto &table = user.child<QTreeView>("collisions");
        QTRY_VERIFY(table.model()->rowCount() > 0);
        const QModelIndex first = table.model()->index(0, 0);
        QVERIFY(first.data().toString().startsWith("glider absorbed, the rest intact"));
        ++user.steps;
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(first).center());
        user.waitIdle();
        QCOMPARE(identityOf(user.cells() - start).apgcode, "xq4_153");
        QCOMPARE(lifeAfter(user.cells(), 100), start);
        checkSteps(user, 6);
    }

    void findThatLaneByPointing()
    {
        WindowFixture user(universeOf(eaterAt()));
        takeFromLibrary(user, "glider");
        for (CellPos cell{-14, -8}; cell.x < 0 && user.document().piece(); ++cell.x) {
            user.hover(cell);
            QTRY_VERIFY(!user.canvas().decoration("outcome").verdict.isEmpty());
            if (user.canvas().decoration("outcome").verdict.contains("absorbed"))
                user.clickCell(cell);
        }
        user.waitIdle();
        QCOMPARE(user.cells().population(), 12);
        QCOMPARE(lifeAfter(user.cells(), 100), eaterAt());
        checkSteps(user, 6);
    }

    void periodAndSpeedOfOneObjectAmongOthers()
    {
        WindowFixture user(universeOf(lwssAt() | glider({9, 5}) | picture("XXX", {0, 9})));
        user.hover({0, 1});
        user.press("F6");
        const QLabel &summary = user.child<QLabel>("identitySummary");
        QTRY_VERIFY2(summary.text().contains("period 4") && summary.text().contains("c/2"),
                     qPrintable(summary.text()));
        checkSteps(user, 1);
    }

    void censusOfASoup()
    {
        const Universe soup = universeOf(testSoup({-8, -8, 7, 7}, 5));
        WindowFixture user(soup);
        user.press("F8");
        const QAbstractItemModel &table = *user.child<QAbstractItemView>("censusTable").model();
        QTRY_VERIFY(table.rowCount() > 0);
        Progress progress;
        const std::vector<ObjectCount> expected = tally(takeCensus(soup, {}, progress)->objects);
        QCOMPARE(table.rowCount(), std::ssize(expected));
        QCOMPARE(table.index(0, ObjectTable::CountColumn).data().toLongLong(),
                 expected.front().count);
        QCOMPARE(user.cells(), soup.cells);
        checkSteps(user, 2);
    }

    /// Each step of the exercise in docs/tutorial.md.
    void theTutorialsGunIsBuiltAndStopped()
    {
        WindowFixture user;
        user.press("8");
        const auto place = [&user](CellPos cell, const QString &verdict) {
            user.hover(cell);
            QTRY_VERIFY(!user.canvas().decoration("outcome").verdict.isEmpty());
            const QString shown = user.canvas().decoration("outcome").verdict;
            QVERIFY2(shown.startsWith(verdict), qPrintable(shown));
            user.clickCell(cell);
            user.waitIdle();
        };
        takeFromLibrary(user, "queen bee");
        place({0, 0}, "it becomes");
        takeFromLibrary(user, "queen bee");
        for (const char *key : {"X", ".", ".", ".", ".", "."})
            user.press(key);
        place({-7, 2}, "");
        takeFromLibrary(user, "block");
        place({14, 0}, "");
        takeFromLibrary(user, "block");
        place({-20, 2}, "makes a gun: 1 glider every 30 generations");
        QCOMPARE(user.cells(), translated(lifeAfter(gosperGun(), 1), {-21, -3}));
        takeFromLibrary(user, "eater 1");
        place({15, 20}, "eater 1 intact, stops the stream");
        QCOMPARE(lifeAfter(user.cells(), 120), lifeAfter(user.cells(), 150));
    }

    void fromGeneration104See103()
    {
        const Pattern start = picture(".XX/XX./.X.");
        WindowFixture user(universeOf(start));
        user.model().playback().runTo(104);
        user.waitIdle();
        user.press("B");
        user.waitIdle();
        QCOMPARE(user.model().frame().generation, 103);
        QCOMPARE(user.cells(), lifeAfter(start, 103));
        checkSteps(user, 1);
    }

    void makeA30By20TorusKnowingNothing()
    {
        FileFixture user;
        user.press("Ctrl+U");
        user.click(*user.awaitDialog<UniverseDialog>().findChild<QRadioButton *>("torus"));
        user.type("30x20");
        user.press("Return");
        QTRY_COMPARE(user.model().universe().topology, Topology::torus(30, 20));
        checkSteps(user, 4);
    }

    void copyRleForAForum()
    {
        WindowFixture user(universeOf(glider({7, 7})));
        QApplication::clipboard()->clear();
        user.press("Ctrl+C");
        QTRY_COMPARE(QApplication::clipboard()->text().trimmed(),
                     "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!");
        checkSteps(user, 1);
    }

    void findAPeriod30Gun()
    {
        WindowFixture user;
        user.press("Ctrl+F");
        user.type("p30 gun");
        const auto &results = user.child<QAbstractItemView>("grid");
        QTRY_COMPARE(results.currentIndex().data().toString(), "Gosper glider gun");
        checkSteps(user, 2);

        user.press("Return");
        QTRY_VERIFY(user.document().piece());
        const Identity found = identityOf(user.document().piece()->cells.occupied());
        QCOMPARE(found.kind, PatternKind::Gun);
        QCOMPARE(found.motion->period, 30);
    }
};

LIFEWRIGHT_TEST(TasksTest)
#include "taskstest.moc"
