#include "catalogue/builtincatalogue.h"
#include "catalogue/builtinpatterns.h"
#include "library/librarypanel.h"
#include "library/ownpatterndialog.h"
#include "library/views/librarypreview.h"
#include "library/views/previewanimation.h"
#include "librarymodel.h"
#include "patternlibrary.h"
#include "pictures.h"
#include "testregistry.h"
#include "windowfixture.h"

#include <QComboBox>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QTest>
#include <QTreeView>

using namespace lifewright;

class LibraryDockTest : public QObject
{
    Q_OBJECT

    template<typename Widget>
    static Widget &part(const WindowFixture &app, const QString &name)
    {
        return *app.child<LibraryPanel>().findChild<Widget *>(name);
    }

    static QString currentName(const WindowFixture &app)
    {
        return part<QLabel>(app, "name").text();
    }

    static void search(WindowFixture &app, const QString &text)
    {
        app.press("Ctrl+F");
        app.type(text);
    }

    static void clickCard(WindowFixture &app, int row, bool isDouble = false)
    {
        auto &grid = part<QListView>(app, "grid");
        const QPoint point = grid.visualRect(grid.model()->index(row, 0)).center();
        grid.setFocus();
        ++app.steps;
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, point);
        if (isDouble) {
            grid.setFocus();
            QTest::mouseDClick(grid.viewport(), Qt::LeftButton, {}, point);
            QTest::mouseRelease(grid.viewport(), Qt::LeftButton, {}, point);
        }
    }

    static Pattern turnedAndPhased(const char *name, Orientation orientation)
    {
        Progress progress;
        return normalised(advanced(*builtinPattern(name), 1, progress)->cells.occupied(),
                          orientation);
    }

