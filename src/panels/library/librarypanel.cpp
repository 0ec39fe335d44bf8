#include "librarypanel.h"
#include "ui_librarypanel.h"

#include "catalogue/builtincatalogue.h"
#include "displaytext.h"
#include "document/workspace.h"
#include "library/views/librarydelegate.h"
#include "librarydetails.h"
#include "ownpatterndialog.h"
#include "query/libraryquery.h"
#include "themedicon.h"

#include <QApplication>
#include <QDrag>
#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSettings>
#include <QTimer>

namespace lifewright {
namespace {

constexpr char libraryListModeKey[] = "library/listMode";

} // namespace

LibraryPanel::LibraryPanel(Workspace &workspace, PatternLibrary &library, QList<QAction *> commands,
                           QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::LibraryPanel>()), m_workspace(workspace),
      m_library(library), m_commands(std::move(commands)), m_thumbnails(workspace),
      m_placer(workspace, library), m_reading(workspace.jobs())
{
    m_ui->setupUi(this);
    m_details = new LibraryDetails(workspace, library, this);
    m_ui->panelLayout->addWidget(m_details);
    connect(m_details, &LibraryDetails::placeRequested, this,
            [this] { m_placer.take(currentEntry()); });
    connect(m_details, &LibraryDetails::openRequested, this,
            [this] { m_placer.openInNewTab(currentEntry()); });

    m_ui->search->addAction(themedIcon(QStringLiteral("search")), QLineEdit::LeadingPosition)
        ->setEnabled(false);
    m_ui->search->installEventFilter(this);
    const auto startAfresh = [this] {
        m_placer.withdrawOffer();
        m_awaitedPath.clear();
        refill(Scroll::Top);
    };
    connect(m_ui->search, &QLineEdit::textChanged, this, [this, startAfresh] {
        m_ui->table->sortByColumn(-1, Qt::AscendingOrder); // The best match comes first.
        startAfresh();
    });
    connect(m_ui->scope, &QComboBox::currentIndexChanged, this, startAfresh);

    m_ui->gridButton->setIcon(themedIcon(QStringLiteral("grid-view")));
    m_ui->listButton->setIcon(themedIcon(QStringLiteral("list-view")));
    m_ui->menuButton->setIcon(themedIcon(QStringLiteral("library")));
    m_ui->stopButton->setIcon(themedIcon(QStringLiteral("close")));
    auto *menu = new QMenu(this);
    m_ui->menuButton->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillDockMenu(*menu); });

    setUpViews();
    followLibrary();
    showClassicsUntilRead();
}

void LibraryPanel::showClassicsUntilRead()
{
    const QScopedValueRollback refilling(m_isRefilling, true);
    showStatus({});
    m_ui->search->setPlaceholderText(tr("Search patterns"));
    m_model.setEntries(classicEntries());
    view().setCurrentIndex(m_model.index(0, 0));
    m_reading.start([](Progress &) { return Result<std::size_t>(builtinEntries().size()); },
                    [this](const Result<std::size_t> &) { refill(Scroll::Kept); });
}

LibraryPanel::~LibraryPanel()
{
    // They refer to members, which go before a widget's children do.
    m_ui->search->removeEventFilter(this);
    delete m_ui->views;
}

void LibraryPanel::setUpViews()
{
    using Layout = LibraryDelegate::Layout;
    m_ui->grid->setModel(&m_model);
    m_ui->table->setModel(&m_model);
    m_ui->table->setSelectionModel(m_ui->grid->selectionModel());
    m_ui->grid->setItemDelegate(
        new LibraryDelegate(Layout::Card, m_model, m_library, m_thumbnails, m_ui->grid));
    m_ui->table->setItemDelegateForColumn(
        LibraryModel::Name,
        new LibraryDelegate(Layout::Row, m_model, m_library, m_thumbnails, m_ui->table));
    setUpView(*m_ui->grid);
    setUpView(*m_ui->table);
    connect(m_ui->grid, &LibraryGrid::dragRequested, this, &LibraryPanel::startDrag);
    connect(m_ui->table, &LibraryTable::dragRequested, this, &LibraryPanel::startDrag);

    QHeaderView &header = *m_ui->table->header();
    header.setSortIndicator(-1, Qt::AscendingOrder);
    header.setSortIndicatorClearable(true);
    header.setStretchLastSection(false);
    m_ui->table->setSortingEnabled(true);
    connect(&header, &QHeaderView::sortIndicatorChanged, m_ui->table, &LibraryTable::fitColumns);

    connect(m_ui->grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        m_details->setEntry(currentEntry());
        // A press of the mouse may yet become a drag or a menu.
        if (!m_isRefilling && QApplication::mouseButtons() == Qt::NoButton) {
            pick();
            // Once the details, which may have grown, have taken their room.
            QTimer::singleShot(0, this, [this] { view().scrollTo(view().currentIndex()); });
        }
    });
    connect(m_ui->listButton, &QAbstractButton::toggled, this, &LibraryPanel::setListMode);
    m_ui->listButton->setChecked(QSettings().value(libraryListModeKey).toBool());
}

