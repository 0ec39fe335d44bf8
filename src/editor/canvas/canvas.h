#pragma once

#include "camera.h"
#include "decoration.h"
#include "zoomsteps.h"

#include <QGraphicsView>
#include <QPointer>

#include <memory>
#include <optional>

namespace lifewright {

class CellsItem;
class LabelsItem;
class MarksItem;
class UniverseModel;
struct CanvasContents;

/// What a canvas has to say, which a `HintLine` shows. All of it is plain text.
struct CanvasWords
{
    QString verdict;
    bool tellsOfDamage = false;
    /// The most pressing first.
    QStringList notes;
    QString toolPurpose;

    [[nodiscard]] bool hasNews() const { return !verdict.isEmpty() || !notes.isEmpty(); }
    friend bool operator==(const CanvasWords &, const CanvasWords &) = default;
};

/// Shows a model through a camera, and lets the user pan and zoom. It never changes a cell, so on
/// its own it is a read-only view; a `CanvasEditor` adds the editing.
///
/// It never waits for a frame: until the next one comes it shows the last, shifted or scaled.
class Canvas : public QGraphicsView
{
    Q_OBJECT

public:
    /// The canvas decides the window of `model`, which outlives it.
    explicit Canvas(UniverseModel &model, QWidget *parent = nullptr);
    ~Canvas() override;

    [[nodiscard]] const Theme &theme() const;
    void setTheme(const Theme &theme);
    void setShowsGrid(bool showsGrid);
    void setShowsLabels(bool showsLabels);
    /// The index of the label or arrow that is drawn at a point of the viewport.
    [[nodiscard]] std::optional<std::size_t> labelAt(QPointF point) const;
    /// The sides that the handle there moves: -1 for the left or the top, 1 for the others.
    [[nodiscard]] std::optional<CellPos> handleAt(QPointF point) const;

    [[nodiscard]] const Camera &camera() const;
    /// Takes the centre and the zoom; the size stays the viewport's, and the grid the rule's.
    /// Auto-fit is left as it is.
    void setCamera(const Camera &camera);
    /// The middle of a cell, in the viewport.
    [[nodiscard]] QPoint pointOf(CellPos cell) const;

    /// Shows the whole pattern, or the whole of a small bounded grid.
    void fit();
    [[nodiscard]] bool autoFits() const { return m_autoFits; }
    void setAutoFits(bool autoFits);

    /// The layout has moved the canvas's middle by `pixels`, and the cells should not go with it.
    void makeUpForShift(QPointF pixels);

    // These end auto-fit.
    void fit(const CellRect &area);
    /// Moves, and zooms out, only if `area` is not all in view.
    void reveal(const CellRect &area);
    void centreOnCell(CellPos cell) { centreOnCells({cell.x, cell.y, 1, 1}); }
    void centreOnCells(const BigRect &box);
    void panBy(QPointF pixels);
    /// About `anchor`, or the middle of the view.
    void zoomTo(int zoom, std::optional<QPointF> anchor = {});

    /// Replaces what was set under `key`. An empty decoration removes it.
    void setDecoration(const QString &key, Decoration decoration);
    [[nodiscard]] Decoration decoration(const QString &key) const;
    /// `text` is about what is under the pointer. Without it, or a verdict, `toolPurpose` is said.
    void setHint(const QString &text, const QString &toolPurpose);
    [[nodiscard]] QString hint() const { return m_hint; }
    /// The hint, and the verdict and captions of the decorations.
    [[nodiscard]] CanvasWords words() const;
    /// The middle of the arrow that shows while the pattern is out of view. A click on it fits.
    [[nodiscard]] std::optional<QPointF> arrowPosition() const;
    [[nodiscard]] bool isOverArrow(QPointF point) const;
    [[nodiscard]] bool isPanning() const { return m_panPoint.has_value(); }

signals:
    void cameraChanged();
    /// After `cameraChanged`.
    void zoomChanged();
    /// The user, or a command, moved the camera. Whatever was steering it should let go.
    void cameraMovedByUser();
    void autoFitChanged();
    void wordsChanged();

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void showFrame();
    void followUniverse();
    void setCameraByUser(const Camera &camera);
    void zoomBy(int steps, QPointF anchor);
    void endPan();
    void repaintCells();
    [[nodiscard]] std::optional<BigRect> boxToFit() const;

    std::unique_ptr<CanvasContents> m_contents;
    CellsItem *m_cells;
    LabelsItem *m_labels;
    MarksItem *m_marks;
    bool m_autoFits = false;
    /// Until the first paint the layout is still settling, so each new size fits again.
    bool m_fitsOnResize = true;
    Topology m_topology;
    std::optional<QPointF> m_panPoint;
    QCursor m_cursorBeforePan;
    ZoomSteps m_zoomSteps;
    QString m_hint;
    QString m_toolPurpose;
    /// A canvas that lies over this one, as a script's does, and speaks in its place.
    QPointer<Canvas> m_cover;
};

/// The step that an arrow key stands for; none for any other key.
[[nodiscard]] std::optional<CellPos> arrowKeyStep(int key);

} // namespace lifewright
