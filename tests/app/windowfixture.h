#pragma once

#include "canvas/canvas.h"
#include "shell/mainwindow.h"

#include <QEvent>

namespace lifewright {

/// Gives every widget the size that a user would see.
void finishLayouts();

/// The real main window at 1280x720, worked as a user works it. It counts the user's steps: a
/// click, a drag, a key chord or a typed string.
class WindowFixture
{
public:
    /// Whether the settings and tabs of an earlier window are still there.
    enum class Settings : std::uint8_t { Fresh, Kept };

    explicit WindowFixture(const Universe &start = {}, Settings settings = Settings::Fresh);

    [[nodiscard]] Document &document() const { return workspace.current(); }
    [[nodiscard]] UniverseModel &model() const { return document().model(); }
    [[nodiscard]] const Pattern &cells() const { return model().universe().cells.occupied(); }
    [[nodiscard]] Canvas &canvas() const { return *window->canvas(); }
    /// Empty while the banner is hidden.
    [[nodiscard]] QString bannerText() const;
    /// By object name, anywhere under the window. Fails the test if there is none.
    template<typename Widget>
    [[nodiscard]] Widget &child(const QString &name = {}) const
    {
        auto *found = window->findChild<Widget *>(name);
        if (!found)
            qFatal("No %s named %s", Widget::staticMetaObject.className(), qPrintable(name));
        return *found;
    }

    /// Waits until the current model has nothing left to do, and no titled job runs.
    void waitIdle() const;

    /// As a click on its menu item. Fails the test if it is disabled.
    void trigger(const QString &commandId);
    /// Such as "Ctrl+Z", to whatever has the focus.
    void press(const char *chord);
    void type(const QString &text);
    void click(QWidget &widget);
    /// No step.
    void hover(CellPos cell);
    void clickCell(CellPos cell, Qt::KeyboardModifiers modifiers = {});
    void dragCells(CellPos from, CellPos to, Qt::KeyboardModifiers modifiers = {});

    Jobs jobs;
    Workspace workspace{jobs};
    std::unique_ptr<MainWindow> window;
    int steps = 0;

private:
    void sendMouse(QEvent::Type type, CellPos cell, Qt::MouseButtons held,
                   Qt::KeyboardModifiers modifiers) const;
    [[nodiscard]] QWidget *focus() const;
};

} // namespace lifewright
