#pragma once

#include <QObject>

#include <functional>
#include <vector>

class QDockWidget;
class QMainWindow;

namespace lifewright {

/// The window's docks: made when first seen, remembered, and put back by Reset Layout.
class DockArea : public QObject
{
    Q_OBJECT

public:
    explicit DockArea(QMainWindow &window);

    QDockWidget *add(const QString &id, const QString &title, std::function<QWidget *()> create,
                     bool isOpenAtFirst, Qt::DockWidgetArea side);
    QWidget *show(const QString &id);
    /// Whether it shares its place with another open dock, so that a tab shows its name.
    [[nodiscard]] static bool hasTab(const QDockWidget &dock);

    /// Deletes every dock.
    void clear();

    void resetLayout();
    void restoreLayout();
    void saveLayout() const;

private:
    struct Dock
    {
        QDockWidget *widget = nullptr;
        std::function<QWidget *()> create;
        bool isOpenAtFirst = false;
        Qt::DockWidgetArea side = Qt::RightDockWidgetArea;
    };

    static QWidget *filled(const Dock &dock);
    void moveClear(QDockWidget &floated) const;

    QMainWindow &m_window;
    std::vector<Dock> m_docks;
};

} // namespace lifewright
