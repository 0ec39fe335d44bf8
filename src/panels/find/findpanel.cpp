#include "findpanel.h"
#include "ui_findpanel.h"

#include "displaytext.h"
#include "document/document.h"
#include "document/workspace.h"
#include "run/playback.h"
#include "theme.h"
#include "thumbnailpixmap.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTabBar>

#include <mutex>

namespace lifewright {

namespace {

constexpr QSize resultPictureSize{64, 64};
constexpr int mostResultsListed = 200;

} // namespace

struct FindPanel::Mailbox
{
    std::mutex mutex;
    std::vector<FindResult> results;
    std::atomic<std::int64_t> deadEnds = 0;
};

FindPanel::FindPanel(Workspace &workspace, QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::FindPanel>()), m_workspace(workspace),
      m_tabs(new QTabBar), m_job(workspace.jobs()), m_disposal(workspace.jobs())
{
    m_ui->setupUi(this);
    m_tabs->setAccessibleName(tr("Kind of search"));
    m_tabs->setDocumentMode(true);
    m_ui->pages->setContentsMargins({});
    m_ui->pages->addWidget(m_tabs);
    m_ui->findResults->setIconSize(resultPictureSize);
    m_ui->findResults->viewport()->installEventFilter(this);
    m_job.setTitle(tr("Searching"));
    m_collector.setInterval(30);
    connect(&m_collector, &QTimer::timeout, this, &FindPanel::collect);
    connect(&m_collector, &QTimer::timeout, this, &FindPanel::showProgress);

    connect(m_ui->startFind, &QPushButton::clicked, this, [this] {
        if (m_job.isRunning())
            m_job.stop();
        else
            find(page());
    });
    connect(m_ui->findAgain, &QPushButton::clicked, this, &FindPanel::runTask);
    connect(&m_job, &Job::runningChanged, this, [this](bool isRunning) {
        m_ui->startFind->setText(isRunning ? tr("Stop") : tr("Find"));
    });
    QListWidget *list = m_ui->findResults;
    connect(list, &QListWidget::entered, this,
            [this](const QModelIndex &index) { preview(index.row()); });
    connect(list, &QListWidget::viewportEntered, this, [this] { preview(-1); });
    connect(list, &QListWidget::currentRowChanged, this, &FindPanel::preview);
    for (const auto chosen : {&QListWidget::clicked, &QListWidget::activated})
        connect(list, chosen, this, [this](const QModelIndex &index) { apply(index.row()); });
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        for (FindPage *each : m_pages)
            each->setVisible(each == &page());
        m_setAside = {};
        clear();
    });
    connect(&workspace, &Workspace::themeChanged, this, &FindPanel::showResults);
    connect(&workspace, &Workspace::universeChanged, this, &FindPanel::followUniverse);
    connect(&workspace, &Workspace::aboutToClose, this, [this](const Document *document) {
        if (m_setAside.document == document)
            m_setAside = {};
    });
    followDocument();
}

FindPanel::~FindPanel() = default;

void FindPanel::addPage(FindPage *page, const QString &title)
{
    m_pages.push_back(page);
    m_ui->pages->addWidget(page);
    page->hide();
    m_tabs->addTab(title);
    // A proof or a result would otherwise seem to answer the new question.
    for (const QComboBox *choice : page->findChildren<QComboBox *>())
        connect(choice, &QComboBox::currentIndexChanged, this, &FindPanel::followQuestion);
    for (const QSpinBox *number : page->findChildren<QSpinBox *>())
        connect(number, &QSpinBox::valueChanged, this, &FindPanel::followQuestion);
    for (const QLineEdit *text : page->findChildren<QLineEdit *>(Qt::FindDirectChildrenOnly))
        connect(text, &QLineEdit::textChanged, this, &FindPanel::followQuestion);
    // Qt puts a new widget last for the Tab key, but the buttons should follow the pages.
    QWidget *last = m_tabs;
    for (QWidget *field : m_ui->pageBox->findChildren<QWidget *>()
                              + QWidgetList{m_ui->startFind, m_ui->findAgain, m_ui->findResults}) {
        if ((field->focusPolicy() & Qt::TabFocus) != 0 && !field->focusProxy() && field != last)
            setTabOrder(std::exchange(last, field), field);
    }
}

