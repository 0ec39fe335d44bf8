#include "documentarea.h"

#include "catalogue/builtinpatterns.h"
#include "displaytext.h"
#include "documentview.h"
#include "widgets/banner.h"
#include "widgets/closebutton.h"

#include <QGridLayout>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>

namespace lifewright {

namespace {

/// Starts the canvas where the document was last looked at, and keeps the document told.
void keepViewPlace(Canvas &canvas, Document &document)
{
    if (const std::optional<ViewPlace> &place = document.view()) {
        // Of another size, so that the canvas sees a move and does not fit the pattern instead.
        Camera camera;
        camera.setViewport({}, 1);
        camera.setPlace(*place);
        canvas.setCamera(camera);
    }
    QObject::connect(&canvas, &Canvas::cameraChanged, &document,
                     [&canvas, &document] { document.setView(canvas.camera().place()); });
}

} // namespace

DocumentArea::DocumentArea(Shell &shell)
    : QWidget(&shell), m_shell(shell), m_tabs(new QTabBar(this)), m_stack(new QStackedWidget(this)),
      m_banner(new Banner(this))
{
    m_tabs->setObjectName("documentTabs");
    m_tabs->setAccessibleName(tr("Documents"));
    m_tabs->setDocumentMode(true);
    m_tabs->setDrawBase(false);
    m_tabs->setMovable(true);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::NoFocus);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        if (Document *document = documentAt(tab))
            m_shell.workspace().setCurrent(*document);
    });

    connect(m_tabs, &QTabBar::tabMoved, &shell.workspace(), &Workspace::move);
    m_tabs->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_tabs, &QWidget::customContextMenuRequested, this, &DocumentArea::showTabMenu);
    connect(m_tabs, &QTabBar::tabBarDoubleClicked, this, [this](int tab) {
        m_shell.commands().action(tab < 0 ? "file.new" : "file.rename")->trigger();
    });

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_stack, 0, 0);
    layout->addWidget(m_banner, 0, 0, Qt::AlignTop);
    connect(m_banner, &Banner::overhangChanged, this, &DocumentArea::makeRoomForBanner);
}

void DocumentArea::start()
{
    const Workspace &workspace = m_shell.workspace();
    for (Document *document : workspace.documents())
        addView(document);
    connect(&workspace, &Workspace::opened, this, &DocumentArea::addView);
    connect(&workspace, &Workspace::aboutToClose, this, &DocumentArea::removeView);
    connect(&workspace, &Workspace::currentChanged, this, &DocumentArea::showCurrent);
    showCurrent();
}

void DocumentArea::showNeighbour(int distance)
{
    m_tabs->setCurrentIndex((m_tabs->currentIndex() + distance + m_tabs->count())
                            % m_tabs->count());
}

void DocumentArea::addView(Document *document)
{
    auto *view = new DocumentView(*document, m_shell.workspace(), m_shell.toolbox(),
                                  m_shell.previewSetting(), lifewright::objectName);
    keepViewPlace(view->canvas, *document);
    m_stack->addWidget(view);
    m_views.insert(document, view);
    const int tab =
        m_tabs->insertTab(static_cast<int>(m_shell.workspace().documents().indexOf(document)), {});
    m_tabs->setTabData(tab, QVariant::fromValue(document));
    QToolButton *close = closeButton(tr("Close Tab"), tr("Close this pattern"), m_tabs);
    close->setIconSize({12, 12});
    connect(close, &QToolButton::clicked, document,
            [this, document] { m_shell.requestClose(*document); });
    m_tabs->setTabButton(tab, QTabBar::RightSide, close);
    labelTab(document);
    connect(document, &Document::statusChanged, view, [this, document] { labelTab(document); });
    emit m_shell.viewCreated(view);
}

void DocumentArea::removeView(Document *document)
{
    delete m_views.take(document);
    m_tabs->removeTab(tabOf(document));
}

void DocumentArea::showCurrent()
{
    Document *document = &m_shell.document();
    m_tabs->setCurrentIndex(tabOf(document));
    m_stack->setCurrentWidget(view());
    makeRoomForBanner();
    labelTab(document);
    m_shell.focusCanvas();
}

void DocumentArea::makeRoomForBanner()
{
    if (auto *shown = static_cast<DocumentView *>(m_stack->currentWidget()))
        shown->setGapAboveCanvas(m_banner->overhang());
}

void DocumentArea::showTabMenu(QPoint point)
{
    QList<QStringList> groups{QStringList{"file.new", "file.newWithOptions"}};
    // The commands act on the tab that is in front.
    if (const int tab = m_tabs->tabAt(point); tab >= 0) {
        m_tabs->setCurrentIndex(tab);
        groups.append(QStringList{"file.duplicate", "file.rename", "file.copyPath"});
        groups.append(QStringList{"file.close", "file.closeOthers"});
    }
    auto *menu = new QMenu(this);
    menu->setObjectName("tabMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QStringList &group : groups) {
        menu->addSeparator();
        for (const QString &id : group)
            menu->addAction(m_shell.commands().action(id));
    }
    menu->popup(m_tabs->mapToGlobal(point));
}

void DocumentArea::labelTab(Document *document)
{
    const QString title = fontMetrics().elidedText(document->title(), Qt::ElideMiddle, 220);
    const int tab = tabOf(document);
    m_tabs->setTabText(tab, plainLabel(title) + (document->isModified() ? " •" : ""));
    m_tabs->setTabToolTip(tab, plainToolTip(document->filePath().isEmpty() ? document->title()
                                                                           : document->filePath()));
    if (document == &m_shell.document()) {
        m_shell.setWindowTitle(document->title().replace("[*]", "[*][*]") + "[*]");
        m_shell.setWindowModified(document->isModified());
    }
}

Document *DocumentArea::documentAt(int tab) const
{
    return m_tabs->tabData(tab).value<Document *>();
}

int DocumentArea::tabOf(const Document *document) const
{
    int tab = m_tabs->count() - 1;
    while (tab >= 0 && documentAt(tab) != document)
        --tab;
    return tab;
}

} // namespace lifewright
