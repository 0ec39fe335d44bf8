#include "history/undohistory.h"
#include "pictures.h"
#include "run/playback.h"
#include "testregistry.h"
#include "windowfixture.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QTableView>
#include <QTest>

using namespace lifewright;

class TimeControlsTest : public QObject
{
    Q_OBJECT

    static BigInt settledGeneration(const WindowFixture &app)
    {
        app.waitIdle();
        return app.model().frame().generation;
    }

private slots:
    void keysRunStepAndReset()
    {
        WindowFixture app(universeOf(glider()));
        app.press("Space");
        QCOMPARE(settledGeneration(app), BigInt(1));
        for (const char *key : {"+", "=", "+", "+", "+", "-", "Tab"})
            app.press(key);
        QCOMPARE(settledGeneration(app), BigInt(5));
        QCOMPARE(app.child<QLabel>("speed").text(), "4 at a time");
        app.press("B");
        app.press("Backspace");
        QCOMPARE(settledGeneration(app), BigInt(3));
        QCOMPARE(app.child<QLineEdit>("generation").text(), "3");

        for (const char *stopKey : {"Return", "Esc"}) {
            const BigInt from = settledGeneration(app);
            app.press("Return");
            QTRY_VERIFY(app.model().frame().generation > from);
            app.press(stopKey);
        }
        app.press("Ctrl+R");
        QCOMPARE(settledGeneration(app), BigInt(0));
        QCOMPARE(app.cells(), glider());
    }

    void resetZoomsInOnlyOnASpeck()
    {
        WindowFixture app(universeOf(glider()));
        for (const auto &[before, after] : {std::pair(0, 0), std::pair(-40, Camera::defaultZoom)}) {
            app.model().playback().seek(BigInt(1) << 40);
            QCOMPARE(settledGeneration(app), BigInt(1) << 40);
            app.canvas().zoomTo(before);
            app.press("Ctrl+R");
            QCOMPARE(settledGeneration(app), BigInt(0));
            QCOMPARE(app.canvas().camera().zoom(), after);
        }
    }

    void bareKeysActOnlyOnTheCanvas()
    {
        WindowFixture app(universeOf(glider()));
        app.window->showDock("history")->findChild<QListView *>("entries")->setFocus();
        app.press("Space");
        QCOMPARE(settledGeneration(app), BigInt(0));
        app.press("Ctrl+0");
        app.press("Space");
        QCOMPARE(settledGeneration(app), BigInt(1));
    }

    void goesToATypedGeneration()
    {
        WindowFixture app(universeOf(glider()));
        const auto goTo = [&app](const QString &text) {
            app.press("Ctrl+G");
            app.type(text);
            app.press("Return");
            return settledGeneration(app);
        };
        QCOMPARE(goTo("1e3"), BigInt(1000));
        QCOMPARE(goTo("-100"), BigInt(900));
        QCOMPARE(goTo("2^80"), BigInt::powerOfTwo(80));
        QCOMPARE(app.cells().exactBounds()->x, BigInt::powerOfTwo(78));
        QVERIFY(app.canvas().hasFocus());
        QCOMPARE(goTo("<b>soon"), BigInt::powerOfTwo(80));
        QVERIFY(app.bannerText().contains("<b>soon"));
    }

    void theSliderScrubs()
    {
        WindowFixture app(universeOf(glider()));
        app.model().playback().runTo(400);
        app.waitIdle();
        auto &slider = app.child<QSlider>("timeline");
        QTest::mouseClick(&slider, Qt::LeftButton);
        const BigInt middle = settledGeneration(app);
        QVERIFY(middle > 190 && middle < 210);
        slider.setValue(40);
        app.waitIdle();
        QCOMPARE(app.cells(), glider({10, 10}));
        QCOMPARE(slider.maximum(), 400);
    }

