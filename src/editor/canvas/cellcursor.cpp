#include "cellcursor.h"

#include "canvas.h"
#include "editor.h"

namespace lifewright {

CellCursor::CellCursor(Canvas &canvas, Editor &editor) : m_canvas(canvas), m_editor(editor)
{
    connect(&canvas, &Canvas::cameraChanged, this, &CellCursor::followCamera);
}

/// Without a mouse, moving the view is the quick way to take the cursor somewhere far.
void CellCursor::followCamera()
{
    const Camera &camera = m_canvas.camera();
    if (m_cell && !camera.viewRect().contains(camera.centreOf(*m_cell))
        && editableArea.contains(camera.cellAt(camera.middle())))
        goTo(camera.cellAt(camera.middle()));
}

void CellCursor::setShown(bool isShown)
{
    if (isShown == m_cell.has_value())
        return;
    if (isShown) {
        const std::optional<Pointer> &mouse = m_editor.pointer();
        goTo(mouse ? mouse->cell : m_canvas.camera().cellAt(m_canvas.camera().middle()));
    } else {
        m_cell.reset();
        m_editor.cancelDrag();
        m_editor.leave();
        m_canvas.setDecoration(QStringLiteral("cell cursor"), {});
        m_canvas.setAccessibleDescription({});
    }
    emit shownChanged();
}

void CellCursor::move(CellPos step, bool drags)
{
    if (!m_cell)
        return;
    if (drags && !m_editor.isDragging()) {
        m_isLatched = false;
        m_editor.press();
    } else if (!drags) {
        endDrag();
    }
    const Coord stride = Coord{1} << std::min(m_canvas.camera().window().level, 56);
    goTo(m_cell.value_or(CellPos()) + CellPos{step.x * stride, step.y * stride});
}

void CellCursor::endDrag()
{
    if (m_cell && !m_isLatched)
        m_editor.release();
}

void CellCursor::click()
{
    setShown(true);
    goTo(m_cell.value_or(CellPos()));
    m_editor.press();
    m_editor.release();
}

void CellCursor::toggleHold()
{
    setShown(true);
    goTo(m_cell.value_or(CellPos()));
    m_isLatched = !m_editor.isDragging();
    if (m_isLatched)
        m_editor.press();
    else
        m_editor.release();
}

void CellCursor::goTo(CellPos cell)
{
    m_cell = cell;
    m_editor.moveTo({cell, {}, m_canvas.camera().window().level});
    m_cell = m_editor.pointer().value_or(Pointer()).cell;
    showAt(*m_cell);
}

void CellCursor::showAt(CellPos cell)
{
    const Camera &camera = m_canvas.camera();
    const QRectF comfortable = camera.viewRect().adjusted(40, 40, -40, -40);
    const QPointF point = camera.centreOf(cell);
    if (!camera.viewRect().contains(point) || !comfortable.isValid()) {
        m_canvas.centreOnCell(cell);
    } else if (!comfortable.contains(point)) {
        m_canvas.panBy(point
                       - QPointF(std::clamp(point.x(), comfortable.left(), comfortable.right()),
                                 std::clamp(point.y(), comfortable.top(), comfortable.bottom())));
    }
    m_canvas.setDecoration(
        QStringLiteral("cell cursor"),
        {.boxes = {{CellRect::spanning(cell, cell), &Theme::piece, Decoration::Box::Style::Bold}},
         .caption = tr("Arrows move, D uses the tool, Shift+arrows drag it, Esc leaves"),
         .depth = 19});
    m_canvas.setAccessibleDescription(tr("Cell cursor at %1, %2").arg(cell.x).arg(cell.y));
}

} // namespace lifewright
