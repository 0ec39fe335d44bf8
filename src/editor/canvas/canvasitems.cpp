#include "canvasitems.h"

#include "document/universemodel.h"
#include "statecolours.h"
#include "topology/seams.h"
#include "tree/patternops.h"

#include <QFontInfo>
#include <QGraphicsScene>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace lifewright {
namespace {

/// Moving more than this at each repaint would be felt.
constexpr std::int64_t maxTintTilesToMove = 256;

/// The part of a line within `view`; `first` and `last` bound its parameter.
std::optional<QLineF> clippedLine(const QLineF &line, double first, double last, const QRectF &view)
{
    const auto clip = [&](double start, double step, double low, double high) {
        if (step == 0)
            return start >= low && start <= high;
        first = std::max(first, std::min((low - start) / step, (high - start) / step));
        last = std::min(last, std::max((low - start) / step, (high - start) / step));
        return first <= last;
    };
    if ((line.dx() == 0 && line.dy() == 0) || !clip(line.x1(), line.dx(), view.left(), view.right())
        || !clip(line.y1(), line.dy(), view.top(), view.bottom()))
        return std::nullopt;
    return QLineF(line.pointAt(first), line.pointAt(last));
}

/// A whole number of device pixels wide.
QPen markPen(QRgb colour, double width, bool isDashed, double pixelRatio)
{
    QPen pen(QColor(colour), std::floor(width * pixelRatio) / pixelRatio, Qt::SolidLine,
             Qt::FlatCap, Qt::MiterJoin);
    if (isDashed)
        pen.setDashPattern({5, 4});
    return pen;
}

} // namespace

void CanvasItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                       QWidget * /*widget*/)
{
    // At a fractional scale the viewport itself may start between two device pixels.
    const QPointF origin = painter->deviceTransform().map(QPointF());
    painter->translate((origin.toPoint() - origin) / m_contents.camera.pixelRatio());
    draw(*painter, m_contents.model->frame());
}

void CellsItem::draw(QPainter &painter, const Frame &frame)
{
    if (std::exchange(m_isOutdated, false))
        compose(frame);
    painter.drawImage(QPointF(), m_image);
}

void CellsItem::compose(const Frame &frame)
{
    const Camera &camera = contents().camera;
    if (m_image.size() != camera.deviceSize())
        m_image = QImage(camera.deviceSize(), QImage::Format_RGB32);
    m_image.setDevicePixelRatio(camera.pixelRatio());

    Raster raster = camera.raster();
    raster.showsGrid = contents().showsGrid && camera.zoom() >= 2;
    if (frame.window == camera.window() && frame.density.size() == frame.window.size())
        paintFrame(m_image, frame, contents().theme, raster);
    else
        paintFrame(m_image, reframed(frame, camera.window()), contents().theme, raster);

    for (const auto &[key, decoration] : contents().decorations) {
        for (const Decoration::Cells &cells : decoration.cells)
            tint(cells, raster, frame);
    }
}

void CellsItem::tint(const Decoration::Cells &cells, const Raster &raster, const Frame &frame)
{
    const Topology &topology = frame.topology;
    const bool hasStates = cells.stateBits && frame.rule.stateCount() > 2;
    const CellStates states(cells.cells, hasStates ? *cells.stateBits : std::vector<Pattern>());
    const auto tintOf = [&](const CellStates &tinted, int alpha, Tint::Shape shape) {
        const Theme &theme = contents().theme;
        return Tint{tinted, (theme.*cells.colour & RGB_MASK) | static_cast<QRgb>(alpha) << 24,
                    shape, hasStates ? stateColours(frame.rule, theme) : std::vector<QRgb>()};
    };
    Window window = contents().camera.window();
    const bool isMoved = cells.offset != CellPos{};
    const bool isCheapToMove = !isMoved || cells.cells.tileCount() <= maxTintTilesToMove;
    constexpr std::size_t manyPatches = 32;
    if (topology.isUnbounded() || !isCheapToMove
        || patchesOf(cells.cells.bounds().translated(cells.offset), topology, manyPatches).size()
               == manyPatches) {
        // Moving the window the other way is free, and right to within a pixel.
        const int level = std::min(window.level, 63);
        window.origin = window.origin - CellPos{cells.offset.x >> level, cells.offset.y >> level};
        paintTint(m_image, tintOf(states, cells.alpha, cells.shape), window, raster);
        return;
    }

    const CellStates inGrid =
        wrapped(isMoved ? translated(states, cells.offset) : states, topology);
    if (topology.surface != Surface::Flat) {
        const Tint::Shape shape =
            cells.shape == Tint::Shape::Region ? Tint::Shape::Fill : cells.shape;
        paintTint(m_image, tintOf(inGrid, cells.alpha / 2, shape), window, raster, topology);
    }
    paintTint(m_image, tintOf(inGrid, cells.alpha, cells.shape), window, raster);
}

