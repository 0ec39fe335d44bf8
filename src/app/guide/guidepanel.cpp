#include "guidepanel.h"
#include "ui_guidepanel.h"

#include "shell/shell.h"

#include <QAccessible>

namespace lifewright {

GuidePanel::GuidePanel(Shell &shell)
    : m_ui(std::make_unique<Ui::GuidePanel>()), m_shell(shell), m_guide(new Guide(shell, this))
{
    m_ui->setupUi(this);
    m_ui->guideCard->setBackgroundRole(QPalette::Base);
    // It stays a narrow column, since the canvas is what the lessons are about.
    setMaximumWidth(std::max(minimumSizeHint().width(), 14 * fontMetrics().height()));
    for (const Lesson &lesson : m_guide->lessons()) {
        const int number = m_ui->guideLesson->count();
        m_ui->guideLesson->addItem(number == 0 ? lesson.title
                                               : tr("%1. %2").arg(number).arg(lesson.title));
    }
    connect(m_ui->guideLesson, &QComboBox::activated, this, [this](int index) {
        const auto chosen = static_cast<std::size_t>(index);
        chosen == m_guide->lessonIndex() ? m_guide->resume() : m_guide->begin(chosen);
    });
    connect(m_ui->guideAction, &QPushButton::clicked, this, &GuidePanel::act);
    connect(m_ui->guideAgain, &QPushButton::clicked, this,
            [this] { m_guide->begin(m_guide->lessonIndex()); });
    connect(m_ui->guideBack, &QPushButton::clicked, this,
            [this] { m_guide->begin(m_guide->lessonIndex() - 1); });
    connect(m_ui->guideNext, &QPushButton::clicked, this, &GuidePanel::goOn);
    connect(m_guide, &Guide::changed, this, &GuidePanel::refresh);
    refresh();
}

GuidePanel::~GuidePanel() = default;

void GuidePanel::showEvent(QShowEvent * /*event*/)
{
    m_guide->setShown(true);
}

void GuidePanel::hideEvent(QHideEvent * /*event*/)
{
    m_guide->setShown(false);
}

void GuidePanel::refresh()
{
    const Lesson &lesson = m_guide->lesson();
    const LessonStep *step = m_guide->step();
    const std::size_t done = m_guide->stepsDone();
    const bool isLast = &lesson == &m_guide->lessons().back();
    const bool hasTab = m_guide->tab() != nullptr;
    m_ui->guideLesson->setCurrentIndex(static_cast<int>(m_guide->lessonIndex()));
    m_ui->guideIntroduction->setText(lesson.introduction);
    m_ui->guideOutcome->setVisible(done > 0 && (hasTab || !step));
    m_ui->guideOutcome->setText(done > 0 ? tr("<b>✓</b> %1").arg(lesson.steps[done - 1].outcome)
                                         : QString());

    QString task;
    QString button;
    if (step && m_guide->isTabInFront()) {
        task = lesson.steps.size() == 1 ? step->task
                                        : tr("<b>Step %1 of %2</b><br>%3")
                                              .arg(done + 1)
                                              .arg(lesson.steps.size())
                                              .arg(step->task);
        button = step->button;
        if (m_guide->slip() == Slip::StrayCell) {
            task += tr("<p><b>Nearly.</b> A cell outside the shading is wrong. Click it to put it "
                       "right.</p>");
        } else if (m_guide->slip() == Slip::OtherChange) {
            task += tr("<p><b>Not quite.</b> That was not the change asked for.</p>");
            button = tr("Try the Step Again");
        }
    } else if (step) {
        task = tr("The lesson has a tab of its own, and leaves yours alone.");
        button = hasTab ? tr("Go to the Lesson") : tr("Begin the Lesson");
    } else if (!isLast) {
        task =
            tr("Next lesson: <b>%1</b>").arg(m_guide->lessons()[m_guide->lessonIndex() + 1].title);
        button = tr("Go On");
    }
    m_ui->guideCard->setVisible(!task.isEmpty());
    m_ui->guideAction->setVisible(!button.isEmpty());
    m_ui->guideAction->setText(button);
    if (task != m_ui->guideTask->text()) {
        m_ui->guideTask->setText(task);
        QAccessibleEvent alert(step ? m_ui->guideTask : m_ui->guideOutcome, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }

    const bool isFirst = m_guide->lessonIndex() == 0;
    m_ui->guideAgain->setVisible(!isFirst);
    m_ui->guideBack->setEnabled(!isFirst);
    m_ui->guideNext->setText(isLast ? tr("Close") : step && !isFirst ? tr("Skip") : tr("Next"));
}

void GuidePanel::act()
{
    const LessonStep *step = m_guide->step();
    if (!step)
        goOn();
    else if (!m_guide->isTabInFront())
        m_guide->resume();
    else if (m_guide->slip() == Slip::OtherChange)
        m_guide->retryStep();
    else if (step->press)
        step->press(m_shell);
}

void GuidePanel::goOn()
{
    if (const std::size_t next = m_guide->lessonIndex() + 1; next < m_guide->lessons().size()) {
        m_guide->begin(next);
        return;
    }
    // The last lesson has put the Find dock in front of it.
    m_shell.showDock("library");
    m_shell.commands().action("window.guide")->trigger();
    m_shell.focusCanvas();
}

} // namespace lifewright
