#include "searchpage.h"
#include "ui_searchpage.h"

#include "catalogue/builtinpatterns.h"
#include "cells/labrule.h"
#include "displaytext.h"
#include "document/workspace.h"
#include "labexport.h"
#include "labreports.h"
#include "searchfile.h"
#include "soup/soupsearch.h"
#include "themedicon.h"

#include <QRegularExpressionValidator>

namespace lifewright {
namespace {

/// In an explosive rule every soup is unsettled. The exported result has them all.
constexpr std::size_t maxUnsettledListed = 1000;

} // namespace

SearchPage::SearchPage(Workspace &workspace, QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::SearchPage>()), m_workspace(workspace),
      m_job(workspace.jobs())
{
    m_ui->setupUi(this);
    m_job.setTitle(tr("Searching soups"));
    m_ui->searchSeed->setValidator(
        new QRegularExpressionValidator(QRegularExpression("[0-9]{0,20}"), this));
    for (const SoupSymmetry &symmetry : soupSymmetries()) {
        const QString name = QString::fromStdString(std::string(symmetry.name));
        m_ui->searchSymmetry->addItem(symmetry == SoupSymmetry() ? tr("None (C1)") : name);
    }
    m_ui->finds->followTheme(workspace);
    m_ui->finds->sortByColumn(ObjectTable::CountColumn, Qt::AscendingOrder);
    m_ui->finds->setSelectionMode(QAbstractItemView::SingleSelection);

    addExportFormat(*m_ui->exportSearch, workspace, tr("Export as &CSV…"), "soups.csv", [this] {
        return objectsCsv(countsOf(m_result), m_result.source.rule, lifewright::objectName);
    });
    addExportFormat(*m_ui->exportSearch, workspace, tr("Export as &JSON…"), "soups.json",
                    [this] { return searchResultText(m_result, lifewright::objectName); });

    connect(m_ui->startSearch, &QPushButton::clicked, this, [this] {
        if (m_job.isRunning())
            m_job.stop();
        else
            start();
    });
    connect(m_ui->finds, &ObjectTable::objectActivated, this, &SearchPage::openSampleOf);
    connect(m_ui->notableSoups, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem *item) { openSoup(item->text(0).toLongLong()); });
    m_refresh.setInterval(250);
    connect(&m_refresh, &QTimer::timeout, this, &SearchPage::showResult);
    connect(m_ui->searchSeed, &QLineEdit::textChanged, this, &SearchPage::showControls);
    connect(m_ui->searchSymmetry, &QComboBox::currentIndexChanged, this, &SearchPage::showControls);
    connect(&workspace, &Workspace::universeChanged, this, &SearchPage::showControls);
    showControls();
    workspace.labResults().whenRestored("search", this,
                                        std::bind_front(&SearchPage::restore, this));
}

SearchPage::~SearchPage() = default;

Result<SoupSource> SearchPage::chosenSource() const
{
    bool isNumber = false;
    const std::uint64_t seed = m_ui->searchSeed->text().toULongLong(&isNumber);
    if (!isNumber)
        return Error{ErrorKind::BadInput, message("the seed must be a whole number below 2^64")};
    const Result<LabRule> rule = LabRule::of(m_workspace.current().universe().rule);
    if (!rule)
        return rule.error();
    return SoupSource{*rule, seed, soupSymmetries().begin()[m_ui->searchSymmetry->currentIndex()]};
}

void SearchPage::start()
{
    const Result<SoupSource> source = chosenSource();
    if (!source) {
        m_ui->searchStatus->setText(errorSentence(source.error()));
        return;
    }
    if (*source != m_result.source) {
        m_result = {.source = *source};
        m_ui->finds->clear();
        m_ui->notableSoups->clear();
    }
    m_soupsAtStart = m_result.soupCount();
    m_search = std::make_shared<SoupSearch>(m_result,
                                            SoupRange{m_soupsAtStart, m_ui->searchSoups->value()});
    m_job.start([search = m_search, threads = m_workspace.engineOptions().threads](
                    Progress &progress) { return search->run(threads, progress); },
                [this](const Status &status) { finish(status); });
    m_clock.start();
    m_sinceKept.start();
    m_refresh.start();
    showResult();
}

void SearchPage::finish(const Status &status)
{
    m_refresh.stop();
    showResult();
    m_search.reset();
    if (!status)
        m_workspace.warn(status.error());
}

