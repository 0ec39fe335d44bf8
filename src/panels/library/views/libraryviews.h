#pragma once

#include <QListView>
#include <QTreeView>

// The library's two views. Each leaves a drag to the panel, which knows what to put in it.

namespace lifewright {

/// Cards in as many columns as fit, spread over the whole width.
class LibraryGrid : public QListView
{
    Q_OBJECT

public:
    using QListView::QListView;

signals:
    void dragRequested();

protected:
    void startDrag(Qt::DropActions) override { emit dragRequested(); }
    void resizeEvent(QResizeEvent *event) override;
};

/// Rows with as many whole columns as fit. The name and the sorted column come first.
class LibraryTable : public QTreeView
{
    Q_OBJECT

public:
    using QTreeView::QTreeView;

    void fitColumns();

signals:
    void dragRequested();

protected:
    void startDrag(Qt::DropActions) override { emit dragRequested(); }
    void resizeEvent(QResizeEvent *event) override;
};

} // namespace lifewright
