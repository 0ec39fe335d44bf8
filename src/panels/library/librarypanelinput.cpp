#include "librarypanel.h"
#include "ui_librarypanel.h"

#include "themedicon.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>

// The keys and menus of the library dock.

namespace lifewright {

bool LibraryPanel::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    const std::function<void()> action =
        watched == m_ui->search ? searchKeyAction(key) : viewKeyAction(key);
    if (!action)
        return false;
    // Accepting the override keeps the window's own commands from taking the key.
    event->accept();
    if (event->type() == QEvent::KeyPress)
        action();
    return true;
}

std::function<void()> LibraryPanel::searchKeyAction(const QKeyEvent &key)
{
    switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (key.modifiers().testFlag(Qt::ControlModifier))
            return [this] { m_placer.openInNewTab(currentEntry()); };
        return [this] { m_placer.take(currentEntry()); };
    case Qt::Key_Down:
    case Qt::Key_PageDown:
        return [this] {
            view().setFocus(Qt::TabFocusReason);
            pick();
        };
    case Qt::Key_Escape:
        return [this] {
            if (m_ui->search->text().isEmpty())
                emit canvasWanted();
            m_ui->search->clear();
        };
    default:
        return {};
    }
}

std::function<void()> LibraryPanel::viewKeyAction(const QKeyEvent &key)
{
    const EntryPtr entry = currentEntry();
    const bool isOwn = entry && entry->origin == EntryOrigin::Own;
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)
        return searchKeyAction(key);
    if (key.key() == Qt::Key_Escape) {
        return [this] {
            m_placer.withdrawOffer();
            emit canvasWanted();
        };
    }
    if (key.key() == Qt::Key_D && key.modifiers() == Qt::ControlModifier)
        return [this] { toggleFavourite(); };
    if (key.key() == Qt::Key_F2 && isOwn && entry->isReadable())
        return [this] { editLabels(); };
    if (key.key() == Qt::Key_Delete && isOwn)
        return [this] { deleteCurrent(); };
    // Otherwise it is the document's.
    if (key.matches(QKeySequence::Undo) && m_ui->undoButton->isVisible())
        return [this] { m_library.undo(); };
    if (key.key() == Qt::Key_Up && view().currentIndex().row() <= 0)
        return [this] { focusSearch(); };

    const bool isPlain =
        !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    // Only a key that reaches the view: after a click, the tools' keys are the canvas's.
    if (isPlain && key.type() == QEvent::KeyPress && !key.text().isEmpty()
        && key.text().front().isLetterOrNumber()) {
        return [this, text = key.text()] {
            focusSearch();
            m_ui->search->insert(text);
        };
    }
    return {};
}

void LibraryPanel::showEntryMenu(QPoint position)
{
    const EntryPtr entry = currentEntry();
    if (!entry)
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (entry->isReadable()) {
        menu->addAction(tr("&Place\tReturn"), this, [this, entry] { m_placer.take(entry); });
        menu->addAction(tr("&Open in New Tab\tCtrl+Return"), this,
                        [this, entry] { m_placer.openInNewTab(entry); });
        menu->addAction(m_library.isFavourite(entry->path) ? tr("Remove from &Favourites\tCtrl+D")
                                                           : tr("Add to &Favourites\tCtrl+D"),
                        this, &LibraryPanel::toggleFavourite);
    }
    if (!entry->facts.apgcode.isEmpty())
        menu->addAction(tr("Copy &apgcode"), this,
                        [entry] { QApplication::clipboard()->setText(entry->facts.apgcode); });
    if (entry->origin != EntryOrigin::BuiltIn)
        menu->addAction(tr("&Copy File Path"), this,
                        [entry] { QApplication::clipboard()->setText(entry->path); });
    if (entry->origin == EntryOrigin::Own) {
        menu->addSeparator();
        menu->addAction(tr("&Rename or Retag…\tF2"), this, &LibraryPanel::editLabels)
            ->setEnabled(entry->isReadable());
        menu->addAction(themedIcon(QStringLiteral("delete")), tr("&Delete\tDel"), this,
                        &LibraryPanel::deleteCurrent);
    }
    menu->popup(view().viewport()->mapToGlobal(position));
}

void LibraryPanel::fillDockMenu(QMenu &menu)
{
    delete m_sortMenu;
    menu.clear();
    menu.addActions(m_commands);
    const LibraryScope scope = m_ui->scope->scope();
    menu.addAction(tr("Remove &This Folder from the Library"), this,
                   [this, scope] { m_library.removeFolder(scope.name); })
        ->setEnabled(scope.kind == LibraryScope::Kind::Folder);
    menu.addSeparator();

    m_sortMenu = menu.addMenu(tr("&Sort By"));
    const int sorted = m_ui->table->header()->sortIndicatorSection();
    const Qt::SortOrder order = m_ui->table->header()->sortIndicatorOrder();
    auto *columns = new QActionGroup(m_sortMenu);
    for (int column = -1; column < LibraryModel::ColumnCount; ++column) {
        const QString title =
            column < 0 ? tr("Best First") : m_model.headerData(column, Qt::Horizontal).toString();
        QAction *action = m_sortMenu->addAction(
            title, this, [this, column] { m_ui->table->sortByColumn(column, Qt::AscendingOrder); });
        action->setCheckable(true);
        action->setChecked(column == sorted);
        columns->addAction(action);
    }
    m_sortMenu->addSeparator();
    QAction *reverse =
        m_sortMenu->addAction(tr("Descending"), this, [this, sorted](bool isDescending) {
            m_ui->table->sortByColumn(sorted,
                                      isDescending ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    reverse->setCheckable(true);
    reverse->setChecked(sorted >= 0 && order == Qt::DescendingOrder);
    reverse->setEnabled(sorted >= 0);
}

} // namespace lifewright
