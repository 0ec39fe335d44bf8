#include "analysis/census.h"
#include "knownobjects.h"
#include "run/playback.h"
#include "testregistry.h"
#include "windowfixture.h"

#include <QAbstractItemView>
#include <QTest>

using namespace lifewright;

/// "When did this form?", "Isolate" and the colour of damage, in the real window.
class OriginWindowTest : public QObject
{
    Q_OBJECT

    /// The first seeded soup that soon leaves one pond among other things.
    static std::pair<Universe, LifeObject> soupWithAPond()
    {
        for (std::uint64_t seed = 1;; ++seed) {
            const Universe soup = universeOf(testSoup({-4, -4, 3, 3}, seed));
            Progress progress;
            const Census census = *takeCensus(soup, {.maxGenerations = 300}, progress);
            const auto isPond = [](const LifeObject &o) { return o.apgcode() == "xs8_6996"; };
            if (census.isSettled && census.generations > 100 && census.objects.size() > 3
                && std::ranges::count_if(census.objects, isPond) == 1)
                return {soup, *std::ranges::find_if(census.objects, isPond)};
        }
    }

    static int naiveFormation(const Universe &soup, const Pattern &object)
    {
        Pattern cells = soup.cells.occupied();
        int time = 0;
        for (; (cells & dilated(object, 1)) != object; ++time)
            cells = lifeAfter(cells, 1);
        return time;
    }

    static void checkReaction(const WindowFixture &user, const Universe &soup, const Pattern &pond)
    {
        const int formed = naiveFormation(soup, pond);
        const Universe &reaction = user.model().universe();
        const auto earlier = static_cast<int>(reaction.generation.clamped());
        QVERIFY(earlier < formed);
        QVERIFY((user.cells() - lifeAfter(soup.cells.occupied(), earlier)).isEmpty());
        QCOMPARE(naiveFormation(universeOf(user.cells()), pond), formed - earlier);
        QCOMPARE(user.document().title(), "Origin of the pond");
        QVERIFY(reaction.description->comments.front().starts_with("The pond formed at generation "
                                                                   + std::to_string(formed) + ","));
    }

private slots:
    void findWhenASoupsRareObjectFormedAndCutTheReactionOut()
    {
        const auto [soup, pond] = soupWithAPond();
        WindowFixture user(soup);
        user.press("Shift+F8");
        auto &table = user.child<QAbstractItemView>("censusTable");
        QTRY_VERIFY(user.model().universe().generation > 100);
        user.waitIdle();
        QModelIndexList rows;
        for (int column = 0; column < table.model()->columnCount() && rows.isEmpty(); ++column)
            rows = table.model()->match(table.model()->index(0, column), Qt::DisplayRole, "Pond");
        QCOMPARE(rows.size(), 1);
        table.scrollTo(rows.front());
        ++user.steps;
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(rows.front()).center());
        QTRY_VERIFY(!user.document().highlight().isEmpty());
        user.press("Shift+F7");
        QTRY_COMPARE(user.workspace.documents().size(), 2);
        checkReaction(user, soup, pond.cells.toPattern());
        QVERIFY(user.steps <= 3);
    }

    void theObjectPointedAtIsFollowedBackAndSelected()
    {
        const auto [soup, pond] = soupWithAPond();
        const Pattern cells = pond.cells.toPattern();
        WindowFixture user(soup);
        user.model().playback().runTo(400);
        user.waitIdle();
        emit user.document().revealRequested(cells.bounds());
        user.hover(pond.cells.firstCell());
        user.press("F7");
        QTRY_COMPARE(user.model().universe().generation, naiveFormation(soup, cells));
        user.waitIdle();
        QCOMPARE(selectedCells(user.model().universe(), user.document().selection()), cells);
        user.press("Shift+F7");
        QTRY_COMPARE(user.workspace.documents().size(), 2);
        checkReaction(user, soup, cells);
    }

    void whatWasDrawnHasNoReaction()
    {
        WindowFixture user(universeOf(blockAt()));
        user.hover({0, 0});
        user.press("Shift+F7");
        QTRY_VERIFY2(user.bannerText().contains("no reaction made it"),
                     qPrintable(user.bannerText()));
        QCOMPARE(user.workspace.documents().size(), 1);
    }

    void damageIsShownInColour()
    {
        WindowFixture user(universeOf(eaterAt()));
        const auto shown = [&user] { return user.canvas().decoration("outcome"); };
        user.hover({-6, -6});
        user.document().floatPiece(Piece::of("Glider", glider()));
        QTRY_VERIFY(!shown().verdict.isEmpty());
        QVERIFY(!shown().tellsOfDamage);
        user.hover({-5, -6});
        QTRY_VERIFY(!shown().verdict.isEmpty());
        QVERIFY(shown().tellsOfDamage);
        QCOMPARE(shown().cells.front().cells, eaterAt());
    }
};

LIFEWRIGHT_TEST(OriginWindowTest)
#include "originwindowtest.moc"
