#include "solverpage.h"
#include "ui_solverpage.h"

#include "displaytext.h"
#include "solver/weld.h"
#include "solverwords.h"
#include "topology/seams.h"

namespace lifewright {

namespace {

struct SolverSettings
{
    SolverPage::Kind kind = SolverPage::Kind::Still;
    int generations = 1;
    /// All but its cells.
    PeriodicQuestion periodic;
};

/// What a solver task keeps from one run to the next.
struct SolverRun
{
    SolverPtr solver;
    Pattern subject;
    std::optional<Pattern> best;
};

/// The selected cells; or else those joined to the painted ones; or else all.
Pattern subjectOfFind(const FindInput &input)
{
    const Pattern &all = input.universe.cells.occupied();
    const Topology &topology = input.universe.topology;
    if (!input.selection.isEmpty())
        return all & wrapped(input.selection.mask, topology);
    if (input.unknown.isEmpty())
        return all;
    Pattern joined = input.unknown;
    for (Pattern before; before != joined && joined.tileCount() < 100;) {
        before = joined;
        joined = joined | (all & wrapped(dilated(joined, 2), topology));
    }
    return all & joined;
}

Result<SolverPtr> solverForFind(const SolverSettings &settings, const FindInput &input,
                                const Pattern &subject, const SolveBudget &budget)
{
    using enum SolverPage::Kind;
    Result<LifeUniverse> known = twoState(input.universe);
    if (!known)
        return known.error();
    const Pattern selected = wrapped(input.selection.mask, known->topology);
    const Pattern asked =
        subject | input.unknown | (settings.kind == Periodic ? selected : Pattern());
    if (asked.isEmpty())
        return Error{ErrorKind::BadInput,
                     message("first draw or select some cells, or paint some unknown")};
    if (!editableArea.grown(-1000).contains(asked.bounds()))
        return Error{ErrorKind::LimitReached, message("the cells lie too far from the origin")};

    // An answer keeps its distance from the rest of the document, so that neither changes the
    // other.
    constexpr int farthestReach = 2 * maxParentGenerations + 4;
    const Pattern others =
        known->cells
        & wrapped(Pattern::filled(asked.bounds().grown(farthestReach)), known->topology);
    const Pattern keepClear = wrapped(dilated(others - subject, 2), known->topology);
    known->cells = subject;
    if (settings.kind == Weld)
        return makeWelder(*known, keepClear, budget);
    if (settings.kind == Still) {
        const Pattern open = input.unknown.isEmpty() ? dilated(subject, 4) : input.unknown;
        return makeSolver(StillQuestion{*known, open - subject - keepClear}, budget);
    }
    if (settings.kind == Parent) {
        known->generation +=
            settings.generations; // The parent will stand at the present generation.
        const Pattern region = Pattern::filled(asked.bounds().grown(settings.generations + 1));
        // Each better parent is listed as it comes, so nobody has to wait for the last.
        return makeSolver(ParentQuestion{.known = *known,
                                         .unknown = input.unknown - subject,
                                         .region = region - keepClear,
                                         .generations = settings.generations,
                                         .isThorough = true},
                          budget);
    }
    PeriodicQuestion question = settings.periodic;
    question.known = *known;
    question.unknown = (input.unknown.isEmpty() ? selected : input.unknown) - subject - keepClear;
    question.region = question.unknown | subject;
    return makeSolver(question, budget);
}

} // namespace

SolverPage::SolverPage(QAction *brush, QWidget *parent)
    : FindPage(parent), m_ui(std::make_unique<Ui::SolverPage>())
{
    m_ui->setupUi(this);
    m_ui->paintUnknown->setDefaultAction(brush);
    m_ui->solverKind->addItems({tr("Complete a still life"), tr("Weld still lifes"),
                                tr("Find a parent"), tr("Find an oscillator or ship")});
    for (const auto &[text, name] : {std::pair{tr("None"), "C1"},
                                     {tr("Mirror"), "D2"},
                                     {tr("Diagonal mirror"), "D2_x"},
                                     {tr("Two mirrors"), "D4"},
                                     {tr("Half turn"), "C2"},
                                     {tr("Quarter turn"), "C4"},
                                     {tr("Four mirrors"), "D8"}})
        m_ui->solverSymmetry->addItem(text, name);
    connect(m_ui->solverKind, &QComboBox::currentIndexChanged, this, &SolverPage::showKind);
    showKind();
}

SolverPage::~SolverPage() = default;

SolverPage::Kind SolverPage::kind() const
{
    return static_cast<Kind>(m_ui->solverKind->currentIndex());
}

void SolverPage::setKind(Kind kind)
{
    m_ui->solverKind->setCurrentIndex(static_cast<int>(kind));
}

void SolverPage::showKind()
{
    const std::array hints{
        tr("Draw part of a still life, and paint where the rest may go."),
        tr("Select still lifes that touch or overlap. The heads of eaters are kept."),
        tr("Select a pattern. Painted cells may come out either way."),
        tr("Paint or select the region that every phase must fit.")};
    m_ui->solverHint->setText(hints[static_cast<std::size_t>(kind())]);
    m_ui->paintUnknown->setVisible(kind() != Kind::Weld);
    // A grid, because Qt 6.4's form layout may give no height to a row above hidden ones.
    const auto showRow = [form = m_ui->form](QWidget *field, bool isShown) {
        form->itemAt(form->indexOf(field) - 1)->widget()->setVisible(isShown);
        field->setVisible(isShown);
    };
    showRow(m_ui->solverGenerations, kind() == Kind::Parent);
    for (QWidget *field :
         std::initializer_list<QWidget *>{m_ui->solverPeriod, m_ui->solverDx, m_ui->solverDy,
                                          m_ui->solverSymmetry, m_ui->solverCap})
        showRow(field, kind() == Kind::Periodic);
}

QString SolverPage::editName() const
{
    const std::array names{tr("Complete Still Life"), tr("Weld"), tr("Replace with Parent"),
                           tr("Place Found Pattern")};
    return names[static_cast<std::size_t>(kind())];
}

FindTask SolverPage::task(const FindInput &input) const
{
    SolverSettings settings{
        kind(),
        m_ui->solverGenerations->value(),
        {.period = m_ui->solverPeriod->value(),
         .shift = {m_ui->solverDx->value(), m_ui->solverDy->value()},
         .symmetry = m_ui->solverSymmetry->currentData().toString().toStdString()}};
    if (m_ui->solverCap->value() > 0)
        settings.periodic.maxCells = m_ui->solverCap->value();

    return [settings, input, run = std::make_shared<SolverRun>()](
               Progress &progress, const FindReport &report) -> Result<FindEnd> {
        const SolveBudget budget{.threads = input.options.threads,
                                 .memory = input.options.memoryBudget,
                                 .conflicts = report.deadEnds};
        if (!run->solver) {
            run->subject = subjectOfFind(input);
            const Result<SolverPtr> made = solverForFind(settings, input, run->subject, budget);
            if (!made)
                return made.error();
            run->solver = *made;
        }
        const Result<SolveEnd> end = run->solver->run(budget, progress, [&](const Pattern &cells) {
            run->best = cells;
            report.add({cells, run->subject, tr("%1 cells").arg(countText(cells.population())),
                        cells.population().clamped()});
        });
        if (!end)
            return end.error();
        FindEnd ending{errorSentence({.text = describeSolveEnd(*end, run->best)})};
        if (*end == SolveEnd::Stopped)
            ending.again = tr("Carry On");
        else if (*end == SolveEnd::Found && settings.kind == Kind::Periodic)
            ending.again = tr("Next");
        return ending;
    };
}

} // namespace lifewright
