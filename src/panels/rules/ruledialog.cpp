#include "ruledialog.h"

#include "displaytext.h"
#include "rulepreview.h"
#include "rules/neighbourblock.h"
#include "rules/table/rulefile.h"
#include "rulespec.h"
#include "ui_ruledialog.h"
#include "universechange.h"

#include <QPushButton>

namespace lifewright {
namespace {

constexpr int maxNeighbours = 8;

/// The blocks with `count` live neighbours around a centre of `centre`.
LifeRule::Table blocksWithCount(int count, unsigned centre, Neighbourhood neighbourhood)
{
    NeighbourCounts counts{0, 0, neighbourhood};
    (centre == 0 ? counts.birth : counts.survival) = static_cast<std::uint16_t>(1U << count);
    return LifeRule(counts).table();
}

} // namespace

RuleDialog::RuleDialog(Jobs &jobs, const Universe &universe, const Theme &theme,
                       QStringList folders, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::RuleDialog>()), m_presets(RulePreset::all()),
      m_universe(universe), m_folders(std::move(folders)),
      m_preview(new RulePreview(jobs, theme, this)), m_ruleJob(jobs), m_listJob(jobs)
{
    m_ui->setupUi(this);
    m_ui->top->addWidget(m_preview, 0, Qt::AlignTop);
    for (const RulePreset &preset : m_presets)
        m_ui->presets->addItem(preset.label(), preset.rule);
    m_listJob.start([](Progress &) { return Result(availableRuleNames()); },
                    [this](const Result<QStringList> &names) {
                        offerRuleFiles(names ? *names : QStringList());
                    });
    for (const unsigned centre : {0U, centreBit}) {
        for (int count = 0; count <= maxNeighbours; ++count)
            connect(&countBox(centre, count), &QCheckBox::clicked, this, &RuleDialog::readBoxes);
    }
    connect(m_ui->ruleText, &QLineEdit::textChanged, this, &RuleDialog::readText);
    connect(m_ui->presets, &QComboBox::activated, this,
            [this] { writeText(m_ui->presets->currentData().toString()); });
    connect(m_ui->neighbourhood, &QComboBox::activated, this, &RuleDialog::readBoxes);

    connect(m_ui->stateCount, &QSpinBox::valueChanged, this, &RuleDialog::readBoxes);
    m_ui->keepsEnvelope->setChecked(universe.keepsEnvelope);
    m_ui->ruleText->setText(QString::fromStdString(universe.rule.toString()));
    m_ui->ruleText->selectAll();
}

RuleDialog::~RuleDialog() = default;

Edit RuleDialog::edit() const
{
    Edit change = changeRule(tr("Change Rule").toStdString(), m_rule,
                             m_ui->keepsEnvelope->isChecked() && m_rule.as<LifeRule>(), m_topology);
    if (m_rule.stateCount() >= m_universe.rule.stateCount())
        return change;
    return Edit::sequence(change.name, {clearStatesBeyond(m_rule), change});
}

void RuleDialog::offerRuleFiles(const QStringList &names)
{
    QComboBox &list = *m_ui->presets;
    list.insertSeparator(list.count());
    for (const QString &name : names) {
        if (list.findData(name) < 0)
            list.addItem(tr("%1  (rule file)").arg(name), name);
    }
    list.setCurrentIndex(list.findData(QString::fromStdString(m_rule.toString())));
}

void RuleDialog::readText()
{
    const std::string text = m_ui->ruleText->text().trimmed().toStdString();
    const std::string name = text.substr(0, text.find(':'));
    m_ruleJob.cancel();
    m_acceptsWhenFound = false;
    if (text == m_universe.rule.toString()) {
        takeRule(RuleSpec{m_universe.rule});
        return;
    }
    if (RuleSpec::isNotation(name) || !isRuleFileName(name)) {
        takeRule(RuleSpec::parse(text));
        return;
    }
    // The document's rule may have come in its file, and be in no folder.
    const auto carried =
        [rule = m_universe.rule](const std::string &wanted) -> std::optional<Result<RuleSource>> {
        if (const auto *table = rule.as<TableRule>(); table && wanted == rule.toString())
            return RuleSource{table->file->text, wanted};
        return std::nullopt;
    };
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(true);
    m_ruleJob.start([text, search = RuleSearch{m_folders, carried}](
                        Progress &) { return RuleSpec::parse(text, search); },
                    [this](const Result<RuleSpec> &spec) {
                        takeRule(spec);
                        if (std::exchange(m_acceptsWhenFound, false)
                            && m_ui->buttons->button(QDialogButtonBox::Ok)->isEnabled())
                            QDialog::accept();
                    });
}

void RuleDialog::accept()
{
    m_acceptsWhenFound = m_ruleJob.isRunning();
    if (!m_acceptsWhenFound)
        QDialog::accept();
}

void RuleDialog::takeRule(const Result<RuleSpec> &spec)
{
    QPushButton *ok = m_ui->buttons->button(QDialogButtonBox::Ok);
    ok->setEnabled(static_cast<bool>(spec));
    if (!spec) {
        showMistake(spec.error());
        return;
    }
    m_rule = spec->rule;
    m_topology =
        m_ui->ruleText->text().contains(u':') ? std::optional(spec->topology) : std::nullopt;
    if (spec->hasHistory())
        m_ui->keepsEnvelope->setChecked(true);
    showRule();
    if (const Status allowed = m_rule.allows(m_topology.value_or(m_universe.topology)); !allowed) {
        ok->setEnabled(false);
        showMistake(allowed.error());
    }
}

const LifeRule *RuleDialog::conditions() const
{
    const auto *generations = m_rule.as<GenerationsRule>();
    return generations ? &generations->conditions : m_rule.as<LifeRule>();
}

void RuleDialog::writeText(const QString &rule)
{
    const QSignalBlocker quiet(m_ui->ruleText);
    m_ui->ruleText->setText(
        m_topology ? rule + u':' + QString::fromStdString(m_topology->toString()) : rule);
    readText();
}

void RuleDialog::showRule()
{
    const QString name = QString::fromStdString(m_rule.toString());
    m_ui->presets->setCurrentIndex(m_ui->presets->findData(name));
    CellStates sample = m_presets.value(m_ui->presets->currentIndex()).sampleCells();
    if (sample.isEmpty() && m_rule.as<TableRule>() && m_rule == m_universe.rule)
        sample = m_universe.cells;
    m_preview->play(m_rule, sample);

    m_ui->keepsEnvelope->setEnabled(m_rule.as<LifeRule>() != nullptr);
    const QSignalBlocker quiet(m_ui->stateCount);
    m_ui->stateCount->setValue(m_rule.stateCount());
    for (QWidget *control :
         std::initializer_list<QWidget *>{m_ui->stateCount, m_ui->neighbourhood, m_ui->countsBox})
        control->setEnabled(conditions() != nullptr);
    showCounts(conditions() ? *conditions() : LifeRule(NeighbourCounts()));
    if (!conditions())
        m_ui->neighbourhood->setCurrentIndex(-1);
    m_ui->explanation->setPalette({});
    m_ui->explanation->setText(explanation());
}

void RuleDialog::showCounts(const LifeRule &shown)
{
    // With every box clear all neighbourhoods give one rule, and the user's choice stands.
    const std::optional<NeighbourCounts> &counts = shown.counts();
    if (shown.table().any() || m_ui->neighbourhood->currentIndex() < 0)
        m_ui->neighbourhood->setCurrentIndex(counts ? static_cast<int>(counts->neighbourhood) : 0);
    const auto neighbourhood = static_cast<Neighbourhood>(m_ui->neighbourhood->currentIndex());
    for (const unsigned centre : {0U, centreBit}) {
        for (int count = 0; count <= maxNeighbours; ++count) {
            const LifeRule::Table blocks = blocksWithCount(count, centre, neighbourhood);
            const LifeRule::Table chosen = blocks & shown.table();
            QCheckBox *box = &countBox(centre, count);
            box->setEnabled(blocks.any());
            box->setCheckState(chosen.none()      ? Qt::Unchecked
                               : chosen == blocks ? Qt::Checked
                                                  : Qt::PartiallyChecked);
            // A click steps from "partly" to "wholly", but never into "partly".
            box->setTristate(box->checkState() == Qt::PartiallyChecked);
        }
    }
}

void RuleDialog::showMistake(const Error &error)
{
    QPalette colours = palette();
    const bool isDark = colours.window().color().lightness() < 128;
    colours.setColor(QPalette::WindowText, isDark ? QColor(0xff8a80) : QColor(0xb3261e));
    m_ui->explanation->setPalette(colours);
    const bool hasPlace = error.kind != ErrorKind::Unsupported && error.column > 1;
    const QString sentence = errorSentence({error.kind, error.text});
    m_ui->explanation->setText(
        hasPlace ? tr("At character %1: %2").arg(QString::number(error.column), sentence)
                 : sentence);
}

void RuleDialog::readBoxes()
{
    const auto neighbourhood = static_cast<Neighbourhood>(m_ui->neighbourhood->currentIndex());
    LifeRule::Table table;
    for (const unsigned centre : {0U, centreBit}) {
        for (int count = 0; count <= maxNeighbours; ++count) {
            const LifeRule::Table blocks = blocksWithCount(count, centre, neighbourhood);
            const Qt::CheckState state = countBox(centre, count).checkState();
            // Part of a count has a meaning only among all eight neighbours.
            const bool isPart =
                state == Qt::PartiallyChecked && neighbourhood == Neighbourhood::Moore;
            if (state != Qt::Unchecked)
                table |= isPart ? blocks & conditions()->table() : blocks;
        }
    }
    const int states = m_ui->stateCount->value();
    const Rule rule =
        states > 2 ? Rule(GenerationsRule{LifeRule(table), states}) : Rule(LifeRule(table));
    writeText(QString::fromStdString(rule.toString()));
}

QCheckBox &RuleDialog::countBox(unsigned centre, int count) const
{
    return *static_cast<QCheckBox *>(
        m_ui->counts->itemAtPosition(centre == 0 ? 0 : 1, count + 1)->widget());
}

QString RuleDialog::explanation() const
{
    QStringList sentences;
    if (m_rule.stateCount() < m_universe.rule.stateCount())
        sentences +=
            tr("Any cells in states above %1 will be cleared.").arg(m_rule.stateCount() - 1);
    const QString canonical = QString::fromStdString(m_rule.toString());
    if (canonical.startsWith(u"MAP"))
        sentences += tr("Each 3 × 3 block has an outcome of its own.");
    else if (!m_ui->ruleText->text().trimmed().startsWith(canonical))
        sentences += tr("This is %1.").arg(canonical);
    if (const int preset = m_ui->presets->currentIndex(); preset >= 0 && preset < m_presets.size())
        sentences += m_presets.at(preset).summary;
    if (m_rule.as<TableRule>())
        sentences += tr("A rule file defines it.");
    if (m_rule.as<WideRule>())
        sentences += tr("It counts neighbours up to %1 cells away.").arg(m_rule.range());
    if (m_rule.as<GenerationsRule>())
        sentences += tr("In a Generations rule, a cell fades before it is dead.");
    if (conditions() && !conditions()->counts())
        sentences += tr("A half-ticked count holds for only some arrangements of neighbours.");
    if (m_rule.hasB0())
        sentences += tr("With birth on 0, the cells shown are those unlike the background.");
    if (m_topology)
        sentences +=
            tr("The part after the colon sets the universe; cells outside it are dropped.");
    return sentences.join(u' ');
}

} // namespace lifewright
