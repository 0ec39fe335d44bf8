#include "drawingtools.h"

#include "displaytext.h"
#include "document/document.h"
#include "drawing/shapes.h"
#include "topology/seams.h"

#include <QPointer>

namespace lifewright {
namespace {

/// Larger shapes are previewed as outlines and made in the background.
constexpr Coord maxPreviewedShape = 2048;
/// A longer move is a jump of the camera, not a stroke of the hand.
constexpr Coord maxStrokeStep = 20'000;

Coord longestSide(CellPos a, CellPos b)
{
    const CellRect box = CellRect::spanning(a, b);
    return std::max(box.width(), box.height());
}

/// During a run the user aims at the frame, which is ahead of the universe.
int shownState(const Document &document, CellPos cell)
{
    const Frame &frame = document.model().frame();
    if (document.model().isBusy() && frame.window.level == 0
        && frame.window.blocks().contains(cell)) {
        const CellPos index = cell - frame.window.origin;
        return document.model()
            .index(static_cast<int>(index.y), static_cast<int>(index.x))
            .data(UniverseModel::StateRole)
            .toInt();
    }
    const std::optional<CellPos> inGrid = wrapped(cell, document.universe().topology);
    return inGrid ? document.universe().cells.stateAt(*inGrid) : 0;
}

} // namespace

Pattern DrawingTool::withImages(const Pattern &cells) const
{
    return editableImages(cells, m_options.symmetry);
}

void DrawingTool::showPreview(Decoration decoration)
{
    ++m_previewNumber;
    setDecoration(std::move(decoration));
}

void DrawingTool::commit(Document &document, Edit edit)
{
    setHint({});
    document.model().apply(std::move(edit),
                           [tool = QPointer(this), number = m_previewNumber](bool) {
                               if (tool && tool->m_previewNumber == number)
                                   tool->setDecoration({});
                           });
}

CellRect StrokeTool::brushAt(CellPos cell) const
{
    const Coord width = m_kind == Kind::Eraser ? options().eraserSize : options().pencilSize;
    const Coord side = m_kind == Kind::Marker ? 1 : width;
    return CellRect::fromSize(cell - CellPos{side / 2, side / 2}, side, side);
}

void StrokeTool::hover(Document & /*document*/, const Pointer &pointer)
{
    setHint({});
    Decoration brush;
    for (const Transform &image : options().symmetry.transforms()) {
        if (pointer.level == 0)
            brush.boxes.push_back({image.map(brushAt(pointer.cell)), &Theme::selection});
    }
    // A stroke that waits for a run to pause stays on show.
    if (decoration().cells.empty())
        showPreview(std::move(brush));
}

void StrokeTool::press(Document &document, const Pointer &pointer)
{
    if (pointer.level > 0) {
        setHint(tr("Zoom in to draw single cells"));
        return;
    }
    const Universe &universe = document.universe();
    m_state = options().stateIn(universe.rule);
    if (m_kind == Kind::Marker) {
        const std::optional<CellPos> cell = wrapped(pointer.cell, universe.topology);
        const auto layer = Annotations::markLayers.at(options().markColour);
        m_removes = cell && (universe.annotations.*layer).isAlive(*cell);
    } else {
        m_removes = m_kind == Kind::Eraser || shownState(document, pointer.cell) == m_state;
    }
    m_stroke = {};
    m_last = pointer.cell;
    drag(document, pointer);
}

void StrokeTool::drag(Document & /*document*/, const Pointer &pointer)
{
    if (!m_last || pointer.level > 0)
        return;
    const CellPos from =
        longestSide(*m_last, pointer.cell) > maxStrokeStep ? pointer.cell : *m_last;
    m_last = pointer.cell;
    Progress progress;
    const CellRect brush = brushAt(pointer.cell);
    const Pattern step =
        dilated(*lineBetween(from, pointer.cell, progress), static_cast<int>(brush.width() / 2));
    m_stroke = m_stroke | withImages(step);

    const bool marks = m_kind == Kind::Marker;
    const ThemeColour colour = m_removes ? &Theme::dead : Theme::marks.at(options().markColour);
    showPreview({.cells = {marks || m_removes
                               ? Decoration::Cells{m_stroke, colour, marks ? 200 : 255}
                               : Decoration::Cells::inStates(CellStates::uniform(m_stroke, m_state),
                                                             &Theme::alive, 255)},
                 .boxes = {{brush, &Theme::selection}}});
}

Edit StrokeTool::finishedEdit() const
{
    if (m_kind == Kind::Marker)
        return setMarked((m_removes ? tr("Unmark Cells") : tr("Mark Cells")).toStdString(),
                         m_stroke, !m_removes, options().markColour);
    return paint((m_removes ? tr("Erase") : tr("Draw")).toStdString(), m_stroke,
                 m_removes ? 0 : m_state);
}

void StrokeTool::release(Document &document, const Pointer & /*pointer*/)
{
    if (std::exchange(m_last, std::nullopt))
        commit(document, finishedEdit());
}

void StrokeTool::leave()
{
    DrawingTool::leave();
    if (decoration().cells.empty())
        setDecoration({});
}

void StrokeTool::reset()
{
    m_last.reset();
    DrawingTool::reset();
}

Qt::CursorShape StrokeTool::cursorShape(const Document & /*document*/, const Pointer &pointer) const
{
    return pointer.level > 0 ? Qt::ForbiddenCursor : Qt::CrossCursor;
}

CellPos ShapeTool::endFor(const Pointer &pointer) const
{
    if (!pointer.hasShift())
        return pointer.cell;
    return m_kind == Kind::Line ? snappedToCompass(m_start, pointer.cell)
                                : snappedToSquare(m_start, pointer.cell);
}

QString ShapeTool::editName(bool erases) const
{
    if (m_kind == Kind::Line)
        return erases ? tr("Erase Line") : tr("Draw Line");
    if (m_kind == Kind::Rectangle)
        return erases ? tr("Erase Rectangle") : tr("Draw Rectangle");
    return erases ? tr("Erase Ellipse") : tr("Draw Ellipse");
}

void ShapeTool::press(Document &document, const Pointer &pointer)
{
    m_start = pointer.cell;
    drag(document, pointer);
}

void ShapeTool::drag(Document &document, const Pointer &pointer)
{
    const CellPos end = endFor(pointer);
    const CellRect box = CellRect::spanning(m_start, end);
    Decoration preview;
    if (longestSide(m_start, end) <= maxPreviewedShape) {
        Progress progress;
        const Pattern shape = *figureBetween(m_kind, m_start, end, options().fillsShapes, progress);
        const int state = options().stateIn(document.universe().rule);
        preview.cells = {
            pointer.hasControl()
                ? Decoration::Cells{withImages(shape), &Theme::deaths, 220}
                : Decoration::Cells::inStates(CellStates::uniform(withImages(shape), state),
                                              &Theme::piece, 220)};
    } else {
        using Style = Decoration::Box::Style;
        for (const Transform &image : options().symmetry.transforms()) {
            if (m_kind == Kind::Line)
                preview.lines.push_back({image.map(m_start), image.map(end), &Theme::piece});
            else
                preview.boxes.push_back({image.map(box), &Theme::piece,
                                         m_kind == Kind::Ellipse ? Style::Ellipse : Style::Solid});
        }
    }
    showPreview(std::move(preview));
    setHint(sizeText(box));
}

void ShapeTool::release(Document &document, const Pointer &pointer)
{
    const bool erases = pointer.hasControl();
    commit(document, paintFigure(editName(erases).toStdString(), m_kind, m_start, endFor(pointer),
                                 options().fillsShapes,
                                 erases ? 0 : options().stateIn(document.universe().rule),
                                 options().symmetry));
}

void FillTool::release(Document &document, const Pointer &pointer)
{
    commit(document, floodFill(tr("Flood Fill").toStdString(), pointer.cell,
                               options().stateIn(document.universe().rule), options().symmetry));
}

void StatePicker::hover(Document &document, const Pointer &pointer)
{
    setHint(pointer.level > 0
                ? tr("Zoom in to pick a state")
                : stateText(document.universe().rule, shownState(document, pointer.cell)));
}

void StatePicker::release(Document &document, const Pointer &pointer)
{
    if (const int state = pointer.level > 0 ? 0 : shownState(document, pointer.cell); state > 0) {
        m_toolbox.setOption(&ToolOptions::state, state);
        m_toolbox.returnToPrevious();
    }
}

} // namespace lifewright
