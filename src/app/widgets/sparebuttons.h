#pragma once

#include <QList>
#include <QObject>

class QAction;
class QToolBar;

namespace lifewright {

/// Hides some of a tool bar's items while the rest need their room. Left to itself, a crowded bar
/// hides its end, which holds the options of the tool in hand.
class SpareButtons : public QObject
{
public:
    /// The last group of `spares` is the first to go. If that is not enough, the bar's overflow
    /// menu offers `substitutes`, since Qt cannot put widgets there.
    SpareButtons(QToolBar &bar, QList<QList<QAction *>> spares, QList<QAction *> substitutes);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showThoseThatFit();

    QToolBar &m_bar;
    QList<QList<QAction *>> m_spares;
    QList<QAction *> m_substitutes;
};

} // namespace lifewright
