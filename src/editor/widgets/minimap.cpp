#include "minimap.h"

#include "canvas/canvas.h"
#include "document/workspace.h"
#include "run/playback.h"
#include "tools/toolbox.h"
#include "topology/seams.h"

#include <QElapsedTimer>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace lifewright {

Minimap::Minimap(Canvas &canvas, UniverseModel &model, Workspace &workspace, const Toolbox &toolbox)
    : QWidget(&canvas), m_canvas(canvas), m_model(model), m_workspace(workspace),
      m_toolbox(toolbox), m_job(workspace.jobs())
{
    setObjectName("minimap");
    setAccessibleName(tr("Minimap"));
    setToolTip(tr("The whole pattern. Click or drag to move the view."));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
    resize(144, 108);
    hide();
    connect(&canvas, &Canvas::cameraChanged, this, &Minimap::followView);
    connect(&toolbox, &Toolbox::optionsChanged, this, &Minimap::followView);
    connect(&model, &UniverseModel::frameChanged, this, &Minimap::followView);
    connect(&model, &UniverseModel::frameChanged, this, &Minimap::followRun);
    connect(&model, &UniverseModel::universeChanged, this, &Minimap::outdate);
    connect(&workspace, &Workspace::themeChanged, this, &Minimap::outdate);
}

void Minimap::followView()
{
    if (m_isDragging) {
        update();
        return;
    }
    constexpr int margin = 8;
    const Camera &view = m_canvas.camera();
    const std::optional<BigRect> &bounds = m_model.frame().bounds;
    const bool isWanted = m_toolbox.options().showsMinimap && bounds && !m_canvas.autoFits()
                          && view.size().width() > 2 * width()
                          && view.size().height() > 2 * height()
                          && !view.viewRect().adjusted(-1, -1, 1, 1).contains(view.rectOf(*bounds));
    if (isWanted) {
        QRect place = rect();
        // Not at the bottom right, which is where the first gun that anyone sees sends its gliders.
        place.moveTopRight(m_canvas.viewport()->rect().topRight() + QPoint(-margin, margin));
        // It must not hide the arrow that leads to a lost pattern.
        if (const std::optional<QPointF> arrow = m_canvas.arrowPosition();
            arrow && (place + (QMargins() + 2 * margin)).contains(arrow->toPoint()))
            place.moveLeft(margin);
        move(place.topLeft());
        update();
    }
    if (isWanted == isHidden())
        setVisible(isWanted);
}

void Minimap::followRun()
{
    if (m_model.playback().isPlaying() && m_model.frame().generation != m_generation
        && m_rest.hasExpired())
        outdate();
}

void Minimap::outdate()
{
    m_isOutdated = true;
    refresh();
}

void Minimap::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void Minimap::refresh()
{
    // A map that changed its scale would run away under the mouse.
    if (!m_isOutdated || !isVisible() || m_isDragging || m_job.isRunning())
        return;
    m_isOutdated = false;
    m_generation = m_model.frame().generation;
    if (!m_model.playback().isPlaying()) {
        sample(m_model.universe());
        return;
    }
    // The run pauses to hand over its cells, so the longer that takes the less often it is asked.
    QElapsedTimer waited;
    waited.start();
    m_rest = QDeadlineTimer(QDeadlineTimer::Forever);
    m_model.read(this, [this, waited](const Universe &universe) {
        m_rest.setRemainingTime(250 + 40 * waited.elapsed());
        sample(universe);
    });
}

void Minimap::sample(const Universe &universe)
{
    Camera camera;
    camera.setViewport(size(), devicePixelRatioF());
    camera.setHexagonal(universe.rule.isHexagonal());
    m_job.start(
        [shown = Universe{universe.cells, universe.rule, universe.topology}, camera,
         theme = Theme::of(m_workspace.theme())](Progress &) mutable -> Result<Map> {
            const BigRect area = shown.topology.isFinite()
                                     ? BigRect::from(shown.topology.area())
                                     : shown.cells.exactBounds().value_or(BigRect{0, 0, 1, 1});
            camera.fit(area, 2);
            QImage picture(camera.deviceSize(), QImage::Format_RGB32);
            picture.setDevicePixelRatio(camera.pixelRatio());
            picture.fill(theme.dead);
            paintFrame(picture, sampleFrame(shown, camera.window()), theme, camera.raster());
            return Map{camera, picture, area};
        },
        [this](const Result<Map> &map) {
            if (map && m_isDragging)
                m_isOutdated = true;
            else if (map)
                m_map = *map;
            update();
            refresh();
        });
}

QRectF Minimap::viewFrame() const
{
    const Camera &view = m_canvas.camera();
    BigRect middle = view.middleCell();
    // The view may be on a copy of the grid.
    if (const Topology &topology = m_model.frame().topology; !topology.isUnbounded()) {
        if (const std::optional<CellPos> inGrid = wrapped(middle.clamped().topLeft(), topology))
            middle = {inGrid->x, inGrid->y, 1, 1};
    }
    const double scale = std::ldexp(camera().blockSize() / view.blockSize(),
                                    std::min(view.window().level - camera().window().level, 16));
    QRectF frame(QPointF(), (QSizeF(view.size()) * scale).expandedTo({6, 6}));
    frame.moveCenter(camera().rectOf(middle).center());
    return frame;
}

void Minimap::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::of(m_workspace.theme());
    QPainter painter(this);
    painter.fillRect(rect(), QColor(theme.dead));
    if (!m_map.picture.isNull()) {
        painter.drawImage(QPointF(), m_map.picture);
        // The wider line beneath keeps the frame visible over dense cells.
        const QRectF frame = viewFrame() & QRectF(rect()).adjusted(2, 2, -2, -2);
        painter.setPen(QPen(QColor(theme.dead), 4));
        painter.drawRect(frame);
        painter.setPen(QPen(QColor(theme.selection), 2));
        painter.drawRect(frame);
    }
    painter.setPen(QColor(mixedColour(theme.dead, theme.alive, 140)));
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
}

void Minimap::mousePressEvent(QMouseEvent *event)
{
    m_isDragging = event->button() == Qt::LeftButton && !m_map.picture.isNull();
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_isDragging)
        return;
    Camera aimed = camera();
    aimed.panBy(event->position() - aimed.middle());
    // The map's margin would lead to empty space, or to a copy of the grid.
    const BigRect cell = aimed.middleCell();
    const BigRect &area = m_map.area;
    m_canvas.centreOnCells({std::clamp(cell.x, area.x, area.x + area.width - 1),
                            std::clamp(cell.y, area.y, area.y + area.height - 1), 1, 1});
}

void Minimap::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    m_isDragging = false;
    followView();
    refresh();
}

} // namespace lifewright