FindPage &FindPanel::page() const
{
    return *m_pages.at(static_cast<std::size_t>(m_tabs->currentIndex()));
}

void FindPanel::followQuestion()
{
    m_setAside = {};
    followDocument();
}

/// Results are in place for the cells that they were found for, so they show only with those.
void FindPanel::followUniverse()
{
    setResultsAside();
    followDocument();
    if (m_setAside.document != m_document)
        return;
    if (!isSameSnapshot(m_setAside.universe, m_document->universe())) {
        m_ui->findStatus->setText(
            tr("Undo, back to the cells that were searched, shows the list again."));
        return;
    }
    SetAside kept = std::exchange(m_setAside, {});
    m_asked = kept.universe;
    m_results = std::move(kept.results);
    m_ui->findStatus->setText(kept.status);
    showResults();
}

void FindPanel::setResultsAside()
{
    if (!m_results.empty()) {
        m_setAside = {m_document, m_asked, m_results,
                      m_job.isRunning() ? tr("The search was stopped.") : m_ui->findStatus->text()};
    }
}

void FindPanel::followDocument()
{
    clear();
    if (Document *current = &m_workspace.current(); m_document != current) {
        m_document = current;
        disconnect(m_paintWatch);
        m_paintWatch =
            connect(current, &Document::unknownCellsChanged, this, &FindPanel::followQuestion);
    }
    if (isVisible() && page().isLive() && !m_document->unknownCells().isEmpty()
        && !m_document->model().playback().isPlaying())
        find(page());
}

void FindPanel::clear()
{
    m_job.cancel();
    m_collector.stop();
    // A large solver takes a second to free.
    if (m_task) {
        m_disposal.start(
            [task = std::make_shared<FindTask>(std::exchange(m_task, {}))](Progress &) {
                *task = {};
                return Status();
            },
            [](const Status &) {});
    }
    m_mailbox = std::make_shared<Mailbox>();
    m_asked = {};
    m_results.clear();
    showResults();
    m_ui->findAgain->hide();
    m_ui->findStatus->clear();
}

void FindPanel::showPage(FindPage &page)
{
    m_tabs->setCurrentIndex(static_cast<int>(std::ranges::find(m_pages, &page) - m_pages.begin()));
}

void FindPanel::find(FindPage &page)
{
    showPage(page);
    clear();
    Document &document = m_workspace.current();
    if (m_setAside.document == &document)
        m_setAside = {};
    document.model().playback().stop();
    document.model().read(
        this, [this, &page, asked = QPointer(&document)](const Universe &universe) {
            if (asked != m_document || !asked)
                return;
            m_asked = universe;
            m_task = page.task(
                {universe, asked->selection(), asked->unknownCells(), m_workspace.engineOptions()});
            runTask();
        });
}

void FindPanel::runTask()
{
    // The focus would pass to the list, and preview a result that nobody pointed at.
    const bool lendsFocus = m_ui->findAgain->hasFocus();
    if (lendsFocus)
        m_ui->startFind->setFocus();
    m_ui->findAgain->hide();
    m_ui->findStatus->setText(tr("Searching…"));
    m_searchTime.start();
    m_collector.start();
    m_job.start(
        [task = m_task, mailbox = m_mailbox](Progress &progress) {
            const auto add = [&mailbox](FindResult result) {
                const std::scoped_lock lock(mailbox->mutex);
                mailbox->results.push_back(std::move(result));
            };
            return task(progress, {add, &mailbox->deadEnds});
        },
        [this, lendsFocus](const Result<FindEnd> &end) {
            m_collector.stop();
            collect();
            m_ui->findStatus->setText(end ? end->text : errorSentence(end.error()));
            const bool wasStopped = !end && end.error().isCancellation();
            m_ui->findAgain->setText(end ? end->again : tr("Carry On"));
            m_ui->findAgain->setVisible(end ? !end->again.isEmpty() : wasStopped);
            if (lendsFocus && m_ui->startFind->hasFocus() && m_ui->findAgain->isVisible())
                m_ui->findAgain->setFocus();
        });
}

