#pragma once

#include "camera.h"
#include "decoration.h"
#include "labelpainter.h"

#include <QCoreApplication>
#include <QGraphicsItem>
#include <QImage>

#include <optional>

namespace lifewright {

class UniverseModel;

/// All that a canvas shows. The canvas changes it, and its items paint it.
struct CanvasContents
{
    UniverseModel *model = nullptr;
    Camera camera;
    Theme theme = Theme::of(ThemeKind::Light);
    bool showsGrid = true;
    bool showsLabels = true;
    /// With their keys, from the back to the front.
    std::vector<std::pair<QString, Decoration>> decorations;
};

/// An item that covers the view. The scene is the viewport, untransformed, because Qt's own
/// scrolling and scaling break down long before 2^62.
class CanvasItem : public QGraphicsItem
{
public:
    explicit CanvasItem(const CanvasContents &contents) : m_contents(contents) {}

    [[nodiscard]] QRectF boundingRect() const override { return {0, 0, 1 << 15, 1 << 15}; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) final;

protected:
    [[nodiscard]] const CanvasContents &contents() const { return m_contents; }
    /// The painter's origin is on a device pixel.
    virtual void draw(QPainter &painter, const Frame &frame) = 0;

private:
    const CanvasContents &m_contents;
};

/// The cells, the grid and the decorations' cells, as one image.
class CellsItem : public CanvasItem
{
public:
    using CanvasItem::CanvasItem;

    /// The image is otherwise kept from one paint to the next.
    void invalidate() { m_isOutdated = true; }

protected:
    void draw(QPainter &painter, const Frame &frame) override;

private:
    void compose(const Frame &frame);
    void tint(const Decoration::Cells &cells, const Raster &raster, const Frame &frame);

    QImage m_image;
    bool m_isOutdated = true;
};

/// The document's labels and arrows, and those that float.
class LabelsItem : public CanvasItem
{
public:
    using CanvasItem::CanvasItem;

    /// The index of the foremost of the document's that is drawn at `point`.
    [[nodiscard]] std::optional<std::size_t> labelAt(QPointF point) const;

protected:
    void draw(QPainter &painter, const Frame &frame) override;

private:
    struct Shown
    {
        std::vector<std::pair<std::size_t, ArrowShape>> arrows;
        std::vector<std::pair<std::size_t, TextPlate>> plates;
    };

    /// Those in view, with their indexes, from the front to the back.
    [[nodiscard]] Shown laidOut(const Labels &labels) const;
};

/// Lines and text over the cells: decorations, the grid's edge and the arrow to a lost pattern.
class MarksItem : public CanvasItem
{
    Q_DECLARE_TR_FUNCTIONS(MarksItem)

public:
    using CanvasItem::CanvasItem;

    static constexpr double arrowRadius = 16;

    /// The middle of the arrow, if the whole pattern is out of view.
    [[nodiscard]] std::optional<QPointF> arrowPosition() const;
    /// The sides that the handle at a point of the viewport moves.
    [[nodiscard]] std::optional<CellPos> handleAt(QPointF point) const;

protected:
    void draw(QPainter &painter, const Frame &frame) override;

private:
    struct Handle
    {
        /// Which sides it moves: -1 for the left or the top, 1 for the right or the bottom.
        CellPos sides;
        QRectF square;
    };

    /// Of every box that has them.
    [[nodiscard]] std::vector<Handle> handles() const;
    void drawLine(QPainter &painter, const Decoration::Line &line) const;
    void drawBox(QPainter &painter, const Decoration::Box &box) const;
    /// On hexagons, with the pen that is set.
    void drawSlantedBox(QPainter &painter, const Decoration::Box &box) const;
    void drawArrow(QPainter &painter, QPointF position) const;
    /// The middle of its lower edge lies at `foot`.
    /// It is left out if it would cover part of `labelled`, and otherwise added to that.
    void drawLabel(QPainter &painter, const QString &text, QPointF foot, QRegion &labelled) const;
};

} // namespace lifewright
