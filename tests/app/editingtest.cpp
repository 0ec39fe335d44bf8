#include "documentview.h"
#include "history/undohistory.h"
#include "pictures.h"
#include "randomfilldialog.h"
#include "run/playback.h"
#include "testregistry.h"
#include "windowfixture.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTest>

using namespace lifewright;

namespace {

void pressEach(WindowFixture &app, std::initializer_list<const char *> chords)
{
    for (const char *chord : chords) {
        app.press(chord);
        app.waitIdle();
    }
}

QString newestEntry(const WindowFixture &app)
{
    return app.model().history().nameAt(app.model().history().currentRow());
}

} // namespace

/// Editing in the real main window, with its keys and the mouse.
class EditingTest : public QObject
{
    Q_OBJECT

private slots:
    void copyWithNothingSelectedGivesRleForAForum()
    {
        WindowFixture app(universeOf(glider({500, 500})));
        pressEach(app, {"Ctrl+C"});
        QCOMPARE(QApplication::clipboard()->text().trimmed(),
                 QString("x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"));
    }

    void cutPasteTurnNudgeAndPlace()
    {
        WindowFixture app(universeOf(glider()));
        pressEach(app, {"A", "Ctrl+X"});
        QVERIFY(app.cells().isEmpty());
        app.hover({10, 5});
        pressEach(app, {"V", ">", "Right", "Right", "Up", "Return"});
        QCOMPARE(app.cells(), picture("X../X.X/XX.", {11, 3}));
        QCOMPARE(newestEntry(app), QString("Paste"));
        QVERIFY(!app.document().piece() && !app.model().playback().isPlaying());
    }

    void copyModeKeepsTheDeadMarginOfTheSelection()
    {
        WindowFixture app(universeOf(picture("X") | Pattern::filled({5, 0, 9, 2})));
        app.press("F4");
        app.dragCells({-1, -1}, {1, 1});
        pressEach(app, {"Ctrl+C", "Ctrl+V", "Shift+M", "Shift+M"});
        app.clickCell({7, 1});
        QCOMPARE(app.cells(), picture("X....X...X/.....X.X.X/.....X...X"));
    }

    void aPasteWaitsForACopyFromAnotherTab()
    {
        const Pattern soup = testSoup({0, 0, 1099, 1099}, 2);
        WindowFixture app(universeOf(soup));
        QApplication::clipboard()->setText("3o!");
        app.trigger("edit.copy");
        app.workspace.open();
        app.trigger("edit.paste");
        QTRY_VERIFY(app.document().piece());
        QCOMPARE(app.document().piece()->cells.population(), soup.population());
    }

    void aLargeSelectionShrinksInTheBackground()
    {
        const CellRect square{0, 0, 99'999, 99'999};
        WindowFixture app(universeOf(Pattern::filled(square)));
        app.document().setSelection(Selection::rectangle(square.grown(777)));
        app.trigger("select.shrink");
        QCOMPARE(app.document().selection().box, square.grown(777));
        QTRY_COMPARE(app.document().selection().box, square);
    }

    void marksSurviveCutAndPaste()
    {
        Universe start = universeOf(picture("XX"));
        start.annotations.marked = picture("X", {4, 0});
        WindowFixture app(start);
        pressEach(app, {"A", "Ctrl+X"});
        QVERIFY(app.model().universe().annotations.isEmpty());
        pressEach(app, {"V", "X"});
        app.clickCell({0, 5});
        QCOMPARE(app.cells(), picture("XX", {1, 5}));
        QCOMPARE(app.model().universe().annotations.marked, picture("X", {-2, 5}));
    }

    void aBadPasteGoesToTheBanner()
    {
        WindowFixture app(universeOf(glider()));
        QApplication::clipboard()->setText("Dear all, see you on Tuesday.");
        pressEach(app, {"Ctrl+V"});
        QVERIFY(app.bannerText().startsWith("Nothing was pasted."));
        QVERIFY(!app.document().piece());

        QApplication::clipboard()->setText("x = 3, y = 1, rule = B36/S23\n3o!");
        pressEach(app, {"Ctrl+V"});
        QVERIFY(app.bannerText().contains("B36/S23") && app.document().piece());
        app.press("Esc");
        QVERIFY(!app.document().piece() && !app.model().canUndo());
    }

