#include "barekeyfilter.h"

#include "shell.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>
#include <QScopedValueRollback>

#include <utility>

namespace lifewright {
namespace {

bool isReturnOrEnter(const QKeyEvent &key)
{
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

bool isNavigationKey(const QKeyEvent &key)
{
    return key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab
           || (key.key() >= Qt::Key_Home && key.key() <= Qt::Key_PageDown);
}

bool isBareKey(const QKeyEvent &key)
{
    return !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)
           && (key.key() < Qt::Key_F1 || key.key() > Qt::Key_F35);
}

/// A number has no blanks or letters, and a click on its arrows leaves the focus there.
bool isNoPartOfNumber(const QWidget &widget, const QKeyEvent &key)
{
    return qobject_cast<const QAbstractSpinBox *>(&widget)
           && (key.key() == Qt::Key_Space || (key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z));
}

} // namespace

BareKeyFilter::BareKeyFilter(Shell &shell) : QObject(&shell), m_shell(shell)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool BareKeyFilter::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress)
        m_isNavigating = false;
    if (type == QEvent::FocusIn && watched->isWidgetType()
        && !watched->inherits("lifewright::Canvas") && !QApplication::activePopupWidget()) {
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        m_isNavigating |= reason == Qt::ShortcutFocusReason || reason == Qt::OtherFocusReason;
    }
    if ((type != QEvent::ShortcutOverride && type != QEvent::KeyPress) || m_isAsking
        || !watched->isWidgetType())
        return false;
    auto &key = *static_cast<QKeyEvent *>(event);
    if (type == QEvent::KeyPress) {
        const Press press = std::exchange(m_press, Press::Delivered);
        if (press == Press::SentToCanvas)
            QCoreApplication::sendEvent(m_shell.focusWidget(), event);
        return press == Press::SentToCanvas || (press == Press::Dropped && isReturnOrEnter(key));
    }
    // The open list of a combo box takes Return and its other keys from this very event. The
    // canvas has the focus by the time that it has, and must not get the same key.
    if (const QWidget *popup = QApplication::activePopupWidget()) {
        const bool chooses =
            isReturnOrEnter(key) && qobject_cast<QComboBox *>(popup->parentWidget());
        m_press = chooses ? Press::Dropped : Press::Delivered;
        if (chooses)
            event->accept();
        return false;
    }
    QWidget *focus = QApplication::focusWidget();
    if (watched != focus)
        return false;
    m_press = Press::Delivered;
    m_isNavigating |= isNavigationKey(key);
    return !focus->inherits("lifewright::Canvas") && !qobject_cast<QDialog *>(focus->window())
           && route(*focus, key);
}

/// Accepts the event to keep the key from the commands, and returns whether that is settled.
bool BareKeyFilter::route(QWidget &focus, QKeyEvent &key)
{
    // A list renames its item with F2, which is otherwise the pencil.
    const auto *list = qobject_cast<QAbstractItemView *>(&focus);
    const bool isRename = key.key() == Qt::Key_F2 && list
                          && list->editTriggers().testFlag(QAbstractItemView::EditKeyPressed);
    if (!isBareKey(key) && !isRename)
        return false;
    const QKeyCombination typed(key.modifiers() & Qt::ShiftModifier, Qt::Key(key.key()));
    const bool isCommand = !m_shell.commands().usersOf(typed).isEmpty()
                           || !m_shell.commands().usersOf(Qt::Key(key.key())).isEmpty();
    if (isRename || !isCommand
        || (!isNoPartOfNumber(focus, key) && (uses(focus, key) || isClaimedBy(focus, key)))) {
        key.accept();
        return true;
    }
    // The canvas may want it for itself, as it does Return while a piece floats.
    m_shell.focusCanvas();
    if (QWidget *canvas = m_shell.focusWidget(); canvas && isClaimedBy(*canvas, key))
        m_press = Press::SentToCanvas;
    return true;
}

bool BareKeyFilter::uses(const QWidget &widget, const QKeyEvent &key) const
{
    if (isNavigationKey(key) || widget.inherits("QMenuBar"))
        return true;
    const bool presses = key.key() == Qt::Key_Space || isReturnOrEnter(key);
    const bool isText = !presses && !key.text().isEmpty() && key.text().front().isPrint();
    if (const auto *list = qobject_cast<const QAbstractItemView *>(&widget)) {
        // Whoever has clicked a row does not mean to delete cells.
        return key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace
               || (m_isNavigating && (presses || isText))
               || (isText && list->editTriggers().testFlag(QAbstractItemView::AnyKeyPressed));
    }
    return widget.testAttribute(Qt::WA_InputMethodEnabled)
           || (m_isNavigating && (presses || (isText && widget.inherits("QComboBox"))));
}

bool BareKeyFilter::isClaimedBy(QWidget &widget, QKeyEvent &key)
{
    const QScopedValueRollback asking(m_isAsking, true);
    key.ignore();
    QCoreApplication::sendEvent(&widget, &key);
    return key.isAccepted();
}

} // namespace lifewright
