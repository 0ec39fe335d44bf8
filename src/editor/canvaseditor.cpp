#include "canvaseditor.h"

#include "canvas/canvas.h"
#include "canvas/documentdecorations.h"
#include "document/workspace.h"

#include <QDropEvent>
#include <QKeyEvent>
#include <QMouseEvent>

namespace lifewright {
namespace {

constexpr Coord longArrowStep = 10;

bool isReturnKey(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace

CanvasEditor::CanvasEditor(Canvas &canvas, Document &document, Workspace &workspace,
                           Toolbox &toolbox)
    : m_canvas(canvas), m_document(document), m_workspace(workspace), m_toolbox(toolbox),
      m_editor(document, toolbox, workspace.jobs()), m_clipboard(document, workspace),
      m_cellCursor(canvas, m_editor), m_nextGeneration(document, workspace.jobs())
{
    canvas.setAcceptDrops(true);
    canvas.installEventFilter(this);
    canvas.viewport()->installEventFilter(this);
    m_edgeTimer.setInterval(16);
    connect(&m_edgeTimer, &QTimer::timeout, this, &CanvasEditor::scrollAtEdge);
    connect(&m_editor, &Editor::pointerChanged, this, &CanvasEditor::showPointer);
    connect(&m_nextGeneration, &NextGeneration::changed, this, [this] {
        m_canvas.setDecoration(
            QStringLiteral("next generation"),
            {.cells = {{m_nextGeneration.births(), &Theme::births, 255, Tint::Shape::Dot},
                       {m_nextGeneration.deaths(), &Theme::deaths, 255, Tint::Shape::Dot}},
             .depth = 11});
    });
    connect(&canvas, &Canvas::cameraChanged, this, [this] {
        m_nextGeneration.setView(m_canvas.camera().window());
        aimAtMouse();
    });
    connect(&workspace, &Workspace::currentChanged, this, &CanvasEditor::followCurrentDocument);
    followDocument();
    followToolbox();
}

CellPos CanvasEditor::middleCell() const
{
    return m_canvas.camera().cellAt(m_canvas.camera().middle());
}

std::optional<QPointF> CanvasEditor::zoomAnchor() const
{
    const std::optional<Pointer> &pointer = m_editor.pointer();
    return pointer && m_cellCursor.isShown() ? m_canvas.camera().centreOf(pointer->cell)
                                             : m_mousePoint;
}

void CanvasEditor::followCurrentDocument()
{
    // Axes that suit one pattern would be a trap in another.
    if (&m_workspace.current() == &m_document)
        m_toolbox.setOption(&ToolOptions::symmetry, m_symmetry);
    else
        releasePointer();
}

void CanvasEditor::followDocument()
{
    const auto showHighlight = [this] {
        m_canvas.setDecoration(
            QStringLiteral("highlight"),
            {.cells = {{m_document.highlight(), &Theme::highlight, 190}}, .depth = 10});
    };
    const auto showUnknownCells = [this] {
        m_canvas.setDecoration(
            QStringLiteral("unknown"),
            {.cells = {{m_document.unknownCells(), &Theme::guide, 60, Tint::Shape::Region}},
             .depth = 9});
    };
    connect(&m_document, &Document::selectionChanged, this, &CanvasEditor::showSelection);
    connect(&m_document, &Document::highlightChanged, this, showHighlight);
    connect(&m_document, &Document::unknownCellsChanged, this, showUnknownCells);
    connect(&m_document, &Document::pieceChanged, this, &CanvasEditor::showPiece);
    connect(&m_document, &Document::revealRequested, &m_canvas, &Canvas::reveal);
    connect(&m_document, &Document::pieceFloated, this, [this] {
        m_editor.pickUpPiece(middleCell());
        // A slow paste may end after the user has gone to another tab.
        if (&m_workspace.current() == &m_document)
            m_canvas.setFocus();
    });
    showSelection();
    showHighlight();
    showUnknownCells();
}

void CanvasEditor::followToolbox()
{
    connect(&m_toolbox, &Toolbox::optionsChanged, this, &CanvasEditor::showOptions);
    connect(&m_toolbox, &Toolbox::currentChanged, this, &CanvasEditor::showSelection);
    connect(&m_toolbox, &Toolbox::hintChanged, this, &CanvasEditor::showPointer);
    connect(&m_toolbox, &Toolbox::decorationChanged, this, [this] {
        const bool isCurrent = &m_workspace.current() == &m_document;
        m_canvas.setDecoration(QStringLiteral("tool"),
                               isCurrent ? m_toolbox.current().decoration() : Decoration());
    });
    showOptions();
}

void CanvasEditor::showOptions()
{
    const ToolOptions &options = m_toolbox.options();
    if (&m_workspace.current() == &m_document)
        m_symmetry = options.symmetry;
    m_canvas.setDecoration(QStringLiteral("symmetry"), symmetryDecoration(m_symmetry));
    m_nextGeneration.setEnabled(options.showsNextGeneration);
    showPiece();
}

void CanvasEditor::showSelection()
{
    m_canvas.setDecoration(
        QStringLiteral("selection"),
        selectionDecoration(m_document.selection(), m_toolbox.current().takesHandles()));
}

void CanvasEditor::showPiece()
{
    const std::optional<Piece> &piece = m_document.piece();
    m_canvas.setDecoration(QStringLiteral("piece"),
                           piece ? pieceDecoration(*piece, m_symmetry) : Decoration());
    showPointer();
}

void CanvasEditor::showPointer()
{
    const std::optional<Pointer> &pointer = m_editor.pointer();
    const bool isOnArrow =
        m_mousePoint && !m_editor.isDragging() && m_canvas.isOverArrow(*m_mousePoint);
    if (!m_canvas.isPanning())
        m_canvas.viewport()->setCursor(isOnArrow ? Qt::PointingHandCursor : m_editor.cursorShape());
    const Tool &tool = m_toolbox.current();
    if (isOnArrow)
        m_canvas.setHint(tr("Click to find the pattern"), {});
    else if (m_document.piece())
        m_canvas.setHint({}, tr("Shift+click places several"));
    else
        m_canvas.setHint(pointer ? tool.hint() : QString(), tool.purpose());
}

void CanvasEditor::releasePointer()
{
    m_mousePoint.reset();
    m_editor.cancelDrag();
    m_cellCursor.setShown(false);
    m_editor.leave();
    m_toolbox.current().reset();
}

bool CanvasEditor::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::ContextMenu) {
        // A menu would swallow the release that ends a drag.
        if (!m_editor.isDragging() && !m_canvas.isPanning())
            emit menuRequested(static_cast<QContextMenuEvent *>(event)->globalPos());
        return true;
    }
    if (watched != &m_canvas)
        return handleViewportEvent(*event);
    if (type == QEvent::ShortcutOverride || type == QEvent::KeyPress || type == QEvent::KeyRelease)
        return handleKey(*static_cast<QKeyEvent *>(event));
    // A dialog or another window has taken over, and will get the release that ends a drag.
    if (type == QEvent::FocusOut && m_cellCursor.isShown())
        m_cellCursor.endDrag();
    else if (type == QEvent::FocusOut)
        m_editor.release();
    return false;
}

bool CanvasEditor::handleViewportEvent(QEvent &event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        return handlePress(static_cast<QMouseEvent &>(event));
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease: {
        const auto &mouse = static_cast<QMouseEvent &>(event);
        if (m_document.piece())
            m_cellCursor.setShown(false);
        if (m_canvas.isPanning()) {
            // The cells move with the mouse, so it stays on the same one.
            m_mousePoint = mouse.position();
            return false;
        }
        trackMouse(mouse.position(), mouse.modifiers());
        if (event.type() == QEvent::MouseButtonRelease && mouse.button() == Qt::LeftButton) {
            m_editor.release();
            showPointer();
        }
        return false;
    }
    case QEvent::Leave:
        if (!m_editor.isDragging() || m_cellCursor.isShown())
            m_mousePoint.reset();
        if (!m_cellCursor.isShown())
            m_editor.leave();
        return false;
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop:
        return handleDrag(static_cast<QDropEvent &>(event));
    case QEvent::DragLeave:
        m_clipboard.cancelReading();
        m_document.setPiece({});
        return true;
    default:
        return false;
    }
}

