#include "windowfixture.h"

#include "session/session.h"
#include <QApplication>
#include <QLabel>
#include <QSettings>
#include <QTest>

namespace lifewright {

WindowFixture::WindowFixture(const Universe &start, Settings settings)
{
    if (settings == Settings::Fresh) {
        QSettings().clear();
        QDir(RecoveryStore::defaultFolder()).removeRecursively();
        QFile::remove(Session::filePath());
    }
    if (start != Universe()) {
        Document &empty = document();
        workspace.open(start);
        workspace.close(empty);
    }
    window = std::make_unique<MainWindow>(workspace);
    window->resize(1280, 720);
    window->show();
    window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window.get()));
    window->focusCanvas();
    waitIdle();
}

QString WindowFixture::bannerText() const
{
    const auto &label = child<QLabel>("bannerText");
    return label.isVisible() ? label.text() : QString();
}

void WindowFixture::waitIdle() const
{
    QCoreApplication::processEvents();
    QVERIFY(
        QTest::qWaitFor([this] { return model().isIdle() && jobs.titled().isEmpty(); }, 60'000));
}

void WindowFixture::trigger(const QString &commandId)
{
    QAction *action = window->commands().action(commandId);
    QVERIFY2(action && action->isEnabled(), qPrintable(commandId));
    ++steps;
    action->trigger();
}

void WindowFixture::press(const char *chord)
{
    ++steps;
    const QKeyCombination key = QKeySequence(chord)[0];
    QTest::keyClick(focus(), key.key(), key.keyboardModifiers());
}

void WindowFixture::type(const QString &text)
{
    ++steps;
    for (const QChar character : text) // A key may move the focus.
        QTest::keyClicks(focus(), character);
}

void finishLayouts()
{
    for (int pass = 0; pass < 10; ++pass) // Each layout asks its parent's in a later event.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

void WindowFixture::click(QWidget &widget)
{
    // A banner that is moving down has squeezed its button until then.
    finishLayouts();
    QVERIFY2(widget.isVisible() && widget.isEnabled(), qPrintable(widget.objectName()));
    ++steps;
    QTest::mouseClick(&widget, Qt::LeftButton, {},
                      {std::min(8, widget.width() / 2), widget.height() / 2});
}

void WindowFixture::hover(CellPos cell)
{
    sendMouse(QEvent::MouseMove, cell, {}, {});
}

void WindowFixture::clickCell(CellPos cell, Qt::KeyboardModifiers modifiers)
{
    dragCells(cell, cell, modifiers);
}

void WindowFixture::dragCells(CellPos from, CellPos to, Qt::KeyboardModifiers modifiers)
{
    ++steps;
    sendMouse(QEvent::MouseMove, from, {}, modifiers);
    sendMouse(QEvent::MouseButtonPress, from, Qt::LeftButton, modifiers);
    if (to != from)
        sendMouse(QEvent::MouseMove, to, Qt::LeftButton, modifiers);
    sendMouse(QEvent::MouseButtonRelease, to, {}, modifiers);
}

void WindowFixture::sendMouse(QEvent::Type type, CellPos cell, Qt::MouseButtons held,
                              Qt::KeyboardModifiers modifiers) const
{
    QWidget *viewport = canvas().viewport();
    const QPoint point = canvas().pointOf(cell);
    QMouseEvent event(type, point, viewport->mapToGlobal(point),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held, modifiers);
    if (type == QEvent::MouseButtonPress)
        canvas().setFocus(); // As the window system's click would.
    QCoreApplication::sendEvent(viewport, &event);
}

QWidget *WindowFixture::focus() const
{
    QCoreApplication::processEvents();
    // With no window manager, nothing activates the main window again when a dialog closes.
    if (const QWidget *active = QApplication::activeWindow(); !active || !active->isVisible()) {
        window->activateWindow();
        QCoreApplication::processEvents();
    }
    return QApplication::focusWidget() ? QApplication::focusWidget() : window.get();
}

} // namespace lifewright
