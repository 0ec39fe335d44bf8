#include "design/collisionmodel.h"
#include "history/undohistory.h"
#include "knownobjects.h"
#include "run/playback.h"
#include "testregistry.h"
#include "topology/seams.h"
#include "windowfixture.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTest>
#include <QTreeView>

using namespace lifewright;

class DesigningTest : public QObject
{
    Q_OBJECT

    Pattern ghostOf(const WindowFixture &user)
    {
        const Decoration ghost = user.canvas().decoration("ghost");
        return ghost.cells.empty() ? Pattern() : ghost.cells.front().cells;
    }

    static QString verdictOf(const WindowFixture &user, const QString &decoration)
    {
        return user.canvas().decoration(decoration).verdict;
    }
    static QString lastEntry(const WindowFixture &user)
    {
        return user.model().history().nameAt(user.model().history().currentRow());
    }
    static Pattern selected(const WindowFixture &user)
    {
        return user.cells()
               & wrapped(user.document().selection().mask, user.model().universe().topology);
    }
    /// Floats `cells` just where they are.
    static void hold(WindowFixture &user, const Pattern &cells)
    {
        user.hover(cells.bounds().centre());
        user.document().floatPiece(Piece::of("Glider", cells));
    }
    static void pick(WindowFixture &user, CellPos cell, Qt::KeyboardModifiers modifiers = {})
    {
        user.clickCell(cell, modifiers);
        user.waitIdle();
    }

private slots:
    void thePreviewFollowsTheMouseAndIsNeverStale()
    {
        WindowFixture user(universeOf(eaterAt()));
        hold(user, glider({-7, -7}));
        QTRY_COMPARE(verdictOf(user, "outcome"), "glider absorbed, the rest intact");
        QCOMPARE(ghostOf(user), eaterAt());

        user.hover({8, -6});
        QCOMPARE(verdictOf(user, "outcome"), "");
        QVERIFY(ghostOf(user).isEmpty());
        // The answer for this place may be ready, but it must never be shown for the next.
        user.hover({-6, -6});
        user.jobs.pool(Jobs::Pool::Long).waitForDone();
        user.hover({9, -6});
        QVERIFY(QTest::qWaitFor([&] { return !verdictOf(user, "outcome").isEmpty(); }));
        QCOMPARE(verdictOf(user, "outcome"), "no contact");
        QCOMPARE(user.model().history().rowCount(), 1);

        user.hover({-6, -6});
        QTRY_COMPARE(verdictOf(user, "outcome"), "glider absorbed, the rest intact");
        user.model().apply(Edit::erase("Clear", eaterAt()));
        QCOMPARE(verdictOf(user, "outcome"), "");
        user.model().apply(Edit::paste("Draw", eaterAt({40, 0})));
        QTRY_COMPARE(verdictOf(user, "outcome"), "no contact");
        user.press("Esc");
        QVERIFY(user.canvas().decoration("outcome").isEmpty());
    }

    void thePreviewLooksAsFarAsIsChosen()
    {
        WindowFixture user(universeOf(eaterAt()));
        hold(user, glider({-7, -7}));
        user.press("Shift+P");
        auto &generations = user.child<QSpinBox>("previewGenerations");
        QTRY_VERIFY(generations.isVisible());
        generations.setValue(5);
        QTRY_COMPARE(ghostOf(user), lifeAfter(eaterAt() | glider({-7, -7}), 5));
        user.press("P");
        QVERIFY(ghostOf(user).isEmpty());
        QCOMPARE(user.child<QComboBox>("previewMode").currentText(), "No preview");
    }

    void aPieceHasPhaseAndALane()
    {
        WindowFixture user;
        hold(user, glider());
        for (const char *key : {".", ".", ".", ".", ".", ".", ".", ".", ","})
            user.press(key);
        QCOMPARE(user.document().piece()->placedCells(), lifeAfter(glider(), 7));
        QTRY_VERIFY(user.canvas().decoration("phase").caption.startsWith("phase 3 of 4"));
        user.press("X");
        const Pattern flipped = user.document().piece()->placedCells().occupied();
        QTRY_COMPARE(user.canvas().decoration("phase").lines.size(), 2U);
        const Decoration::Line edge = user.canvas().decoration("phase").lines.front();
        QCOMPARE(edge.to - edge.from, (CellPos{-1, 1}));
        user.press(".");
        user.press("Return");
        user.waitIdle();
        QCOMPARE(user.cells(), lifeAfter(flipped, 1));
    }

