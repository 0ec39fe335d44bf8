#pragma once

#include "shell.h"

#include <QHash>

class QStackedWidget;
class QTabBar;

namespace lifewright {

class Banner;

/// A tab and a view for each document of the workspace.
class DocumentArea : public QWidget
{
    Q_OBJECT

public:
    explicit DocumentArea(Shell &shell);

    /// For the window to place.
    [[nodiscard]] QTabBar *tabBar() const { return m_tabs; }
    [[nodiscard]] Banner &banner() const { return *m_banner; }
    /// Gives views to the documents that are open, and to all that follow.
    void start();

    /// The current document's; null before `start`.
    [[nodiscard]] DocumentView *view() const { return m_views.value(&m_shell.document()); }
    /// Wraps round.
    void showNeighbour(int distance);

    /// The banner's wrapped text must not reach the window's layout. If it does, Qt misplaces the
    /// bars round the canvas when a tool bar overflows in mid-resize.
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

private:
    void addView(Document *document);
    void removeView(Document *document);
    void showCurrent();
    void makeRoomForBanner();
    void showTabMenu(QPoint point);
    void labelTab(Document *document);
    [[nodiscard]] Document *documentAt(int tab) const;
    [[nodiscard]] int tabOf(const Document *document) const;

    Shell &m_shell;
    QTabBar *m_tabs;
    QStackedWidget *m_stack;
    Banner *m_banner;
    QHash<const Document *, DocumentView *> m_views;
};

} // namespace lifewright
