#include "runbar.h"

#include "displaytext.h"
#include "run/playback.h"
#include "shell/shell.h"
#include "timelineslider.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace lifewright {
namespace {

constexpr int maxSliderSteps = 1'000'000;
constexpr int leastSliderWidth = 150;
constexpr int farWithEnvelope = 100'000'000;
constexpr QLatin1String widestGeneration("9,999,999,999");

/// Rounded if need be: a number too wide for the field would lose its leading digits.
QString generationFieldText(const BigInt &generation)
{
    QString text = countText(generation);
    if (text.size() <= widestGeneration.size() || text.contains('e'))
        return text;
    return QString::number(static_cast<double>(generation.clamped()), 'e', 4);
}

} // namespace

RunBar::RunBar(Shell &shell)
    : QWidget(&shell), m_shell(shell), m_layout(new QBoxLayout(QBoxLayout::LeftToRight, this)),
      m_controls(new QHBoxLayout), m_timeline(new QHBoxLayout), m_speed(new QLabel(this)),
      m_slider(new TimelineSlider(this)), m_generation(new QLineEdit(this))
{
    m_layout->setContentsMargins(4, 3, 4, 1);
    m_layout->setSpacing(2);
    m_layout->addLayout(m_controls);
    m_layout->addLayout(m_timeline, 1);
    addControls();
    addTimeline();
    addButton(*m_timeline, "run.bookmark");
    addButton(*m_timeline, "window.split");

    const auto showSpeed = [this] { m_speed->setText(m_shell.model().playback().speed().text()); };
    connect(&shell.workspace(), &Workspace::stateChanged, this, showSpeed);
    connect(&shell.workspace(), &Workspace::stateChanged, this, &RunBar::showFrame);
    connect(&shell.workspace(), &Workspace::stateChanged, m_slider,
            [this] { m_slider->showMarksOf(m_shell.model().history()); });
    connect(&shell.workspace(), &Workspace::frameChanged, this, &RunBar::showFrame);
    showSpeed();
    showFrame();
}

QSize RunBar::minimumSizeHint() const
{
    const QMargins margins = m_layout->contentsMargins();
    return {std::max(m_controls->minimumSize().width(), m_timeline->minimumSize().width())
                + margins.left() + margins.right(),
            QWidget::minimumSizeHint().height()};
}

