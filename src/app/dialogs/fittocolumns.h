#pragma once

#include <QHeaderView>
#include <QTreeWidget>

namespace lifewright {

/// Makes each column of `list` as wide as its widest row, and `dialog` wide enough for them all.
inline void fitToColumns(QWidget &dialog, QTreeWidget &list)
{
    constexpr int gap = 12;
    constexpr int marginsAndScrollBar = 48;
    list.header()->setResizeContentsPrecision(-1);
    int width = marginsAndScrollBar;
    for (int column = 0; column < list.columnCount(); ++column) {
        const int wanted = static_cast<QAbstractItemView &>(list).sizeHintForColumn(column) + gap;
        list.setColumnWidth(column, wanted);
        width += wanted;
    }
    dialog.resize(std::max(width, dialog.width()), dialog.height());
}

} // namespace lifewright
