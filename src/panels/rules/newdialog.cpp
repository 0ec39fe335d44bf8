#include "newdialog.h"

#include "displaytext.h"
#include "randomfill.h"
#include "rulepreview.h"
#include "rulespec.h"
#include "ui_newdialog.h"
#include "universedialog.h"

#include <QPushButton>
#include <QRandomGenerator>

namespace lifewright {

Result<Universe> NewPatternRecipe::make(Progress &progress) const
{
    Result<RuleSpec> spec = RuleSpec::parse(rule);
    if (!spec)
        return spec.error();
    spec->setGrid(topology);
    if (const Status allowed = spec->rule.allows(spec->topology); !allowed)
        return allowed.error();
    const Result<Pattern> cells =
        soup.isEmpty() ? Result<Pattern>(Pattern()) : randomFill(soup, density, seed, progress);
    if (!cells)
        return cells.error();
    return Universe{*cells, spec->rule, spec->topology};
}

NewDialog::NewDialog(Jobs &jobs, const Theme &theme, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::NewDialog>()), m_presets(RulePreset::all()),
      m_preview(new RulePreview(jobs, theme, this)), m_ruleJob(jobs)
{
    m_ui->setupUi(this);
    m_ui->grid->addWidget(m_preview, 0, 1, Qt::AlignTop);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("C&reate"));
    for (const RulePreset &preset : m_presets)
        m_ui->newRule->addItem(preset.label());
    m_ui->newSurface->addItem(tr("Infinite plane"));
    for (const auto &[name, surface] : {std::pair{tr("Torus"), Surface::Torus},
                                        {tr("Bounded plane"), Surface::Flat},
                                        {tr("Klein bottle"), Surface::KleinBottle},
                                        {tr("Cross-surface"), Surface::CrossSurface},
                                        {tr("Sphere"), Surface::Sphere}})
        m_ui->newSurface->addItem(name, static_cast<int>(surface));

    connect(m_ui->newRule, &QComboBox::currentIndexChanged, this, &NewDialog::findRule);
    connect(m_ui->newSurface, &QComboBox::currentIndexChanged, this, &NewDialog::refresh);
    connect(m_ui->newFill, &QCheckBox::toggled, this, &NewDialog::refresh);
    connect(m_ui->newDensity, &QSlider::valueChanged, this, &NewDialog::refresh);
    for (const QSpinBox *side : {m_ui->newWidth, m_ui->newHeight})
        connect(side, &QSpinBox::valueChanged, this, &NewDialog::refresh);
    findRule();
    refresh();
}

NewDialog::~NewDialog() = default;

NewPatternRecipe NewDialog::recipe() const
{
    const Topology grid = topology();
    const Topology filled =
        grid.isFinite() ? grid : Topology::torus(m_ui->newWidth->value(), m_ui->newHeight->value());
    return {m_presets[m_ui->newRule->currentIndex()].rule.toStdString(), grid,
            m_ui->newFill->isChecked() ? filled.area() : CellRect(),
            m_ui->newDensity->value() / 100.0, QRandomGenerator::global()->generate64()};
}

Topology NewDialog::topology() const
{
    const QVariant chosen = m_ui->newSurface->currentData();
    if (!chosen.isValid())
        return {};
    const auto surface = static_cast<Surface>(chosen.toInt());
    return {surface, m_ui->newWidth->value(),
            (surface == Surface::Sphere ? m_ui->newWidth : m_ui->newHeight)->value()};
}

void NewDialog::findRule()
{
    const RulePreset &preset = m_presets[m_ui->newRule->currentIndex()];
    m_ui->ruleSummary->setText(preset.summary);
    m_ruleJob.start(
        [text = preset.rule.toStdString()](Progress &) { return RuleSpec::parse(text); },
        [this, preset](const Result<RuleSpec> &spec) {
            m_rule = spec ? Result<Rule>(spec->rule) : spec.error();
            if (spec)
                m_preview->play(spec->rule, preset.sampleCells());
            refresh();
        });
}

void NewDialog::refresh()
{
    const Topology grid = topology();
    const bool fills = m_ui->newFill->isChecked();
    m_ui->diagram->setTopology(grid);
    m_ui->newWidth->setEnabled(grid.isFinite() || fills);
    m_ui->newHeight->setEnabled(m_ui->newWidth->isEnabled() && grid.surface != Surface::Sphere);
    if (grid.surface == Surface::Sphere)
        m_ui->newHeight->setValue(m_ui->newWidth->value());
    m_ui->newDensity->setEnabled(fills);
    m_ui->densityText->setEnabled(fills);
    m_ui->densityText->setText(tr("%1% alive").arg(m_ui->newDensity->value()));

    QString words = UniverseDialog::descriptionOf(grid);
    if (grid.isUnbounded() && fills)
        words = tr("%1 The size is that of the random patch.").arg(words);
    const Status allowed = m_rule ? m_rule->allows(grid) : Status(m_rule.error());
    m_ui->surfaceSummary->setText(allowed ? words : errorSentence(allowed.error()));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(static_cast<bool>(allowed));
}

} // namespace lifewright
