#include "canvas.h"

#include "canvasitems.h"
#include "document/universemodel.h"

#include <QGesture>
#include <QGraphicsScene>
#include <QMouseEvent>

#include <cmath>

namespace lifewright {

Canvas::Canvas(UniverseModel &model, QWidget *parent)
    : QGraphicsView(parent), m_contents(std::make_unique<CanvasContents>()),
      m_cells(new CellsItem(*m_contents)), m_labels(new LabelsItem(*m_contents)),
      m_marks(new MarksItem(*m_contents)), m_topology(model.universe().topology)
{
    m_contents->model = &model;
    m_contents->camera.setHexagonal(model.universe().rule.isHexagonal());
    setAccessibleName(tr("Canvas"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setViewportUpdateMode(QGraphicsView::NoViewportUpdate);
    setInteractive(false);
    setAcceptDrops(false);
    // An input method would swallow the bare keys.
    setAttribute(Qt::WA_InputMethodEnabled, false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::OpenHandCursor);
    viewport()->grabGesture(Qt::PinchGesture);

    auto *scene = new QGraphicsScene(0, 0, 1, 1, this);
    scene->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene->addItem(m_cells);
    scene->addItem(m_labels);
    scene->addItem(m_marks);
    setScene(scene);

    connect(&model, &QAbstractItemModel::dataChanged, this, &Canvas::showFrame);
    connect(&model, &QAbstractItemModel::modelReset, this, &Canvas::showFrame);
    connect(&model, &UniverseModel::universeChanged, this, &Canvas::followUniverse);
    if (auto *beneath = qobject_cast<Canvas *>(parent ? parent->parentWidget() : nullptr)) {
        beneath->m_cover = this;
        connect(this, &Canvas::wordsChanged, beneath, &Canvas::wordsChanged);
        connect(this, &QObject::destroyed, beneath, &Canvas::wordsChanged, Qt::QueuedConnection);
    }
}

Canvas::~Canvas() = default;

const Theme &Canvas::theme() const
{
    return m_contents->theme;
}

void Canvas::setTheme(const Theme &theme)
{
    m_contents->theme = theme;
    repaintCells();
}

void Canvas::setShowsGrid(bool showsGrid)
{
    if (std::exchange(m_contents->showsGrid, showsGrid) != showsGrid)
        repaintCells();
}

void Canvas::setShowsLabels(bool showsLabels)
{
    if (std::exchange(m_contents->showsLabels, showsLabels) != showsLabels)
        viewport()->update();
}

std::optional<std::size_t> Canvas::labelAt(QPointF point) const
{
    return m_labels->labelAt(point);
}

std::optional<CellPos> Canvas::handleAt(QPointF point) const
{
    return m_marks->handleAt(point);
}

const Camera &Canvas::camera() const
{
    return m_contents->camera;
}

void Canvas::setCamera(const Camera &camera)
{
    Camera sized = camera;
    sized.setHexagonal(m_contents->model->universe().rule.isHexagonal());
    sized.setViewport(viewport()->size(), viewport()->devicePixelRatio());
    if (camera != m_contents->camera)
        m_fitsOnResize = false;
    const bool isZoomed = sized.zoom() != m_contents->camera.zoom();
    const bool isNew = std::exchange(m_contents->camera, sized) != sized;
    if (isNew || m_contents->model->frame().window.size() == 0)
        m_contents->model->setWindow(sized.window());
    if (isNew) {
        repaintCells();
        emit cameraChanged();
    }
    if (isZoomed)
        emit zoomChanged();
}

QPoint Canvas::pointOf(CellPos cell) const
{
    const QPointF point = camera().centreOf(cell);
    const auto pixel = [](double position) {
        return static_cast<int>(std::clamp(std::floor(position), -1e9, 1e9));
    };
    return {pixel(point.x()), pixel(point.y())};
}

std::optional<BigRect> Canvas::boxToFit() const
{
    const UniverseModel *model = m_contents->model;
    const Universe &universe = model->universe();
    std::optional<BigRect> bounds =
        model->isBusy() ? model->frame().bounds : universe.cells.exactBounds();
    if (const Labels &labels = universe.annotations.labels;
        m_contents->showsLabels && !labels.isEmpty() && universe.cells.fitsCoordinates())
        bounds = BigRect::from(labels.bounds().united(bounds ? bounds->clamped() : CellRect()));
    const Topology &grid = universe.topology;
    if (grid.isFinite() && (!bounds || (grid.width <= width() && grid.height <= height())))
        return BigRect::from(grid.area());
    return bounds;
}

void Canvas::fit()
{
    Camera fitted = camera();
    fitted.setViewport(viewport()->size(), viewport()->devicePixelRatio());
    fitted.fit(boxToFit().value_or(BigRect{0, 0, 1, 1}), Camera::defaultZoom);
    const bool fitsOnResize = m_fitsOnResize;
    setCamera(fitted);
    m_fitsOnResize = fitsOnResize;
}

void Canvas::setAutoFits(bool autoFits)
{
    if (std::exchange(m_autoFits, autoFits) == autoFits)
        return;
    if (autoFits) {
        emit cameraMovedByUser();
        fit();
    }
    emit autoFitChanged();
}

void Canvas::makeUpForShift(QPointF pixels)
{
    if (m_fitsOnResize || m_autoFits)
        return;
    Camera moved = camera();
    moved.panBy(pixels);
    setCamera(moved);
}

void Canvas::setCameraByUser(const Camera &camera)
{
    setAutoFits(false);
    emit cameraMovedByUser();
    setCamera(camera);
}

void Canvas::fit(const CellRect &area)
{
    Camera fitted = camera();
    fitted.fit(BigRect::from(area));
    setCameraByUser(fitted);
}

void Canvas::reveal(const CellRect &area)
{
    if (area.isEmpty() || camera().viewRect().contains(camera().rectOf(area)))
        return;
    Camera moved = camera();
    moved.fit(BigRect::from(area), camera().zoom());
    setCameraByUser(moved);
}

void Canvas::centreOnCells(const BigRect &box)
{
    Camera moved = camera();
    moved.centreOn(box);
    setCameraByUser(moved);
}

void Canvas::panBy(QPointF pixels)
{
    Camera moved = camera();
    moved.panBy(pixels);
    setCameraByUser(moved);
}

void Canvas::zoomTo(int zoom, std::optional<QPointF> anchor)
{
    Camera zoomed = camera();
    zoomed.zoomTo(zoom, anchor.value_or(zoomed.middle()));
    // Not `setCameraByUser`: one can zoom in on a ship that the camera follows.
    setAutoFits(false);
    setCamera(zoomed);
}

void Canvas::setDecoration(const QString &key, Decoration decoration)
{
    auto &decorations = m_contents->decorations;
    std::erase_if(decoration.cells, [](const auto &part) { return part.cells.isEmpty(); });
    bool changesCells = !decoration.cells.empty();
    const auto removed = std::erase_if(decorations, [&](const auto &entry) {
        changesCells = changesCells || (entry.first == key && !entry.second.cells.empty());
        return entry.first == key;
    });
    if (removed == 0 && decoration.isEmpty())
        return;
    if (!decoration.isEmpty()) {
        const auto inFront = std::ranges::find_if(decorations, [&](const auto &entry) {
            return std::tie(entry.second.depth, entry.first) > std::tie(decoration.depth, key);
        });
        decorations.emplace(inFront, key, std::move(decoration));
    }
    if (changesCells)
        m_cells->invalidate();
    viewport()->update();
    emit wordsChanged();
}

Decoration Canvas::decoration(const QString &key) const
{
    for (const auto &[itsKey, decoration] : m_contents->decorations) {
        if (itsKey == key)
            return decoration;
    }
    return {};
}

void Canvas::setHint(const QString &text, const QString &toolPurpose)
{
    m_hint = text;
    m_toolPurpose = toolPurpose;
    emit wordsChanged();
}

CanvasWords Canvas::words() const
{
    const Canvas &top = m_cover ? *m_cover : *this;
    const auto &decorations = top.m_contents->decorations;
    const bool hasSoleCaption = std::ranges::any_of(
        decorations, [](const auto &named) { return named.second.hidesOtherCaptions; });
    CanvasWords words;
    for (const auto &[key, decoration] : decorations) {
        if (!decoration.verdict.isEmpty()) {
            words.verdict = decoration.verdict;
            words.tellsOfDamage = decoration.tellsOfDamage;
        }
        if (!decoration.caption.isEmpty() && decoration.hidesOtherCaptions == hasSoleCaption)
            words.notes.prepend(decoration.caption);
    }
    if (!top.m_hint.isEmpty())
        words.notes.prepend(top.m_hint);
    else if (words.verdict.isEmpty())
        words.toolPurpose = top.m_toolPurpose;
    return words;
}

std::optional<QPointF> Canvas::arrowPosition() const
{
    return m_marks->arrowPosition();
}

bool Canvas::isOverArrow(QPointF point) const
{
    const std::optional<QPointF> arrow = arrowPosition();
    return arrow && QLineF(*arrow, point).length() <= MarksItem::arrowRadius;
}

void Canvas::showFrame()
{
    repaintCells();
    const std::optional<BigRect> box = m_autoFits ? boxToFit() : std::nullopt;
    if (!box)
        return;
    // The slack keeps the view still while a pattern breathes.
    Camera fitted = camera();
    fitted.fit(*box, Camera::defaultZoom);
    const bool isInView = camera().viewRect().contains(camera().rectOf(*box));
    if (!isInView || fitted.zoom() > camera().zoom() + 1) {
        if (!isInView && fitted.zoom() == camera().zoom() + 1)
            fitted.zoomTo(camera().zoom());
        setCamera(fitted);
    }
}

void Canvas::followUniverse()
{
    const UniverseModel &model = *m_contents->model;
    if (model.universe().rule.isHexagonal() != camera().raster().isHexagonal)
        setCamera(Camera(camera()));
    viewport()->update(); // Labels are no part of a frame, which may come later.
    const Topology &topology = model.universe().topology;
    const bool hasNewGrid = std::exchange(m_topology, topology) != topology && topology.isFinite();
    if (hasNewGrid) {
        Camera fitted = camera();
        fitted.fit(BigRect::from(topology.area()), Camera::defaultZoom);
        if (fitted.zoom() >= 0)
            setCamera(fitted);
    }
}

void Canvas::repaintCells()
{
    m_cells->invalidate();
    viewport()->update();
}

void Canvas::paintEvent(QPaintEvent *event)
{
    m_fitsOnResize = false;
    // Qt 6.4 sends nothing when the window moves to a screen of another scale.
    if (camera().pixelRatio() != viewport()->devicePixelRatio())
        setCamera(Camera(camera()));
    QGraphicsView::paintEvent(event);
}

void Canvas::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    if (m_fitsOnResize || m_autoFits)
        fit();
    else
        setCamera(Camera(camera()));
}

bool Canvas::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::NativeGesture) {
        const auto *gesture = static_cast<QNativeGestureEvent *>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture && gesture->value() > -1)
            zoomBy(m_zoomSteps.afterPinch(1 + gesture->value()), gesture->position());
        return true;
    }
    if (event->type() == QEvent::Gesture) {
        const auto *pinch = static_cast<QPinchGesture *>(
            static_cast<QGestureEvent *>(event)->gesture(Qt::PinchGesture));
        if (pinch && pinch->state() == Qt::GestureUpdated && pinch->scaleFactor() > 0) {
            panBy(pinch->lastCenterPoint() - pinch->centerPoint());
            zoomBy(m_zoomSteps.afterPinch(pinch->scaleFactor()),
                   viewport()->mapFromGlobal(pinch->centerPoint()));
        }
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

void Canvas::zoomBy(int steps, QPointF anchor)
{
    if (steps != 0)
        zoomTo(camera().zoom() + steps, anchor);
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && isOverArrow(event->position())) {
        fit();
    } else if (!m_panPoint
               && (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton)) {
        m_panPoint = event->position();
        m_cursorBeforePan = viewport()->cursor();
        viewport()->setCursor(Qt::ClosedHandCursor);
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    if (m_panPoint && event->buttons() == Qt::NoButton)
        endPan(); // The release went to a dialog.
    else if (m_panPoint)
        panBy(std::exchange(*m_panPoint, event->position()) - event->position());
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_panPoint && event->button() != Qt::RightButton) {
        if (*m_panPoint != event->position())
            panBy(std::exchange(*m_panPoint, event->position()) - event->position());
        endPan();
    }
}