bool CanvasEditor::handlePress(const QMouseEvent &event)
{
    if (event.button() != Qt::LeftButton || m_canvas.isPanning())
        return m_editor.isDragging() && !m_cellCursor.isShown();
    m_cellCursor.setShown(false);
    trackMouse(event.position(), event.modifiers());
    const bool places = m_document.piece().has_value();
    if (m_canvas.isOverArrow(event.position()) || (!places && m_toolbox.current().pans()))
        return false;
    // The second half of a double click that placed a piece must not draw on it.
    const bool followsPlacing = std::exchange(m_lastPressPlaced, places);
    if (places || !followsPlacing || event.type() != QEvent::MouseButtonDblClick)
        m_editor.press();
    return true;
}

void CanvasEditor::trackMouse(QPointF point, Qt::KeyboardModifiers modifiers)
{
    m_mousePoint = point;
    m_modifiers = modifiers;
    aimAtMouse();
    showPointer();
    if (m_editor.isDragging() && !m_cellCursor.isShown() && !m_edgeTimer.isActive())
        m_edgeTimer.start();
}

void CanvasEditor::aimAtMouse()
{
    const Camera &camera = m_canvas.camera();
    if (!m_mousePoint || m_cellCursor.isShown())
        return;
    const bool seeksLabel = m_toolbox.current().takesLabels() && !m_editor.isDragging();
    m_editor.moveTo({camera.cellAt(*m_mousePoint), m_modifiers, camera.window().level,
                     seeksLabel ? m_canvas.labelAt(*m_mousePoint) : std::nullopt,
                     m_editor.isDragging() ? std::nullopt : m_canvas.handleAt(*m_mousePoint)});
}

