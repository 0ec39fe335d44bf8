#include "guide/guide.h"
#include "documentview.h"
#include "finddockuser.h"
#include "mouseuser.h"
#include "pictures.h"
#include "run/playback.h"
#include "selectionedits.h"
#include "sessionfixture.h"
#include "testregistry.h"
#include "universechange.h"

#include <QPushButton>
#include <QSlider>
#include <QTextBrowser>

using namespace lifewright;

class GuideTest : public QObject
{
    Q_OBJECT

    static Guide &guide(const WindowFixture &user) { return user.child<Guide>(); }

    static void settle(const WindowFixture &user)
    {
        user.waitIdle();
        QTest::qWait(5);
        QVERIFY(QTest::qWaitFor([&user] { return !guide(user).isChecking(); }, 30'000));
    }

    static void push(WindowFixture &user, const char *button)
    {
        user.click(user.child<QPushButton>(button));
        settle(user);
    }

    static void expectSteps(const WindowFixture &user, std::size_t done)
    {
        settle(user);
        QCOMPARE(guide(user).stepsDone(), done);
    }

    static void clickInView(WindowFixture &user, CellPos cell)
    {
        QVERIFY(user.canvas().viewport()->rect().contains(user.canvas().pointOf(cell)));
        user.clickCell(cell);
        settle(user);
    }

    static Pattern shaded(const WindowFixture &user)
    {
        const Decoration marks = user.canvas().decoration("guide");
        return marks.cells.empty() ? Pattern() : marks.cells.front().cells;
    }

    /// The step is done by the last cell, and no sooner.
    static void drawShadedCells(WindowFixture &user)
    {
        const std::size_t before = guide(user).stepsDone();
        for (const CellPos cell : shaded(user).cells()) {
            expectSteps(user, before);
            clickInView(user, cell);
        }
        expectSteps(user, before + 1);
    }

    static void snapInRing(WindowFixture &user)
    {
        const std::size_t before = guide(user).stepsDone();
        push(user, "guideAction");
        const CellPos ring = user.canvas().decoration("guide").boxes.at(0).box.centre();
        user.hover(ring);
        const PartSnapper &snapper = user.window->view().snapper;
        QTRY_VERIFY_WITH_TIMEOUT(snapper.isSnapped() && !snapper.isBusy(), 30'000);
        clickInView(user, ring);
        expectSteps(user, before + 1);
    }

    /// The guide must notice while the run goes on.
    static void runUntilNoticed(WindowFixture &user)
    {
        const std::size_t before = guide(user).stepsDone();
        for (int click = 0; click < 3; ++click)
            clickButtonFor(*user.window, "run.faster");
        clickButtonFor(*user.window, "run.play");
        QTRY_COMPARE_WITH_TIMEOUT(guide(user).stepsDone(), before + 1, 30'000);
        QTRY_VERIFY(!guide(user).isChecking());
        clickButtonFor(*user.window, "run.play");
        settle(user);
    }

    static void choose(WindowFixture &user, const QString &number)
    {
        user.trigger("help.tutorial");
        clickChoice(user.child<QComboBox>("guideLesson"), number);
        settle(user);
    }

    static void seek(WindowFixture &user, int generation)
    {
        user.model().playback().seek(generation);
        settle(user);
    }

    static bool taskSays(const WindowFixture &user, const char *words)
    {
        return user.child<QLabel>("guideTask").text().contains(words);
    }

    static void goOn(WindowFixture &user, const QString &title)
    {
        QVERIFY(!guide(user).step());
        push(user, "guideAction");
        QCOMPARE(user.document().title(), "Guide: " + title);
        expectSteps(user, 0);
    }

private slots:
    void everyLessonIsDoneWithTheMouseAlone()
    {
        WindowFixture user;
        user.window->launch({});
        settle(user);
        QVERIFY(user.child<QLabel>("guideIntroduction").text().contains("exactly three"));
        QVERIFY(user.canvas().width() > user.window->width() / 2);
        runUntilNoticed(user);

        goOn(user, "The rules");
        QTRY_COMPARE(user.canvas().decoration("next generation").cells.size(), 2U);
        clickButtonFor(*user.window, "run.next");
        expectSteps(user, 1);
        drawShadedCells(user);
        for (const std::size_t done : {2U, 3U}) {
            clickButtonFor(*user.window, "run.next");
            expectSteps(user, done);
        }

        goOn(user, "A still life");
        drawShadedCells(user);
        drawShadedCells(user);

        goOn(user, "A glider");
        QVERIFY(!user.window->toolbox().options().showsNextGeneration);
        drawShadedCells(user);
        runUntilNoticed(user);
        expectSteps(user, 2);
        auto &timeline = user.child<QSlider>("timeline");
        const int middle = timeline.height() / 2;
        QTest::mousePress(&timeline, Qt::LeftButton, {}, {timeline.width() - 5, middle});
        QTest::mouseMove(&timeline, {1, middle});
        QTest::mouseRelease(&timeline, Qt::LeftButton, {}, {1, middle});
        expectSteps(user, 3);

        goOn(user, "A gun");
        push(user, "guideAction");
        clickInView(user, shaded(user).bounds().topLeft()
                              - user.document().piece().value_or(Piece()).box.topLeft());
        expectSteps(user, 1);
        runUntilNoticed(user);
        expectSteps(user, 2);
        snapInRing(user);
        QCOMPARE(lifeAfter(user.cells(), 300), lifeAfter(user.cells(), 330));

        goOn(user, "A loop");
        clickInView(user, {3, 2});
        QVERIFY(user.canvas().decoration("guide").caption.contains("Undo"));
        clickButtonFor(*user.window, "edit.undo");
        settle(user);
        for (int snark = 0; snark < 4; ++snark)
            snapInRing(user);
        QVERIFY(user.canvas().camera().viewRect().contains(
            user.canvas().camera().rectOf(user.cells().bounds())));
        QCOMPARE(lifeAfter(user.cells(), 5000).bounds(), user.cells().bounds());
        runUntilNoticed(user);

        goOn(user, "A search");
        user.click(user.child<QPushButton>("guideAction"));
        QTRY_VERIFY_WITH_TIMEOUT(findStatus(user).contains("proved"), 60'000);
        expectSteps(user, 0);
        applyBest(user);
        expectSteps(user, 1);
        QCOMPARE(lifeAfter(user.cells(), 1), user.cells());

        push(user, "guideNext");
        QVERIFY(!user.child<QLabel>("guideIntroduction").isVisible());
        QTRY_VERIFY(!user.child<QWidget>("grid").visibleRegion().isEmpty());
        QVERIFY(!user.window->toolbox().options().showsNextGeneration);
        QCOMPARE(user.workspace.documents().size(), 1);
    }

    void aSlipIsPointedOutAndCanBeTakenBack()
    {
        WindowFixture user;
        user.trigger("help.tutorial");
        const auto &task = user.child<QLabel>("guideTask");
        clickChoice(user.child<QComboBox>("guideLesson"), "3.");
        settle(user);
        user.model().apply(fillAtRandom("Fill", Selection::rectangle({20, 20, 219, 219}), 0.5, 1));
        settle(user);
        QVERIFY(task.text().contains("Not quite"));
        push(user, "guideAction");
        QVERIFY(user.cells().isEmpty());

        clickInView(user, {3, 1});
        for (const CellPos cell : shaded(user).cells()) {
            QVERIFY(!task.text().contains("outside the shading"));
            clickInView(user, cell);
        }
        QVERIFY(task.text().contains("outside the shading"));
        clickInView(user, {3, 1});
        expectSteps(user, 1);

        // A stray click before the run would wreck the glider, and the step would never be done.
        const Pattern drawn = user.cells();
        clickInView(user, {3, 1});
        QVERIFY(task.text().contains("Not quite"));
        push(user, "guideAction");
        QCOMPARE(user.cells(), drawn);
        QVERIFY(!task.text().contains("Not quite"));

        push(user, "guideNext");
        const Pattern brokenGun = user.cells();
        push(user, "guideAction");
        clickInView(user, shaded(user).bounds().topLeft());
        expectSteps(user, 0);
        QVERIFY(task.text().contains("Not quite"));
        push(user, "guideAction");
        QCOMPARE(user.cells(), brokenGun);
        QCOMPARE(user.child<QPushButton>("guideAction").text(), "Pick Up a Block");

        user.trigger("symmetry.leftRight");
        user.model().apply(changeRule("Rule", *Rule::parse("B2/S"), false));
        settle(user);
        QVERIFY(task.text().contains("Not quite"));
        push(user, "guideAction");
        QVERIFY(user.document().universe().rule.isLife());
        QVERIFY(user.window->toolbox().options().symmetry == Symmetry());

        const qsizetype tabs = user.workspace.documents().size();
        clickInView(user, {10, 20});
        push(user, "guideAgain");
        QCOMPARE(user.cells(), brokenGun);
        QCOMPARE(user.workspace.documents().size(), tabs);
    }

    void aMirrorOrAWidePencilIsNoDeadEnd_data()
    {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("button");
        for (const char *option : {"symmetry.leftRight", "tools.largerBrush"}) {
            for (const char *button : {"guideAction", "guideAgain"})
                QTest::addRow("%s, %s", option, button) << option << button;
        }
    }

    void aMirrorOrAWidePencilIsNoDeadEnd()
    {
        QFETCH(QString, option);
        QFETCH(QString, button);
        WindowFixture user;
        choose(user, "3.");
        const auto fillShading = [&user] {
            for (const CellPos cell : shaded(user).cells()) {
                if (!user.cells().isAlive(cell))
                    clickInView(user, cell);
            }
        };
        user.trigger(option);
        fillShading();
        QVERIFY(user.child<QLabel>("guideTask").text().contains("Not quite"));
        push(user, qPrintable(button));
        fillShading();
        expectSteps(user, 1);
    }

    void itLeavesTheUsersWorkAlone()
    {
        const Pattern block = picture("XX/XX");
        WindowFixture user(universeOf(block));
        Document &own = user.document();
        QVERIFY(!user.window->findChild<Guide *>());
        user.trigger("help.tutorial");
        settle(user);
        clickChoice(user.child<QComboBox>("guideLesson"), "2.");
        settle(user);

        // A still life in another tab is not the lesson's, and that tab gets no marks.
        user.workspace.setCurrent(own);
        expectSteps(user, 0);
        QVERIFY(shaded(user).isEmpty() && !user.window->toolbox().options().showsNextGeneration);
        push(user, "guideAction");
        QVERIFY(!shaded(user).isEmpty());

        // A drawing that the lesson did not ask for keeps its tab.
        clickInView(user, {3, 3});
        const Document &drawn = user.document();
        push(user, "guideNext");
        push(user, "guideBack");
        QCOMPARE(user.workspace.documents().size(), 3);
        QCOMPARE(drawn.universe().cells, picture("X", {3, 3}));
        QVERIFY(user.cells().isEmpty());
        QVERIFY(own.isPristine());

        // What it did ask for is one Undo away.
        drawShadedCells(user);
        push(user, "guideNext");
        user.model().undo();
        QCOMPARE(user.cells().population(), 4);
    }

    void aDrawingThatStillDoesTheStepKeepsItsTab()
    {
        WindowFixture user;
        choose(user, "1.");
        const Document &drawn = user.document();
        clickInView(user, {3, 4});
        seek(user, 1);
        drawShadedCells(user);
        seek(user, 3);
        expectSteps(user, 3);
        push(user, "guideNext");
        QVERIFY(&user.document() != &drawn);
        QVERIFY(drawn.holdsUnsavedEdits());
    }

    void aWreckIsNotCalledAGun()
    {
        WindowFixture user;
        user.window->launch({});
        settle(user);
        const Document &drawn = user.document();
        clickInView(user, user.cells().bounds().topLeft() + CellPos{12, 4});
        QCOMPARE(lifeAfter(user.cells(), 3000).population(),
                 lifeAfter(user.cells(), 3300).population());
        seek(user, 60);
        expectSteps(user, 0);
        QVERIFY(taskSays(user, "Not quite"));
        push(user, "guideNext");
        QVERIFY(&user.document() != &drawn);
    }

    void aRunBeforeTheDrawingIsNoDeadEnd()
    {
        WindowFixture user;
        choose(user, "3.");
        user.trigger("run.play");
        QTRY_VERIFY(user.model().frame().generation > 2);
        const std::vector<CellPos> cells = shaded(user).cells();
        for (const CellPos cell : cells)
            clickInView(user, cell);
        expectSteps(user, 1);
        runUntilNoticed(user);
        seek(user, 0);
        expectSteps(user, 3);
    }

    void aMissingCellIsNotCalledAStrayOne()
    {
        WindowFixture user;
        choose(user, "2.");
        drawShadedCells(user);
        clickInView(user, user.cells().bounds().topLeft());
        for (const CellPos cell : shaded(user).cells())
            clickInView(user, cell);
        QVERIFY(taskSays(user, "Not quite"));
    }

    void theRingStaysWhileTheGliderFlies()
    {
        WindowFixture user;
        choose(user, "5.");
        snapInRing(user);
        const auto ring = [&user] { return user.canvas().decoration("guide").boxes.at(0).box; };
        const CellRect before = ring();
        seek(user, 400);
        QCOMPARE(ring(), before);
        snapInRing(user);
    }

    void theSearchIgnoresASelection()
    {
        WindowFixture user;
        choose(user, "6.");
        user.document().setSelection(Selection::rectangle({4, 3, 6, 5}));
        user.click(user.child<QPushButton>("guideAction"));
        QTRY_VERIFY_WITH_TIMEOUT(findStatus(user).contains("proved"), 60'000);
        applyBest(user);
        expectSteps(user, 1);
    }

    void aSlipCanBeTakenBackAfterARelaunch()
    {
        SessionFixture user;
        choose(*user, "3.");
        drawShadedCells(*user);
        const Pattern drawn = user->cells();
        clickInView(*user, {3, 1});
        user.quit();

        user.launch();
        QTRY_VERIFY(guide(*user).isTabInFront());
        QTRY_VERIFY(taskSays(*user, "Not quite"));
        push(*user, "guideAction");
        QCOMPARE(user->cells(), drawn);
        QVERIFY(guide(*user).isTabInFront());
    }

    void itRemembersItsPlaceAndStaysClosed()
    {
        SessionFixture user;
        user->trigger("help.tutorial");
        settle(*user);
        clickChoice(user->child<QComboBox>("guideLesson"), "2.");
        settle(*user);
        drawShadedCells(*user);
        user.quit();

        user.launch();
        QTRY_VERIFY(guide(*user).isTabInFront());
        expectSteps(*user, 1);
        QCOMPARE(shaded(*user).population(), 6);
        user->trigger("window.guide");
        user.quit();

        user.launch();
        QVERIFY(!user->window->findChild<Guide *>());
    }

    void theManualOpensOnItsContents()
    {
        WindowFixture user;
        user.press("F1");
        const QString page = user.child<QDialog>().findChild<QTextBrowser *>()->toPlainText();
        QVERIFY2(page.contains("Help › Guide") && page.contains("Tutorial")
                     && !page.contains("./run"),
                 qPrintable(page));
    }
};

LIFEWRIGHT_TEST(GuideTest)
#include "guidetest.moc"
