#include "sparebuttons.h"

#include <QEvent>
#include <QLayout>
#include <QToolBar>

namespace lifewright {

SpareButtons::SpareButtons(QToolBar &bar, QList<QAction *> spares)
    : QObject(&bar), m_bar(bar), m_spares(std::move(spares))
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
    for (QAction *item : m_bar.actions()) {
        if (item->isVisible() && !m_spares.contains(item))
            room -= widthOf(item);
    }
    for (QAction *item : std::as_const(m_spares)) {
        room -= widthOf(item);
        item->setVisible(room >= 0);
    }
}

} // namespace lifewright
