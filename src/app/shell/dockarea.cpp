#include "dockarea.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>
#include <QTabWidget>

#include <algorithm>
#include <map>

namespace lifewright {
namespace {

constexpr int dockLayoutVersion = 1;
constexpr int firstLeftWidth = 270;
constexpr int firstRightWidth = 330;

} // namespace

DockArea::DockArea(QMainWindow &window) : QObject(&window), m_window(window)
{
    // A dock is too narrow for all the names, but tall enough.
    window.setTabPosition(Qt::TopDockWidgetArea | Qt::BottomDockWidgetArea, QTabWidget::North);
    window.setTabPosition(Qt::LeftDockWidgetArea, QTabWidget::West);
    window.setTabPosition(Qt::RightDockWidgetArea, QTabWidget::East);
}

QDockWidget *DockArea::add(const QString &id, const QString &title,
                           std::function<QWidget *()> create, bool isOpenAtFirst,
                           Qt::DockWidgetArea side)
{
    const Dock dock{new QDockWidget(title, &m_window), std::move(create), isOpenAtFirst, side};
    dock.widget->setObjectName(id);
    dock.widget->setAccessibleName(title);
    dock.widget->setMinimumWidth(260);
    // A dock behind another's tab counts as shown, but says that it is not visible.
    connect(dock.widget, &QDockWidget::visibilityChanged, this, [dock](bool isVisible) {
        if (isVisible)
            filled(dock);
    });
    connect(dock.widget, &QDockWidget::topLevelChanged, this, [this, dock](bool isFloating) {
        if (isFloating)
            moveClear(*dock.widget);
    });
    m_docks.push_back(dock);
    return dock.widget;
}

QWidget *DockArea::show(const QString &id)
{
    for (const Dock &dock : m_docks) {
        if (dock.widget->objectName() != id)
            continue;
        QWidget *contents = filled(dock);
        dock.widget->show();
        dock.widget->raise();
        if (dock.widget->isFloating())
            dock.widget->activateWindow();
        return contents;
    }
    return nullptr;
}

QWidget *DockArea::filled(const Dock &dock)
{
    if (!dock.widget->widget()) {
        dock.widget->setWidget(dock.create());
        dock.widget->setMinimumWidth(0); // Its contents know better.
    }
    return dock.widget->widget();
}

bool DockArea::hasTab(const QDockWidget &dock)
{
    const auto *window = qobject_cast<const QMainWindow *>(dock.parentWidget());
    return window && !dock.isFloating()
           && std::ranges::any_of(
               window->tabifiedDockWidgets(const_cast<QDockWidget *>(&dock)),
               [](const QDockWidget *other) { return !other->isHidden() && !other->isFloating(); });
}

/// Qt floats a dock where it was, which hides the next one there. A drag goes on from the pointer.
void DockArea::moveClear(QDockWidget &floated) const
{
    constexpr int step = 32;
    const QWidget &centre = *m_window.centralWidget();
    const QRect room(centre.mapToGlobal(QPoint()), centre.size());
    QRect place = floated.geometry();
    if (m_window.geometry().contains(place.center()) && !room.contains(place.center())) {
        place.setHeight(std::min(place.height(), room.height() - 4 * step));
        place.moveTo(place.center().x() < room.left() ? room.left() + 2 * step
                                                      : room.right() - place.width() - step,
                     room.top() + 2 * step);
    }
    const auto isThere = [&](const Dock &other) {
        return other.widget != &floated && other.widget->isFloating() && !other.widget->isHidden()
               && (other.widget->geometry().topLeft() - place.topLeft()).manhattanLength() < step;
    };
    while (std::ranges::any_of(m_docks, isThere))
        place.translate(-step, step);
    floated.setGeometry(place);
}

void DockArea::clear()
{
    // Deleting one dock brings the next to the front, which must not be filled on its way out.
    for (const Dock &dock : m_docks)
        disconnect(dock.widget, &QDockWidget::visibilityChanged, this, nullptr);
    for (const Dock &dock : std::exchange(m_docks, {}))
        delete dock.widget;
}

void DockArea::resetLayout()
{
    // Each is put under the last before it gets its tab, which would stretch the window.
    for (const Dock &dock : m_docks)
        dock.widget->hide();
    std::map<Qt::DockWidgetArea, QDockWidget *> firstAt;
    for (const Dock &dock : m_docks) {
        dock.widget->setFloating(false);
        m_window.addDockWidget(dock.side, dock.widget);
        if (const auto [first, isFirst] = firstAt.try_emplace(dock.side, dock.widget); !isFirst)
            m_window.tabifyDockWidget(first->second, dock.widget);
    }
    for (const Dock &dock : m_docks)
        dock.widget->setVisible(dock.isOpenAtFirst);
    for (const auto &[side, first] : firstAt) {
        first->raise();
        m_window.resizeDocks({first},
                             {side == Qt::LeftDockWidgetArea ? firstLeftWidth : firstRightWidth},
                             Qt::Horizontal);
    }
}

void DockArea::restoreLayout()
{
    const QSettings settings;
    if (!m_window.restoreGeometry(settings.value("window/geometry").toByteArray()))
        m_window.resize(
            QSize(1360, 860).boundedTo(m_window.screen()->availableSize() - QSize(2, 28)));
    resetLayout();
    m_window.restoreState(settings.value("window/state").toByteArray(), dockLayoutVersion);
}

void DockArea::saveLayout() const
{
    QSettings settings;
    settings.setValue("window/geometry", m_window.saveGeometry());
    settings.setValue("window/state", m_window.saveState(dockLayoutVersion));
}

} // namespace lifewright