private slots:
    void init() { QDir(LibraryPlaces::standard().dataFolder).removeRecursively(); }

    void aPeriod30GunIsFoundInTwoSteps()
    {
        WindowFixture app;
        search(app, "p30 gun");
        QCOMPARE(currentName(app), "Gosper glider gun");
        QCOMPARE(app.steps, 2);
        QVERIFY(!app.document().piece());
    }

    void twoPatternsAreInsertedTurnedAndPhasedInTwelveSteps()
    {
        WindowFixture app;
        for (const auto &[name, key, x] : {std::tuple("glider", ">", -10), {"lwss", "X", 10}}) {
            search(app, name);
            app.press("Return");
            QVERIFY(app.canvas().hasFocus());
            app.press(key);
            app.press(".");
            app.waitIdle();
            app.clickCell({x, 0});
            app.waitIdle();
        }
        QCOMPARE(app.steps, 12);
        QCOMPARE(normalised(clipped(app.cells(), {-20, -9, 0, 9})),
                 turnedAndPhased("glider", Orientation::Clockwise));
        QCOMPARE(normalised(clipped(app.cells(), {0, -9, 20, 9})),
                 turnedAndPhased("lwss", Orientation::FlipLeftRight));
        QCOMPARE(app.workspace.documents().size(), 1);

        part<QComboBox>(app, "scope").setCurrentText("Recently Used");
        part<QLineEdit>(app, "search").clear();
        QCOMPARE(part<QListView>(app, "grid").model()->rowCount(), 2);
        QCOMPARE(currentName(app), "Lightweight spaceship");
    }

    void aClickOnTheCanvasPlacesThePickedPatternBesideWhatIsThere()
    {
        WindowFixture app(universeOf(picture("XX/XX")));
        clickCard(app, 0);
        QVERIFY(part<QListView>(app, "grid").hasFocus());
        app.clickCell({6, 0});
        app.waitIdle();
        QCOMPARE(app.cells(), picture("XX/XX") | glider({5, -1}));
        QVERIFY(!app.document().piece());
    }

    void aDoubleClickHandsThePieceToTheCanvas()
    {
        WindowFixture app;
        clickCard(app, 2, true);
        QVERIFY(app.canvas().hasFocus());
        QCOMPARE(app.document().piece().value_or(Piece()).name, "Pulsar");
    }

    void itAllWorksFromTheKeyboard()
    {
        WindowFixture app;
        search(app, "eater");
        app.press("Down");
        app.press("Right");
        QCOMPARE(currentName(app), "Eater 2");
        app.press("Ctrl+D");
        app.press("Esc");
        QVERIFY(app.canvas().hasFocus() && !app.document().piece());

        app.press("Ctrl+F");
        app.press("Esc");
        app.press("Tab");
        app.press("Down");
        app.press("Down");
        QCOMPARE(part<QComboBox>(app, "scope").currentText(), "Favourites");
        app.press("Ctrl+F");
        app.press("Return");
        app.press("Return");
        app.waitIdle();
        QCOMPARE(normalised(app.cells()), builtinPattern("Eater 2")->cells);
    }

    void aSearchLooksBeyondAnEmptyCategory()
    {
        WindowFixture app;
        part<QComboBox>(app, "scope").setCurrentText("Guns");
        search(app, "pulsar");
        QCOMPARE(currentName(app), "Pulsar");
        QVERIFY(part<QLabel>(app, "status").text().contains("whole library"));
        search(app, "cells<lots");
        QVERIFY(part<QLabel>(app, "status").text().contains("not a number"));
        app.press("Return");
        QVERIFY(!app.document().piece());
    }

    void theListSortsByAColumnAndKeepsTheCurrentPattern()
    {
        WindowFixture app;
        search(app, "in:guns");
        app.click(part<QWidget>(app, "listButton"));
        auto &table = part<QTreeView>(app, "table");
        QVERIFY(table.isVisible());
        table.sortByColumn(LibraryModel::Period, Qt::DescendingOrder);
        QCOMPARE(table.model()->index(0, 0).data().toString(), "Bistable switch gun");
        QCOMPARE(table.currentIndex().data().toString(), "Gosper glider gun");
        QVERIFY(!app.document().piece());
    }

    void theWarningsButtonMendsWhatItWarnsOf()
    {
        WindowFixture app(universeOf(glider()));
        auto &button = app.child<QPushButton>("bannerButton");
        search(app, "highlife replicator");
        app.press("Return");
        app.click(button);
        QCOMPARE(app.document().universe().ruleString(), "B36/S23");
        QVERIFY(app.document().piece());

        search(app, "squaredance");
        app.press("Return");
        app.click(button);
        QCOMPARE(app.document().universe().ruleString(), "B3/S23:T32,32");
        QCOMPARE(app.workspace.documents().size(), 2);
        QVERIFY(!app.workspace.documents().first()->piece());
    }

    void anotherRuleOrSurfaceIsAnnouncedAndOpensInItsOwnTab()
    {
        WindowFixture app;
        QVERIFY(!part<QLabel>(app, "warning").isVisible());
        search(app, "highlife replicator");
        QVERIFY(part<QLabel>(app, "warning").isVisible());
        app.press("Return");
        QVERIFY(app.bannerText().contains("B36/S23"));
        QVERIFY(app.cells().isEmpty());

        search(app, "squaredance");
        QVERIFY(part<QLabel>(app, "warning").text().contains("32×32 torus"));
        app.press("Ctrl+Return");
        QCOMPARE(app.workspace.documents().size(), 2);
        QCOMPARE(app.document().universe().ruleString(), "B3/S23:T32,32");
        QVERIFY(!part<QLabel>(app, "warning").isVisible());
    }

    void thePreviewPlaysOnlyOnceAskedAndWhileVisible()
    {
        WindowFixture app;
        auto &preview = part<LibraryPreview>(app, "preview");
        QVERIFY(!preview.isChecked());
        clickCard(app, 1);
        QTRY_VERIFY(preview.generation() >= 2);
        app.child<LibraryPanel>().parentWidget()->hide();
        QVERIFY(!preview.isChecked());

        search(app, "block");
        app.press("Down");
        QVERIFY(!preview.isChecked());
    }

    void thePreviewFollowsAShip()
    {
        const EntryPtr ship = entryNamed(builtinEntries(), "Sir Robin");
        PreviewAnimation animation(*builtinPattern("Sir Robin"), ship->facts);
        const auto frame = [&animation] {
            return animation.picture({104, 96}, Theme::of(ThemeKind::Light));
        };
        const QImage first = frame();
        for (int generation = 1; generation <= 600; ++generation) {
            QVERIFY(animation.advance(Progress()));
            if (generation > 590)
                QCOMPARE(frame() == first, generation % 6 == 0);
        }
    }

    void aFileIsOfferedWithItsMarksUnlessTheUserHasMovedOn()
    {
        Universe marked = universeOf(glider({50, 50}));
        marked.keepsEnvelope = true;
        marked.annotations.marked = picture("X", {53, 51});
        marked.setDescription({"Marked", "", {}});
        QVERIFY(addOwnPattern(LibraryPlaces::standard(), marked));
        WindowFixture app;
        search(app, "name:marked");
        QTRY_COMPARE(currentName(app), "Marked");

        // No event is handled between the two keys, so the file is still being read.
        QKeyEvent down(QEvent::KeyPress, Qt::Key_Down, {});
        QCoreApplication::sendEvent(&part<QLineEdit>(app, "search"), &down);
        QKeyEvent escape(QEvent::KeyPress, Qt::Key_Escape, {});
        QCoreApplication::sendEvent(&part<QListView>(app, "grid"), &escape);
        app.jobs.pool(Jobs::Pool::Long).waitForDone();
        app.waitIdle();
        QVERIFY(!app.document().piece());

        app.press("Ctrl+F");
        app.press("Return");
        QTRY_VERIFY(app.document().piece());
        const Piece piece = app.document().piece().value_or(Piece());
        QCOMPARE(piece.cells, glider({-2, -1}));
        QCOMPARE(piece.annotations.marked, picture("X", {1, 0}));
    }

    void aCopyOfALibraryPatternDoesNotTakeItsAliases()
    {
        WindowFixture app(*builtinPattern("GGG"));
        app.trigger("library.addSelection");
        auto &dialog = app.child<OwnPatternDialog>();
        QTRY_VERIFY(!dialog.findChild<QLabel *>("duplicate")->text().isEmpty());
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        app.type("Copy");
        app.press("Return");
        QTRY_COMPARE(currentName(app), "Copy");
        search(app, "ggg");
        QCOMPARE(currentName(app), "Gosper glider gun");
    }

    void aSelectionIsAddedRenamedDeletedAndRestored()
    {
        WindowFixture app(universeOf(picture("XXX/X../.X.") | picture("XX/XX", {9, 9})));
        app.document().setSelection(Selection::rectangle({-1, -1, 4, 4}));
        app.trigger("library.addSelection");
        auto &dialog = app.child<OwnPatternDialog>();
        QTRY_VERIFY(dialog.findChild<QLabel *>("duplicate")->text().contains("“Glider”"));
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        app.type("<b>Mine");
        app.press("Tab");
        app.type("quick, tiny");
        app.press("Return");
        QTRY_COMPARE(currentName(app), "<b>Mine");
        QCOMPARE(part<QLabel>(app, "name").textFormat(), Qt::PlainText);
        QVERIFY(part<QLabel>(app, "facts").text().contains("5 cells"));

        search(app, "tag:tiny");
        app.press("Down");
        app.press("F2");
        QVERIFY(QTest::qWaitForWindowActive(&app.child<OwnPatternDialog>()));
        app.type("Ours");
        app.press("Return");
        QTRY_COMPARE(currentName(app), "Ours");

        app.press("Ctrl+F");
        app.press("Down");
        app.press("Del");
        QTRY_COMPARE(currentName(app), "");
        app.press("Ctrl+Z");
        QTRY_COMPARE(currentName(app), "Ours");
        QCOMPARE(app.cells().population(), 9);
    }
};

LIFEWRIGHT_TEST(LibraryDockTest)
#include "librarydocktest.moc"
