#pragma once

#include "canvas/cellcursor.h"
#include "canvas/nextgeneration.h"
#include "editor.h"
#include "patternclipboard.h"

#include <QPointF>
#include <QTimer>

class QDropEvent;
class QKeyEvent;
class QMouseEvent;

namespace lifewright {

class Canvas;

/// Makes a canvas edit a document. It turns mouse, key and drop events into calls of an `Editor`,
/// and shows the selection, the piece, the highlight and the tool's preview.
class CanvasEditor : public QObject
{
    Q_OBJECT

public:
    CanvasEditor(Canvas &canvas, Document &document, Workspace &workspace, Toolbox &toolbox);

    [[nodiscard]] Editor &editor() { return m_editor; }
    [[nodiscard]] const Editor &editor() const { return m_editor; }
    [[nodiscard]] PatternClipboard &clipboard() { return m_clipboard; }
    [[nodiscard]] CellCursor &cellCursor() { return m_cellCursor; }
    /// The cell in the middle of the view.
    [[nodiscard]] CellPos middleCell() const;
    /// What a zoom key keeps in place: the cell cursor, or else the mouse if it is over the canvas.
    [[nodiscard]] std::optional<QPointF> zoomAnchor() const;
    /// While `isNeeded` says so, Esc leaves the selection alone and goes on to the window.
    void spareEscape(std::function<bool()> isNeeded) { m_isEscapeNeeded = std::move(isNeeded); }

signals:
    void menuRequested(QPoint globalPoint);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void followDocument();
    void followToolbox();
    void showOptions();
    void showSelection();
    void showPiece();
    void showPointer();
    void releasePointer();
    void followCurrentDocument();

    bool handleViewportEvent(QEvent &event);
    bool handlePress(const QMouseEvent &event);
    bool handleKey(QKeyEvent &event);
    [[nodiscard]] bool wantsKey(const QKeyEvent &event) const;
    [[nodiscard]] bool wantsEscape() const;
    void actOnKey(const QKeyEvent &event);
    void nudgePiece(CellPos step);
    bool handleDrag(QDropEvent &event);
    void trackMouse(QPointF point, Qt::KeyboardModifiers modifiers);
    void aimAtMouse();
    void scrollAtEdge();

    Canvas &m_canvas;
    Document &m_document;
    Workspace &m_workspace;
    Toolbox &m_toolbox;
    Editor m_editor;
    PatternClipboard m_clipboard;
    CellCursor m_cellCursor;
    NextGeneration m_nextGeneration;
    QTimer m_edgeTimer;
    std::function<bool()> m_isEscapeNeeded;
    std::optional<QPointF> m_mousePoint;
    Qt::KeyboardModifiers m_modifiers;
    /// This document's, kept while another tab is current.
    Symmetry m_symmetry;
    bool m_lastPressPlaced = false;
    /// Set when a drag is dropped before its pattern has been read.
    std::optional<CellPos> m_dropCell;
};

} // namespace lifewright
