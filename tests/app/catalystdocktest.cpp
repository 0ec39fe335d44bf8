#include "finddockuser.h"
#include "knownobjects.h"
#include "objects/apgcode.h"
#include "testregistry.h"
#include "tree/patternops.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

using namespace lifewright;

/// The Catalysts and Recipes pages of the Find dock.
class CatalystDockTest : public QObject
{
    Q_OBJECT

private slots:
    void aRecipeForTheSelectedPulsarTakesTwoSteps()
    {
        const Pattern pulsar =
            cellsOfApgcode("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401").toPattern();
        const Pattern start = pulsar | blockAt({60, 0});
        WindowFixture user(universeOf(start));
        user.document().setSelection(Selection::rectangle(pulsar.bounds()));
        user.press("Shift+G");
        QTRY_VERIFY_WITH_TIMEOUT(findStatus(user).startsWith("Click a recipe"), 60'000);
        applyBest(user);
        QVERIFY(user.steps <= 2);
        QCOMPARE(user.cells().population(), 3 * 5 + 4);
        QCOMPARE(lifeAfter(user.cells(), 300), start);
        user.model().undo();
        QCOMPARE(user.cells(), start);
    }

    void aRecipeThatSomethingBlocksSaysSoAndComesLast()
    {
        const Pattern hive = picture(".XX./X..X/.XX.");
        const Pattern start = hive | blockAt({-6, -6});
        WindowFixture user(universeOf(start));
        user.document().setSelection(Selection::rectangle(hive.bounds()));
        user.press("Shift+G");
        QTRY_VERIFY_WITH_TIMEOUT(findStatus(user).startsWith("Click a recipe"), 60'000);
        const auto &list = user.child<QListWidget>("findResults");
        QVERIFY(list.item(list.count() - 1)->text().endsWith("in the way"));
        applyBest(user);
        QCOMPARE(lifeAfter(user.cells(), 300), start);
    }

    void theListComesBackWithItsCells()
    {
        WindowFixture user(universeOf(picture(".XX./X..X/.XX.")));
        user.press("Shift+G");
        QTRY_VERIFY_WITH_TIMEOUT(findStatus(user).startsWith("Click a recipe"), 60'000);
        const auto &list = user.child<QListWidget>("findResults");
        const int found = list.count();
        applyBest(user);
        const Pattern tried = user.cells();
        QVERIFY(list.count() == 0 && findStatus(user).startsWith("Undo"));
        user.model().undo();
        QCOMPARE(list.count(), found);

        Document &asked = user.document();
        user.trigger("file.duplicate");
        user.waitIdle();
        QCOMPARE(list.count(), 0);
        user.workspace.setCurrent(asked);
        applyBest(user);
        QCOMPARE(user.cells(), tried);

        user.child<QSpinBox>("recipeRewind").stepUp();
        user.model().undo();
        QCOMPARE(list.count(), 0);
    }

    void aStoppedSearchCarriesOnToTheSameEnd()
    {
        WindowFixture user(universeOf(picture("....X/..X.X/.X.X./X..X./.X.X./..X.X/....X")));
        user.trigger("find.catalysts");
        user.workspace.jobs().setManual(true);
        auto &start = user.child<QPushButton>("startFind");
        start.click();
        QCOMPARE(start.text(), "Stop");
        start.click();
        while (user.workspace.jobs().runNext()) {
        }
        user.workspace.jobs().setManual(false);
        auto &again = user.child<QPushButton>("findAgain");
        QTRY_VERIFY2(again.isVisible(), qPrintable(findStatus(user)));
        again.click();
        QTRY_COMPARE_WITH_TIMEOUT(findStatus(user), "36 placements.", 120'000);
    }

    void theQueenBeeBecomesAShuttle()
    {
        const Pattern bee = picture("....X/..X.X/.X.X./X..X./.X.X./..X.X/....X");
        WindowFixture user(universeOf(bee));
        user.trigger("find.catalysts");
        user.click(user.child<QPushButton>("startFind"));
        QTRY_COMPARE_WITH_TIMEOUT(findStatus(user), "36 placements.", 120'000);
        QCOMPARE(user.child<QListWidget>("findResults").count(), 36);
        applyBest(user);
        QCOMPARE(user.cells().population(), bee.population() + 8);
        QCOMPARE(lifeAfter(user.cells(), 90), lifeAfter(user.cells(), 60));
    }

    void anOutputIsTakenFromTheCanvasAndTheAreaIsPainted()
    {
        const Pattern herschel = picture("X../X.X/XXX/..X", {-10, 0});
        const Pattern output = picture(".XXX/.X../XXX.", {1, 10});
        WindowFixture user(universeOf(herschel | output));
        user.trigger("find.catalysts");
        user.child<QComboBox>("catalystGoal").setCurrentText("Give an output");
        user.click(user.child<QPushButton>("startFind"));
        QTRY_VERIFY_WITH_TIMEOUT(findStatus(user).contains("select the wanted output"), 60'000);

        user.document().setSelection(Selection::rectangle(output.bounds()));
        user.click(user.child<QPushButton>("takeOutput"));
        user.document().setSelection({});
        user.document().setUnknownCells(Pattern::filled(CellRect::fromSize({-3, -14}, 17, 13)));
        user.child<QLineEdit>("catalystNames").setText("block");
        for (const auto &[name, value] : {std::pair("catalystTime", 64),
                                          {"catalystCount", 4},
                                          {"catalystRecovery", 6},
                                          {"catalystTransparent", 1}})
            user.child<QSpinBox>(name).setValue(value);
        user.click(user.child<QPushButton>("startFind"));
        QTRY_COMPARE_WITH_TIMEOUT(findStatus(user), "1 placement.", 120'000);
        applyBest(user);
        QCOMPARE(user.cells().population(), herschel.population() + 16);
        QVERIFY((output - lifeAfter(user.cells(), 64)).isEmpty());
    }
};

LIFEWRIGHT_TEST(CatalystDockTest)
#include "catalystdocktest.moc"
