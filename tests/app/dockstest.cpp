#include "pictures.h"
#include "shell/dockarea.h"
#include "testpaths.h"
#include "testregistry.h"
#include "windowfixture.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QSettings>
#include <QTest>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>

using namespace lifewright;

/// The docks' places, and who gets the keys. Input goes through the window, as the system's does,
/// so that it follows the focus.
class DocksTest : public QObject
{
    Q_OBJECT

    static void clickOn(const WindowFixture &app, const QWidget &widget, QPoint point = {8, 8})
    {
        QCoreApplication::processEvents();
        QTest::mouseClick(app.window->windowHandle(), Qt::LeftButton, {},
                          widget.mapTo(app.window.get(), point));
    }

    static void hit(const WindowFixture &app, Qt::Key key)
    {
        QTest::keyClick(app.window->windowHandle(), key);
        QCoreApplication::processEvents();
    }

    static BigInt generationOf(const WindowFixture &app)
    {
        app.waitIdle();
        return app.model().universe().generation;
    }

    static bool isOn(const WindowFixture &app, const char *id)
    {
        return app.window->commands().action(id)->isChecked();
    }

    static QStringList openAtTheRight(const WindowFixture &app)
    {
        QStringList ids;
        for (QDockWidget *dock : app.window->findChildren<QDockWidget *>()) {
            if (!dock->isHidden() && app.window->dockWidgetArea(dock) == Qt::RightDockWidgetArea)
                ids << dock->objectName();
        }
        ids.sort();
        return ids;
    }

private slots:
    void aNewcomerSeesOnlyTheLibraryAndItsNameOnce()
    {
        WindowFixture app;
        const auto &library = app.child<QDockWidget>("library");
        QCOMPARE(openAtTheRight(app), QStringList("library"));
        QVERIFY(!DockArea::hasTab(library));
        app.trigger("window.history");
        QTRY_VERIFY(DockArea::hasTab(library));
        clickOn(app,
                *app.child<QDockWidget>("history").findChild<QAbstractButton *>(
                    "qt_dockwidget_closebutton"),
                {4, 4});
        QTRY_VERIFY(!DockArea::hasTab(library));
    }

    void floatedDocksHideNoOthers()
    {
        WindowFixture app;
        QList<QPoint> corners;
        app.trigger("window.lab");
        for (const char *id : {"library", "history"}) {
            app.window->showDock(id);
            QCoreApplication::processEvents();
            auto &dock = app.child<QDockWidget>(id);
            const QRect docked(dock.mapToGlobal(QPoint()), dock.size());
            dock.findChild<QAbstractButton *>("qt_dockwidget_floatbutton")->click();
            QVERIFY(dock.isFloating() && !DockArea::hasTab(dock));
            QVERIFY(!dock.geometry().intersects(docked));
            corners << dock.pos();
        }
        QVERIFY((corners[0] - corners[1]).manhattanLength() >= 32);
    }

    void resetLayoutKeepsTheWindowsSize()
    {
        WindowFixture app;
        app.window->resize(1280, 600);
        for (const char *id : {"history", "lab", "find", "collisionTable"})
            app.window->showDock(id);
        app.child<QDockWidget>("lab").setFloating(true);
        app.waitIdle();
        const QSize before = app.window->size();
        app.trigger("window.resetLayout");
        app.waitIdle();
        QCOMPARE(app.window->size(), before);
        QCOMPARE(openAtTheRight(app), QStringList("library"));
    }

    void aReleasedLayoutComesBack()
    {
        const QSettings released(
            sourcePath("tests/released/1718ea2/config/lifewright/lifewright.conf"),
            QSettings::IniFormat);
        QSettings().clear();
        QSettings().setValue("window/state", released.value("window/state"));
        const WindowFixture app({}, WindowFixture::Settings::Kept);
        QCOMPARE(openAtTheRight(app), QStringList({"history", "lab", "library"}));
        QVERIFY(DockArea::hasTab(app.child<QDockWidget>("lab")));
    }

    void canvasKeysWorkAfterAClickInADock_data()
    {
        QTest::addColumn<QString>("dock");
        QTest::addColumn<QString>("control");
        QTest::newRow("list") << "history"
                              << "entries";
        QTest::newRow("button") << "history"
                                << "add";
        QTest::newRow("text") << "library"
                              << "notes";
        QTest::newRow("tree") << "collisionTable"
                              << "collisions";
    }

    void canvasKeysWorkAfterAClickInADock()
    {
        QFETCH(QString, dock);
        QFETCH(QString, control);
        WindowFixture app(universeOf(glider()));
        auto *widget = app.window->showDock(dock)->findChild<QWidget *>(control);
        const auto clickAndHit = [&](Qt::Key key) {
            clickOn(app, *widget);
            widget->setFocus(Qt::MouseFocusReason);
            hit(app, key);
        };
        clickAndHit(Qt::Key_Space);
        QCOMPARE(generationOf(app), BigInt(1));
        clickAndHit(Qt::Key_E);
        QVERIFY(isOn(app, "tools.eraser"));
        clickAndHit(Qt::Key_Return);
        QVERIFY(!app.model().isIdle());
        clickAndHit(Qt::Key_Escape);
        app.waitIdle();
    }

