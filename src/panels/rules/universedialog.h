#pragma once

#include "job.h"
#include "universechange.h"

#include <QButtonGroup>
#include <QDialog>

class QSpinBox;

namespace lifewright {

namespace Ui {
class UniverseDialog;
}

/// Chooses the surface and size of a universe.
class UniverseDialog : public QDialog
{
    Q_OBJECT

public:
    UniverseDialog(Jobs &jobs, const Universe &universe, QWidget *parent = nullptr);
    ~UniverseDialog() override;

    [[nodiscard]] UniverseChange change() const;
    /// One sentence on what happens at its edges.
    [[nodiscard]] static QString descriptionOf(const Topology &topology);

    void accept() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    /// A digit typed while a surface has the focus starts the size.
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// The radio buttons, in order. `Plane` is the bounded one.
    enum Choice : std::uint8_t { Unbounded, Torus, Plane, Tube, KleinBottle, CrossSurface, Sphere };

    [[nodiscard]] QSpinBox &firstSizeField() const;
    [[nodiscard]] static Choice choiceFor(const Topology &topology);
    [[nodiscard]] Choice choice() const;
    [[nodiscard]] Topology topology() const;
    [[nodiscard]] QString description() const;
    void showStart(const Topology &topology);
    void refresh();
    void enableFields();
    void countLoss();
    void showLoss(const BigInt &lost);

    std::unique_ptr<Ui::UniverseDialog> m_ui;
    Pattern m_cells;
    Rule m_rule;
    QButtonGroup m_choices;
    Job m_lossJob;
    bool m_choosesCentring = true;
    bool m_acceptsAfterCount = false;
};

} // namespace lifewright
