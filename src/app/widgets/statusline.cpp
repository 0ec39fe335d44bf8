#include "statusline.h"

#include "closebutton.h"
#include "displaytext.h"
#include "rulespec.h"
#include "shell/shell.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace lifewright {
namespace {

/// A field widens for its text, but narrows only when much too wide, so that its neighbours keep
/// still while digits come and go.
void setFieldText(QLabel *field, const QString &text)
{
    const int needed = field->fontMetrics().horizontalAdvance(text) + 12;
    if (needed > field->minimumWidth() || needed < field->minimumWidth() - 48)
        field->setFixedWidth(needed + 8);
    field->setText(text);
}

} // namespace

StatusLine::StatusLine(Shell &shell) : QStatusBar(&shell), m_shell(shell)
{
    setSizeGripEnabled(false);
    // Long numbers must never widen the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addProgress();
    m_cursor = addField("cursorField", tr("The cell under the cursor"));
    m_population = addField("populationField", tr("Live cells"));
    m_rule = addButton("pattern.rule", tr("Rule"));
    m_universe = addButton("pattern.universe", tr("Universe"));
    m_zoom = addField("zoomField", tr("Zoom"));

    const Workspace &workspace = shell.workspace();
    connect(&workspace, &Workspace::frameChanged, this, &StatusLine::showFrame);
    connect(&workspace, &Workspace::stateChanged, this, &StatusLine::showDocument);
    connect(&workspace, &Workspace::informed, this,
            [this](const QString &text) { showMessage(text, 5000); });
    showFrame();
    showDocument();
}

void StatusLine::showCursorText(const QString &text)
{
    setFieldText(m_cursor, text);
}

void StatusLine::showZoomText(const QString &text)
{
    setFieldText(m_zoom, text);
}

QLabel *StatusLine::addField(const char *name, const QString &tip)
{
    auto *field = new QLabel(this);
    field->setObjectName(name);
    field->setTextFormat(Qt::PlainText);
    field->setToolTip(tip);
    field->setAccessibleDescription(tip);
    addPermanentWidget(field);
    return field;
}

QToolButton *StatusLine::addButton(const char *commandId, const QString &name)
{
    auto *button = new QToolButton(this);
    button->setObjectName(QStringLiteral("status.") + commandId);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setAccessibleName(name);
    button->setToolTip(tr("%1: click to change it").arg(name));
    connect(button, &QToolButton::clicked, this,
            [this, commandId] { m_shell.commands().action(commandId)->trigger(); });
    addPermanentWidget(button);
    return button;
}

void StatusLine::addProgress()
{
    m_progress = new QWidget(this);
    m_progress->setObjectName("jobProgress");
    m_progressTitle = new QLabel(m_progress);
    m_progressTitle->setTextFormat(Qt::PlainText);
    m_progressBar = new QProgressBar(m_progress);
    m_progressBar->setAccessibleName(tr("Progress"));
    m_progressBar->setTextVisible(false);
    m_progressBar->setFixedSize(100, 12);
    QToolButton *cancel = closeButton(tr("Cancel"), tr("Cancel (Esc)"), m_progress);
    cancel->setObjectName("cancelJob");
    auto *layout = new QHBoxLayout(m_progress);
    layout->setContentsMargins({});
    layout->addWidget(m_progressTitle);
    layout->addWidget(m_progressBar);
    layout->addWidget(cancel);
    addPermanentWidget(m_progress);
    m_progress->hide();

    const Jobs &jobs = m_shell.workspace().jobs();
    connect(cancel, &QToolButton::clicked, &jobs, &Jobs::stopNewest);
    // The first tick is also the delay that keeps quick jobs from flashing a bar.
    m_progressTimer.setInterval(200);
    connect(&m_progressTimer, &QTimer::timeout, this, &StatusLine::showProgress);
    connect(&jobs, &Jobs::titledChanged, this, [this, &jobs] {
        if (jobs.titled().isEmpty()) {
            m_progressTimer.stop();
            m_progress->hide();
        } else if (!m_progressTimer.isActive()) {
            m_progressTimer.start();
        }
    });
}

void StatusLine::showFrame()
{
    const Frame &frame = m_shell.model().frame();
    setFieldText(m_population, tr("Population %1").arg(countText(frame.population)));
    // The field rounds a huge number; its tooltip has every digit.
    m_population->setToolTip(plainToolTip(
        tr("%1 live cells").arg(QString::fromStdString(frame.population.toGroupedString()))));
}

void StatusLine::showDocument()
{
    const Universe &universe = m_shell.model().universe();
    // It is named as a file or a copy would name it, which with marks or an envelope is
    // LifeHistory.
    const QString rule = QString::fromStdString(ruleNameWithHistory(universe));
    m_rule->setText(fontMetrics().elidedText(rule, Qt::ElideRight, 160));
    m_universe->setText(surfaceText(universe.topology));
}

void StatusLine::showProgress()
{
    const Job &job = *m_shell.workspace().jobs().titled().last();
    m_progressTitle->setText(fontMetrics().elidedText(job.title(), Qt::ElideMiddle, 260));
    m_progressBar->setMaximum(job.fraction() > 0 ? 1000 : 0);
    m_progressBar->setValue(static_cast<int>(job.fraction() * 1000));
    m_progress->show();
}

} // namespace lifewright
