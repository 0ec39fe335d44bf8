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
    /// The last of `spares` is the first to go. Their commands must also be in a menu.
    SpareButtons(QToolBar &bar, QList<QAction *> spares);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showThoseThatFit();

    QToolBar &m_bar;
    QList<QAction *> m_spares;
};

} // namespace lifewright