void LibraryPanel::setUpView(QAbstractItemView &view)
{
    view.installEventFilter(this);
    view.viewport()->setAttribute(Qt::WA_Hover);
    connect(&view, &QAbstractItemView::clicked, this, [this] {
        // The release that ends a double click finds the piece already with the canvas.
        if (this->view().hasFocus())
            pick();
    });
    connect(&view, &QAbstractItemView::doubleClicked, this,
            [this] { m_placer.take(currentEntry()); });
    connect(&view, &QWidget::customContextMenuRequested, this, &LibraryPanel::showEntryMenu);
    connect(&m_thumbnails, &LibraryThumbnails::changed, view.viewport(),
            qOverload<>(&QWidget::update));
    connect(&m_library, &PatternLibrary::favouritesChanged, view.viewport(),
            qOverload<>(&QWidget::update));
}

void LibraryPanel::followLibrary()
{
    const auto refresh = [this] {
        m_ui->scope->fill(m_library);
        // It would have to wait for the built-in index, and comes anyway once that is read.
        if (!m_reading.isRunning())
            refill(Scroll::Kept);
    };
    connect(&m_library, &PatternLibrary::entriesChanged, this, refresh);
    connect(&m_library, &PatternLibrary::foldersChanged, this, refresh);
    connect(&m_library, &PatternLibrary::favouritesChanged, this, [this] {
        if (m_ui->scope->scope().kind == LibraryScope::Kind::Favourites)
            refill(Scroll::Kept);
    });
    connect(&m_library, &PatternLibrary::indexingChanged, this, &LibraryPanel::showIndexing);
    connect(m_ui->stopButton, &QAbstractButton::clicked, &m_library, &PatternLibrary::stopIndexing);
    connect(m_ui->undoButton, &QAbstractButton::clicked, &m_library, &PatternLibrary::undo);
    m_ui->scope->fill(m_library);
    m_ui->indexingRow->hide();
}

void LibraryPanel::setListMode(bool isList)
{
    QSettings().setValue(libraryListModeKey, isList);
    m_ui->views->setCurrentIndex(isList ? 1 : 0);
    // The grid knows only the first column.
    const QModelIndex current = view().currentIndex().siblingAtColumn(0);
    view().selectionModel()->setCurrentIndex(current, QItemSelectionModel::ClearAndSelect
                                                          | QItemSelectionModel::Rows);
    view().scrollTo(current);
}

QAbstractItemView &LibraryPanel::view() const
{
    if (m_ui->listButton->isChecked())
        return *m_ui->table;
    return *m_ui->grid;
}

EntryPtr LibraryPanel::currentEntry() const
{
    return m_model.entry(view().currentIndex().row());
}

void LibraryPanel::focusSearch()
{
    m_ui->search->setFocus(Qt::ShortcutFocusReason);
    m_ui->search->selectAll();
}

void LibraryPanel::browse(const LibraryScope &scope)
{
    m_ui->search->clear();
    m_ui->scope->setScope(scope);
}

void LibraryPanel::reportChange(const QString &report, const QString &path)
{
    if (QFileInfo::exists(path) && m_model.rowOf(path) < 0)
        browse({LibraryScope::Kind::Own});
    m_awaitedPath = path;
    showStatus(report, true);
}

