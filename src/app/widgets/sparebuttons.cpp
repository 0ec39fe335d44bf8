#include "sparebuttons.h"

#include <QEvent>
#include <QLayout>
#include <QToolBar>

#include <algorithm>

namespace lifewright {

SpareButtons::SpareButtons(QToolBar &bar, QList<QList<QAction *>> spares,
                           QList<QAction *> substitutes)
    : QObject(&bar), m_bar(bar), m_spares(std::move(spares)), m_substitutes(std::move(substitutes))
{
    bar.installEventFilter(this);
}

bool SpareButtons::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        showThoseThatFit();
    return false;
}

void SpareButtons::showThoseThatFit()
{
    const QLayout &layout = *m_bar.layout();
    const auto widthOf = [&](QAction *item) {
        return m_bar.widgetForAction(item)->sizeHint().width() + layout.spacing();
    };
    int room = m_bar.rect().marginsRemoved(layout.contentsMargins()).width();
    const auto isSpare = [this](const QAction *item) {
        return std::ranges::any_of(m_spares,
                                   [item](const auto &group) { return group.contains(item); });
    };
    for (QAction *item : m_bar.actions()) {
        if (item->isVisible() && !isSpare(item) && !m_substitutes.contains(item))
            room -= widthOf(item);
    }
    const bool overflows = room + layout.spacing() < 0;
    for (QAction *substitute : std::as_const(m_substitutes)) {
        if (overflows != m_bar.actions().contains(substitute))
            overflows ? m_bar.addAction(substitute) : m_bar.removeAction(substitute);
    }
    for (const QList<QAction *> &group : std::as_const(m_spares)) {
        for (QAction *item : group)
            room -= widthOf(item);
        for (QAction *item : group)
            item->setVisible(room >= 0);
    }
}

} // namespace lifewright
