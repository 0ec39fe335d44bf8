#include "collisionpanel.h"
#include "ui_collisionpanel.h"

#include "analysis/identify.h"
#include "catalogue/builtinpatterns.h"
#include "displaytext.h"
#include "document/selectionjob.h"
#include "document/workspace.h"
#include "history/undohistory.h"
#include "lab/twostatenotice.h"
#include "objectwords.h"
#include "run/playback.h"
#include "selection.h"
#include "theme.h"
#include "themedicon.h"
#include "topology/seams.h"
#include "verdictwords.h"

#include <QLineEdit>
#include <QPointer>

#include <set>

namespace lifewright {
namespace {

Pattern targetIn(const Universe &universe, const Selection &selection)
{
    const Pattern selected = selectedCells(universe, selection).occupied();
    return selected.isEmpty() ? inOnePiece(universe) : selected;
}

bool holdsTarget(const Universe &universe, const Pattern &target)
{
    return (wrapped(target, universe.topology) - universe.cells.occupied()).isEmpty();
}

Result<Pattern> libraryCells(const std::string &name)
{
    const Result<Universe> found = builtinPattern(name);
    if (!found)
        return found.error();
    // A bounded grid is centred on the origin.
    const Pattern &cells = found->cells.occupied();
    return translated(cells, -cells.bounds().centre());
}

} // namespace

CollisionPanel::CollisionPanel(Workspace &workspace, QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::CollisionPanel>()), m_workspace(workspace),
      m_job(workspace.jobs())
{
    m_ui->setupUi(this);
    m_ui->collide->setIcon(themedIcon("collide"));
    m_ui->collisions->setModel(&m_model);
    m_ui->collisions->setIconSize({CollisionModel::pictureSide, CollisionModel::pictureSide});
    // These are look-up keys of the library, so they are not translated.
    m_ui->collisionShip->addItems({"Glider", "LWSS", "MWSS", "HWSS"});
    m_job.setTitle(tr("Running collisions"));

    connect(m_ui->collide, &QPushButton::clicked, this, &CollisionPanel::run);
    connect(m_ui->collisionTarget, &QLineEdit::returnPressed, this, &CollisionPanel::run);
    connect(m_ui->collisionShip->lineEdit(), &QLineEdit::returnPressed, this, &CollisionPanel::run);
    for (const QCheckBox *box : {m_ui->targetSurvives, m_ui->cleanKill, m_ui->emitsShip})
        connect(box, &QCheckBox::toggled, this, &CollisionPanel::applyFilter);
    connect(m_ui->makes, &QComboBox::activated, this, &CollisionPanel::applyFilter);
    connect(m_ui->collisions, &QTreeView::clicked, this, &CollisionPanel::place);
    connect(m_ui->collisions, &QTreeView::activated, this, &CollisionPanel::place);
    connect(&workspace, &Workspace::themeChanged, this,
            [this] { m_model.setLook(Theme::of(m_workspace.theme()), devicePixelRatio()); });
    connect(&workspace, &Workspace::currentChanged, this, &CollisionPanel::showCurrentTab);
    connect(&workspace, &Workspace::aboutToClose, this, [this](const Document *document) {
        m_inquiries.erase(document);
        if (m_asker == document) {
            m_job.cancel();
            m_asker = nullptr;
        }
    });
    m_invitation = m_ui->collisionSummary->text();
    showTable();
    workspace.labResults().whenRestored("collisions", this,
                                        std::bind_front(&CollisionPanel::askAgain, this));
    disableWithoutTwoStates(*this, workspace);
}

CollisionPanel::~CollisionPanel() = default;

void CollisionPanel::collideWithSelection()
{
    m_ui->collisionTarget->clear();
    run();
}

Result<CollisionPanel::Answer> CollisionPanel::answer(const Universe &target,
                                                      const QString &shipName, int threads,
                                                      Progress &progress)
{
    const Result<Pattern> ship =
        shipName.isEmpty() ? standardGlider() : libraryCells(shipName.toStdString());
    if (!ship)
        return ship.error();
    Result<CollisionTable> table =
        collide(target.cells.occupied(), *ship, target.rule, threads, progress, target.topology);
    if (!table)
        return table.error();
    alphabetise(*table, lifewright::objectName);
    const Result<Identity> identity = identify({target.cells, target.rule}, {}, progress);
    const QString noun = identity && !identity->apgcode.empty()
                             ? QString::fromStdString(
                                 objectNoun(target.rule, identity->apgcode, lifewright::objectName))
                             : tr("a target of %1 cells").arg(countText(target.cells.population()));
    return Answer(*std::move(table),
                  tr("%1 against %2").arg(shipName.isEmpty() ? tr("Glider") : shipName, noun));
}

void CollisionPanel::run()
{
    Document &document = m_workspace.current();
    const QString targetName = m_ui->collisionTarget->text().trimmed();
    const QString shipName = m_ui->collisionShip->currentText().trimmed();
    if (targetName.isEmpty()) {
        document.model().playback().stop();
        // Otherwise the ship of the last try would be part of the target.
        if (document.selection().isEmpty())
            takeBackLastTry(document);
    }
    begin(document, targetName, shipName);
    startOnSelection(
        m_job, document,
        [targetName, shipName, threads = m_workspace.engineOptions().threads](
            const Universe &universe, const Selection &selection,
            Progress &progress) -> Result<Answer> {
            const Result<Pattern> target = targetName.isEmpty()
                                               ? targetIn(universe, selection)
                                               : libraryCells(targetName.toStdString());
            if (!target)
                return target.error();
            return answer({*target, universe.rule, universe.topology}, shipName, threads, progress);
        },
        [this, asker = &document, targetName, shipName](const Universe &, Result<Answer> found) {
            // The target lies on the unrolled plane, where a stored universe with a grid has no
            // room.
            if (found) {
                const CollisionTable &table = found->first;
                m_workspace.labResults().keep(
                    "collisions",
                    {{{QStringLiteral("target"), targetName}, {QStringLiteral("ship"), shipName}},
                     {{table.target.toPattern()}, {{}, table.rule, table.topology}}});
            }
            finish(asker, std::move(found));
        });
}

void CollisionPanel::askAgain(const LabResults::Record &record)
{
    if (record.universes.size() != 2 || m_job.isRunning())
        return;
    Universe target = record.universes[1];
    target.cells = record.universes[0].cells;
    const QString targetName = record.fields[QStringLiteral("target")].toString();
    const QString shipName = record.fields[QStringLiteral("ship")].toString();
    // The table goes to a tab that holds its target, and otherwise to the current one.
    const QList<Document *> tabs = QList{&m_workspace.current()} + m_workspace.documents();
    const auto owner = std::ranges::find_if(tabs, [&](const Document *tab) {
        return targetName.isEmpty() && holdsTarget(tab->universe(), target.cells.occupied());
    });
    begin(owner == tabs.end() ? *tabs.first() : **owner, targetName, shipName);
    showCurrentTab();
    m_job.start([target, shipName, threads = m_workspace.engineOptions().threads](
                    Progress &progress) { return answer(target, shipName, threads, progress); },
                [this](Result<Answer> found) { finish(m_asker, std::move(found)); });
}

void CollisionPanel::begin(const Document &document, const QString &target, const QString &ship)
{
    m_job.cancel();
    if (m_asker)
        m_inquiries[m_asker].status.clear();
    m_asker = &document;
    Inquiry &inquiry = m_inquiries[m_asker];
    inquiry = {.target = target,
               .ship = ship,
               .status = tr("Running every collision…"),
               .lastTry = inquiry.lastTry,
               .editWatch = inquiry.editWatch};
    showTable();
}

void CollisionPanel::finish(const Document *asker, Result<Answer> answer)
{
    if (asker != m_asker)
        return;
    m_asker = nullptr;
    Inquiry &inquiry = m_inquiries[asker];
    if (answer)
        std::tie(inquiry.table, inquiry.title) = *std::move(answer);
    else
        inquiry.status = errorSentence(answer.error());
    if (asker == &m_workspace.current())
        showTable();
}

void CollisionPanel::showCurrentTab()
{
    const Inquiry &inquiry = m_inquiries[&m_workspace.current()];
    m_ui->collisionTarget->setText(inquiry.target);
    if (!inquiry.ship.isEmpty())
        m_ui->collisionShip->setCurrentText(inquiry.ship);
    showTable();
}

void CollisionPanel::showTable()
{
    const Inquiry &inquiry = m_inquiries[&m_workspace.current()];
    const CollisionTable &table = inquiry.table;
    m_model.setLook(Theme::of(m_workspace.theme()), devicePixelRatio());
    m_model.setTable(table);
    m_ui->collisionFilters->setEnabled(!inquiry.title.isEmpty());
    if (inquiry.title.isEmpty()) {
        m_ui->collisionSummary->setText(inquiry.status.isEmpty() ? m_invitation : inquiry.status);
        return;
    }
    std::set<QString> products;
    for (const Collision &collision : table.collisions) {
        for (const ObjectCount &kind : collision.verdict.made.counts)
            products.insert(QString::fromStdString(kind.apgcode));
    }
    const QVariant chosen = m_ui->makes->currentData();
    m_ui->makes->clear();
    for (const QString &code : products)
        m_ui->makes->addItem(
            tr("Makes %1")
                .arg(objectNoun(table.rule, code.toStdString(), lifewright::objectName).c_str()),
            code);
    m_ui->makes->model()->sort(0);
    m_ui->makes->insertItem(0, tr("Makes anything"), QString());
    m_ui->makes->setCurrentIndex(std::max(0, m_ui->makes->findData(chosen)));
    applyFilter();
}

void CollisionPanel::applyFilter()
{
    m_model.setFilter({m_ui->targetSurvives->isChecked(), m_ui->cleanKill->isChecked(),
                       m_ui->emitsShip->isChecked(),
                       m_ui->makes->currentData().toString().toStdString()});
    const auto all = std::ssize(m_model.table().collisions);
    const int shown = m_model.collisionCount();
    constexpr int mostShownOpen = 8;
    if (shown <= mostShownOpen)
        m_ui->collisions->expandAll();
    const QString count = all == 1 ? tr("1 collision") : tr("%1 collisions").arg(countText(all));
    const QString summary =
        shown == 0     ? tr("none of %1 matches.").arg(count)
        : shown == all ? tr("%1. Click one to place it.").arg(count)
                       : tr("%1 of %2. Click one to place it.").arg(countText(shown), count);
    m_ui->collisionSummary->setText(
        tr("%1: %2").arg(m_inquiries[&m_workspace.current()].title, summary));
}

/// Goes back to before the last ship was placed, past any runs since.
void CollisionPanel::takeBackLastTry(Document &document)
{
    const std::optional<quint64> lastTry = std::exchange(m_inquiries[&document].lastTry, {});
    const UndoHistory &history = document.model().history();
    for (int row = history.currentRow(); row > 0; --row) {
        if (history.revisionAt(row) == lastTry) {
            document.model().goToHistoryRow(row - 1);
            return;
        }
    }
}

void CollisionPanel::place(const QModelIndex &index)
{
    const Collision *collision = m_model.collisionAt(index);
    if (!collision)
        return;
    m_ui->collisions->expand(index);
    Document &document = m_workspace.current();
    const Pattern target = m_model.table().target.toPattern();
    const Pattern ship = collision->approach.ship.cells.toPattern();
    takeBackLastTry(document);
    document.model().read(this, [this, &document, target, ship](const Universe &universe) {
        if (!m_inquiries[&document].target.isEmpty() || !holdsTarget(universe, target)) {
            document.floatPiece(Piece::of(tr("Collision"), target | ship));
            return;
        }
        disconnect(m_inquiries[&document].editWatch);
        UniverseModel &model = document.model();
        const UndoHistory::Revision before = model.history().revision();
        model.apply(Edit::paste(tr("Place Collision").toStdString(), ship),
                    [self = QPointer(this), &document, &model, before](bool /*succeeded*/) {
                        if (!self || model.history().revision() == before)
                            return;
                        Inquiry &inquiry = self->m_inquiries[&document];
                        inquiry.lastTry = model.history().revision();
                        inquiry.editWatch =
                            connect(&model, &UniverseModel::edited, self, [self, &document] {
                                self->m_inquiries[&document].lastTry.reset();
                            });
                    });
        emit document.revealRequested((target | ship).bounds());
        emit placed();
    });
}

} // namespace lifewright
