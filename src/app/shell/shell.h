#pragma once

#include "commands.h"
#include "document/workspace.h"

#include <QMainWindow>

#include <functional>

namespace lifewright {

class Banner;
class Canvas;
class DocumentView;
class PreviewSetting;
class Toolbox;

/// What the main window offers to the features that add to it. A feature is one function, such
/// as `addLabCommands(Shell &)`; what it creates, it parents to the shell.
class Shell : public QMainWindow
{
    Q_OBJECT

public:
    /// Calls `proceed`, at once or later, if `tab` may be closed. Null stands for the window.
    using CloseGuard = std::function<void(Document *tab, std::function<void()> proceed)>;

    using QMainWindow::QMainWindow;

    [[nodiscard]] virtual Workspace &workspace() const = 0;
    [[nodiscard]] virtual Commands &commands() const = 0;
    [[nodiscard]] Document &document() const { return workspace().current(); }
    [[nodiscard]] UniverseModel &model() const { return document().model(); }

    [[nodiscard]] virtual Toolbox &toolbox() = 0;
    [[nodiscard]] virtual PreviewSetting &previewSetting() = 0;

    /// The current document's. There is none until every feature has been added.
    [[nodiscard]] virtual DocumentView &view() const = 0;
    [[nodiscard]] virtual Canvas *canvas() const = 0;
    virtual void focusCanvas() = 0;
    virtual void moveTab(Document &document, qsizetype index) = 0;

    /// A dock, with a command in the Window menu. To keep start-up short, `create`
    /// is called only when the dock is first shown.
    virtual void addDock(const QString &id, const QString &title, std::function<QWidget *()> create,
                         bool isOpenAtFirst = false,
                         Qt::DockWidgetArea side = Qt::RightDockWidgetArea) = 0;
    /// Opens and raises it, and returns what `create` made.
    virtual QWidget *showDock(const QString &id) = 0;
    /// The tools at the left of the canvas, and their options above it.
    [[nodiscard]] virtual QToolBar &toolBar() const = 0;
    [[nodiscard]] virtual QToolBar &optionsBar() const = 0;
    [[nodiscard]] virtual Banner &banner() const = 0;
    /// In the status bar. An empty text hides the field.
    virtual void showCursorText(const QString &text) = 0;
    virtual void showZoomText(const QString &text) = 0;

    /// Asked before a tab or the window closes.
    virtual void setCloseGuard(CloseGuard guard) = 0;
    virtual void requestClose(Document &document) = 0;

signals:
    /// For each tab, the first included.
    void viewCreated(lifewright::DocumentView *view);
    /// Once each, before and after the program shows the window, with the files on its command
    /// line.
    void launching(const QStringList &files);
    void launched(const QStringList &files);
};

} // namespace lifewright
