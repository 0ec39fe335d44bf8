#include "libraryviews.h"

#include "librarydelegate.h"
#include "librarymodel.h"

#include <QHeaderView>
#include <QScrollBar>

namespace lifewright {

void LibraryGrid::resizeEvent(QResizeEvent *event)
{
    // Room is always left for the scroll bar, so that cards stay put as a search narrows.
    const int room = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width() - 1;
    const QSize least = LibraryDelegate::cardSize(font());
    const int columns = std::max(1, room / least.width());
    const QSize card(std::max(least.width(), room / columns), least.height());
    if (card != gridSize())
        setGridSize(card);
    QListView::resizeEvent(event);
}

void LibraryTable::fitColumns()
{
    constexpr std::array<int, LibraryModel::ColumnCount> digitsWide{20, 10, 7, 16, 8, 9, 20, 7};
    constexpr int sortArrowWidth = 14;
    const int sorted = header()->sortIndicatorSection();
    const auto widthOf = [&](int column) {
        return digitsWide[static_cast<std::size_t>(column)] * fontMetrics().horizontalAdvance(u'0')
               + (column == sorted ? sortArrowWidth : 0);
    };
    int spare = viewport()->width() - widthOf(LibraryModel::Name);
    if (sorted > LibraryModel::Name)
        spare -= widthOf(sorted);
    bool fits = true;
    for (int column = LibraryModel::Name + 1; column < header()->count(); ++column) {
        if (column != sorted) {
            fits = fits && widthOf(column) <= spare;
            spare -= fits ? widthOf(column) : 0;
        }
        setColumnHidden(column, !fits && column != sorted);
        setColumnWidth(column, widthOf(column));
    }
    setColumnWidth(LibraryModel::Name, widthOf(LibraryModel::Name) + spare);
}

void LibraryTable::resizeEvent(QResizeEvent *event)
{
    fitColumns();
    QTreeView::resizeEvent(event);
}

} // namespace lifewright
