#pragma once

#include "guide.h"

#include <QWidget>

#include <memory>

namespace lifewright {

namespace Ui {
class GuidePanel;
}

/// The guide's dock: the lesson, the step that is due, and the ways on and back.
class GuidePanel : public QWidget
{
    Q_OBJECT

public:
    explicit GuidePanel(Shell &shell);
    ~GuidePanel() override;

    [[nodiscard]] Guide &guide() const { return *m_guide; }

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void refresh();
    void act();
    void goOn();

    std::unique_ptr<Ui::GuidePanel> m_ui;
    Shell &m_shell;
    Guide *m_guide;
};

} // namespace lifewright