void Canvas::endPan()
{
    m_panPoint.reset();
    viewport()->setCursor(m_cursorBeforePan);
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    constexpr double notchPixels = 60;
    // Some touchpads give only pixels.
    const QPointF notches = event->angleDelta().isNull()
                                ? QPointF(event->pixelDelta()) / notchPixels
                                : QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (std::abs(notches.x()) > std::abs(notches.y()))
        panBy({-notches.x() * notchPixels, 0});
    else if (notches.y() != 0)
        zoomBy(m_zoomSteps.afterWheel(notches.y()), event->position());
    event->accept();
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    const std::optional<CellPos> step = arrowKeyStep(event->key());
    if (!step) {
        event->ignore();
        return;
    }
    const double distance = event->modifiers().testFlag(Qt::ShiftModifier) ? 320 : 64;
    panBy(QPointF(static_cast<double>(step->x), static_cast<double>(step->y)) * distance);
}

std::optional<CellPos> arrowKeyStep(int key)
{
    switch (key) {
    case Qt::Key_Left:
        return CellPos{-1, 0};
    case Qt::Key_Right:
        return CellPos{1, 0};
    case Qt::Key_Up:
        return CellPos{0, -1};
    case Qt::Key_Down:
        return CellPos{0, 1};
    default:
        return std::nullopt;
    }
}

} // namespace lifewright
