#include "features/featurelist.h"
#include "guidepanel.h"
#include "shell/shell.h"
#include "themedicon.h"

#include <QSettings>

namespace lifewright {
namespace {

Guide &shownGuide(Shell &shell)
{
    return static_cast<GuidePanel *>(shell.showDock("guide"))->guide();
}

/// The guide takes over the Tutorial command, with any keys that the user has given it.
void offerGuideInHelp(Shell &shell)
{
    QAction *action = shell.commands().action("help.tutorial");
    action->setText(Shell::tr("&Guide"));
    action->setProperty("commandName", action->iconText());
    action->setIcon(themedIcon("guide"));
    action->setStatusTip(
        Shell::tr("Learn the rules of Life, and then build with them, in six short lessons."));
    QObject::disconnect(action, &QAction::triggered, &shell.commands(), nullptr);
    QObject::connect(action, &QAction::triggered, &shell, [&shell] { shownGuide(shell).resume(); });
}

} // namespace

void addGuideCommands(Shell &shell)
{
    shell.addDock(
        "guide", Shell::tr("Guide"), [&shell] { return new GuidePanel(shell); }, false,
        Qt::LeftDockWidgetArea);
    offerGuideInHelp(shell);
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
