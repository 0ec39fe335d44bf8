#include "labeltool.h"

#include "document/document.h"
#include "drawing/labeledits.h"

#include <cmath>

namespace lifewright {
namespace {

/// The keyboard's cursor has no pixels, so it takes a label by its very cell. Shift takes none.
std::optional<Label> labelUnder(const Document &document, const Pointer &pointer)
{
    const std::vector<Label> &labels = document.universe().annotations.labels.list();
    if (pointer.hasShift())
        return std::nullopt;
    if (pointer.label && *pointer.label < labels.size())
        return labels[*pointer.label];
    const auto found = std::ranges::find_if(labels, [&](const Label &label) {
        return label.at == pointer.cell || label.head == pointer.cell;
    });
    return found == labels.end() ? std::nullopt : std::optional(*found);
}

double cellDistance(CellPos a, CellPos b)
{
    return std::hypot(static_cast<double>((a - b).x), static_cast<double>((a - b).y));
}

void applyLabelChange(Document &document, const QString &name, const std::optional<Label> &before,
                      const std::optional<Label> &after)
{
    document.model().apply(changeLabel(name.toStdString(), before, after));
}

} // namespace

void LabelTool::hover(Document &document, const Pointer &pointer)
{
    const std::optional<Label> label = labelUnder(document, pointer);
    if (label && label->head)
        setHint(tr("Drag the arrow, or one of its ends, to move it. Ctrl+click removes it."));
    else if (label)
        setHint(tr("Click to rewrite the label, or drag to move it. Ctrl+click removes it."));
    else
        setHint({});
}

void LabelTool::press(Document &document, const Pointer &pointer)
{
    m_start = pointer.cell;
    m_held = labelUnder(document, pointer);
    setHint({});
}

Label LabelTool::draggedTo(const Pointer &pointer) const
{
    if (!m_held)
        return {.at = m_start, .head = pointer.cell};
    Label label = *m_held;
    const double endLength = cellDistance(label.at, label.head.value_or(label.at)) / 4;
    const bool holdsHead = label.head && cellDistance(m_start, *label.head) <= endLength;
    const bool holdsTail = label.head && cellDistance(m_start, label.at) <= endLength;
    if (!holdsHead)
        label.at = label.at + (pointer.cell - m_start);
    if (label.head && (holdsHead || !holdsTail))
        label.head = *label.head + (pointer.cell - m_start);
    return label;
}

void LabelTool::drag(Document & /*document*/, const Pointer &pointer)
{
    setDecoration(
        {.floatingLabels = pointer.cell == m_start ? Labels() : Labels({draggedTo(pointer)})});
}

void LabelTool::release(Document &document, const Pointer &pointer)
{
    setDecoration({});
    const bool isArrow = m_held && m_held->head;
    const QString removal = isArrow ? tr("Remove Arrow") : tr("Remove Label");
    if (pointer.cell != m_start) {
        const Label dragged = draggedTo(pointer);
        const QString move = isArrow ? tr("Move Arrow") : tr("Move Label");
        if (dragged.head == dragged.at)
            applyLabelChange(document, removal, m_held, std::nullopt);
        else if (editableArea.contains(dragged.box()))
            applyLabelChange(document, m_held ? move : tr("Draw Arrow"), m_held, dragged);
    } else if (pointer.hasControl()) {
        applyLabelChange(document, removal, m_held, std::nullopt);
    } else if (!isArrow) {
        emit textRequested(&document, m_held.value_or(Label{m_start}));
    }
}

void LabelTool::setText(Document &document, const Label &label, const QString &text)
{
    Label written = label;
    written.text = text.trimmed().toStdString();
    if (label.text.empty() && !written.text.empty())
        applyLabelChange(document, tr("Add Label"), std::nullopt, written);
    else if (!written.text.empty())
        applyLabelChange(document, tr("Rewrite Label"), label, written);
    else if (!label.text.empty())
        applyLabelChange(document, tr("Remove Label"), label, std::nullopt);
}

Qt::CursorShape LabelTool::cursorShape(const Document &document, const Pointer &pointer) const
{
    return labelUnder(document, pointer) ? Qt::SizeAllCursor : Qt::CrossCursor;
}

} // namespace lifewright