void CanvasEditor::scrollAtEdge()
{
    // Slightly inside, for a full-screen window that the mouse cannot leave.
    const QRectF still = m_canvas.camera().viewRect().adjusted(2, 2, -3, -3);
    if (!m_editor.isDragging() || !m_mousePoint || still.contains(*m_mousePoint)) {
        m_edgeTimer.stop();
        return;
    }
    const auto speed = [](double position, double low, double high) {
        const double beyond = position - std::clamp(position, low, std::max(low, high));
        return beyond == 0 ? 0 : std::clamp(beyond / 3 + (beyond < 0 ? -3 : 3), -60.0, 60.0);
    };
    m_canvas.panBy({speed(m_mousePoint->x(), still.left(), still.right()),
                    speed(m_mousePoint->y(), still.top(), still.bottom())});
}

bool CanvasEditor::handleKey(QKeyEvent &event)
{
    if (event.key() == Qt::Key_Shift || event.key() == Qt::Key_Control) {
        const bool isDown = event.type() != QEvent::KeyRelease;
        m_modifiers.setFlag(event.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier,
                            isDown);
        aimAtMouse();
        if (!isDown && event.key() == Qt::Key_Shift)
            m_cellCursor.endDrag();
        return false;
    }
    if (event.type() == QEvent::KeyRelease || !wantsKey(event))
        return false;
    event.accept();
    if (event.type() == QEvent::KeyPress)
        actOnKey(event);
    return true;
}

bool CanvasEditor::wantsKey(const QKeyEvent &event) const
{
    const bool hasPiece = m_document.piece().has_value();
    if (event.key() == Qt::Key_Escape)
        return m_editor.isDragging() || hasPiece || wantsEscape();
    if (event.modifiers().testFlag(Qt::AltModifier))
        return false;
    if (isReturnKey(event.key()))
        return hasPiece;
    return arrowKeyStep(event.key()) && (hasPiece || m_cellCursor.isShown());
}

/// Stopping a run or a job comes before putting away the cell cursor or the selection.
bool CanvasEditor::wantsEscape() const
{
    if (m_document.model().isBusy())
        return false;
    return m_cellCursor.isShown()
           || (!m_document.selection().isEmpty() && m_workspace.jobs().titled().isEmpty()
               && !(m_isEscapeNeeded && m_isEscapeNeeded()));
}

void CanvasEditor::actOnKey(const QKeyEvent &event)
{
    const bool hasShift = event.modifiers().testFlag(Qt::ShiftModifier);
    const bool hasControl = event.modifiers().testFlag(Qt::ControlModifier);
    if (const std::optional<CellPos> step = arrowKeyStep(event.key())) {
        const Coord length = hasControl || (hasShift && m_document.piece()) ? longArrowStep : 1;
        const CellPos offset{step->x * length, step->y * length};
        if (m_cellCursor.isShown())
            m_cellCursor.move(offset, hasShift && !m_document.piece());
        else
            nudgePiece(offset);
    } else if (isReturnKey(event.key())) {
        m_editor.placePiece(hasShift);
    } else if (m_editor.isDragging()) {
        m_editor.cancelDrag();
    } else if (m_document.piece()) {
        m_document.setPiece({});
    } else if (m_cellCursor.isShown()) {
        m_cellCursor.setShown(false);
    } else {
        m_document.setSelection({});
    }
}

void CanvasEditor::nudgePiece(CellPos step)
{
    m_editor.nudge(step);
    // The mouse would carry the piece along with the view.
    if (const std::optional<Piece> &piece = m_document.piece(); piece && !m_mousePoint)
        m_canvas.reveal(CellRect::spanning(piece->at, piece->at));
}

bool CanvasEditor::handleDrag(QDropEvent &event)
{
    if (!PatternClipboard::canRead(*event.mimeData())) {
        event.ignore();
        return true;
    }
    event.setDropAction(Qt::CopyAction);
    event.accept();
    if (event.type() == QEvent::DragEnter) {
        releasePointer();
        m_dropCell.reset();
        m_document.setPiece({});
        m_clipboard.read(*event.mimeData(), [this](Piece piece) {
            m_document.floatPiece(piece);
            if (m_dropCell) {
                piece.at = *m_dropCell;
                m_document.setPiece(piece);
                m_editor.placePiece(false);
            }
        });
    }
    trackMouse(event.position(), {});
    if (event.type() == QEvent::Drop) {
        m_dropCell = m_canvas.camera().cellAt(event.position());
        m_editor.placePiece(false);
    }
    return true;
}

} // namespace lifewright
