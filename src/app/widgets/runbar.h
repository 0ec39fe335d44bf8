#pragma once

#include "support/bigint.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace lifewright {

class Shell;
class TimelineSlider;

/// Under the canvas: the run controls, and the timeline with its slider and number. The
/// timeline takes a row of its own where it would otherwise be too short to use.
class RunBar : public QWidget
{
    Q_OBJECT

public:
    explicit RunBar(Shell &shell);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QToolButton *addButton(QBoxLayout &row, const char *commandId);
    void addControls();
    void addTimeline();
    void showFrame();
    void scrub(int position);
    void goToTypedGeneration();

    Shell &m_shell;
    QBoxLayout *m_layout;
    QBoxLayout *m_controls;
    QBoxLayout *m_timeline;
    QLabel *m_speed;
    TimelineSlider *m_slider;
    QLineEdit *m_generation;
    /// What the slider's two ends stand for.
    BigInt m_first;
    BigInt m_span;
};

} // namespace lifewright