    void aGiantGoesThroughTheClipboardUnexpanded()
    {
        const Pattern giant = Pattern::filled({0, 0, 9'999'999, 9'999'999});
        WindowFixture app(universeOf(giant));
        pressEach(app, {"Ctrl+A", "Ctrl+X", "Ctrl+V", "X", "Return"});
        QVERIFY(QApplication::clipboard()->text().startsWith("[M2]"));
        QCOMPARE(app.cells().population(), giant.population());
    }

    void selectionKeys()
    {
        WindowFixture app(universeOf(picture("XX.......X/X")));
        app.press("F4");
        app.dragCells({-3, -3}, {4, 4});
        pressEach(app, {"S"});
        QCOMPARE(app.document().selection().box, (CellRect{0, 0, 1, 1}));
        pressEach(app, {"Y"});
        QCOMPARE(app.cells(), picture("X........X/XX"));
        pressEach(app, {"Shift+Del", "Ctrl+Space", "Alt+Down"});
        QCOMPARE(app.cells(), picture("XX/XX", {0, 1}));
        pressEach(app, {"Del", "K"});
        QVERIFY(app.cells().isEmpty() && app.document().selection().isEmpty());
    }

    void randomFillRepeatsWithItsSeed()
    {
        const CellRect area{-20, -10, 19, 9};
        WindowFixture app;
        app.document().setSelection(Selection::rectangle(area));
        app.press("Ctrl+5");
        auto &dialog = app.child<RandomFillDialog>();
        dialog.findChild<QDoubleSpinBox *>()->setValue(30);
        dialog.findChild<QLineEdit *>("seed")->setText("lucky");
        QTest::keyClick(&dialog, Qt::Key_Return);
        QVERIFY(dialog.isVisible());
        dialog.findChild<QLineEdit *>("seed")->setText("42");
        QTest::keyClick(&dialog, Qt::Key_Return);
        app.waitIdle();
        QCOMPARE(app.cells(), testSoup(area, 42, 0.3));
    }

    void aGliderCanBeDrawnWithNoMouse()
    {
        WindowFixture app;
        pressEach(app, {"C", "D", "Right", "Down", "D", "Down"});
        for (int step = 0; step < 2; ++step) {
            // QTest would let go of Shift after each arrow.
            QKeyEvent arrow(QEvent::KeyPress, Qt::Key_Left, Qt::ShiftModifier);
            QApplication::sendEvent(&app.canvas(), &arrow);
        }
        QTest::keyRelease(&app.canvas(), Qt::Key_Shift);
        QCOMPARE(normalised(app.cells()), glider());

        pressEach(app, {"Up", "Up", "F4", "Shift+D", "Down", "Down", "Right", "Right", "Shift+D"});
        QCOMPARE(app.document().selection().box, app.cells().bounds());
        app.press("Esc");
        QVERIFY(!app.window->view().input.cellCursor().isShown());
    }

    void viewKeys()
    {
        WindowFixture app(universeOf(glider({900, 900})));
        const Camera &camera = app.canvas().camera();
        for (const auto &[key, zoom] :
             {std::pair{"1", 0}, {"[", -1}, {"3", 5}, {"]", 6}, {"8", 3}}) {
            app.press(key);
            QCOMPARE(camera.zoom(), zoom);
        }
        app.press("M");
        QCOMPARE(camera.cellAt(camera.middle()), CellPos());
        app.press("F");
        QCOMPARE(camera.cellAt(camera.middle()), (CellPos{901, 901}));
        pressEach(app, {"T", "L"});
        QVERIFY(app.canvas().autoFits() && !app.window->toolbox().options().showsGrid);
        QVERIFY(!app.model().canUndo());
    }

