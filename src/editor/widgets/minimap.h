#pragma once

#include "canvas/camera.h"
#include "job.h"

#include <QDeadlineTimer>
#include <QImage>
#include <QWidget>

namespace lifewright {

class Canvas;
class Toolbox;
class UniverseModel;
class Workspace;

/// The whole pattern, or the whole of a bounded grid, in a corner of a canvas that shows only part
/// of it. A frame marks the view, and a click or a drag moves that.
class Minimap : public QWidget
{
    Q_OBJECT

public:
    Minimap(Canvas &canvas, UniverseModel &model, Workspace &workspace, const Toolbox &toolbox);

    /// Where the map shows what. It belongs to the picture, which may be a moment old.
    [[nodiscard]] const Camera &camera() const { return m_map.camera; }
    [[nodiscard]] bool isUpToDate() const { return !m_isOutdated && !m_job.isRunning(); }
    /// The part of the map that the canvas shows.
    [[nodiscard]] QRectF viewFrame() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    struct Map
    {
        Camera camera;
        QImage picture;
        /// The pattern's box, or the grid.
        BigRect area;
    };

    void followView();
    void followRun();
    void outdate();
    void refresh();
    void sample(const Universe &universe);

    Canvas &m_canvas;
    UniverseModel &m_model;
    const Workspace &m_workspace;
    const Toolbox &m_toolbox;
    Job m_job;
    Map m_map;
    bool m_isOutdated = true;
    bool m_isDragging = false;
    BigInt m_generation;
    QDeadlineTimer m_rest;
};

} // namespace lifewright
