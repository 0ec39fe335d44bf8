#include "clippedtext.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QGroupBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QStyleOption>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QToolButton>
#include <QTreeWidget>

namespace lifewright {
namespace {

constexpr int mostNamedColumns = 20; // More are a grid of cells, which is meant to scroll.

int shownWidth(const QWidget &widget, const QString &text)
{
    return widget.fontMetrics().size(Qt::TextShowMnemonic, text).width();
}

/// A scroll area may hide what is above or below, but not what is at the side.
bool isCutByParents(const QWidget &widget)
{
    QRect place = widget.rect();
    for (const QWidget *inner = &widget; !inner->isWindow(); inner = inner->parentWidget()) {
        const QWidget *outer = inner->parentWidget();
        place.translate(inner->pos());
        if (qobject_cast<QScrollArea *>(outer->parentWidget()))
            place.setRect(place.left(), 0, place.width(), 1);
        if (!outer->rect().contains(place))
            return true;
    }
    return false;
}

bool fits(const QLabel &label)
{
    if (!label.wordWrap())
        return label.sizeHint().boundedTo(label.size()) == label.sizeHint();
    const auto isWhole = [&label](const QString &word) {
        return label.textFormat() != Qt::PlainText || shownWidth(label, word) <= label.width();
    };
    return label.heightForWidth(label.width()) <= label.height()
           && std::ranges::all_of(label.text().simplified().split(' '), isWhole);
}

/// The hint of a push button is never less than 80 pixels, which it can do without.
bool fits(const QAbstractButton &button)
{
    const int icon = button.icon().isNull() ? 0 : button.iconSize().width() + 4;
    const int width = button.inherits("QPushButton") ? shownWidth(button, button.text()) + icon + 6
                                                     : button.sizeHint().width();
    return width <= button.width() && button.fontMetrics().height() <= button.height();
}

QStringList clippedItems(const QComboBox &box)
{
    QStyleOptionComboBox option;
    option.initFrom(&box);
    const QRect field = box.style()->subControlRect(QStyle::CC_ComboBox, &option,
                                                    QStyle::SC_ComboBoxEditField, &box);
    const int icon = box.itemIcon(box.currentIndex()).isNull() ? 0 : box.iconSize().width() + 4;
    if (box.isEditable() || shownWidth(box, box.currentText()) + icon <= field.width())
        return {};
    return {box.currentText()};
}

/// What the user types may scroll, but a placeholder or a number has to be read whole.
QStringList clippedItems(const QLineEdit &field)
{
    const bool isNumber = qobject_cast<QAbstractSpinBox *>(field.parentWidget()) != nullptr;
    const QString text = field.text().isEmpty() ? field.placeholderText()
                         : isNumber             ? field.text()
                                                : QString();
    const auto icons = static_cast<int>(field.actions().size());
    const int room = field.width() - (isNumber ? 2 : 8) - 22 * icons;
    return text.isEmpty() || shownWidth(field, text) <= room ? QStringList() : QStringList(text);
}

QStringList clippedItems(const QTabBar &bar)
{
    const bool isUpright =
        bar.shape() == QTabBar::RoundedEast || bar.shape() == QTabBar::RoundedWest;
    QStringList texts;
    for (int tab = 0; tab < bar.count(); ++tab) {
        const QRect place = bar.tabRect(tab);
        const int room = (isUpright ? place.height() : place.width())
                         - bar.style()->pixelMetric(QStyle::PM_TabBarTabHSpace, nullptr, &bar);
        if (shownWidth(bar, bar.tabText(tab)) > room || !bar.rect().contains(place.center())
            || place.right() > bar.width() || place.bottom() > bar.height())
            texts << bar.tabText(tab);
    }
    return texts;
}

QStringList clippedItems(const QHeaderView &header)
{
    QStringList texts;
    if (header.orientation() == Qt::Vertical || header.count() > mostNamedColumns)
        return texts;
    for (int column = 0; column < header.count(); ++column) {
        const QString text = header.model()->headerData(column, Qt::Horizontal).toString();
        const int left = header.sectionViewportPosition(column);
        const int room = std::min(header.sectionSize(column), header.width() - left);
        if (!header.isSectionHidden(column) && shownWidth(header, text) + 6 > room)
            texts << text;
    }
    return texts;
}

QStringList clippedItems(const QTreeWidget &list)
{
    QStringList texts;
    for (int row = 0; row < list.topLevelItemCount(); ++row) {
        for (int column = 0; column < list.columnCount(); ++column) {
            const QString text = list.topLevelItem(row)->text(column);
            const int room = list.viewport()->width() - list.columnViewportPosition(column);
            if (shownWidth(list, text) + 6 > std::min(room, list.columnWidth(column)))
                texts << text;
        }
    }
    return texts;
}

/// A name or a code may be of any length, so a row may shorten it if its tooltip has it whole.
QStringList clippedRows(const QAbstractItemView &view)
{
    const QAbstractItemModel *model = view.model();
    QStringList texts;
    for (int row = 0; model && row < std::min(model->rowCount(), 50); ++row) {
        for (int column = 0; column < std::min(model->columnCount(), mostNamedColumns); ++column) {
            const QModelIndex index = model->index(row, column);
            const QString text = index.data().toString();
            const QRect place = view.visualRect(index);
            const QString tip =
                QTextDocumentFragment::fromHtml(index.data(Qt::ToolTipRole).toString())
                    .toPlainText();
            if (place.intersects(view.viewport()->rect())
                && shownWidth(view, text) + 6 > place.width()
                && !tip.simplified().contains(text.simplified()))
                texts << text;
        }
    }
    return texts;
}

QStringList clippedTextOf(const QWidget &widget)
{
    const auto unless = [&widget](bool isWhole, const QString &text) {
        return text.isEmpty() || (isWhole && !isCutByParents(widget)) ? QStringList()
                                                                      : QStringList(text);
    };
    if (widget.inherits("QToolBarExtension"))
        return {"the end of " + widget.parentWidget()->accessibleName()};
    if (const auto *label = qobject_cast<const QLabel *>(&widget))
        return unless(fits(*label), label->text());
    if (const auto *button = qobject_cast<const QAbstractButton *>(&widget)) {
        const auto *tool = qobject_cast<const QToolButton *>(button);
        const bool showsIcon =
            tool && tool->toolButtonStyle() == Qt::ToolButtonIconOnly && !tool->icon().isNull();
        return unless(showsIcon || fits(*button), button->text());
    }
    if (const auto *group = qobject_cast<const QGroupBox *>(&widget))
        return unless(shownWidth(*group, group->title()) <= group->width(), group->title());
    if (const auto *box = qobject_cast<const QComboBox *>(&widget))
        return clippedItems(*box) + unless(true, box->currentText());
    if (const auto *field = qobject_cast<const QLineEdit *>(&widget))
        return clippedItems(*field) + unless(true, field->text());
    if (const auto *bar = qobject_cast<const QTabBar *>(&widget))
        return clippedItems(*bar);
    if (const auto *header = qobject_cast<const QHeaderView *>(&widget))
        return clippedItems(*header);
    if (const auto *list = qobject_cast<const QTreeWidget *>(&widget))
        return clippedItems(*list);
    if (widget.inherits("QTableView") || widget.inherits("QTreeView"))
        return clippedRows(static_cast<const QAbstractItemView &>(widget));
    return {};
}

} // namespace

QStringList clippedText(const QWidget &root)
{
    QStringList found;
    for (const QWidget *widget : root.findChildren<QWidget *>()) {
        // Qt keeps the docks behind other tabs shown, but outside the window.
        const QWidget *part = widget;
        while (!part->isWindow() && !part->parentWidget()->isWindow())
            part = part->parentWidget();
        if (!widget->isVisible() || part->geometry().right() < 0)
            continue;
        for (const QString &text : clippedTextOf(*widget)) {
            found << QStringLiteral("%1 %2 (%3x%4): %5")
                         .arg(widget->metaObject()->className(), widget->objectName())
                         .arg(widget->width())
                         .arg(widget->height())
                         .arg(text.left(60));
        }
    }
    return found;
}

} // namespace lifewright
