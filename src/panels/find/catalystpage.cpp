#include "catalystpage.h"
#include "ui_catalystpage.h"

#include "catalogue/builtinpatterns.h"
#include "catalogue/patternlabels.h"
#include "catalystwords.h"
#include "displaytext.h"
#include "document/document.h"
#include "document/workspace.h"
#include "librarysettings.h"
#include "tree/patternops.h"

#include <array>

namespace lifewright {

namespace {

/// What a catalyst task keeps from one run to the next.
struct CatalystTask
{
    CatalystQuery query;
    QStringList names;
    FindInput input;
    FindInput output;
    std::shared_ptr<CatalystSearch> search;
    /// In the order in which each first came out.
    std::vector<ByProducts> groups;

    Status prepare(Progress &progress)
    {
        const Pattern &all = input.universe.cells.occupied();
        if (query.goal == CatalystGoal::Output) {
            query.output = selectedCells(output.universe, output.selection).occupied();
            if (query.output.isEmpty())
                return Error{ErrorKind::BadInput,
                             message("first select the wanted output, and take it")};
        }
        // The drawing of the output is no part of the reaction.
        const Pattern drawn = isOutputDrawn() ? query.output : Pattern();
        query.reaction =
            (input.selection.isEmpty() ? all
                                       : selectedCells(input.universe, input.selection).occupied())
            - drawn;
        query.obstacles = all - query.reaction - drawn;
        query.rule = input.universe.rule;
        if (!input.unknown.isEmpty())
            query.area = input.unknown.bounds();
        const CellPos middle = query.reaction.bounds()
                                   .united(query.output.bounds())
                                   .united(query.area.value_or(CellRect()))
                                   .centre();
        const Topology &topology = input.universe.topology;
        if (!topology.isUnbounded()
            && !topology.area().contains(
                CellRect::spanning(middle, middle).grown(CatalystQuery::maxSide / 2 + 3)))
            return Error{ErrorKind::Unsupported,
                         message("catalysts are searched for as on the plane, so the reaction must "
                                 "be over %1 cells from the edges of the grid",
                                 CatalystQuery::maxSide / 2 + 2)};
        query.stillLifes.clear();
        for (const QString &name : std::as_const(names)) {
            const Result<Universe> stillLife = libraryPattern(name, progress);
            if (!stillLife)
                return stillLife.error();
            query.stillLifes.push_back(stillLife->cells.occupied());
        }
        const Result<std::shared_ptr<CatalystSearch>> made = CatalystSearch::create(query);
        if (!made)
            return made.error();
        search = *made;
        return {};
    }

    [[nodiscard]] bool isOutputDrawn() const
    {
        return (query.output - input.universe.cells.occupied()).isEmpty();
    }

    /// The cleanest group comes first, and within a group the fewest pieces and cells.
    [[nodiscard]] FindResult resultOf(const CatalystPlacement &placement)
    {
        const ByProducts &left = placement.byProducts;
        const std::int64_t group = std::ranges::find(groups, left) - groups.begin();
        if (group == std::ssize(groups))
            groups.push_back(left);
        const std::string text =
            describeObjects(placement.used, query.rule, objectName, One::AsDigit) + ": "
            + describeCatalysis(query, left, objectName);
        return {placement.pieces | query.reaction, isOutputDrawn() ? query.output : Pattern(),
                QString::fromStdString(text),
                left.clutter() << 40 | group << 20 | std::int64_t{placement.pieceCount} << 12
                    | placement.pieces.population().clamped()};
    }
};

} // namespace

CatalystPage::CatalystPage(Workspace &workspace, QWidget *parent)
    : FindPage(parent), m_ui(std::make_unique<Ui::CatalystPage>())
{
    m_ui->setupUi(this);
    m_ui->catalystGoal->addItems({tr("Make it periodic"), tr("Give an output"), tr("Absorb it")});
    // These are look-up keys of the library, so they are not translated.
    m_ui->catalystNames->setText(QStringLiteral("block, eater 1"));
    connect(m_ui->catalystGoal, &QComboBox::currentIndexChanged, this, &CatalystPage::showGoal);
    connect(m_ui->takeOutput, &QPushButton::clicked, this, [this, &workspace] {
        const Document &document = workspace.current();
        m_output = {document.universe(), document.selection()};
        workspace.inform(document.selection().isEmpty()
                             ? tr("Draw the output where it should appear, and select it first.")
                             : tr("The output is taken. Now select the reaction."));
    });
    showGoal();
}

CatalystPage::~CatalystPage() = default;

void CatalystPage::showGoal()
{
    const auto goal = static_cast<CatalystGoal>(m_ui->catalystGoal->currentIndex());
    const std::array labels{tr("Period"), tr("After"), tr("Within")};
    m_ui->catalystTimeLabel->setText(labels[static_cast<std::size_t>(goal)]);
    m_ui->catalystTime->setSuffix(goal == CatalystGoal::Period ? QString() : tr(" generations"));
    m_ui->form->setRowVisible(m_ui->takeOutput, goal == CatalystGoal::Output);
}

FindTask CatalystPage::task(const FindInput &input) const
{
    const CatalystQuery query{.count = m_ui->catalystCount->value(),
                              .goal = static_cast<CatalystGoal>(m_ui->catalystGoal->currentIndex()),
                              .generations = m_ui->catalystTime->value(),
                              .recovery = m_ui->catalystRecovery->value(),
                              .transparent = m_ui->catalystTransparent->value()};
    const auto task = std::make_shared<CatalystTask>(
        CatalystTask{query, commaSeparatedItems(m_ui->catalystNames->text()), input, m_output});
    return [task](Progress &progress, const FindReport &report) -> Result<FindEnd> {
        Status status = task->search ? Status() : task->prepare(progress);
        if (status) {
            status = task->search->run(
                task->input.options.threads, progress,
                [&](const CatalystPlacement &placement) { report.add(task->resultOf(placement)); });
        }
        if (!status)
            return status.error();
        const CatalystResults results = task->search->results();
        return FindEnd{errorSentence({.text = describeCatalystSearch(results)}),
                       results.state == CatalystResults::State::Unfinished ? tr("Carry On")
                                                                           : QString()};
    };
}

} // namespace lifewright
