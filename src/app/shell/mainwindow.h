#pragma once

#include "design/outcomepreview.h"
#include "shell.h"
#include "tools/toolbox.h"

namespace lifewright {

class DockArea;
class DocumentArea;
class StatusLine;

/// Lays out the window's parts, and lets each feature add to it.
class MainWindow : public Shell
{
    Q_OBJECT

public:
    /// `workspace` outlives the window.
    explicit MainWindow(Workspace &workspace);
    ~MainWindow() override;

    /// Shows the window, opens `files`, and does what only the start of the program should.
    void launch(const QStringList &files);

    [[nodiscard]] Workspace &workspace() const override { return m_workspace; }
    [[nodiscard]] Commands &commands() const override { return *m_commands; }
    [[nodiscard]] Toolbox &toolbox() override { return m_toolbox; }
    [[nodiscard]] PreviewSetting &previewSetting() override { return m_previewSetting; }
    [[nodiscard]] DocumentView &view() const override;
    [[nodiscard]] Canvas *canvas() const override;
    void focusCanvas() override;
    void moveTab(Document &document, qsizetype index) override;
    void addDock(const QString &id, const QString &title, std::function<QWidget *()> create,
                 bool isOpenAtFirst, Qt::DockWidgetArea side) override;
    QWidget *showDock(const QString &id) override;
    [[nodiscard]] QToolBar &toolBar() const override { return *m_toolBar; }
    [[nodiscard]] QToolBar &optionsBar() const override { return *m_optionsBar; }
    [[nodiscard]] Banner &banner() const override;
    void showCursorText(const QString &text) override;
    void showZoomText(const QString &text) override;
    void setCloseGuard(CloseGuard guard) override { m_closeGuard = std::move(guard); }
    void requestClose(Document &document) override;

    /// The bars hold the only way to some state, so Qt's menu for hiding them is not offered.
    QMenu *createPopupMenu() override { return nullptr; }

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    QToolBar *makeToolBar(const QString &title, Qt::Orientation orientation, int iconSize);
    void addWindowCommands();
    void layOut();

    Workspace &m_workspace;
    Toolbox m_toolbox;
    PreviewSetting m_previewSetting;
    Commands *m_commands;
    DocumentArea *m_documents;
    DockArea *m_docks;
    StatusLine *m_status;
    QToolBar *m_toolBar;
    QToolBar *m_optionsBar;
    CloseGuard m_closeGuard = [](const auto &, const auto &proceed) { proceed(); };
    bool m_mayClose = false;
};

} // namespace lifewright
