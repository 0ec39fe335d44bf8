#include "editor.h"

#include "document/document.h"
#include "selectionedits.h"

#include <QPointer>

namespace lifewright {
namespace {

constexpr std::int64_t maxTilesToTurnAtOnce = 256;

CellPos nearestEditable(CellPos cell)
{
    return {std::clamp(cell.x, editableArea.left, editableArea.right),
            std::clamp(cell.y, editableArea.top, editableArea.bottom)};
}

QString turnName(Orientation orientation)
{
    switch (orientation) {
    case Orientation::FlipLeftRight:
        return Editor::tr("Flip Left-Right");
    case Orientation::FlipTopBottom:
        return Editor::tr("Flip Top-Bottom");
    case Orientation::Clockwise:
        return Editor::tr("Rotate Clockwise");
    case Orientation::Anticlockwise:
        return Editor::tr("Rotate Anticlockwise");
    default:
        return Editor::tr("Turn Selection");
    }
}

} // namespace

Editor::Editor(Document &document, Toolbox &toolbox, Jobs &jobs)
    : m_document(document), m_toolbox(toolbox), m_turnJob(jobs)
{
    m_turnJob.setTitle(tr("Turning the piece"));
    connect(&toolbox, &Toolbox::currentChanged, this, [this] {
        cancelDrag();
        hover();
    });
    connect(&toolbox, &Toolbox::optionsChanged, this, &Editor::hover);
}

Qt::CursorShape Editor::cursorShape() const
{
    if (m_document.piece())
        return Qt::ArrowCursor;
    return m_toolbox.current().cursorShape(m_document, m_pointer.value_or(Pointer()));
}

void Editor::moveTo(const Pointer &pointer)
{
    Pointer editable = pointer;
    editable.cell = nearestEditable(pointer.cell);
    const std::optional<Pointer> previous = std::exchange(m_pointer, editable);
    if (previous == editable)
        return;
    if (m_dragTool) {
        m_dragTool->drag(m_document, editable);
    } else if (const std::optional<Piece> &piece = m_document.piece()) {
        // By the same step as the pointer, so that nudges are kept.
        movePieceTo(previous ? piece->at + (editable.cell - previous->cell) : editable.cell);
    }
    hover();
    emit pointerChanged();
}

void Editor::hover()
{
    if (m_pointer && !m_dragTool && !m_document.piece())
        m_toolbox.current().hover(m_document, *m_pointer);
}

void Editor::press()
{
    if (!m_pointer || m_dragTool)
        return;
    if (m_document.piece()) {
        placePiece(m_pointer->hasShift());
        return;
    }
    m_dragTool = &m_toolbox.current();
    m_dragTool->press(m_document, *m_pointer);
}

void Editor::release()
{
    if (Tool *tool = std::exchange(m_dragTool, nullptr); tool && m_pointer)
        tool->release(m_document, *m_pointer);
}

void Editor::leave()
{
    if (m_dragTool || !m_pointer)
        return;
    m_pointer.reset();
    m_toolbox.current().leave();
    emit pointerChanged();
}

void Editor::cancelDrag()
{
    if (Tool *tool = std::exchange(m_dragTool, nullptr)) {
        tool->cancel(m_document);
        tool->reset();
    }
}

void Editor::pickUpPiece(CellPos fallback)
{
    cancelDrag();
    m_toolbox.current().leave();
    m_turnJob.cancel();
    m_pendingTurn = Orientation::Identity;
    if (std::optional<Piece> piece = m_document.piece()) {
        piece->at = m_pointer ? m_pointer->cell : nearestEditable(fallback);
        piece->mode = m_toolbox.options().pasteMode;
        m_document.setPiece(std::move(piece));
    }
}

void Editor::movePieceTo(CellPos cell)
{
    std::optional<Piece> piece = m_document.piece();
    if (piece && piece->at != nearestEditable(cell)) {
        piece->at = nearestEditable(cell);
        m_document.setPiece(std::move(piece));
    }
}

void Editor::placePiece(bool keepsIt)
{
    const std::optional<Piece> piece = m_document.piece();
    if (!piece || m_turnJob.isRunning())
        return;
    if (!keepsIt)
        m_document.setPiece({});
    const QString name = piece->name.isEmpty() ? tr("Paste") : tr("Place %1").arg(piece->name);
    m_document.model().apply(
        lifewright::placePiece(name.toStdString(), *piece, m_toolbox.options().symmetry),
        [document = QPointer(&m_document), refused = *piece](bool succeeded) {
            // The user can mend the cause, such as the rule, and place it again.
            if (!succeeded && document && !document->piece())
                document->setPiece(refused);
        });
}

void Editor::nudge(CellPos step)
{
    const Selection selection = m_document.selection();
    const Transform shift{Orientation::Identity, step};
    if (const std::optional<Piece> &piece = m_document.piece())
        movePieceTo(piece->at + step);
    else if (!selection.isEmpty() && !isDragging())
        m_document.apply(moveSelected(tr("Move Selection").toStdString(), selection, shift),
                         transformed(selection, shift));
}

void Editor::turn(Orientation orientation)
{
    if (m_document.piece()) {
        m_pendingTurn = composed(m_pendingTurn, orientation);
        turnPiece();
        return;
    }
    cancelDrag();
    const Selection selection = m_document.selection();
    if (selection.isEmpty())
        return;
    const Transform transform = Transform::inPlace(selection.box, orientation);
    m_document.apply(moveSelected(turnName(orientation).toStdString(), selection, transform),
                     transformed(selection, transform));
}

void Editor::turnPiece()
{
    const std::optional<Piece> &piece = m_document.piece();
    if (!piece)
        return;
    const auto show = [this](Result<Piece> result) {
        m_pendingTurn = Orientation::Identity;
        if (const std::optional<Piece> &floating = m_document.piece(); floating && result) {
            result->at = floating->at;
            result->mode = floating->mode;
            m_document.setPiece(*std::move(result));
        }
    };
    if (piece->cells.tileCount() <= maxTilesToTurnAtOnce) {
        show(turned(*piece, m_pendingTurn));
        return;
    }
    m_turnJob.start([piece = *piece, turn = m_pendingTurn](
                        Progress &) -> Result<Piece> { return turned(piece, turn); },
                    show);
}

} // namespace lifewright
