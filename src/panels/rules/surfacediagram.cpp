#include "surfacediagram.h"

#include "topology/seams.h"

#include <QPainter>

#include <cmath>

namespace lifewright {
namespace {

constexpr Coord miniatureSide = 16;

QRectF diagramRect(const CellRect &rect)
{
    return {static_cast<double>(rect.left), static_cast<double>(rect.top),
            static_cast<double>(rect.width()), static_cast<double>(rect.height())};
}

/// An F looks different in each of the eight orientations.
void paintCopyOfLetter(QPainter &painter, const Transform &fromGrid, const QColor &colour)
{
    for (const CellRect &stroke :
         {CellRect{-2, -4, -2, 3}, CellRect{-1, -4, 2, -4}, CellRect{-1, -1, 1, -1}})
        painter.fillRect(diagramRect(fromGrid.map(stroke)), colour);
}

void paintJoinedEdge(QPainter &painter, const QLineF &edge, const QColor &colour, int arrows)
{
    painter.setPen(QPen(colour, 0.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(edge);
    const QPointF forward = (edge.p2() - edge.p1()) / edge.length();
    const QPointF sideways(forward.y(), -forward.x());
    for (int arrow = 0; arrow < arrows; ++arrow) {
        const QPointF tip = edge.center() + forward * (1.3 * arrow);
        painter.drawPolyline(QPolygonF{tip - forward + sideways, tip, tip - forward - sideways});
    }
}

void paintGridEdges(QPainter &painter, const Topology &topology, const QRectF &grid,
                    const QPalette &palette)
{
    const auto reversedIf = [](bool twisted, const QLineF &line) {
        return twisted ? QLineF(line.p2(), line.p1()) : line;
    };
    const auto isTwisted = [&topology](EdgePair pair) {
        return topology.surface == Surface::CrossSurface
               || (topology.surface == Surface::KleinBottle && topology.specialEdges == pair);
    };
    const QLineF top(grid.topLeft(), grid.topRight());
    const QLineF left(grid.topLeft(), grid.bottomLeft());
    const QLineF bottom =
        reversedIf(isTwisted(EdgePair::TopAndBottom), {grid.bottomLeft(), grid.bottomRight()});
    const QLineF right =
        reversedIf(isTwisted(EdgePair::LeftAndRight), {grid.topRight(), grid.bottomRight()});
    const bool isSphere = topology.surface == Surface::Sphere;

    const auto paintPair = [&](const QLineF &a, const QLineF &b, const QColor &colour, int arrows) {
        const bool isDead = topology.surface == Surface::Flat;
        for (const QLineF &edge : {a, b})
            paintJoinedEdge(painter, edge, isDead ? palette.text().color() : colour,
                            isDead ? 0 : arrows);
    };
    // Blue and orange tell apart under every common colour blindness, on light and on dark.
    if (topology.height != 0)
        paintPair(top, isSphere ? left : bottom, QColor(0x2f, 0x8f, 0xe0), 1);
    if (topology.width != 0)
        paintPair(isSphere ? bottom : left, right, QColor(0xe0, 0x7b, 0x10), 2);
}

} // namespace

void SurfaceDiagram::setTopology(const Topology &topology)
{
    const auto scaledSide = [&topology](Coord side) -> Coord {
        if (side == 0 || !topology.isFinite())
            return side == 0 ? 0 : miniatureSide;
        const Coord longest = std::max(topology.width, topology.height);
        return std::max<Coord>(10, miniatureSide / 2 * side / longest * 2);
    };
    m_miniature = topology;
    m_miniature.width = scaledSide(topology.width);
    m_miniature.height = scaledSide(topology.height);
    if (topology.shift != 0) {
        const bool inRows = topology.specialEdges == EdgePair::TopAndBottom;
        const Coord side = inRows ? m_miniature.width : m_miniature.height;
        const Coord share = topology.shift * side / (inRows ? topology.width : topology.height);
        m_miniature.shift = std::clamp<Coord>(share, 1, side - 1);
    }
    setToolTip(tr("The F stands for a pattern. Where edges are joined, the faint copies show how\n"
                  "it appears from across them."));
    update();
}

void SurfaceDiagram::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const double scale = std::max(1.0, std::floor(std::min(width(), height()) / 43.0));
    painter.translate(rect().center());
    painter.scale(scale, scale);
    const Coord across = std::lround(width() / scale / 2);
    const Coord down = std::lround(height() / scale / 2);
    const CellRect shown{-across - 1, -down - 1, across, down};

    QColor faint = palette().text().color();
    faint.setAlpha(60);
    painter.setPen(QPen(faint, 0));
    for (const Patch &patch : patchesOf(shown, m_miniature)) {
        painter.drawRect(diagramRect(patch.area));
        paintCopyOfLetter(painter, patch.toGrid.inverted(), faint);
    }
    const CellRect grid = m_miniature.area().intersected(shown);
    painter.fillRect(diagramRect(grid), palette().base());
    // With no edges to draw, the letter alone would not read as a pattern on a grid.
    const Coord lines = m_miniature.isUnbounded() ? std::max(across, down) / 4 + 1 : 0;
    for (Coord line = -lines; line < lines; ++line) {
        const auto at = static_cast<double>(4 * line + 2);
        const QRectF all = diagramRect(shown);
        painter.drawLine(QLineF(at, all.top(), at, all.bottom()));
        painter.drawLine(QLineF(all.left(), at, all.right(), at));
    }
    paintCopyOfLetter(painter, {}, palette().text().color());
    painter.setRenderHint(QPainter::Antialiasing);
    paintGridEdges(painter, m_miniature, diagramRect(grid), palette());
}

} // namespace lifewright
