#include "analysis/identify.h"
#include "catalogue/builtincatalogue.h"
#include "catalogue/builtinpatterns.h"
#include "circuits/trace.h"
#include "circuits/tracedecoration.h"
#include "documentview.h"
#include "knownobjects.h"
#include "testregistry.h"
#include "tree/patternops.h"
#include "windowfixture.h"

#include <QApplication>
#include <QDropEvent>
#include <QInputDialog>
#include <QLabel>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTest>

using namespace lifewright;

/// Building circuits in the real window, each task within its number of steps.
class CircuitTasksTest : public QObject
{
    Q_OBJECT

    static void searchLibrary(WindowFixture &user, const QString &name)
    {
        user.press("Ctrl+F");
        user.type(name);
        user.press("Return");
        QTRY_VERIFY(user.document().piece() && user.document().piece()->name == name);
    }

    static void point(WindowFixture &user, CellPos cell)
    {
        QVERIFY(user.canvas().viewport()->rect().contains(user.canvas().pointOf(cell)));
        user.hover(cell);
        QTRY_VERIFY_WITH_TIMEOUT(!user.window->view().snapper.isBusy(), 60'000);
    }

    static QString verdict(const WindowFixture &user)
    {
        return user.canvas().decoration("snap").verdict;
    }

    /// One step. It gives the verdict that is shown before the drop.
    static QString dragFromLibrary(WindowFixture &user, const QString &name, CellPos to)
    {
        QMimeData data;
        data.setData(patternMimeType,
                     *entryBytes(*builtinEntryNamed(name), FileLimits(), Progress()));
        QWidget *viewport = user.canvas().viewport();
        const QPoint point = user.canvas().pointOf(to);
        QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(viewport, &enter);
        if (!viewport->rect().contains(point)
            || !QTest::qWaitFor([&user] { return !verdict(user).isEmpty(); }, 60'000))
            return {};
        QString said = verdict(user);
        QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(viewport, &drop);
        user.waitIdle();
        ++user.steps;
        return said;
    }

    static Trace traceOf(const WindowFixture &user)
    {
        return *traceSignals(user.document().universe(), {}, Progress());
    }

    static Identity identityOf(const WindowFixture &user)
    {
        Progress progress;
        return *identify(user.document().universe(), {}, progress);
    }

    static void answer(WindowFixture &user, const QString &number)
    {
        QVERIFY(QTest::qWaitForWindowActive(&user.child<QInputDialog>()));
        user.type(number);
        user.press("Return");
        user.waitIdle();
    }

private slots:
    void closeALoopOfFourSnarksAndReadItsPeriod()
    {
        WindowFixture user;
        QSignalSpy status(&user.workspace, &Workspace::informed);
        user.press("4");
        searchLibrary(user, "Snark");
        // The first one brings the glider.
        point(user, {0, -40});
        user.clickCell({0, -40}, Qt::ShiftModifier);
        user.waitIdle();
        const Signal start = traceOf(user).circuit.inputs.at(0);
        for (int placed = 0; placed < 2; ++placed) {
            const CellPos along = traceOf(user).outputs.at(0).slid(40).centre();
            point(user, along);
            QVERIFY2(verdict(user).startsWith("glider heading"), qPrintable(verdict(user)));
            user.clickCell(along, Qt::ShiftModifier);
            user.waitIdle();
        }
        // Roughly where the open lane crosses the glider's own.
        const auto laneOf = [](const Signal &ship) { return ship.centre().x - ship.centre().y; };
        Signal open = traceOf(user).outputs.at(0);
        while (laneOf(open) < laneOf(start))
            open = open.slid(1);
        point(user, open.centre());
        const QString said = verdict(user);
        user.clickCell(open.centre());
        user.waitIdle();

        const Identity loop = identityOf(user);
        QCOMPARE(loop.kind, PatternKind::Oscillator);
        QCOMPARE(said,
                 QString("closes a loop of period %1").arg(loop.motion.value_or(Motion()).period));
        QVERIFY(status.last().at(0).toString().contains(said));
        QCOMPARE(user.steps, 8);

        // A time at the glider, and at each of the four turns.
        user.press("Ctrl+T");
        user.waitIdle();
        QCOMPARE(user.canvas().decoration("trace").labels.size(), 5U);
    }

    void joinTwoConduitsAndReadWhereTheHerschelLeaves()
    {
        WindowFixture user;
        user.press("Ctrl+F");
        user.type("Fx77");
        user.press("Ctrl+Return");
        user.waitIdle();
        const Signal junction = traceOf(user).outputs.at(0);
        user.press("Ctrl+F");
        user.type("F117");
        const QString said = dragFromLibrary(user, "F117", junction.centre() + CellPos{-2, 2});
        QCOMPARE(user.steps, 6);

        const CellPos end = junction.corner() + CellPos{40, 6};
        QCOMPARE(said, QString("Herschel at (%1, %2), generation 194").arg(end.x).arg(end.y));
        QCOMPARE(clipped(lifeAfter(user.cells(), 194), CellRect::fromSize(end, 3, 4)),
                 picture("..X/XXX/X.X/X..", end));
    }

    void identifyAndTheLibrarySayWhatAPartDoes()
    {
        WindowFixture user(*builtinPattern("Snark"));
        user.press("Ctrl+F");
        user.type("stable reflector");
        QCOMPARE(user.child<QLabel>("part").text(),
                 "Stable reflector: glider to glider, turns 90°, repeat time 43");
        QTRY_VERIFY(user.child<QPlainTextEdit>("notes").toPlainText().contains(
            "Output: glider heading south-west from (2, 12), generation 48"));
        user.press("F6");
        user.waitIdle();
        QTRY_COMPARE(user.child<QLabel>("identitySummary").text(),
                     user.child<QLabel>("part").text());
    }

    void eatAStrayGliderOrAStream()
    {
        for (const auto &[start, near] :
             {std::pair(glider(), CellPos{22, 20}), {gosperGun(), {45, 30}}}) {
            WindowFixture user(universeOf(start));
            user.canvas().fit({-20, -20, 80, 80});
            user.press("Shift+E");
            point(user, near);
            user.clickCell(near);
            user.waitIdle();
            QVERIFY(user.cells().population() == start.population() + 7);
            QCOMPARE(lifeAfter(user.cells(), 300), lifeAfter(user.cells(), 330));
            QVERIFY(user.steps <= 2);
        }
    }

    void aPartThatCannotSnapSaysSo()
    {
        // A Snark needs 43 generations between gliders.
        WindowFixture user(universeOf(gosperGun()));
        user.press("4");
        const CellPos onLane = traceOf(user).outputs.at(0).slid(25).centre();
        searchLibrary(user, "Snark");
        point(user, onLane);
        QTRY_VERIFY_WITH_TIMEOUT(user.canvas().decoration("no snap").caption.contains("too close"),
                                 60'000);
        point(user, {-40, 30});
        QVERIFY(user.canvas().decoration("no snap").isEmpty());
    }

    void aTracesTimesAreThoseOfItsHerschels()
    {
        const Universe conduit = *builtinPattern("Lx86");
        const Trace trace = *traceSignals(conduit, {}, Progress());
        const std::vector<Leg> path = trace.path();
        QVERIFY(std::ranges::count(path, 21, [](const Leg &leg) { return leg.signal.generation; })
                > 0);
        QStringList times;
        for (const Decoration::Label &label : traceDecoration(trace, 0).labels)
            times << label.text;
        QCOMPARE(times, (QStringList{"0", "86"}));
    }

    void aGunOfPeriod101()
    {
        WindowFixture user;
        user.press("Ctrl+Shift+G");
        answer(user, "101");
        QCOMPARE(identityOf(user).kind, PatternKind::Gun);
        QCOMPARE(identityOf(user).motion.value_or(Motion()).period, 101);
        QVERIFY(user.steps <= 3);
    }

    void aKeyCyclesTheWaysAndAltLetsGo()
    {
        WindowFixture user(universeOf(glider()));
        user.canvas().fit({-80, -80, 80, 80});
        const Piece snark = pieceOf(*builtinPattern("Snark"));
        user.document().floatPiece(snark);
        const auto cycled = [&user] {
            user.press("/");
            point(user, {40, 40});
            return verdict(user);
        };
        point(user, {40, 40});
        const QString first = verdict(user);
        QCOMPARE(user.document().piece()->cells.population(), snark.cells.population() - 5);
        QVERIFY(user.canvas().decoration("outcome").isEmpty());
        QVERIFY(cycled() != first);
        QCOMPARE(cycled(), first);

        QTest::keyPress(&user.canvas(), Qt::Key_Alt);
        QCOMPARE(user.document().piece()->cells, snark.cells);
        QTest::keyRelease(&user.canvas(), Qt::Key_Alt);
        QTRY_COMPARE(verdict(user), first);
        point(user, {40, -40});
        QCOMPARE(user.canvas().decoration("open signals").lines.size(), 1U);
        QCOMPARE(user.document().piece()->cells, snark.cells);
    }

    void theTraceShowsTimesAndFollowsAnEdit()
    {
        WindowFixture user(*builtinPattern("Fx77"));
        user.press("Ctrl+T");
        user.waitIdle();
        Decoration drawn = user.canvas().decoration("trace");
        QVERIFY2(drawn.caption.contains("Herschel at (26, 3), generation 77"),
                 qPrintable(drawn.caption));
        QCOMPARE(drawn.labels.back().text, "77");

        user.model().apply(Edit::erase("Erase", blockAt({15, 3})));
        user.waitIdle();
        drawn = user.canvas().decoration("trace");
        QVERIFY2(drawn.caption.contains("goes wrong at"), qPrintable(drawn.caption));
        user.press("Ctrl+T");
        QVERIFY(user.canvas().decoration("trace").isEmpty());
    }

    void routingIsOneUndoEntry()
    {
        const Pattern goal = picture("..X/XXX/X.X/X..", {65, -1});
        const Pattern start = picture("X../X.X/XXX/..X") | goal;
        WindowFixture user(universeOf(start));
        user.document().setSelection(Selection::rectangle(goal.bounds().grown(2)));
        user.trigger("circuit.route");
        answer(user, "194");
        QCOMPARE(user.bannerText(), QString());
        QCOMPARE(clipped(lifeAfter(user.cells(), 194), goal.bounds()), goal);
        user.press("Ctrl+Z");
        QCOMPARE(user.cells(), start);
    }
};

LIFEWRIGHT_TEST(CircuitTasksTest)
#include "circuittaskstest.moc"
