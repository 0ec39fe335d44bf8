#pragma once

#include "job.h"
#include "rulepresets.h"
#include "universe.h"

#include <QDialog>

namespace lifewright {

class RulePreview;
struct Theme;
namespace Ui {
class NewDialog;
}

/// What a new pattern is made from.
struct NewPatternRecipe
{
    /// A notation, or the name of a rule file.
    std::string rule;
    Topology topology;
    /// The cells to fill at random. It may be empty.
    CellRect soup;
    double density = 0;
    std::uint64_t seed = 0;

    [[nodiscard]] Result<Universe> make(Progress &progress) const;
};

/// Chooses the rule, surface and random fill of a new pattern, with no need to type.
class NewDialog : public QDialog
{
    Q_OBJECT

public:
    NewDialog(Jobs &jobs, const Theme &theme, QWidget *parent = nullptr);
    ~NewDialog() override;

    [[nodiscard]] NewPatternRecipe recipe() const;

private:
    void findRule();
    void refresh();
    [[nodiscard]] Topology topology() const;

    std::unique_ptr<Ui::NewDialog> m_ui;
    QList<RulePreset> m_presets;
    RulePreview *m_preview;
    /// A preset may stand for a file, which has to be compiled.
    Job m_ruleJob;
    Result<Rule> m_rule = Rule();
};

} // namespace lifewright
