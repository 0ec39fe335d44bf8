#include "futurepane.h"

#include "displaytext.h"
#include "document/workspace.h"
#include "selectionedits.h"
#include "tools/toolbox.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace lifewright {

FuturePane::FuturePane(Document &document, Workspace &workspace, const Toolbox &toolbox,
                       Canvas &present)
    : m_forecast(workspace.jobs(), document, workspace.engineOptions(), 100,
                 [&toolbox](const Piece &piece) {
                     return placePiece({}, piece, toolbox.options().symmetry);
                 }),
      m_canvas(m_forecast.future().model())
{
    // The margin shows as a line between the two grids, which would otherwise read as one.
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Highlight);
    m_canvas.setObjectName("futureCanvas");
    m_canvas.setAccessibleName(tr("A later generation"));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(&m_canvas, 1);
    fillFooter(workspace);

    // The user can still move this view by itself, to where the pattern has gone.
    m_canvas.setCamera(present.camera());
    connect(&present, &Canvas::cameraChanged, this,
            [this, &present] { m_canvas.setCamera(present.camera()); });
    connect(&toolbox, &Toolbox::optionsChanged, this, [this] {
        if (isVisible())
            m_forecast.update();
    });
    connect(&m_forecast, &Forecast::failed, &workspace, qOverload<const Error &>(&Workspace::warn));
}

void FuturePane::fillFooter(Workspace &workspace)
{
    auto *lead = new QLineEdit(countText(m_forecast.lead()), &m_footer);
    lead->setObjectName("futureLead");
    lead->setAccessibleName(tr("Generations ahead"));
    lead->setToolTip(tr("How far ahead this view is, such as 100, 1e6 or 2^20"));
    lead->setAlignment(Qt::AlignRight);
    lead->setFixedWidth(fontMetrics().horizontalAdvance("9,999,999") + 12);
    auto *facts = new QLabel(&m_footer);
    facts->setObjectName("futureFacts");
    facts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *layout = new QHBoxLayout(&m_footer);
    layout->setContentsMargins(6, 3, 6, 0);
    layout->addWidget(new QLabel(tr("The right half is"), &m_footer));
    layout->addWidget(lead);
    layout->addWidget(facts, 1);

    connect(lead, &QLineEdit::textEdited, this, [this](const QString &text) {
        if (const std::optional<BigInt> count = BigInt::fromCount(text.trimmed().toStdString()))
            m_forecast.setLead(*count);
    });
    connect(lead, &QLineEdit::editingFinished, this, [this, lead, &workspace] {
        if (lead->isModified() && !BigInt::fromCount(lead->text().trimmed().toStdString()))
            workspace.warn(tr("“%1” is not a number of generations.").arg(lead->text()));
        lead->setText(countText(m_forecast.lead()));
    });
    const auto showFacts = [this, facts] {
        const Universe &future = m_forecast.future().universe();
        facts->setText(m_forecast.isComputing() ? tr("ahead: computing…")
                                                : tr("ahead: generation %1, population %2")
                                                      .arg(countText(future.generation),
                                                           countText(future.cells.population())));
    };
    connect(&m_forecast, &Forecast::computingChanged, facts, showFacts);
    connect(&m_forecast.future().model(), &UniverseModel::universeChanged, facts, showFacts);
    showFacts();
}

} // namespace lifewright