    void theHistoryDockUndoesAndKeepsBookmarks()
    {
        WindowFixture app;
        const QWidget *panel = app.window->showDock("history");
        auto *entries = panel->findChild<QListView *>("entries");
        const QAbstractItemModelTester tester(
            entries->model(), QAbstractItemModelTester::FailureReportingMode::QtTest);
        for (const Coord x : {0, 2, 4})
            app.clickCell({x, 0});
        app.press("Ctrl+B");
        QTest::mouseClick(entries->viewport(), Qt::LeftButton, {},
                          entries->visualRect(entries->model()->index(1, 0)).center());
        QCOMPARE(app.cells(), picture("X"));
        QVERIFY(!entries->model()->index(1, 0).data(Qt::ForegroundRole).isValid());
        QVERIFY(entries->model()->index(2, 0).data(Qt::ForegroundRole).isValid());
        app.clickCell({1, 0});
        QCOMPARE(app.cells(), picture("XX"));
        QCOMPARE(entries->currentIndex().row(), 2);

        auto *bookmarks = panel->findChild<QListWidget *>("bookmarks");
        QTRY_COMPARE(bookmarks->count(), 1);
        bookmarks->item(0)->setText("Three dots");
        QCoreApplication::processEvents();
        bookmarks->setCurrentRow(0);
        bookmarks->setFocus();
        app.press("Return");
        QCOMPARE(app.cells(), picture("X.X.X"));
        QCOMPARE(app.window->commands().action("edit.undo")->text(), "&Undo Return to Three dots");
        QCOMPARE(entries->currentIndex().data().toString(), "Return to Three dots");
        app.trigger("file.new");
        QCOMPARE(entries->model()->rowCount(), 1);
    }

    void aChangeOfTabEndsARenameInItsOwnDocument()
    {
        WindowFixture app;
        const Document &first = app.document();
        app.press("Ctrl+B");
        auto &bookmarks = app.child<QListWidget>("bookmarks");
        QTRY_COMPARE(bookmarks.count(), 1);
        bookmarks.setFocus();
        bookmarks.editItem(bookmarks.item(0));
        app.type("Seed");
        app.trigger("file.new");
        QCOMPARE(first.model().history().bookmarks().first().name, "Seed");
        QVERIFY(app.model().history().bookmarks().isEmpty());
    }

    void theInspectorEditsTheCanvassCells()
    {
        WindowFixture app;
        auto *table = app.window->showDock("inspector")->findChild<QTableView *>();
        QTRY_COMPARE(table->model(), &app.model());
        app.clickCell({2, 3});
        const CellPos place = CellPos{2, 3} - app.model().frame().window.origin;
        const QModelIndex drawn = app.model().index(int(place.y), int(place.x));
        QCOMPARE(drawn.data().toString(), "X");
        table->setFocus();
        table->setCurrentIndex(drawn.siblingAtColumn(drawn.column() + 1));
        app.type("x");
        app.press("Return");
        QTRY_COMPARE(app.cells(), picture("XX", {2, 3}));
    }

    void theSplitViewFollowsEditsAtGenerationZero()
    {
        WindowFixture app;
        app.trigger("window.split");
        app.child<QLineEdit>("futureLead").setFocus();
        app.press("Ctrl+A");
        app.type("7");
        app.dragCells({0, 0}, {2, 0});
        QTRY_VERIFY(app.child<QLabel>("futureFacts").text().endsWith("generation 7, population 3"));
        QCOMPARE(settledGeneration(app), BigInt(0));
        app.workspace.close(app.document());
        QVERIFY(!app.window->commands().action("window.split")->isChecked());
    }

    void theSplitViewPlacesAPieceWithItsMirrorImage()
    {
        WindowFixture app;
        app.trigger("window.split");
        app.hover({8, 0});
        app.document().floatPiece(Piece::of("Block", picture("XX/XX")));
        app.trigger("symmetry.leftRight");
        const QLabel *facts = &app.child<QLabel>("futureFacts");
        QTRY_VERIFY2(facts->text().endsWith("population 8"), qPrintable(facts->text()));
    }
};

LIFEWRIGHT_TEST(TimeControlsTest)
#include "timecontrolstest.moc"