LabelsItem::Shown LabelsItem::laidOut(const Labels &labels) const
{
    const Camera &camera = contents().camera;
    const QFont font = scene()->font();
    const int fontPixels = QFontInfo(font).pixelSize();
    const double reach = 12 * fontPixels;
    const QRectF near = camera.viewRect().adjusted(-reach, -reach, reach, reach);
    Shown shown;
    for (std::size_t index = labels.list().size(); index-- > 0;) {
        const Label &label = labels.list()[index];
        const QPointF at = camera.centreOf(label.at);
        if (label.head) {
            if (const auto line = clippedLine({at, camera.centreOf(*label.head)}, 0, 1, near))
                shown.arrows.emplace_back(index, ArrowShape(*line, fontPixels));
            continue;
        }
        // Far out, labels would pile up into a heap that hides the pattern.
        const auto covers = [at](const auto &other) { return other.second.rect.contains(at); };
        if (near.contains(at) && (camera.zoom() > 1 || std::ranges::none_of(shown.plates, covers)))
            shown.plates.emplace_back(index, TextPlate(label.text, font, at));
    }
    return shown;
}

void LabelsItem::draw(QPainter &painter, const Frame & /*frame*/)
{
    const Theme &theme = contents().theme;
    const auto paintAll = [&](const Shown &shown, QRgb colour) {
        std::for_each(shown.arrows.rbegin(), shown.arrows.rend(),
                      [&](const auto &arrow) { paintArrow(painter, arrow.second, theme, colour); });
        std::for_each(shown.plates.rbegin(), shown.plates.rend(),
                      [&](const auto &plate) { paintPlate(painter, plate.second, theme, colour); });
    };
    painter.setFont(scene()->font());
    const Labels &labels = contents().model->universe().annotations.labels;
    if (contents().showsLabels && !labels.isEmpty())
        paintAll(laidOut(labels), theme.guide);
    for (const auto &[key, decoration] : contents().decorations) {
        if (!decoration.floatingLabels.isEmpty())
            paintAll(laidOut(decoration.floatingLabels), theme.piece);
    }
}

std::optional<std::size_t> LabelsItem::labelAt(QPointF point) const
{
    const Labels &labels = contents().model->universe().annotations.labels;
    if (!contents().showsLabels || labels.isEmpty())
        return std::nullopt;
    const Shown shown = laidOut(labels);
    for (const auto &[index, plate] : shown.plates) {
        if (plate.rect.contains(point))
            return index;
    }
    for (const auto &[index, arrow] : shown.arrows) {
        constexpr double grip = 6;
        const QRectF around(point - QPointF(grip, grip), QSizeF(grip, grip) * 2);
        if (!arrow.head.isEmpty() && clippedLine({arrow.shaft.p1(), arrow.head[0]}, 0, 1, around))
            return index;
    }
    return std::nullopt;
}

std::optional<QPointF> MarksItem::arrowPosition() const
{
    if (!contents().model->frame().bounds)
        return std::nullopt;
    const BigRect &bounds = *contents().model->frame().bounds;
    const Camera &camera = contents().camera;
    const QRectF view = camera.viewRect();
    if (camera.rectOf(bounds).adjusted(-0.1, -0.1, 0.1, 0.1).intersects(view))
        return std::nullopt;
    const QPointF target =
        camera.pointOf(bounds.x + (bounds.width >> 1), bounds.y + (bounds.height >> 1));
    const double margin = arrowRadius + 8;
    const QRectF track = view.adjusted(margin, margin, -margin, -margin);
    const std::optional<QLineF> ray = clippedLine({view.center(), target}, 0, 1, track);
    return ray && track.isValid() ? std::optional(ray->p2()) : std::nullopt;
}

