#include "finddockuser.h"
#include "knownobjects.h"
#include "testregistry.h"

#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

using namespace lifewright;

class FindDockTest : public QObject
{
    Q_OBJECT

private slots:
    void twoTouchingEatersAreWeldedInThreeSteps()
    {
        const Pattern pair = eaterAt() | transformed(eaterAt(), {Orientation::HalfTurn, {7, 7}});
        QVERIFY(lifeAfter(pair, 1) != pair);
        WindowFixture user(universeOf(pair));
        user.press("Ctrl+A");
        user.press("Shift+W");
        QTRY_VERIFY_WITH_TIMEOUT(findStatus(user).contains("fewer cells (proved)"), 60'000);
        applyBest(user);
        QVERIFY(user.steps <= 3);
        QCOMPARE(lifeAfter(user.cells() | glider({-8, -8}), 60), user.cells());
        user.model().undo();
        QCOMPARE(user.cells(), pair);
    }

    void aStillLifeIsCompletedAsTheUserDraws()
    {
        WindowFixture user(universeOf(picture("X")));
        user.trigger("find.paintUnknown");
        user.dragCells({-4, -4}, {5, 4}, Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(findStatus(user).contains("population 4;"), 60'000);
        QCOMPARE(user.cells(), picture("X"));

        user.model().apply(Edit::paste("Draw", picture("XXX")));
        QTRY_VERIFY_WITH_TIMEOUT(findStatus(user).contains("population 7;"), 60'000);
        const Pattern shown = user.document().highlight();
        QCOMPARE(shown & picture("XXX"), picture("XXX"));
        applyBest(user);
        QCOMPARE(user.cells(), shown);
        QCOMPARE(lifeAfter(shown, 1), shown);
        QVERIFY(user.document().unknownCells().isEmpty() && user.document().highlight().isEmpty());
    }

    void nextGoesOnUntilNoOtherExists()
    {
        WindowFixture user;
        user.document().setSelection(Selection::rectangle({0, 0, 2, 2}));
        user.trigger("window.find");
        user.child<QComboBox>("solverKind").setCurrentText("Find an oscillator or ship");
        user.click(user.child<QPushButton>("startFind"));
        auto &again = user.child<QPushButton>("findAgain");
        QTRY_VERIFY_WITH_TIMEOUT(again.isVisible(), 60'000);
        QCOMPARE(again.text(), "Next");
        user.click(again);
        QTRY_COMPARE_WITH_TIMEOUT(findStatus(user), "No other exists in this region (proved).",
                                  60'000);
        QCOMPARE(user.child<QListWidget>("findResults").count(), 1);
        QVERIFY(user.document().highlight().isEmpty());

        // The proof was for period 2.
        user.child<QSpinBox>("solverPeriod").setValue(3);
        QCOMPARE(findStatus(user), "");
        QCOMPARE(user.child<QListWidget>("findResults").count(), 0);
    }

    void aLongSearchCountsItsDeadEndsAndStopsWithoutAProof()
    {
        WindowFixture user;
        user.document().setSelection(Selection::rectangle({0, 0, 11, 11}));
        user.trigger("window.find");
        user.child<QComboBox>("solverKind").setCurrentText("Find an oscillator or ship");
        user.child<QSpinBox>("solverPeriod").setValue(19);
        auto &start = user.child<QPushButton>("startFind");
        start.click();
        QTRY_VERIFY_WITH_TIMEOUT(findStatus(user).contains("dead ends"), 60'000);
        start.click();
        QTRY_VERIFY_WITH_TIMEOUT(findStatus(user).contains("may still exist"), 60'000);
        QCOMPARE(user.child<QPushButton>("findAgain").text(), "Carry On");
    }
};

LIFEWRIGHT_TEST(FindDockTest)
#include "finddocktest.moc"
