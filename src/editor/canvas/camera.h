#pragma once

#include "framepainter.h"

#include <QPointF>
#include <QPolygonF>
#include <QSize>
#include <QString>

namespace lifewright {

struct ViewPlace;

/// Which cells a view shows, and where. Positions are exact at any distance from the origin, and
/// a cell is a whole number of device pixels at any display scale. Points are in logical pixels.
class Camera
{
public:
    /// A cell is 2^zoom logical pixels wide.
    static constexpr int maxZoom = 6;
    static constexpr int minZoom = -maxTreeLevel;
    static constexpr int defaultZoom = 4;

    Camera() { derive(); }

    /// Keeps the centre where it is.
    void setViewport(QSize size, double pixelRatio);
    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] QSize deviceSize() const;
    [[nodiscard]] double pixelRatio() const { return m_pixelRatio; }

    /// Keeps the centre where it is.
    void setHexagonal(bool isHexagonal);

    [[nodiscard]] int zoom() const { return m_zoom; }
    /// "16:1" for 16 pixels a cell, "1:8" for 8 cells a pixel, "1:2^40" beyond.
    [[nodiscard]] QString zoomText() const;
    /// The centre and the zoom.
    [[nodiscard]] ViewPlace place() const;
    void setPlace(const ViewPlace &place);
    /// Keeps what is at `anchor` in its place. Stops early where blocks would outrun 64 bits.
    void zoomTo(int zoom, QPointF anchor);
    void zoomTo(int zoom) { zoomTo(zoom, middle()); }

    /// Moves the view, so the cells go the other way.
    void panBy(QPointF pixels);
    void centreOn(CellPos cell) { centreOn(BigRect{cell.x, cell.y, 1, 1}); }
    void centreOn(const BigRect &box);
    /// Centres `box` at the closest zoom, up to `closest`, that shows it whole with a margin.
    void fit(const BigRect &box, int closest = defaultZoom + 1);

    /// The blocks that cover the view. Their number does not change as the view pans.
    [[nodiscard]] const Window &window() const { return m_window; }
    /// Where those blocks lie, in device pixels.
    [[nodiscard]] const Raster &raster() const { return m_raster; }
    /// The side of one of them.
    [[nodiscard]] double blockSize() const { return m_raster.blockPixels / m_pixelRatio; }

    [[nodiscard]] QRectF viewRect() const { return {QPointF(), QSizeF(m_size)}; }
    [[nodiscard]] QPointF middle() const { return viewRect().center(); }
    /// The cell there, however far out it is.
    [[nodiscard]] BigRect middleCell() const;
    /// Zoomed out, the first cell of the block. Clamped to 64 bits.
    [[nodiscard]] CellPos cellAt(QPointF point) const;
    /// The top-left corner of a cell. It may be far outside the view.
    [[nodiscard]] QPointF pointOf(const BigInt &x, const BigInt &y) const;
    /// Its four corners. On hexagons they make a parallelogram, which `rectOf` encloses.
    [[nodiscard]] QPolygonF outlineOf(const BigRect &box) const;
    [[nodiscard]] QRectF rectOf(const BigRect &box) const { return outlineOf(box).boundingRect(); }
    [[nodiscard]] QRectF rectOf(const CellRect &box) const { return rectOf(BigRect::from(box)); }
    [[nodiscard]] QPointF centreOf(CellPos cell) const;
    /// The pixels that a step of so many cells covers.
    [[nodiscard]] QPointF pixelsOf(QPointF cells) const;

    friend bool operator==(const Camera &, const Camera &) = default;

private:
    /// A position, in 2^-16 of a cell.
    struct Exact
    {
        BigInt x;
        BigInt y;
        friend bool operator==(const Exact &, const Exact &) = default;
    };

    [[nodiscard]] Exact exactOffset(QPointF pixels) const;
    [[nodiscard]] static BigInt reachAt(int zoom);
    void derive();

    QSize m_size{640, 480};
    double m_pixelRatio = 1;
    int m_zoom = defaultZoom;
    Exact m_centre;
    Window m_window;
    Raster m_raster;
};

} // namespace lifewright
