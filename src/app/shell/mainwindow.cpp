#include "mainwindow.h"

#include "barekeyfilter.h"
#include "dockarea.h"
#include "documentarea.h"
#include "documentview.h"
#include "features/featurelist.h"
#include "widgets/banner.h"
#include "widgets/runbar.h"
#include "widgets/statusline.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QGridLayout>
#include <QMenuBar>
#include <QPointer>
#include <QTabBar>
#include <QToolBar>

namespace lifewright {

MainWindow::MainWindow(Workspace &workspace)
    : m_workspace(workspace), m_commands(new Commands(*this)), m_documents(new DocumentArea(*this)),
      m_docks(new DockArea(*this)), m_status(new StatusLine(*this)),
      m_toolBar(makeToolBar(tr("Tools"), Qt::Vertical, 24)),
      m_optionsBar(makeToolBar(tr("Tool Options"), Qt::Horizontal, 20))
{
    new BareKeyFilter(*this);
    for (const auto addFeature : features)
        addFeature(*this);
    addWindowCommands();
    layOut();
    m_documents->start();
    m_commands->install(*menuBar());
    m_docks->restoreLayout();

    connect(&workspace, &Workspace::stateChanged, m_commands, &Commands::refresh);
    connect(&workspace, &Workspace::warned, m_documents, [this](const QString &text) {
        m_documents->banner().showText(text, Banner::Tone::Warning);
    });
    connect(&workspace, &Workspace::offered, m_documents,
            [this](const QString &label, const std::function<void()> &accept) {
                banner().offer(label, [this, accept] {
                    accept();
                    focusCanvas();
                });
            });
    const auto watchEdits = [banner = &m_documents->banner()](Document *document) {
        connect(&document->model(), &UniverseModel::edited, banner, &Banner::hideIfStale);
    };
    watchEdits(&document());
    connect(&workspace, &Workspace::opened, m_documents, watchEdits);
}

MainWindow::~MainWindow()
{
    // Qt would delete the children after this object's members, which these still use.
    hide();
    if (QWidget *focused = focusWidget())
        focused->clearFocus();
    m_docks->clear();
    delete m_status;
    delete centralWidget();
}

void MainWindow::launch(const QStringList &files)
{
    emit launching(files);
    show();
    focusCanvas();
    emit launched(files);
}

Banner &MainWindow::banner() const
{
    return m_documents->banner();
}

DocumentView &MainWindow::view() const
{
    return *m_documents->view();
}

Canvas *MainWindow::canvas() const
{
    return m_documents->view() ? &view().canvas : nullptr;
}

void MainWindow::focusCanvas()
{
    if (Canvas *current = canvas()) {
        if (qobject_cast<QDockWidget *>(QApplication::activeWindow()))
            activateWindow();
        current->setFocus();
    }
}

void MainWindow::moveTab(Document &document, qsizetype index)
{
    m_documents->tabBar()->moveTab(static_cast<int>(m_workspace.documents().indexOf(&document)),
                                   static_cast<int>(index));
}

void MainWindow::addDock(const QString &id, const QString &title, std::function<QWidget *()> create,
                         bool isOpenAtFirst, Qt::DockWidgetArea side)
{
    QDockWidget *dock = m_docks->add(id, title, std::move(create), isOpenAtFirst, side);
    m_commands->beginSection(Menu::Window, 10);
    m_commands->add({.id = "window." + id,
                     .text = title,
                     .tip = tr("Show or hide the %1 dock.").arg(title),
                     .run =
                         [this, id, dock] {
                             if (dock->isVisible() && !dock->visibleRegion().isEmpty())
                                 dock->close();
                             else
                                 showDock(id);
                         },
                     .isChecked = [dock] { return !dock->isHidden(); }});
    connect(dock, &QDockWidget::visibilityChanged, m_commands, &Commands::refresh,
            Qt::QueuedConnection);
}

QWidget *MainWindow::showDock(const QString &id)
{
    return m_docks->show(id);
}

void MainWindow::showCursorText(const QString &text)
{
    m_status->showCursorText(text);
}

void MainWindow::showZoomText(const QString &text)
{
    m_status->showZoomText(text);
}

void MainWindow::requestClose(Document &document)
{
    m_closeGuard(&document, [this, closing = QPointer(&document)] {
        if (closing && m_workspace.documents().contains(closing))
            m_workspace.close(*closing);
    });
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_mayClose) {
        m_closeGuard(nullptr, [this] {
            m_mayClose = true;
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
    }
    event->setAccepted(m_mayClose);
    if (m_mayClose)
        m_docks->saveLayout();
}

QToolBar *MainWindow::makeToolBar(const QString &title, Qt::Orientation orientation, int iconSize)
{
    auto *bar = new QToolBar(title, this);
    bar->setAccessibleName(title);
    bar->setOrientation(orientation);
    bar->setIconSize({iconSize, iconSize});
    connect(bar, &QToolBar::actionTriggered, this, &MainWindow::focusCanvas);
    return bar;
}

void MainWindow::addWindowCommands()
{
    const auto hasOtherTabs = [this] { return m_workspace.documents().size() > 1; };
    m_commands->beginSection(Menu::Window, 20);
    m_commands->add({.id = "window.next",
                     .text = tr("&Next Tab"),
                     .tip = tr("Go to the tab on the right."),
                     .keys = {"Ctrl+Tab", "Ctrl+PgDown"},
                     .run = [this] { m_documents->showNeighbour(1); },
                     .isEnabled = hasOtherTabs});
    m_commands->add({.id = "window.previous",
                     .text = tr("&Previous Tab"),
                     .tip = tr("Go to the tab on the left."),
                     .keys = {"Ctrl+Shift+Tab", "Ctrl+PgUp"},
                     .run = [this] { m_documents->showNeighbour(-1); },
                     .isEnabled = hasOtherTabs});
    m_commands->add({.id = "window.canvas",
                     .text = tr("Go to the &Canvas"),
                     .tip = tr("Give the canvas the keyboard again."),
                     .keys = {"Ctrl+0"},
                     .run = [this] { focusCanvas(); }});
    m_commands->beginSection(Menu::Window, 30);
    m_commands->add({.id = "window.split",
                     .text = tr("&Split View"),
                     .tip = tr("Show a later generation beside the one that you are editing."),
                     .icon = "split",
                     .keys = {"Ctrl+\\"},
                     .run =
                         [this] {
                             view().setSplit(!view().isSplit());
                             focusCanvas();
                         },
                     .isChecked = [this] { return view().isSplit(); }});
    m_commands->add({.id = "window.resetLayout",
                     .text = tr("&Reset Layout"),
                     .tip = tr("Put the docks back where they were at first."),
                     .run = [this] { m_docks->resetLayout(); }});
    connect(m_commands->action("run.stop"), &QAction::triggered, &m_documents->banner(),
            &QWidget::hide);
}

void MainWindow::layOut()
{
    QToolBar *fileBar = makeToolBar(tr("Files"), Qt::Horizontal, 20);
    for (const char *id :
         {"file.new", "file.newWithOptions", "file.open", "file.save", "edit.undo", "edit.redo"}) {
        if (QAction *action = m_commands->action(id))
            fileBar->addAction(action);
    }
    fileBar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto *topRow = new QHBoxLayout;
    topRow->addWidget(fileBar);
    topRow->addWidget(m_documents->tabBar(), 1, Qt::AlignBottom);

    auto *centre = new QWidget(this);
    auto *grid = new QGridLayout(centre);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addLayout(topRow, 0, 0, 1, 2);
    grid->addWidget(m_toolBar, 1, 0, 2, 1);
    grid->addWidget(m_optionsBar, 1, 1);
    grid->addWidget(m_documents, 2, 1);
    grid->addWidget(new RunBar(*this), 3, 0, 1, 2);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(1, 1);
    setCentralWidget(centre);
    setStatusBar(m_status);
}

} // namespace lifewright
