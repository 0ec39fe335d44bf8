#include "documentview.h"
#include "pictures.h"
#include "randomfilldialog.h"
#include "run/playback.h"
#include "testregistry.h"
#include "widgets/coordinatedialog.h"
#include "windowfixture.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QWheelEvent>

using namespace lifewright;

/// The controls for getting about the canvas, and for sizing what is drawn and selected.
class CanvasControlsTest : public QObject
{
    Q_OBJECT

    static Minimap &mapOf(const WindowFixture &app) { return app.window->view().minimap; }

    static void sendMouse(const WindowFixture &app, QEvent::Type type, QPointF point,
                          Qt::MouseButtons held = {})
    {
        QMouseEvent event(type, point, point,
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held, {});
        QApplication::sendEvent(app.canvas().viewport(), &event);
    }

    static void dragBy(const WindowFixture &app, QPointF from, QPointF cells)
    {
        const QPointF to = from + app.canvas().camera().pixelsOf(cells);
        sendMouse(app, QEvent::MouseButtonPress, from, Qt::LeftButton);
        sendMouse(app, QEvent::MouseMove, to, Qt::LeftButton);
        sendMouse(app, QEvent::MouseButtonRelease, to);
    }

private slots:
    void clearAllStartsAgainInOneEntry()
    {
        Universe start = universeOf(glider());
        start.annotations.marked = picture("X");
        start.generation = 7;
        WindowFixture app(start);
        app.press("A");
        app.press("Ctrl+Del");
        QVERIFY(app.document().universe() == Universe() && app.document().selection().isEmpty());
        app.press("Ctrl+Z");
        QVERIFY(app.document().universe() == start);

        app.press("Return");
        app.press("Ctrl+Del");
        app.waitIdle();
        QVERIFY(app.document().universe() == Universe());
    }

    void goingToACoordinate()
    {
        WindowFixture app;
        app.press("Ctrl+M");
        auto &dialog = app.child<CoordinateDialog>();
        app.child<QLineEdit>("coordinateX").setText("-2^40");
        for (const char *bad : {"up", "", "2^70"}) {
            app.child<QLineEdit>("coordinateY").setText(bad);
            QTest::keyClick(&dialog, Qt::Key_Return);
            QVERIFY(dialog.isVisible()
                    && app.child<QLabel>("coordinateNote").text().contains(" y"));
        }
        app.child<QLineEdit>("coordinateY").setText("1,024");
        QTest::keyClick(&dialog, Qt::Key_Return);
        QCOMPARE(app.window->view().input.middleCell(), (CellPos{-(Coord{1} << 40), 1024}));
        QVERIFY(!app.canvas().decoration("destination").isEmpty());
        app.canvas().panBy({5, 0});
        QVERIFY(app.canvas().decoration("destination").isEmpty());
    }

    void theMinimapShowsWhatDoesNotFitAndMovesTheView_data()
    {
        QTest::addColumn<Coord>("side");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<bool>("isTorus");
        QTest::newRow("small") << Coord{100} << "B3/S23" << false;
        QTest::newRow("giant") << (Coord{1} << 50) << "B3/S23" << false;
        QTest::newRow("torus") << Coord{2000} << "B3/S23" << true;
        QTest::newRow("hexagons") << Coord{500} << "B2/S34H" << false;
        QTest::newRow("states") << Coord{100} << "B2/S/C4" << false;
    }

    void theMinimapShowsWhatDoesNotFitAndMovesTheView()
    {
        QFETCH(Coord, side);
        QFETCH(QString, rule);
        QFETCH(bool, isTorus);
        const CellRect corner{side / 4, side / 4, side / 2 - 1, side / 2 - 1};
        Universe start{.rule = *Rule::parse(rule.toStdString()),
                       .topology = isTorus ? Topology::torus(side, side) : Topology()};
        start.cells =
            CellStates::uniform(Pattern::filled(corner) | picture("X", {-side / 2, -side / 2}),
                                start.rule.stateCount() - 1);
        WindowFixture app(start);
        Minimap &map = mapOf(app);
        QVERIFY(!map.isVisible());
        app.press("6");
        QTRY_VERIFY(map.isVisible() && map.isUpToDate());
        const QPoint target = map.camera().rectOf(corner).center().toPoint();
        QVERIFY(map.grab().toImage().pixel(target) != app.canvas().theme().dead);
        QTest::mouseClick(&map, Qt::LeftButton, {}, target);
        QVERIFY(corner.contains(app.window->view().input.middleCell()));
        QCOMPARE(app.canvas().camera().zoom(), 4);
        QVERIFY(QLineF(map.viewFrame().center(), target).length() < 2);
        if (isTorus) {
            app.canvas().centreOnCell(app.window->view().input.middleCell() + CellPos{side, 0});
            QVERIFY(QLineF(map.viewFrame().center(), target).length() < 2);
        }
        QTest::mouseClick(&map, Qt::LeftButton, {}, {1, 1});
        QVERIFY(app.cells().bounds().contains(app.window->view().input.middleCell()));
        QVERIFY(!app.model().canUndo());
        app.trigger("view.minimap");
        QVERIFY(!map.isVisible());
    }