void SearchPage::showResult()
{
    const SearchResult before = std::exchange(m_result, m_search->result());
    if (!m_job.isRunning() || m_sinceKept.hasExpired(5000))
        keepResult();
    m_ui->finds->addCounts(countsOf(m_result), m_result.source.rule);
    if (before.longestLived != m_result.longestLived
        || (before.unsettled != m_result.unsettled && before.unsettled.size() < maxUnsettledListed))
        showNotableSoups();

    const std::int64_t done = m_result.soupCount() - m_soupsAtStart;
    m_ui->searchProgress->setRange(0, m_ui->searchSoups->value());
    m_ui->searchProgress->setValue(static_cast<int>(done));
    m_ui->searchStatus->setText(
        tr("%1 soups in %2, %3 a second.\n%4 objects of %5 kinds; %6 unsettled.")
            .arg(countText(m_result.soupCount()),
                 QString::fromStdString(m_result.source.rule.toString()).left(24),
                 countText(done * 1000 / std::max<std::int64_t>(m_clock.elapsed(), 1)),
                 countText(m_result.objectCount()), countText(std::ssize(m_result.finds)),
                 countText(std::ssize(m_result.unsettled))));
    showControls();
}

void SearchPage::keepResult()
{
    const std::string text = searchResultText(m_result, lifewright::objectName);
    m_workspace.labResults().keep("search", {{{"result", QByteArray::fromStdString(text)}}, {}});
    m_sinceKept.start();
}

void SearchPage::restore(const LabResults::Record &record)
{
    const Result<SearchResult> result = parseSearchResult(
        record.fields.value(QLatin1StringView("result")).toByteArray().toStdString());
    if (!result || m_job.isRunning())
        return;
    m_result = *result;
    const auto symmetries = soupSymmetries();
    m_ui->searchSeed->setText(QString::number(m_result.source.seed));
    m_ui->searchSymmetry->setCurrentIndex(static_cast<int>(
        std::ranges::find(symmetries, m_result.source.symmetry) - symmetries.begin()));
    m_ui->finds->addCounts(countsOf(m_result), m_result.source.rule);
    m_ui->searchStatus->setText(
        tr("%1 soups in %2, from an earlier launch.")
            .arg(countText(m_result.soupCount()),
                 QString::fromStdString(m_result.source.rule.toString()).left(24)));
    showNotableSoups();
    showControls();
}

void SearchPage::showNotableSoups()
{
    QTreeWidget *list = m_ui->notableSoups;
    const QString current = list->currentItem() ? list->currentItem()->text(0) : QString();
    list->clear();
    const auto addRow = [&](std::int64_t soup, const QString &lifespan) {
        auto *item = new QTreeWidgetItem(list, {QString::number(soup), lifespan});
        if (item->text(0) == current)
            list->setCurrentItem(item);
    };
    for (const auto &[soup, lifespan] : m_result.longestLived)
        addRow(soup, countText(lifespan));
    for (std::size_t i = 0; i < std::min(m_result.unsettled.size(), maxUnsettledListed); ++i)
        addRow(m_result.unsettled[i], tr("unsettled"));
}

void SearchPage::showControls()
{
    const bool isRunning = m_job.isRunning();
    const Result<SoupSource> source = chosenSource();
    const bool continues = m_result.soupCount() > 0 && source && *source == m_result.source;
    m_ui->startSearch->setText(isRunning   ? tr("Stop")
                               : continues ? tr("Search More")
                                           : tr("Search"));
    m_ui->startSearch->setIcon(themedIcon(isRunning ? "stop" : "search"));
    m_ui->searchSoups->setEnabled(!isRunning);
    m_ui->searchSeed->setEnabled(!isRunning);
    m_ui->searchSymmetry->setEnabled(!isRunning);
    m_ui->exportSearch->setEnabled(m_result.soupCount() > 0);
}

void SearchPage::openSoup(std::int64_t index)
{
    m_workspace.open(soupUniverse(m_result.source, index));
}

void SearchPage::openSampleOf(const std::string &apgcode)
{
    const std::vector<std::int64_t> &samples = m_result.finds.at(apgcode).samples;
    const std::size_t sample =
        m_lastOpened.first == apgcode ? (m_lastOpened.second + 1) % samples.size() : 0;
    m_lastOpened = {apgcode, sample};
    openSoup(samples[sample]);
}

} // namespace lifewright