    void theObjectToolNamesSelectsAndMoves()
    {
        const Pattern blinker = picture("XXX", {8, 0});
        WindowFixture user(universeOf(blockAt({-8, 0}) | glider() | blinker));
        user.press("F3");
        user.hover({1, 0});
        QTRY_COMPARE(user.canvas().hint(), "glider, period 4, c/4 diagonal, heading south-east");
        pick(user, {1, 0});
        QCOMPARE(selected(user), glider());
        pick(user, {9, 0}, Qt::ShiftModifier);
        QCOMPARE(selected(user), glider() | blinker);
        pick(user, {1, 0}, Qt::ShiftModifier);
        QCOMPARE(selected(user), blinker);

        user.dragCells({-8, 0}, {-8, 5});
        QTRY_COMPARE(user.cells(), blockAt({-8, 5}) | glider() | blinker);
        QCOMPARE(selected(user), blockAt({-8, 5}));
        QCOMPARE(user.model().history().rowCount(), 2);
        user.dragCells({5, -4}, {1, 1});
        QTRY_COMPARE(selected(user), glider());
        pick(user, {5, 6});
        QTRY_VERIFY(user.document().selection().isEmpty());
    }

    void aClickTakesAWholeGun()
    {
        WindowFixture user(universeOf(gosperGun() | blockAt({10, 20})));
        user.press("F3");
        user.hover({0, 4});
        QTRY_VERIFY(!user.canvas().hint().isEmpty());
        pick(user, {10, 4});
        QCOMPARE(selected(user), gosperGun());
    }

    void aSecondClickTakesTheEaterOutOfItsOscillator()
    {
        const Pattern eater = eaterAt({29, 15});
        WindowFixture user(universeOf(lifeAfter(gosperGun() | eater, 120)));
        user.press("F3");
        pick(user, {32, 18});
        QCOMPARE(selected(user), user.cells());
        pick(user, {32, 18});
        QCOMPARE(selected(user), eater);
    }

    void objectsAreRetimedOverASeam()
    {
        const Topology torus = Topology::torus(24, 24);
        WindowFixture user(universeOf(glider({-12, -12}) | blockAt({4, -4}), {}, torus));
        user.press("F3");
        pick(user, {-11, -12});
        for (int press = 0; press < 9; ++press)
            user.press(",");
        QTRY_COMPARE(lifeAfter(user.cells(), 9, torus), glider({-12, -12}) | blockAt({4, -4}));
        user.waitIdle();
        QCOMPARE(selected(user), user.cells() - blockAt({4, -4}));
        user.press("Shift+R");
        user.type("9\r");
        QTRY_COMPARE(user.cells(), glider({-12, -12}) | blockAt({4, -4}));
        QCOMPARE(lastEntry(user), "Advance Objects by 9");
    }

    void aRewindThroughABlockIsRefused()
    {
        WindowFixture user(universeOf(glider() | blockAt({-8, -8})));
        user.press("F3");
        pick(user, {1, 0});
        user.press("Shift+R");
        user.type("-80\r");
        QTRY_VERIFY(user.bannerText().contains("would hit something else"));
        QCOMPARE(user.model().history().rowCount(), 1);
    }

    void copiesAreFoundAndReplacedInOneEntry()
    {
        const Pattern blinkers =
            picture("XXX") | picture("X/X/X", {10, -1}) | picture("XXX", {0, 8});
        const Pattern start = blinkers | blockAt({10, 8});
        WindowFixture user(universeOf(start));
        user.press("F3");
        pick(user, {1, 0});
        user.press("Ctrl+Shift+F");
        QTRY_VERIFY(user.canvas().decoration("copies").caption.startsWith("3 copies"));
        user.press("Ctrl+H");
        QVERIFY(user.bannerText().contains("replacement"));

        const Pattern tub = picture(".X./X.X/.X.", {0, -1});
        hold(user, tub);
        user.press("Ctrl+H");
        QTRY_COMPARE(user.cells(),
                     tub | translated(tub, {9, 0}) | translated(tub, {0, 8}) | blockAt({10, 8}));
        QCOMPARE(lastEntry(user), "Replace 3 Copies");
        QVERIFY(user.canvas().decoration("copies").isEmpty());
        user.press("Ctrl+Z");
        QTRY_COMPARE(user.cells(), start);
        user.trigger("design.selectCopies");
        QTRY_COMPARE(selected(user), blinkers);
    }

