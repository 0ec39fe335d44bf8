#include "canvas/canvas.h"
#include "document/universemodel.h"
#include "job.h"
#include "pictures.h"
#include "run/playback.h"
#include "testregistry.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QTest>
#include <QWheelEvent>

using namespace lifewright;

namespace {

class PaintCounter : public QObject
{
public:
    explicit PaintCounter(QWidget &widget) { widget.installEventFilter(this); }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        count += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

    int count = 0;
};

} // namespace

/// A canvas on a bare model: a read-only view.
class CanvasTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { m_canvas.reset(); }

    void itOpensOnThePatternHoweverFarOut()
    {
        const CellPos far{editLimit - 40, -editLimit + 40};
        show(universeOf(glider(far)));
        QCOMPARE(colourAt(far + CellPos{1, 0}), m_theme.alive);
        QCOMPARE(colourAt(far), m_theme.dead);
        QVERIFY(m_model->frame().window == m_canvas->camera().window());
    }

    void aDragPansAndChangesNoCell()
    {
        show(universeOf(glider()));
        const QPoint start = m_canvas->pointOf({0, 0});
        for (const Qt::MouseButton button : {Qt::LeftButton, Qt::MiddleButton}) {
            QTest::mousePress(m_canvas->viewport(), button, {}, {100, 100});
            QTest::mouseRelease(m_canvas->viewport(), button, {}, {137, 90});
        }
        QCOMPARE(m_canvas->pointOf({0, 0}), start + QPoint(74, -20));
        QTest::keyClick(m_canvas.get(), Qt::Key_Right);
        QCOMPARE(m_canvas->pointOf({0, 0}), start + QPoint(10, -20));
        QCOMPARE(colourAt({1, 0}), m_theme.alive);
        QVERIFY(!m_model->canUndo());
    }

    void theWheelAndAPinchZoomAboutTheCursor()
    {
        show(universeOf(glider()));
        const QPoint cursor = m_canvas->pointOf({9, -5});
        const int zoom = m_canvas->camera().zoom();
        for (int part = 0; part < 8; ++part) {
            QWheelEvent wheel(cursor, cursor, {}, {0, -30}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(m_canvas->viewport(), &wheel);
        }
        QCOMPARE(m_canvas->camera().zoom(), zoom - 1);
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(),
                                  2, cursor, cursor, cursor, 0.5, {});
        QApplication::sendEvent(m_canvas->viewport(), &pinch);
        QCOMPARE(m_canvas->camera().zoom(), zoom);
        QCOMPARE(m_canvas->camera().cellAt(cursor), (CellPos{9, -5}));
    }

    void itShowsTheLastFrameWhileTheNextIsSampled()
    {
        show(universeOf(Pattern::filled({-100'000, -100'000, 100'000, 100'000})));
        QTRY_VERIFY(m_model->isIdle());
        m_canvas->zoomTo(m_canvas->camera().zoom() + 2);
        QVERIFY(m_model->frame().window != m_canvas->camera().window());
        QCOMPARE(colourAt({0, 0}), m_theme.alive);
    }

    void itPaintsOnlyWhenSomethingChanges()
    {
        show(universeOf(glider()));
        QTRY_VERIFY(m_model->isIdle());
        drainEvents();
        const PaintCounter paints(*m_canvas->viewport());
        drainEvents();
        // Nothing is left that could paint later.
        for (QObject *object : std::initializer_list<QObject *>{
                 m_canvas.get(), m_canvas->viewport(), m_canvas->scene()})
            QVERIFY(QAbstractEventDispatcher::instance()->registeredTimers(object).isEmpty());
        QCOMPARE(paints.count, 0);
        m_model->playback().step(4);
        QTRY_VERIFY(m_model->isIdle() && paints.count > 0);
        QCOMPARE(colourAt({3, 3}), m_theme.alive);
    }

    void anArrowLeadsBackToALostPattern()
    {
        show(universeOf(glider()));
        QVERIFY(!m_canvas->arrowPosition());
        m_canvas->centreOnCell({editLimit / 2, 0});
        const QPointF arrow = m_canvas->arrowPosition().value_or(QPointF());
        QVERIFY(arrow.x() > 0 && arrow.x() < 40 && std::abs(arrow.y() - 200) < 1);
        QTest::mouseClick(m_canvas->viewport(), Qt::LeftButton, {}, arrow.toPoint());
        QVERIFY(!m_canvas->arrowPosition());
    }

    void autoFitFollowsAShipUntilTheUserPans()
    {
        show(universeOf(glider()));
        m_canvas->setAutoFits(true);
        m_model->playback().step(4000);
        QTRY_VERIFY(m_model->isIdle());
        QVERIFY(m_canvas->viewport()->rect().contains(m_canvas->pointOf({1001, 1001})));
        m_canvas->panBy({1, 0});
        QVERIFY(!m_canvas->autoFits());
    }

    void aDecorationWrapsOverSeamsAndGoesWhenEmptied()
    {
        show(universeOf({}, {}, Topology::torus(10, 10)));
        m_canvas->setDecoration(
            "test",
            {.cells = {{.cells = picture("X"), .colour = &Theme::ghost, .offset = {6, 0}}}});
        QCOMPARE(colourAt({-4, 0}), m_theme.ghost);
        m_canvas->setDecoration("test", {});
        QCOMPARE(colourAt({-4, 0}), m_theme.dead);
    }

    void anEndlessLineIsDrawnFarFromItsCells()
    {
        show({});
        m_canvas->setDecoration(
            "lane", {.lines = {{{0, 0}, {1, 0}, &Theme::guide, Decoration::Line::Extent::Ray}}});
        m_canvas->centreOnCell({1'000'000'000, 0});
        QCOMPARE(colourAt({1'000'000'001, 0}), m_theme.guide);
        m_canvas->centreOnCell({-1000, 0});
        QCOMPARE(colourAt({-1001, 0}), m_theme.dead);
    }

private:
    /// One event may post another, so a repaint can be several turns of the loop away.
    static void drainEvents()
    {
        for (int turn = 0; turn < 20; ++turn)
            QCoreApplication::processEvents();
    }

    void show(const Universe &universe)
    {
        m_canvas.reset();
        m_model = std::make_unique<UniverseModel>(m_jobs, universe);
        m_canvas = std::make_unique<Canvas>(*m_model);
        m_canvas->resize(600, 400);
        m_canvas->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_canvas.get()));
    }

    [[nodiscard]] QRgb colourAt(CellPos cell) const
    {
        const QImage image = m_canvas->viewport()->grab().toImage();
        return image.pixel(m_canvas->pointOf(cell) * image.devicePixelRatio());
    }

    const Theme &m_theme = Theme::of(ThemeKind::Light);
    Jobs m_jobs;
    std::unique_ptr<UniverseModel> m_model;
    std::unique_ptr<Canvas> m_canvas;
};

LIFEWRIGHT_TEST(CanvasTest)
#include "canvastest.moc"