std::optional<CellPos> MarksItem::handleAt(QPointF point) const
{
    for (const Handle &handle : handles()) {
        const QPointF outwards(static_cast<double>(handle.sides.x),
                               static_cast<double>(handle.sides.y));
        // It is a little larger than it looks, but takes nothing from the inside of its box.
        if (handle.square.adjusted(-2, -2, 2, 2).translated(outwards * 2).contains(point))
            return handle.sides;
    }
    return std::nullopt;
}

std::vector<MarksItem::Handle> MarksItem::handles() const
{
    constexpr double side = 7;
    const Camera &camera = contents().camera;
    std::vector<Handle> found;
    // They stand outside the box, so that even a tiny one can still be dragged by its inside.
    const auto add = [&](CellPos sides, QPointF point) {
        const QPointF outwards(static_cast<double>(sides.x), static_cast<double>(sides.y));
        const QPointF corner = point + (outwards - QPointF(1, 1)) * side / 2;
        if (camera.viewRect().adjusted(-side, -side, 0, 0).contains(corner))
            found.push_back({sides, {corner, QSizeF(side, side)}});
    };
    const auto addAround = [&](const QPolygonF &corners) {
        const QList<CellPos> sides{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
        for (qsizetype i = 0; i < 4; ++i) {
            const QLineF edge(corners[i], corners[(i + 1) % 4]);
            const CellPos both = sides[i] + sides[(i + 1) % 4];
            add(sides[i], edge.p1());
            if (edge.length() > 3 * side)
                add({both.x / 2, both.y / 2}, edge.center());
        }
    };
    for (const auto &[key, decoration] : contents().decorations) {
        for (const Decoration::Box &box : decoration.boxes) {
            if (box.hasHandles)
                addAround(camera.outlineOf(BigRect::from(box.box)));
        }
    }
    return found;
}

void MarksItem::draw(QPainter &painter, const Frame &frame)
{
    const Camera &camera = contents().camera;
    if (!frame.topology.isUnbounded())
        drawBox(painter, {frame.topology.area(), &Theme::edge});

    for (const auto &[key, decoration] : contents().decorations) {
        for (const Decoration::Line &line : decoration.lines)
            drawLine(painter, line);
        for (const Decoration::Box &box : decoration.boxes)
            drawBox(painter, box);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(markPen(contents().theme.selection, 1, false, camera.pixelRatio()));
    painter.setBrush(QColor(contents().theme.dead));
    for (const Handle &handle : handles())
        painter.drawRect(handle.square);
    QRegion labelled;
    for (const auto &[key, decoration] : contents().decorations) {
        for (const Decoration::Label &label : decoration.labels) {
            const QPointF point = camera.centreOf(label.at);
            if (camera.viewRect().contains(point))
                drawLabel(painter, label.text, point - QPointF(0, camera.blockSize() / 2 + 4),
                          labelled);
        }
    }
    if (const std::optional<QPointF> position = arrowPosition())
        drawArrow(painter, *position);
}

void MarksItem::drawLine(QPainter &painter, const Decoration::Line &line) const
{
    using Extent = Decoration::Line::Extent;
    const Camera &camera = contents().camera;
    const QPointF start = camera.centreOf(line.from) + camera.pixelsOf(line.shift);
    const CellPos step = line.to - line.from;
    const QPointF direction(static_cast<double>(step.x), static_cast<double>(step.y));
    const bool isSegment = line.extent == Extent::Segment;
    constexpr double endless = 1e100;
    const std::optional<QLineF> visible = clippedLine(
        {start,
         start + (isSegment ? camera.pixelsOf(direction) : camera.raster().pixelsOf(direction))},
        line.extent == Extent::Endless ? -endless : 0, isSegment ? 1 : endless, camera.viewRect());
    if (!visible)
        return;
    painter.setRenderHint(QPainter::Antialiasing, visible->dx() != 0 && visible->dy() != 0);
    painter.setPen(markPen(contents().theme.*line.colour, 1.5, line.isDashed, camera.pixelRatio()));
    painter.drawLine(*visible);
}

void MarksItem::drawBox(QPainter &painter, const Decoration::Box &box) const
{
    using Style = Decoration::Box::Style;
    const Camera &camera = contents().camera;
    QRectF rect = camera.rectOf(box.box);
    // However far out the view is, a box stays large enough to find.
    const double growX = std::max(0.0, 3 - rect.width()) / 2;
    const double growY = std::max(0.0, 3 - rect.height()) / 2;
    rect.adjust(-growX, -growY, growX, growY);
    const QRectF reach = camera.viewRect().adjusted(-4, -4, 4, 4);
    if (box.box.isEmpty() || !rect.intersects(reach))
        return;

    const QPen pen = markPen(contents().theme.*box.colour, box.style == Style::Bold ? 2 : 1,
                             box.style == Style::Dashed, camera.pixelRatio());
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.setRenderHint(QPainter::Antialiasing, box.style == Style::Ellipse);
    if (camera.raster().isHexagonal && growX == 0 && growY == 0)
        drawSlantedBox(painter, box);
    else if (box.style == Style::Ellipse)
        painter.drawEllipse(rect);
    else
        painter.drawRect(rect & reach);
}

void MarksItem::drawSlantedBox(QPainter &painter, const Decoration::Box &box) const
{
    const Camera &camera = contents().camera;
    painter.setRenderHint(QPainter::Antialiasing);
    if (box.box.area() == 1) {
        QPolygonF hexagon;
        for (const QPointF corner : {QPointF(-1, -2), QPointF(1, -1), QPointF(2, 1)})
            hexagon << camera.pixelsOf(corner / 3);
        for (int i = 0; i < 3; ++i)
            hexagon << -hexagon.at(i);
        painter.drawPolygon(hexagon.translated(camera.centreOf(box.box.topLeft())));
        return;
    }
    const QPolygonF corners = camera.outlineOf(BigRect::from(box.box));
    if (box.style == Decoration::Box::Style::Ellipse) {
        QTransform slant;
        QPainterPath circle;
        circle.addEllipse(0, 0, 1, 1);
        if (QTransform::squareToQuad(corners, slant))
            painter.drawPath(slant.map(circle));
        return;
    }
    for (qsizetype i = 0; i < corners.size(); ++i) {
        const QLineF side(corners[i], corners[(i + 1) % corners.size()]);
        if (const std::optional<QLineF> visible = clippedLine(side, 0, 1, camera.viewRect()))
            painter.drawLine(*visible);
    }
}

void MarksItem::drawArrow(QPainter &painter, QPointF position) const
{
    const Theme &theme = contents().theme;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(position);
    painter.rotate(-QLineF(contents().camera.middle(), position).angle());
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(theme.selection));
    painter.drawEllipse(QPointF(), arrowRadius, arrowRadius);
    painter.setPen(QPen(QColor(theme.dead), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(QLineF(-7, 0, 7, 0));
    painter.drawPolyline(QPolygonF({{1, -6}, {7, 0}, {1, 6}}));
    painter.restore();
}

void MarksItem::drawLabel(QPainter &painter, const QString &text, QPointF foot,
                          QRegion &labelled) const
{
    const QRectF view = contents().camera.viewRect().adjusted(4, 4, -4, -4);
    const QMarginsF padding(8, 3, 8, 3);
    constexpr int flags = Qt::AlignLeft | Qt::TextWordWrap;
    QRectF rect(foot, (painter.boundingRect(view - padding, flags, text) + padding).size()
                          + QSizeF(1, 0));
    rect.translate(-rect.width() / 2, -rect.height());
    rect.moveLeft(
        std::round(std::max(view.left(), std::min(rect.left(), view.right() - rect.width()))));
    rect.moveTop(
        std::round(std::max(view.top(), std::min(rect.top(), view.bottom() - rect.height()))));
    if (labelled.intersects(rect.toRect()))
        return;
    labelled += rect.toRect();

    const Theme &theme = contents().theme;
    QColor background(mixedColour(theme.dead, theme.alive, 14));
    background.setAlpha(240);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(mixedColour(theme.dead, theme.alive, 70)));
    painter.setBrush(background);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.setPen(QColor(theme.alive));
    painter.drawText(rect - padding, flags, text);
}

} // namespace lifewright