    void anArrayOfAGliderInTimeIsAStream()
    {
        WindowFixture user(universeOf(glider()));
        user.press("Ctrl+A");
        user.waitIdle();
        user.press("Ctrl+Shift+A");
        user.waitIdle();
        user.child<QSpinBox>("acrossX").setValue(0);
        user.child<QSpinBox>("acrossTime").setValue(30);
        user.type("3\r");
        QTRY_COMPARE(user.cells(), glider() | lifeAfter(glider(), 30) | lifeAfter(glider(), 60));
        QCOMPARE(lastEntry(user), "Repeat in an Array");
    }

    void theRulerMeasuresCellsAndGliders()
    {
        WindowFixture user(universeOf(glider() | glider({9, 4})));
        user.press("R");
        user.dragCells({5, -3}, {-2, -5});
        QCOMPARE(verdictOf(user, "tool"), "offset (-7, -2)");
        user.clickCell({1, 0});
        user.clickCell({10, 4});
        QTRY_COMPARE(verdictOf(user, "tool"),
                     "offset (9, 4)  ·  5 hd to the left, 26 generations ahead");
    }

    void theCameraFollowsAShipUntilItIsGoneOrTheUserPans()
    {
        WindowFixture user(universeOf(glider() | eaterAt({300, 300})));
        const auto middle = [&user] {
            return user.canvas().camera().cellAt(user.canvas().camera().middle());
        };
        const QAction &follow = *user.window->commands().action("view.followShip");
        user.press("Shift+T");
        QTRY_VERIFY(follow.isChecked());
        user.press("4");
        for (const Coord generation : {1000, 40}) {
            user.model().playback().seek(generation);
            user.waitIdle();
            QVERIFY(glider({generation / 4, generation / 4}).bounds().contains(middle()));
        }
        user.press("Left");
        QVERIFY(!follow.isChecked());
        user.press("Shift+T");
        QTRY_VERIFY(follow.isChecked());
        user.model().playback().seek(1400);
        QTRY_VERIFY(!follow.isChecked());
    }

    void theCollisionTableFiltersAndEachTryReplacesTheLast()
    {
        WindowFixture user(universeOf(glider()));
        user.press("Ctrl+K");
        auto &view = user.child<QTreeView>("collisions");
        auto &model = *qobject_cast<CollisionModel *>(view.model());
        const QAbstractItemModelTester tester(&model);
        QTRY_COMPARE(model.collisionCount(), 71);
        const auto countWith = [&](const char *filter) {
            user.click(user.child<QCheckBox>(filter));
            const int count = model.collisionCount();
            user.click(user.child<QCheckBox>(filter));
            return count;
        };
        QCOMPARE(countWith("cleanKill"), 28);
        QCOMPARE(countWith("targetSurvives"), 0);
        QCOMPARE(countWith("emitsShip"), 7);

        const auto tryMaking = [&](const QString &object) {
            auto &makes = user.child<QComboBox>("makes");
            makes.setCurrentIndex(makes.findText("Makes " + object));
            emit makes.activated(makes.currentIndex());
            QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                              view.visualRect(model.index(0, 0)).center());
            user.waitIdle();
            QCOMPARE(lastEntry(user), "Place Collision");
            QCOMPARE(user.model().history().rowCount(), 2);
            user.model().playback().runTo(100);
            user.waitIdle();
        };
        tryMaking("pond");
        QCOMPARE(normalised(user.cells()), picture(".XX./X..X/X..X/.XX."));
        tryMaking("block");
        QCOMPARE(normalised(user.cells()), blockAt());
    }

    void aTargetFromTheLibraryFloatsWithItsShip()
    {
        WindowFixture user;
        user.press("Ctrl+K");
        user.child<QLineEdit>("collisionTarget").setFocus();
        user.type("gosper glider gun\r");
        QTRY_VERIFY(user.child<QLabel>("collisionSummary").text().contains("not a still life"));
        user.press("Ctrl+A");
        user.type("fishhook\r");
        auto &view = user.child<QTreeView>("collisions");
        QTRY_VERIFY(view.model()->rowCount() > 0);
        view.setFocus();
        user.press("Home");
        user.press("Return");
        QVERIFY(user.document().piece());
        QCOMPARE(lifeAfter(user.document().piece()->cells.occupied(), 100).population(), 7);
    }
};

LIFEWRIGHT_TEST(DesigningTest)
#include "designingtest.moc"