void FindPanel::collect()
{
    std::vector<FindResult> arrived;
    {
        const std::scoped_lock lock(m_mailbox->mutex);
        arrived.swap(m_mailbox->results);
    }
    if (arrived.empty())
        return;
    std::ranges::stable_sort(arrived, {}, &FindResult::cost);
    QListWidget &list = *m_ui->findResults;
    const QSignalBlocker blocker(list);
    for (FindResult &result : arrived) {
        const auto place = std::ranges::upper_bound(m_results, result.cost, {}, &FindResult::cost);
        const auto row = static_cast<int>(place - m_results.begin());
        if (row == mostResultsListed)
            break;
        // A result that was chosen with the keys keeps its preview as it moves down.
        if (row <= m_previewedRow && m_previewedRow == list.currentRow() && !list.underMouse())
            ++m_previewedRow;
        list.insertItem(row, itemFor(result));
        m_results.insert(place, std::move(result));
        if (list.count() > mostResultsListed) {
            delete list.takeItem(mostResultsListed);
            m_results.pop_back();
        }
    }
    // Another result may have come to lie under the mouse.
    preview(page().isLive() ? std::max(m_previewedRow, 0) : m_previewedRow);
}

void FindPanel::showProgress()
{
    const qint64 seconds = m_searchTime.elapsed() / 1000;
    if (seconds == 0)
        return;
    QString text = tr("Searching for %1 s…").arg(seconds);
    if (const std::int64_t deadEnds = m_mailbox->deadEnds; deadEnds > 0)
        text =
            tr("Searching for %1 s, %2 dead ends ruled out…").arg(seconds).arg(countText(deadEnds));
    else if (m_job.fraction() >= 0)
        text = tr("Searching for %1 s, %2% done…")
                   .arg(seconds)
                   .arg(static_cast<int>(100 * m_job.fraction()));
    m_ui->findStatus->setText(text);
}

QListWidgetItem *FindPanel::itemFor(const FindResult &result) const
{
    const QPixmap picture =
        thumbnailPixmap(Universe{result.cells, m_workspace.current().universe().rule},
                        resultPictureSize, devicePixelRatio(), Theme::of(m_workspace.theme()));
    return new QListWidgetItem(picture, result.text);
}

void FindPanel::showResults()
{
    preview(-1);
    const QSignalBlocker blocker(m_ui->findResults);
    m_ui->findResults->clear();
    for (const FindResult &result : m_results)
        m_ui->findResults->addItem(itemFor(result));
}

void FindPanel::preview(int row)
{
    const bool exists = row >= 0 && row < std::ssize(m_results);
    if (m_document && (std::exchange(m_previewedRow, exists ? row : -1) >= 0 || exists))
        m_document->setHighlight(exists ? m_results[static_cast<std::size_t>(row)].cells
                                        : Pattern());
}

void FindPanel::apply(int row)
{
    if (!m_document || row < 0 || row >= std::ssize(m_results))
        return;
    if (m_document->model().isBusy()) {
        m_workspace.inform(
            tr("Stop the run first. This result is for the generation at which it began."));
        return;
    }
    const FindResult result = m_results[static_cast<std::size_t>(row)];
    const QString name = page().editName();
    setResultsAside();
    // Wiping the paint counts as a new question, which would drop them.
    SetAside kept = std::exchange(m_setAside, {});
    clear();
    m_document->setUnknownCells({});
    m_setAside = std::move(kept);
    m_document->model().apply(
        Edit::paste(name.toStdString(), result.cells, PasteMode::Copy, result.replaced));
    emit m_document->revealRequested(result.cells.bounds());
    emit applied();
}

bool FindPanel::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Leave)
        preview(page().isLive() ? 0 : -1);
    return false;
}

void FindPanel::hideEvent(QHideEvent * /*event*/)
{
    preview(-1);
}

} // namespace lifewright
