#pragma once

#include "canvas/decoration.h"

#include <QObject>

namespace lifewright {

class Document;

/// Where the mouse or the keyboard's cell cursor is.
struct Pointer
{
    /// On the unrolled plane, and within the editable area.
    CellPos cell;
    Qt::KeyboardModifiers modifiers;
    /// A pixel covers 2^level cells each way.
    int level = 0;
    /// The index of the label or arrow under the mouse, for a tool that `takesLabels`.
    std::optional<std::size_t> label;
    /// The sides that the selection's handle under the mouse moves, as `Canvas::handleAt` has them.
    std::optional<CellPos> handle;

    [[nodiscard]] bool hasShift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    [[nodiscard]] bool hasControl() const { return modifiers.testFlag(Qt::ControlModifier); }

    friend bool operator==(const Pointer &, const Pointer &) = default;
};

/// What a click or a drag does. A tool speaks in cells and changes a document through its model,
/// so it needs no window. One instance serves every tab.
///
/// A gesture is `press`, any number of `drag`s, then `release` or `cancel`.
class Tool : public QObject
{
    Q_OBJECT

public:
    /// The pointer is on another cell, with no button down.
    virtual void hover(Document & /*document*/, const Pointer & /*pointer*/) {}
    virtual void press(Document & /*document*/, const Pointer & /*pointer*/) {}
    virtual void drag(Document & /*document*/, const Pointer & /*pointer*/) {}
    /// `drag` has already been told of this position.
    virtual void release(Document & /*document*/, const Pointer & /*pointer*/) {}
    /// Escape ended the gesture. `reset` follows.
    virtual void cancel(Document & /*document*/) {}
    /// The pointer has left the canvas.
    virtual void leave() { setHint({}); }
    /// Another tool or tab takes over: drop jobs, and anything that refers to the document.
    virtual void reset();

    [[nodiscard]] virtual Qt::CursorShape cursorShape(const Document & /*document*/,
                                                      const Pointer & /*pointer*/) const
    {
        return Qt::CrossCursor;
    }
    /// Whether a drag moves the view instead.
    [[nodiscard]] virtual bool pans() const { return false; }
    [[nodiscard]] virtual bool takesLabels() const { return false; }
    /// Whether a rectangular selection shows handles for it to drag.
    [[nodiscard]] virtual bool takesHandles() const { return false; }

    /// What it is for, which the hint line says when it has nothing else to.
    [[nodiscard]] const QString &purpose() const { return m_purpose; }
    void setPurpose(const QString &text) { m_purpose = text; }

    [[nodiscard]] const Decoration &decoration() const { return m_decoration; }
    [[nodiscard]] const QString &hint() const { return m_hint; }

signals:
    void decorationChanged();
    void hintChanged();

protected:
    void setDecoration(Decoration decoration);
    /// Plain text for the hint line. It may be set later, when a job has the answer.
    void setHint(const QString &text);

private:
    Decoration m_decoration;
    QString m_hint;
    QString m_purpose;
};

/// Such as "30 × 20".
[[nodiscard]] QString sizeText(const CellRect &box);

} // namespace lifewright