void RunBar::resizeEvent(QResizeEvent *)
{
    const bool fitsOneRow =
        width() >= m_controls->sizeHint().width() + m_timeline->minimumSize().width() + 16;
    m_layout->setDirection(fitsOneRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void RunBar::addControls()
{
    QToolButton *play = addButton(*m_controls, "run.play");
    play->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    play->setAutoRaise(false);
    play->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Pause")) + 44);
    m_controls->addSpacing(4);
    for (const char *id : {"run.reset", "run.reverse", "run.back", "run.next", "run.step"})
        addButton(*m_controls, id);
    m_controls->addSpacing(8);

    addButton(*m_controls, "run.slower");
    m_speed->setObjectName("speed");
    m_speed->setAlignment(Qt::AlignCenter);
    m_speed->setToolTip(tr("Speed: generations per second, or how many are taken at a time, up to "
                           "sixty times a second"));
    m_speed->setFixedWidth(
        std::max(fontMetrics().horizontalAdvance(Speed::ofStep(Speed::maxStepExponent).text()),
                 fontMetrics().horizontalAdvance(Speed().text())));
    m_controls->addWidget(m_speed);
    addButton(*m_controls, "run.faster");
    m_controls->addStretch();
}

QToolButton *RunBar::addButton(QBoxLayout &row, const char *commandId)
{
    auto *button = new QToolButton(this);
    button->setDefaultAction(m_shell.commands().action(commandId));
    button->setIconSize({20, 20});
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::pressed, &m_shell, &Shell::focusCanvas);
    row.addWidget(button);
    return button;
}

void RunBar::addTimeline()
{
    m_slider->setObjectName("timeline");
    m_slider->setAccessibleName(tr("Timeline"));
    m_slider->setToolTip(
        tr("Drag to any generation. The marks above are edits, and those below are bookmarks"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    connect(m_slider, &QSlider::valueChanged, this, &RunBar::scrub);
    m_slider->setMinimumWidth(leastSliderWidth);
    m_timeline->addSpacing(4);
    m_timeline->addWidget(m_slider, 1);
    m_timeline->addSpacing(6);
    m_timeline->addWidget(new QLabel(tr("Generation"), this));
    m_timeline->addSpacing(2);

    m_generation->setObjectName("generation");
    m_generation->setAccessibleName(tr("Go to generation"));
    m_generation->setAlignment(Qt::AlignRight);
    m_generation->setFixedWidth(fontMetrics().horizontalAdvance(widestGeneration) + 12);
    m_generation->installEventFilter(this);
    connect(m_generation, &QLineEdit::returnPressed, this, &RunBar::goToTypedGeneration);
    connect(m_shell.commands().action("run.goTo"), &QAction::triggered, this, [this] {
        m_generation->setFocus();
        m_generation->selectAll();
    });
    m_timeline->addWidget(m_generation);
}

bool RunBar::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::KeyPress
        && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape)
        m_shell.focusCanvas();
    // The field rounds a huge number; its tooltip has every digit.
    if (event->type() == QEvent::ToolTip) {
        m_generation->setToolTip(plainToolTip(
            tr("Generation %1\nType another, such as 1103, 1e6, 2^20 or +100, and press Return")
                .arg(
                    QString::fromStdString(m_shell.model().frame().generation.toGroupedString()))));
    }
    if (event->type() == QEvent::FocusOut)
        showFrame();
    if (event->type() == QEvent::FocusIn)
        QMetaObject::invokeMethod(
            m_generation,
            [this] {
                if (!m_generation->isModified())
                    m_generation->selectAll();
            },
            Qt::QueuedConnection);
    return false;
}

void RunBar::showFrame()
{
    const UniverseModel &model = m_shell.model();
    const BigInt &generation = model.frame().generation;
    if (!m_generation->hasFocus())
        m_generation->setText(generationFieldText(generation));
    if (m_slider->isSliderDown())
        return;
    const Timeline &timeline = model.history().current().timeline;
    m_first = std::min(timeline.firstGeneration(), generation);
    m_span = std::max(timeline.lastGeneration(), generation) - m_first;
    const auto steps = static_cast<int>(std::min<std::int64_t>(m_span.clamped(), maxSliderSteps));
    const QSignalBlocker blocker(m_slider);
    m_slider->setSpan(m_first, m_span);
    m_slider->setEnabled(steps > 0);
    m_slider->setRange(0, steps);
    m_slider->setValue(
        steps == 0 ? 0 : static_cast<int>(((generation - m_first) * steps / m_span).clamped()));
}

void RunBar::scrub(int position)
{
    m_shell.model().playback().seek(m_first + m_span * position / std::max(1, m_slider->maximum()));
}

void RunBar::goToTypedGeneration()
{
    // Untouched, the field may hold a rounded number, or one that a run has left behind.
    if (!m_generation->isModified()) {
        m_shell.focusCanvas();
        return;
    }
    const QString text = m_generation->text().remove(' ');
    const int sign = text.startsWith('+') ? 1 : text.startsWith('-') ? -1 : 0;
    const std::optional<BigInt> count = BigInt::fromCount(text.mid(std::abs(sign)).toStdString());
    if (!count) {
        m_shell.workspace().warn(
            tr("“%1” is not a generation. Type a whole number such as 1103, 1e6, 2^20 or +100.")
                .arg(text));
        return;
    }
    UniverseModel &model = m_shell.model();
    const BigInt target = sign == 0 ? *count : model.frame().generation + *count * sign;
    if (const BigInt first = model.history().current().timeline.firstGeneration(); target < first)
        m_shell.workspace().inform(
            tr("This pattern starts at generation %1.").arg(countText(first)));
    if (model.universe().keepsEnvelope && target - model.frame().generation > farWithEnvelope)
        m_shell.workspace().warn(tr("The envelope needs every generation, so this will be slow. To "
                                    "jump ahead, press Esc and turn off View › Envelope."));
    model.playback().seek(target);
    m_shell.focusCanvas();
}

} // namespace lifewright