    void returnAfterAClickInADockPlacesAPiece()
    {
        WindowFixture app;
        app.window->showDock("collisionTable");
        app.document().floatPiece(Piece::of("Glider", glider()));
        clickOn(app, app.child<QWidget>("collisions"));
        QVERIFY(!app.canvas().hasFocus());
        hit(app, Qt::Key_Return);
        QCOMPARE(generationOf(app), BigInt(0));
        QCOMPARE(app.cells().population(), BigInt(5));
    }

    void typingAndTabbingKeepTheirKeys()
    {
        WindowFixture app(universeOf(glider()));
        app.trigger("design.collide");
        app.waitIdle();
        auto &target = app.child<QLineEdit>("collisionTarget");
        clickOn(app, target);
        hit(app, Qt::Key_E);
        hit(app, Qt::Key_Space);
        QCOMPARE(target.text(), "e ");
        const auto &box = app.child<QCheckBox>("targetSurvives");
        for (int tabs = 0; tabs < 6 && !box.hasFocus(); ++tabs)
            hit(app, Qt::Key_Tab);
        hit(app, Qt::Key_Space);
        QVERIFY(box.isChecked() && box.hasFocus() && isOn(app, "tools.pencil"));
        QCOMPARE(generationOf(app), BigInt(0));
        hit(app, Qt::Key_E); // A check box has no use for it.
        QVERIFY(isOn(app, "tools.eraser"));
    }

    void theLibraryListShowsWholeColumnsAndTheSortedOne()
    {
        WindowFixture app;
        app.child<QToolButton>("listButton").click();
        auto &table = app.child<QTreeView>("table");
        const int last = table.header()->count() - 1;
        QTRY_VERIFY(table.isColumnHidden(last));
        table.sortByColumn(last, Qt::AscendingOrder);
        QVERIFY(!table.isColumnHidden(last));
        QCOMPARE(table.header()->length(), table.viewport()->width());
        const auto &notes = app.child<QWidget>("notes");
        QVERIFY(notes.height() >= 6 * notes.fontMetrics().lineSpacing());

        clickOn(app, table, {60, 40});
        hit(app, Qt::Key_E);
        QVERIFY(isOn(app, "tools.eraser") && app.child<QLineEdit>("search").text().isEmpty());
    }

    void deleteInAListSparesTheSelection()
    {
        WindowFixture app(universeOf(glider()));
        app.trigger("select.all");
        clickOn(app, *app.window->showDock("history")->findChild<QListView *>("bookmarks"));
        hit(app, Qt::Key_Delete);
        app.waitIdle();
        QCOMPARE(app.cells(), glider());
    }

    void returnInADropDownListOnlyChooses()
    {
        WindowFixture app(universeOf(glider()));
        auto *box = app.window->optionsBar().findChild<QComboBox *>();
        box->showPopup();
        hit(app, Qt::Key_Down);
        hit(app, Qt::Key_Return);
        QTRY_COMPARE(box->currentIndex(), 1);
        QVERIFY(app.model().isIdle());
        QCOMPARE(generationOf(app), BigInt(0));
    }

    void listsOfCommandsGiveTheirPlainNames()
    {
        WindowFixture app;
        app.clickCell({0, 0});
        app.waitIdle();
        QVERIFY(app.window->commands().action("edit.undo")->text() != "&Undo");
        for (const auto &[id, name] :
             {std::pair("edit.shortcuts", "list"), {"help.commands", "matches"}}) {
            app.trigger(id);
            QCOMPARE(app.child<QTreeWidget>(name).findItems("Undo", Qt::MatchExactly).size(), 1);
            app.child<QDialog>().reject();
        }
    }

    void eachTabHasItsOwnCollisions()
    {
        WindowFixture app(universeOf(picture("XX/XX")));
        Document &first = app.document();
        app.trigger("design.collide");
        const auto &summary = app.child<QLabel>("collisionSummary");
        const QAbstractItemModel &rows = *app.child<QTreeView>("collisions").model();
        Document &second = app.workspace.open(universeOf(picture("XXX")));
        app.waitIdle();
        QVERIFY(rows.rowCount() == 0 && summary.text().startsWith("Select"));
        app.trigger("design.collide");
        QTRY_VERIFY(summary.text().startsWith("Glider against blinker: "));
        app.workspace.setCurrent(first);
        QVERIFY2(summary.text().startsWith("Glider against block: 6 "), qPrintable(summary.text()));
        QVERIFY(rows.rowCount() > 0);
        app.workspace.close(first);
        QVERIFY(summary.text().contains("blinker"));
        app.trigger("design.collide");
        app.workspace.close(second);
        app.waitIdle();
        QVERIFY(rows.rowCount() == 0 && summary.text().startsWith("Select"));
    }
};

LIFEWRIGHT_TEST(DocksTest)
#include "dockstest.moc"
