#include "documentview.h"

#include "document/workspace.h"
#include "futurepane.h"

#include <QBoxLayout>
#include <QSplitter>

namespace lifewright {

DocumentView::DocumentView(Document &document, Workspace &workspace, Toolbox &toolbox,
                           const PreviewSetting &previewSetting, const ObjectNamer &namer)
    : canvas(document.model()), minimap(canvas, document.model(), workspace, toolbox),
      input(canvas, document, workspace, toolbox), follower(canvas, document, workspace),
      piecePhase(canvas, document, workspace), objects(canvas, document, workspace),
      snapper(canvas, document, input.editor(), toolbox, workspace.jobs()),
      tracer(canvas, document, workspace), m_document(document), m_workspace(workspace),
      m_toolbox(toolbox),
      m_preview(canvas, document, workspace.jobs(), toolbox, previewSetting, namer),
      m_gap(new QSpacerItem(0, 0, QSizePolicy::Minimum, QSizePolicy::Fixed)),
      m_halves(new QSplitter(this))
{
    m_halves->setChildrenCollapsible(false);
    m_halves->addWidget(&canvas);
    auto *rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(&hintLine);
    rows->addSpacerItem(m_gap);
    rows->addWidget(m_halves, 1);
    applyAppearance(canvas);
    connect(&snapper, &PartSnapper::snappedChanged, &m_preview,
            [this] { m_preview.setWithheld(snapper.givesVerdict()); });
}

DocumentView::~DocumentView() = default;

void DocumentView::setSplit(bool isSplit)
{
    if (!isSplit) {
        m_future.reset();
    } else if (!m_future) {
        m_future = std::make_unique<FuturePane>(m_document, m_workspace, m_toolbox, canvas);
        applyAppearance(m_future->canvas());
        m_halves->addWidget(m_future.get());
        // It runs under both halves, so that they are of one height and their rows line up.
        layout()->addWidget(&m_future->footer());
        m_halves->setSizes({width(), width()});
    }
}

void DocumentView::setGapAboveCanvas(int pixels)
{
    // The canvas's middle moves by half as much, which has to be whole pixels.
    pixels += pixels % 2;
    const int growth = pixels - m_gap->sizeHint().height();
    if (growth == 0)
        return;
    m_gap->changeSize(0, pixels, QSizePolicy::Minimum, QSizePolicy::Fixed);
    layout()->invalidate();
    layout()->activate();
    canvas.makeUpForShift({0, growth / 2.0});
}

void DocumentView::applyAppearance(Canvas &target)
{
    const auto apply = [this, &target] {
        target.setTheme(Theme::of(m_workspace.theme()));
        target.setShowsGrid(m_toolbox.options().showsGrid);
        target.setShowsLabels(m_toolbox.options().showsLabels);
    };
    connect(&m_workspace, &Workspace::themeChanged, &target, apply);
    connect(&m_toolbox, &Toolbox::optionsChanged, &target, apply);
    apply();
}

} // namespace lifewright
