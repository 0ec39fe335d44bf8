#include "dockarea.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>
#include <QTabWidget>

#include <map>

namespace lifewright {
namespace {

constexpr int dockLayoutVersion = 1;
constexpr int firstDockWidth = 320;

} // namespace

DockArea::DockArea(QMainWindow &window) : QObject(&window), m_window(window)
{
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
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
        m_window.resizeDocks({first}, {firstDockWidth}, Qt::Horizontal);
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
