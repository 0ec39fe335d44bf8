#include "design/outcomepreview.h"
#include "features/featurelist.h"
#include "shell/shell.h"

#include <QComboBox>
#include <QSpinBox>
#include <QToolBar>

namespace lifewright {
namespace {

enum PreviewRow : std::uint8_t { NoPreviewRow, SettledPreviewRow, CountedPreviewRow };

void addPreviewControls(Shell &shell, PreviewSetting &setting)
{
    auto *mode = new QComboBox;
    mode->setObjectName("previewMode");
    mode->setAccessibleName(Shell::tr("Preview"));
    mode->setToolTip(Shell::tr("How far ahead the ghost of the floating piece looks"));
    mode->setFocusPolicy(Qt::TabFocus);
    mode->addItems(
        {Shell::tr("No preview"), Shell::tr("Preview once settled"), Shell::tr("Preview after")});
    auto *generations = new QSpinBox;
    generations->setObjectName("previewGenerations");
    generations->setAccessibleName(Shell::tr("Generations to preview"));
    generations->setToolTip(Shell::tr("How many generations ahead the ghost looks"));
    generations->setRange(1, PreviewSetting::maxGenerations);
    QAction *modeItem = shell.optionsBar().addWidget(mode);
    QAction *generationsItem = shell.optionsBar().addWidget(generations);

    const auto show = [=, &shell, &setting] {
        const PreviewRow rowWhenOn =
            setting.waitsToSettle() ? SettledPreviewRow : CountedPreviewRow;
        mode->setCurrentIndex(setting.isOn() ? rowWhenOn : NoPreviewRow);
        if (generations->value() != setting.generations()) {
            const QSignalBlocker blocker(generations);
            generations->setValue(setting.generations());
        }
        const bool hasPiece = shell.document().piece().has_value();
        modeItem->setVisible(hasPiece);
        generationsItem->setVisible(hasPiece && mode->currentIndex() == CountedPreviewRow);
    };
    show();
    QObject::connect(&setting, &PreviewSetting::changed, mode, show);
    QObject::connect(&shell.workspace(), &Workspace::pieceChanged, mode, show);
    QObject::connect(mode, &QComboBox::activated, &setting, [&shell, &setting](int row) {
        const bool isOn = row != NoPreviewRow;
        setting.set(isOn, isOn ? row == SettledPreviewRow : setting.waitsToSettle(),
                    setting.generations());
        shell.focusCanvas();
    });
    QObject::connect(generations, &QSpinBox::valueChanged, &setting,
                     [&setting](int value) { setting.set(true, false, value); });
    QObject::connect(generations, &QSpinBox::editingFinished, &shell, [&shell, generations] {
        if (generations->hasFocus())
            shell.focusCanvas();
    });
}

} // namespace

void addPreviewOptions(Shell &shell)
{
    PreviewSetting &setting = shell.previewSetting();
    Commands &commands = shell.commands();
    commands.beginSection(Menu::Pattern, 62);
    commands.add({.id = "design.preview",
                  .text = Shell::tr("&Preview the Outcome"),
                  .tip = Shell::tr("While a piece floats, show what placing it would lead to."),
                  .icon = "preview",
                  .keys = {"P"},
                  .run =
                      [&setting] {
                          setting.set(!setting.isOn(), setting.waitsToSettle(),
                                      setting.generations());
                      },
                  .isChecked = [&setting] { return setting.isOn(); }});
    commands.add(
        {.id = "design.previewSettled",
         .text = Shell::tr("Preview Once Se&ttled"),
         .tip = Shell::tr(
             "Look as far ahead as the reaction lasts, instead of a chosen number of generations."),
         .keys = {"Shift+P"},
         .run = [&setting] { setting.set(true, !setting.waitsToSettle(), setting.generations()); },
         .isChecked = [&setting] { return setting.waitsToSettle(); }});
    commands.refreshOn(setting, &PreviewSetting::changed);
    addPreviewControls(shell, setting);
}

} // namespace lifewright
