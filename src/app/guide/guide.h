#pragma once

#include "job.h"
#include "stepcheck.h"

#include <QPointer>
#include <QTimer>

namespace lifewright {

class Canvas;
class Document;

/// Takes the user through the lessons. It sets each up in a tab of its own, marks where to draw,
/// and watches the cells to see when a step is done. Its place is kept in the settings.
class Guide : public QObject
{
    Q_OBJECT

public:
    Guide(Shell &shell, QObject *parent);

    [[nodiscard]] const std::vector<Lesson> &lessons() const { return m_lessons; }
    [[nodiscard]] std::size_t lessonIndex() const { return m_lesson; }
    [[nodiscard]] const Lesson &lesson() const { return m_lessons[m_lesson]; }
    [[nodiscard]] std::size_t stepsDone() const { return m_stepsDone; }
    /// Null once the lesson is finished.
    [[nodiscard]] const LessonStep *step() const;
    [[nodiscard]] Slip slip() const { return m_slip; }
    /// The tab that holds the lesson, if there is one.
    [[nodiscard]] Document *tab() const;
    [[nodiscard]] bool isTabInFront() const;
    [[nodiscard]] bool isChecking() const { return m_job.isRunning(); }

    /// From its first step.
    void begin(std::size_t lesson);
    /// Puts the cells back as they were when the step began, as a change that can be undone.
    void retryStep();
    /// Goes to the lesson's tab, or begins the lesson if that has gone.
    void resume();
    /// While it is out of sight it neither watches nor marks anything.
    void setShown(bool isShown);

signals:
    void changed();

private:
    void setUpTab(Document *previous, bool isRestart);
    void setStepsDone(std::size_t steps);
    void follow();
    void check();
    void finishStep(const Universe &design, bool hasOwnWork);
    void drawOneCellAClick();
    void showMarks(const Decoration &marks);
    void lendDots(bool areWanted);

    Shell &m_shell;
    std::vector<Lesson> m_lessons = guideLessons();
    std::size_t m_lesson = 0;
    std::size_t m_stepsDone = 0;
    Slip m_slip = Slip::None;
    QPointer<Document> m_tab;
    /// The latest design that held only what the lesson asked for. Any other is the user's own.
    std::optional<Universe> m_lessonWork;
    /// The design as the step began. It is kept in the settings too.
    std::optional<Universe> m_stepStart;
    QPointer<Canvas> m_markedCanvas;
    Job m_job;
    /// A run changes the document only when it ends.
    QTimer m_runWatch;
    bool m_isShown = false;
    bool m_wantsDots = false;
    bool m_hasLentDots = false;
};

} // namespace lifewright
