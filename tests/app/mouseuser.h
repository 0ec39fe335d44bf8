#pragma once

#include <QAbstractItemView>
#include <QComboBox>
#include <QTest>
#include <QToolButton>

// What a user does with the mouse alone.

namespace lifewright {

/// Clicks the button that a tool bar or the run bar has for a command.
inline void clickButtonFor(const QWidget &window, const QString &commandId)
{
    for (QToolButton *button : window.findChildren<QToolButton *>()) {
        if (button->isVisible() && button->isEnabled() && button->defaultAction()
            && button->defaultAction()->objectName() == commandId) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    QFAIL(qPrintable("No button for " + commandId));
}

/// Opens the list, and clicks the first item that starts with `text`.
inline void clickChoice(QComboBox &box, const QString &text)
{
    const QModelIndex item = box.model()->index(box.findText(text, Qt::MatchStartsWith), 0);
    QVERIFY2(item.isValid(), qPrintable(text));
    QTest::mouseClick(&box, Qt::LeftButton);
    QTRY_VERIFY(box.view()->isVisible());
    box.view()->scrollTo(item);
    const QPoint point = box.view()->visualRect(item).center();
    // The list ignores a release that may belong to the click that opened it.
    QVERIFY(QTest::qWaitFor([&box, point] {
        QTest::mouseClick(box.view()->viewport(), Qt::LeftButton, {}, point);
        return !box.view()->isVisible();
    }));
}

} // namespace lifewright
