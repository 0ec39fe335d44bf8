#include "camera.h"

#include "project/project.h"

#include <cmath>

namespace lifewright {
namespace {

constexpr int subcellBits = 16;

int levelAt(int zoom)
{
    return std::max(0, -zoom);
}

int blockPixelsAt(int zoom, double pixelRatio)
{
    return std::max(1, static_cast<int>(std::lround(std::ldexp(pixelRatio, std::max(0, zoom)))));
}

BigInt magnitudeOf(const BigInt &value)
{
    return value < 0 ? -value : value;
}

} // namespace

void Camera::setViewport(QSize size, double pixelRatio)
{
    m_size = size.expandedTo({1, 1});
    m_pixelRatio = pixelRatio;
    derive();
}

void Camera::setHexagonal(bool isHexagonal)
{
    m_raster.isHexagonal = isHexagonal;
    derive();
}

QSize Camera::deviceSize() const
{
    return {static_cast<int>(std::ceil(m_size.width() * m_pixelRatio)),
            static_cast<int>(std::ceil(m_size.height() * m_pixelRatio))};
}

QString Camera::zoomText() const
{
    if (m_zoom >= 0)
        return QStringLiteral("%1:1").arg(1 << m_zoom);
    return m_zoom >= -12 ? QStringLiteral("1:%1").arg(1 << -m_zoom)
                         : QStringLiteral("1:2^%1").arg(-m_zoom);
}

void Camera::zoomTo(int zoom, QPointF anchor)
{
    const Exact before = exactOffset(anchor - middle());
    const Exact fixed{m_centre.x + before.x, m_centre.y + before.y};
    const BigInt distance = std::max(magnitudeOf(fixed.x), magnitudeOf(fixed.y));
    zoom = std::clamp(zoom, minZoom, maxZoom);
    while (zoom > m_zoom && levelAt(zoom) < levelAt(m_zoom) && distance > reachAt(zoom))
        --zoom;
    m_zoom = zoom;
    const Exact after = exactOffset(anchor - middle());
    m_centre = {fixed.x - after.x, fixed.y - after.y};
    derive();
}

ViewPlace Camera::place() const
{
    return {m_centre.x, m_centre.y, m_zoom};
}

void Camera::setPlace(const ViewPlace &place)
{
    m_centre = {place.x, place.y};
    m_zoom = std::clamp(place.zoom, minZoom, maxZoom);
    derive();
}

void Camera::panBy(QPointF pixels)
{
    const Exact offset = exactOffset(pixels);
    m_centre = {m_centre.x + offset.x, m_centre.y + offset.y};
    derive();
}

void Camera::centreOn(const BigRect &box)
{
    m_centre = {(box.x + box.x + box.width) << (subcellBits - 1), (box.y + box.y + box.height)
                                                                      << (subcellBits - 1)};
    const BigInt distance = std::max(magnitudeOf(m_centre.x), magnitudeOf(m_centre.y));
    while (m_zoom > minZoom && distance > reachAt(m_zoom))
        --m_zoom;
    derive();
}

void Camera::fit(const BigRect &box, int closest)
{
    const QSize room = deviceSize() * 0.94;
    // Each row of hexagons lies half of one further out, and 7/6 is just over their width.
    const BigInt width = m_raster.isHexagonal ? (box.width * 2 + box.height) * 7 / 12 : box.width;
    const auto fits = [&](int zoom) {
        const int side = blockPixelsAt(zoom, m_pixelRatio);
        return width * side <= BigInt(room.width()) << levelAt(zoom)
               && box.height * side <= BigInt(room.height()) << levelAt(zoom);
    };
    m_zoom = std::clamp(closest, minZoom, maxZoom);
    while (m_zoom > minZoom && !fits(m_zoom))
        --m_zoom;
    centreOn(box);
}

BigRect Camera::middleCell() const
{
    return {m_centre.x >> subcellBits, m_centre.y >> subcellBits, 1, 1};
}

CellPos Camera::cellAt(QPointF point) const
{
    const QPoint block = m_raster.blockAt(point * m_pixelRatio);
    const auto cell = [this](Coord origin, int index) {
        return ((BigInt(origin) + index) << m_window.level).clamped();
    };
    return {cell(m_window.origin.x, block.x()), cell(m_window.origin.y, block.y())};
}

QPointF Camera::pointOf(const BigInt &x, const BigInt &y) const
{
    const auto blocks = [this](const BigInt &cell, Coord origin) {
        // Subtracted exactly first, since a double cannot tell neighbours apart out at 2^62.
        const BigInt offset = cell - (BigInt(origin) << m_window.level);
        const double fine = ((offset << subcellBits) >> m_window.level).toDouble();
        return std::clamp(std::ldexp(fine, -subcellBits), -1e100, 1e100);
    };
    return m_raster.pointOf({blocks(x, m_window.origin.x), blocks(y, m_window.origin.y)})
           / m_pixelRatio;
}

QPolygonF Camera::outlineOf(const BigRect &box) const
{
    // A rectangle is stored as a corner and a size, so a far corner would swallow the near one.
    const auto nearby = [this](const BigInt &x, const BigInt &y) {
        const BigInt reach = BigInt(1'000'000'000 / m_raster.blockPixels) << m_window.level;
        const auto limited = [&](const BigInt &cell, Coord origin) {
            const BigInt first = BigInt(origin) << m_window.level;
            return std::clamp(cell, first - reach, first + reach);
        };
        return pointOf(limited(x, m_window.origin.x), limited(y, m_window.origin.y));
    };
    const BigInt right = box.x + box.width;
    const BigInt bottom = box.y + box.height;
    return QPolygonF(
        {nearby(box.x, box.y), nearby(right, box.y), nearby(right, bottom), nearby(box.x, bottom)});
}

QPointF Camera::centreOf(CellPos cell) const
{
    return pointOf(cell.x, cell.y) + pixelsOf({0.5, 0.5});
}

QPointF Camera::pixelsOf(QPointF cells) const
{
    return m_raster.pixelsOf(cells) * std::ldexp(1 / m_pixelRatio, -m_window.level);
}

Camera::Exact Camera::exactOffset(QPointF pixels) const
{
    const Raster zoomed{blockPixelsAt(m_zoom, m_pixelRatio), false, {}, m_raster.isHexagonal};
    const QPointF fine = zoomed.blocksOf(pixels * std::ldexp(m_pixelRatio, subcellBits));
    return {BigInt(std::llround(fine.x())) << levelAt(m_zoom), BigInt(std::llround(fine.y()))
                                                                   << levelAt(m_zoom)};
}

/// How far from the origin the centre can be while every block in view has 64-bit coordinates.
BigInt Camera::reachAt(int zoom)
{
    constexpr Coord blocks = std::numeric_limits<Coord>::max() - (Coord{1} << 20);
    return BigInt(blocks) << (subcellBits + levelAt(zoom));
}

void Camera::derive()
{
    const BigInt reach = reachAt(m_zoom);
    m_centre = {std::clamp(m_centre.x, -reach, reach), std::clamp(m_centre.y, -reach, reach)};

    const int level = levelAt(m_zoom);
    const int side = blockPixelsAt(m_zoom, m_pixelRatio);
    const auto place = [&](const BigInt &centre, int pixels, Coord &origin) {
        const BigInt firstPixel =
            ((((centre * side) >> (subcellBits + level - 1)) + 1) >> 1) - pixels / 2;
        const int hidden = static_cast<int>(((firstPixel % side).clamped() + side) % side);
        origin = ((firstPixel - hidden) / side).clamped();
        return -hidden;
    };
    // A view of hexagons is a parallelogram of cells, so it takes the window of a larger view.
    const QSize view = deviceSize();
    const QSize pixels =
        m_raster.isHexagonal
            ? QSize(static_cast<int>(view.width() / Raster::hexagonWidth) + view.height() / 2,
                    view.height())
                  + QSize(2, 2) * (side + 2)
            : view;
    const auto count = [side](int length) { return (length + 2 * side - 2) / side; };
    m_window = {{}, count(pixels.width()), count(pixels.height()), level};
    m_raster.blockPixels = side;
    m_raster.corner = {place(m_centre.x, pixels.width(), m_window.origin.x),
                       place(m_centre.y, pixels.height(), m_window.origin.y)};
    if (m_raster.isHexagonal) {
        const QPoint fromMiddle = m_raster.corner - QPoint(pixels.width() / 2, pixels.height() / 2);
        m_raster.corner = QPoint(view.width() / 2, view.height() / 2)
                          + m_raster.pixelsOf(QPointF(fromMiddle) / side).toPoint();
    }
}

} // namespace lifewright
