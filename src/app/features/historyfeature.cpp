#include "displaytext.h"
#include "featurelist.h"
#include "historypanel.h"
#include "inspectorpanel.h"
#include "run/playback.h"
#include "shell/shell.h"

namespace lifewright {

void addHistoryCommands(Shell &shell)
{
    shell.commands().beginSection(Menu::Edit, 0);
    QAction *undo =
        shell.commands().add({.id = "edit.undo",
                              .text = Shell::tr("&Undo"),
                              .tip = Shell::tr("Take back the last change, a run included."),
                              .icon = "undo",
                              .keys = {"Ctrl+Z", "Z"},
                              .run = [&shell] { shell.model().undo(); },
                              .isEnabled = [&shell] { return shell.model().canUndo(); }});
    QAction *redo =
        shell.commands().add({.id = "edit.redo",
                              .text = Shell::tr("&Redo"),
                              .tip = Shell::tr("Make again the change that was last undone."),
                              .icon = "redo",
                              .keys = {"Ctrl+Shift+Z", "Ctrl+Y", "Shift+Z"},
                              .run = [&shell] { shell.model().redo(); },
                              .isEnabled = [&shell] { return shell.model().canRedo(); }});
    QObject::connect(&shell.workspace(), &Workspace::stateChanged, undo, [&shell, undo, redo] {
        const UniverseModel &model = shell.model();
        const auto nameAt = [&model](int row) {
            return plainLabel(model.history().nameAt(row).left(60));
        };
        const int row = model.history().currentRow();
        undo->setText(row > 0 && !model.playback().isPlaying()
                          ? Shell::tr("&Undo %1").arg(nameAt(row))
                          : Shell::tr("&Undo"));
        redo->setText(model.canRedo() ? Shell::tr("&Redo %1").arg(nameAt(row + 1))
                                      : Shell::tr("&Redo"));
    });

    shell.addDock("history", Shell::tr("History"),
                  [&shell] { return new HistoryPanel(shell.workspace()); });
    shell.addDock("inspector", Shell::tr("Cell Inspector"),
                  [&shell] { return new InspectorPanel(shell.workspace()); });
}

} // namespace lifewright
