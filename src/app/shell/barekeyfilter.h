#pragma once

#include <QObject>

class QKeyEvent;

namespace lifewright {

class Shell;

/// Decides whether a key such as Space, Return or `x` is for the focused widget or for the canvas.
/// An action has one context for all its keys, so Ctrl+Z and `z` need this to differ.
class BareKeyFilter : public QObject
{
public:
    explicit BareKeyFilter(Shell &shell);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// What becomes of the key press that follows a ShortcutOverride.
    enum class Press : std::uint8_t { Delivered, Dropped, SentToCanvas };

    bool route(QWidget &focus, QKeyEvent &key);
    [[nodiscard]] bool uses(const QWidget &widget, const QKeyEvent &key) const;
    bool isClaimedBy(QWidget &widget, QKeyEvent &key);

    Shell &m_shell;
    Press m_press = Press::Delivered;
    /// From when a key or a command moves the focus or a list's current row, until the next click.
    bool m_isNavigating = true;
    bool m_isAsking = false;
};

} // namespace lifewright
