#include "selectiontools.h"

#include "displaytext.h"
#include "document/selectionjob.h"
#include "drawing/labeledits.h"
#include "drawing/shapes.h"
#include "selectionedits.h"
#include "topology/seams.h"

namespace lifewright {
namespace {

/// `end`, kept within one grid's size of `start`, so that no cell is selected twice.
CellPos withinOneGrid(CellPos start, CellPos end, const Topology &topology)
{
    const auto limited = [](Coord offset, Coord size) {
        return size == 0 ? offset : std::clamp(offset, 1 - size, size - 1);
    };
    const CellPos offset = end - start;
    if (topology.surface == Surface::Flat)
        return end;
    return start + CellPos{limited(offset.x, topology.width), limited(offset.y, topology.height)};
}

/// With Shift or Ctrl a drag adds or takes away, wherever it begins.
std::optional<CellPos> handleUnder(const Pointer &pointer)
{
    return pointer.hasShift() || pointer.hasControl() ? std::nullopt : pointer.handle;
}

} // namespace

bool MovingTool::isSelected(const Document &document, CellPos cell)
{
    return document.selection().placeOf(cell, document.universe().topology).has_value();
}

void MovingTool::beginMove(Document &document, const Pointer &pointer)
{
    m_grip = pointer.cell;
    m_pointer = pointer;
    m_selection = document.selection();
    m_lifted = {};
    m_liftedLabels = selectedLabels(document.universe(), m_selection);
    startOnSelection(m_liftJob, document, cellsOfSelection,
                     [this](const Universe &, const Result<CellStates> &cells) {
                         m_lifted = cells ? *cells : CellStates();
                         if (isMoving())
                             continueMove(m_pointer);
                     });
}

void MovingTool::continueMove(const Pointer &pointer)
{
    m_pointer = pointer;
    const CellPos offset = pointer.cell - m_grip.value_or(pointer.cell);
    Decoration preview;
    if (!pointer.hasControl())
        preview.cells.push_back({m_lifted.occupied(), &Theme::dead, 200});
    preview.cells.push_back(Decoration::Cells::inStates(m_lifted, &Theme::piece, 255, offset));
    preview.floatingLabels = translated(m_liftedLabels, offset);
    preview.boxes.push_back(
        {m_selection.box.translated(offset), &Theme::piece, Decoration::Box::Style::Dashed});
    setDecoration(offset == CellPos{} ? Decoration() : std::move(preview));
    const QString text = pointer.hasControl() ? tr("Copied by (%1, %2)") : tr("Moved by (%1, %2)");
    setHint(text.arg(countText(offset.x), countText(offset.y)));
}

void MovingTool::finishMove(Document &document)
{
    const Transform shift{Orientation::Identity, m_pointer.cell - m_grip.value_or(m_pointer.cell)};
    const bool copies = m_pointer.hasControl();
    const Selection selection = m_selection;
    MovingTool::reset();
    if (shift.offset != CellPos{}) {
        const QString name = copies ? tr("Duplicate Selection") : tr("Move Selection");
        document.apply(moveSelected(name.toStdString(), selection, shift, copies),
                       transformed(selection, shift));
    }
}

void MovingTool::reset()
{
    m_liftJob.cancel();
    m_grip.reset();
    m_selection = {};
    m_lifted = {};
    Tool::reset();
}

void SelectTool::press(Document &document, const Pointer &pointer)
{
    m_start = pointer;
    m_before = document.selection();
    m_path = {pointer.cell};
    m_handle = handleUnder(pointer);
    if (!m_handle && !pointer.hasShift() && isSelected(document, pointer.cell))
        beginMove(document, pointer);
}

void SelectTool::drag(Document &document, const Pointer &pointer)
{
    if (isMoving()) {
        continueMove(pointer);
        return;
    }
    if (m_handle) {
        resize(document, *m_handle, pointer.cell - m_start.cell);
        return;
    }
    const CellPos end = withinOneGrid(m_start.cell, pointer.cell, document.universe().topology);
    if (end == m_path.back())
        return;
    m_path.push_back(end);
    if (m_kind == Kind::Rectangle) {
        select(document, Pattern::filled(CellRect::spanning(m_start.cell, end)));
        return;
    }
    Decoration path = decoration();
    if (!path.lines.empty())
        path.lines.pop_back();
    path.lines.push_back({m_path[m_path.size() - 2], end, &Theme::selection});
    path.lines.push_back(
        {.from = end, .to = m_start.cell, .colour = &Theme::selection, .isDashed = true});
    setDecoration(std::move(path));
}

void SelectTool::release(Document &document, const Pointer & /*pointer*/)
{
    if (isMoving()) {
        finishMove(document);
        return;
    }
    if (m_handle) {
        reset();
        return;
    }
    const bool isClick = m_path.size() == 1;
    if (isClick && !m_start.hasShift() && !m_start.hasControl())
        document.setSelection({});
    else if (isClick || m_kind == Kind::Lasso)
        select(document, polygonThrough(m_path));
    reset();
}

void SelectTool::cancel(Document &document)
{
    document.setSelection(m_before);
}

void SelectTool::reset()
{
    m_handle.reset();
    MovingTool::reset();
}

void SelectTool::resize(Document &document, CellPos sides, CellPos offset) const
{
    const CellRect &box = m_before.box;
    const CellPos fixed{sides.x < 0 ? box.right : box.left, sides.y < 0 ? box.bottom : box.top};
    const CellPos held{sides.x < 0 ? box.left : box.right, sides.y < 0 ? box.top : box.bottom};
    const CellPos moved = held + CellPos{sides.x == 0 ? 0 : offset.x, sides.y == 0 ? 0 : offset.y};
    const CellPos end = withinOneGrid(fixed, moved, document.universe().topology);
    select(document, Pattern::filled(CellRect::spanning(fixed, end).intersected(editableArea)));
}

void SelectTool::select(Document &document, const Pattern &mask) const
{
    const Topology &topology = document.universe().topology;
    const Pattern chosen =
        topology.surface == Surface::Flat ? clipped(mask, topology.area()) : mask;
    if (m_start.hasShift())
        document.setSelection(Selection::of(m_before.mask | chosen));
    else if (m_start.hasControl() && !m_before.isEmpty())
        document.setSelection(Selection::of(m_before.mask - chosen));
    else
        document.setSelection(Selection::of(chosen));
}

Qt::CursorShape SelectTool::cursorShape(const Document &document, const Pointer &pointer) const
{
    if (const std::optional<CellPos> sides = m_handle ? m_handle : handleUnder(pointer)) {
        if (sides->x == 0 || sides->y == 0)
            return sides->x == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
        return sides->x == sides->y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    }
    return !pointer.hasShift() && isSelected(document, pointer.cell) ? Qt::SizeAllCursor
                                                                     : Qt::CrossCursor;
}

} // namespace lifewright
