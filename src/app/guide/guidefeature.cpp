#include "features/featurelist.h"
#include "guidepanel.h"
#include "shell/shell.h"

#include <QSettings>

namespace lifewright {
namespace {

Guide &shownGuide(Shell &shell)
{
    return static_cast<GuidePanel *>(shell.showDock("guide"))->guide();
}

} // namespace

void addGuideCommands(Shell &shell)
{
    shell.addDock(
        "guide", Shell::tr("Guide"), [&shell] { return new GuidePanel(shell); }, false,
        Qt::LeftDockWidgetArea);
    shell.commands().beginSection(Menu::Help, 5);
    shell.commands().add(
        {.id = "help.tutorial",
         .text = Shell::tr("&Guide"),
         .tip =
             Shell::tr("Learn the rules of Life, and then build with them, in six short lessons."),
         .icon = "guide",
         .run = [&shell] { shownGuide(shell).resume(); }});
    QObject::connect(&shell, &Shell::launching, &shell, [&shell](const QStringList &files) {
        QSettings settings;
        if (settings.value("window/welcomed").toBool())
            return;
        settings.setValue("window/welcomed", true);
        if (files.isEmpty()) {
            Document &empty = shell.document();
            shownGuide(shell).begin(0);
            shell.workspace().close(empty);
        }
    });
}

} // namespace lifewright