    void draggingPastTheEdgeScrollsUntilEscape()
    {
        WindowFixture app;
        const CellRect view = app.canvas().camera().window().cells();
        QWidget *viewport = app.canvas().viewport();
        app.press("F4");
        QTest::mousePress(viewport, Qt::LeftButton, {}, {100, 100});
        const QPoint beyond(viewport->width() + 60, 200);
        QMouseEvent move(QEvent::MouseMove, beyond, beyond, Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(viewport, &move);
        QTRY_VERIFY(app.document().selection().box.right > view.right + 12);
        QCOMPARE(app.canvas().words().notes,
                 QStringList{"Selection: " + sizeText(app.document().selection().box)});
        app.press("Esc");
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, {100, 100});
        QVERIFY(app.document().selection().isEmpty());
    }

    void aStrokeEndsWhenTheFocusIsTaken()
    {
        WindowFixture app;
        QTest::mousePress(app.canvas().viewport(), Qt::LeftButton, {},
                          app.canvas().pointOf({0, 0}));
        app.canvas().clearFocus();
        app.hover({9, 9});
        QCOMPARE(app.cells(), picture("X"));
        QTest::mouseRelease(app.canvas().viewport(), Qt::LeftButton);
    }

    void theViewFollowsANudgedPiece()
    {
        WindowFixture app;
        app.document().floatPiece(Piece::of({}, glider()));
        for (int step = 0; step < 12; ++step)
            app.press("Shift+Right");
        QCOMPARE(app.document().piece()->at, (CellPos{120, 0}));
        QVERIFY(app.canvas().viewport()->rect().contains(app.canvas().pointOf({120, 0})));
    }

    void droppedTextIsPlacedWhereItLands()
    {
        WindowFixture app;
        QMimeData data;
        data.setText("#N Blinker\nx = 3, y = 1\n3o!");
        QDragEnterEvent enter(app.canvas().pointOf({0, 0}), Qt::CopyAction, &data, Qt::LeftButton,
                              {});
        QApplication::sendEvent(app.canvas().viewport(), &enter);
        QDropEvent drop(app.canvas().pointOf({5, 3}), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(app.canvas().viewport(), &drop);
        QTRY_COMPARE(app.cells(), picture("XXX", {4, 3}));
        QCOMPARE(newestEntry(app), QString("Place Blinker"));
    }

    void symmetryStartsAboutTheSelectionAndStaysWithItsTab()
    {
        WindowFixture app;
        Document &first = app.document();
        first.setSelection(Selection::rectangle({0, 0, 3, 0}));
        app.trigger("symmetry.leftRight");
        app.clickCell({0, 0});
        QCOMPARE(app.cells(), picture("X..X"));

        app.workspace.open();
        app.waitIdle();
        app.clickCell({0, 0});
        QCOMPARE(app.cells(), picture("X"));

        app.workspace.setCurrent(first);
        app.press("Shift+S");
        app.clickCell({1, 0});
        app.clickCell({0, 1});
        QCOMPARE(app.cells(), picture("X..X/XX.."));
    }

    void theOptionsBarShowsWhatTheToolNeeds()
    {
        WindowFixture app;
        const auto shownCombo = [&app](const QString &name) -> QComboBox * {
            QCoreApplication::processEvents();
            for (QComboBox *combo : app.window->findChildren<QComboBox *>()) {
                if (combo->accessibleName() == name && combo->isVisible())
                    return combo;
            }
            return nullptr;
        };
        QVERIFY(!shownCombo("Shape style"));
        app.press("U");
        QComboBox *style = shownCombo("Shape style");
        QVERIFY(style);
        QTest::keyClick(style, Qt::Key_Down);
        app.dragCells({0, 0}, {2, 2});
        QCOMPARE(app.cells(), picture("XXX/XXX/XXX"));
    }

    void theContextMenuSuitsWhatIsInHand()
    {
        WindowFixture app(universeOf(glider()));
        pressEach(app, {"A"});
        QContextMenuEvent request(QContextMenuEvent::Mouse, {50, 50}, {50, 50});
        QApplication::sendEvent(app.canvas().viewport(), &request);
        auto &menu = app.child<QMenu>("canvasMenu");
        QVERIFY(menu.actions().contains(app.window->commands().action("edit.cut")));
        menu.close();
    }
};

LIFEWRIGHT_TEST(EditingTest)
#include "editingtest.moc"