    void theMinimapFollowsARun()
    {
        WindowFixture app(universeOf(glider({200, 200}) | picture("XX/XX")));
        app.press("6");
        QTRY_VERIFY(mapOf(app).isVisible() && mapOf(app).isUpToDate());
        const BigInt middle = mapOf(app).camera().middleCell().x;
        app.press("Return");
        QTRY_VERIFY(mapOf(app).camera().middleCell().x > middle);
        QVERIFY(app.model().playback().isPlaying());
    }

    void theMouseZoomsGently()
    {
        WindowFixture app;
        const Camera &camera = app.canvas().camera();
        const auto turn = [&app](int times, QPoint pixels, QPoint angle) {
            for (; times > 0; --times) {
                QWheelEvent wheel({9, 9}, {9, 9}, pixels, angle, {}, {}, Qt::NoScrollPhase, false);
                QApplication::sendEvent(app.canvas().viewport(), &wheel);
            }
        };
        turn(1, {}, {0, -120});
        QCOMPARE(camera.zoomText(), "8:1");
        turn(11, {}, {0, -120});
        QCOMPARE(camera.zoomText(), "1:4");
        turn(50, {}, {0, 3});
        QCOMPARE(camera.zoomText(), "1:2");
        turn(40, {0, 3}, {});
        QCOMPARE(camera.zoomText(), "1:1");
        app.click(app.child<QWidget>("view.zoomIn.button"));
        QCOMPARE(camera.zoomText(), "2:1");
    }

    void theSymmetrysCentreIsAChoiceInTheMenus()
    {
        WindowFixture app;
        const QAction &aboutSide = *app.window->commands().action("symmetry.aboutSide");
        QVERIFY(!aboutSide.isEnabled());
        app.trigger("symmetry.leftRight");
        app.trigger("symmetry.aboutSide");
        app.clickCell({2, 0});
        QCOMPARE(app.cells(), picture("X....X", {-3, 0}));
        app.trigger("symmetry.quarterTurn");
        QVERIFY(!aboutSide.isEnabled() && !aboutSide.isChecked());
    }

    void handlesResizeASelectionAndLeaveItsCells()
    {
        WindowFixture app(universeOf(glider()));
        app.press("A");
        const auto outline = [&app] {
            return app.canvas().camera().rectOf(app.document().selection().box);
        };
        const QPointF corner = outline().bottomRight() + QPointF(3, 3);
        QVERIFY(!app.canvas().handleAt(corner));
        app.press("F4");
        sendMouse(app, QEvent::MouseMove, corner);
        QCOMPARE(app.canvas().viewport()->cursor().shape(), Qt::SizeFDiagCursor);
        dragBy(app, corner, {4, 2});
        QCOMPARE(app.document().selection().box, (CellRect{0, 0, 6, 4}));
        const QPointF side(outline().left() - 3, outline().center().y());
        dragBy(app, side, {});
        dragBy(app, side, {-3, 5});
        QCOMPARE(app.document().selection().box, (CellRect{-3, 0, 6, 4}));
        QVERIFY(!app.model().canUndo());
    }

    void aWidePencilDrawsItsStateWithSymmetry()
    {
        WindowFixture app({.rule = *Rule::parse("B2/S/C4")});
        app.press("0");
        app.trigger("symmetry.leftRight");
        app.trigger("tools.largerBrush");
        app.dragCells({4, 0}, {5, 0});
        QVERIFY(app.document().universe().cells
                == CellStates::uniform(
                    Pattern::filled({3, -1, 6, 1}) | Pattern::filled({-6, -1, -3, 1}), 2));
        QCOMPARE(app.window->toolbox().options().eraserSize, 1);
    }

    void escapeClearsTheSelectionLast()
    {
        WindowFixture app(universeOf(glider()));
        app.press("A");
        app.press("Return");
        app.press("Esc");
        app.waitIdle();
        app.workspace.warn("Something failed.");
        app.press("Esc");
        QVERIFY(app.bannerText().isEmpty() && !app.document().selection().isEmpty());
        app.press("Esc");
        QVERIFY(app.document().selection().isEmpty());
    }

    void aFilledTorusIsNotLeftSelected()
    {
        WindowFixture app({.topology = Topology::torus(30, 30)});
        app.trigger("select.randomFill");
        app.child<RandomFillDialog>().accept();
        app.waitIdle();
        QVERIFY(app.cells().population() > 300 && app.document().selection().isEmpty());
    }

    void theHalvesOfASplitViewLineUp()
    {
        WindowFixture app(universeOf(glider()));
        app.trigger("window.split");
        app.waitIdle();
        const auto rowIn = [](const Canvas &canvas) {
            return canvas.mapToGlobal(canvas.pointOf({})).y();
        };
        QCOMPARE(rowIn(app.child<Canvas>("futureCanvas")), rowIn(app.canvas()));
    }
};

LIFEWRIGHT_TEST(CanvasControlsTest)
#include "canvascontrolstest.moc"