void LibraryPanel::refill(Scroll scroll)
{
    if (scroll == Scroll::Kept || m_reading.isRunning()) {
        m_ui->search->setPlaceholderText(
            tr("Search %1 patterns").arg(countText(std::ssize(m_library.entries()))));
    }
    m_reading.cancel();
    const Result<LibraryQuery> query = LibraryQuery::parse(m_ui->search->text());
    const LibraryScope scope = m_ui->scope->scope();
    EntryList found = query ? query->matches(m_library.entries(scope)) : EntryList();
    QString status;
    if (!query) {
        status = errorSentence(query.error());
    } else if (query->isEmpty()) {
        status = found.empty() ? emptyScopeText() : QString();
    } else if (!found.empty()) {
        status =
            found.size() == 1 ? tr("1 match") : tr("%1 matches").arg(countText(std::ssize(found)));
    } else {
        if (scope != LibraryScope())
            found = query->matches(m_library.entries());
        status =
            found.empty()
                ? tr("Nothing matches. Try a name, or p30 gun, c/4 diagonal, cells<20, by:gosper.")
                : tr("Nothing matches here; these are from the whole library.");
    }
    if (scroll == Scroll::Top || m_ui->undoButton->isHidden())
        showStatus(status);

    const QScopedValueRollback refilling(m_isRefilling, true);
    const EntryPtr before = currentEntry();
    const int rowBefore = view().currentIndex().row();
    const int scrolled = view().verticalScrollBar()->value();
    m_model.setEntries(std::move(found));
    const int awaited = m_awaitedPath.isEmpty() ? -1 : m_model.rowOf(m_awaitedPath);
    int row = awaited;
    if (row < 0 && scroll == Scroll::Kept && before)
        row = m_model.rowOf(before->path);
    if (row < 0)
        row = scroll == Scroll::Top ? 0 : std::max(0, std::min(rowBefore, m_model.rowCount() - 1));
    view().doItemsLayout();
    view().setCurrentIndex(m_model.index(row, 0));
    if (awaited >= 0)
        m_awaitedPath.clear();
    else
        view().verticalScrollBar()->setValue(scroll == Scroll::Kept ? scrolled : 0);
    m_details->setEntry(currentEntry());
}

QString LibraryPanel::emptyScopeText() const
{
    switch (m_ui->scope->scope().kind) {
    case LibraryScope::Kind::Favourites:
        return tr("No favourites yet. Pick a pattern and press its star.");
    case LibraryScope::Kind::Recents:
        return tr("The patterns that you place will be listed here.");
    case LibraryScope::Kind::Own:
        return tr("Select some cells, then choose Library › Add Selection to Library.");
    default:
        return tr("No pattern files found so far.");
    }
}

void LibraryPanel::showStatus(const QString &text, bool offersUndo)
{
    m_ui->status->setText(text);
    m_ui->undoButton->setVisible(offersUndo && m_library.canUndo());
    m_ui->statusRow->setVisible(!text.isEmpty());
}

void LibraryPanel::showIndexing()
{
    const std::optional<PatternLibrary::IndexingProgress> progress = m_library.indexing();
    m_ui->indexingRow->setVisible(progress.has_value());
    if (!progress)
        return;
    m_ui->indexing->setFormat(progress->isFindingParts ? tr("Finding parts: %v of %m files")
                                                       : tr("Indexing %v of %m files"));
    m_ui->indexing->setMaximum(progress->filesToRead);
    m_ui->indexing->setValue(progress->filesRead);
}

void LibraryPanel::pick()
{
    m_details->play();
    m_placer.offer(currentEntry());
}

void LibraryPanel::leaveEvent(QEvent *)
{
    // On its way to the canvas, where the keys that turn and flip the piece must work.
    if (view().hasFocus() && !QApplication::activePopupWidget() && m_placer.acceptOffer())
        emit canvasWanted();
}

void LibraryPanel::startDrag()
{
    const EntryPtr entry = currentEntry();
    if (!entry || !entry->isReadable())
        return;
    auto *drag = new QDrag(this);
    drag->setMimeData(m_placer.dragData(entry).release());
    if (drag->exec(Qt::CopyAction) != Qt::IgnoreAction)
        emit canvasWanted();
}

void LibraryPanel::toggleFavourite()
{
    if (const EntryPtr entry = currentEntry(); entry && entry->isReadable())
        m_library.setFavourite(entry->path, !m_library.isFavourite(entry->path));
}

void LibraryPanel::editLabels()
{
    m_placer.withdrawOffer();
    if (const EntryPtr entry = currentEntry(); entry && entry->origin == EntryOrigin::Own)
        (new OwnPatternDialog(m_workspace, m_library, entry, this))->open();
}

void LibraryPanel::deleteCurrent()
{
    m_placer.withdrawOffer();
    if (const EntryPtr entry = currentEntry(); entry && entry->origin == EntryOrigin::Own)
        m_library.deleteOwn(*entry);
}

} // namespace lifewright
