#include "catalogue/builtinpatterns.h"
#include "features/featurelist.h"
#include "shell/shell.h"
#include "widgets/banner.h"

#include <QSettings>

namespace lifewright {
namespace {

void welcome(Shell &shell)
{
    const Result<Universe> gun = builtinPattern("Gosper glider gun");
    if (!gun)
        return;
    Document &empty = shell.document();
    shell.workspace().open(*gun);
    shell.workspace().close(empty);
    Banner &banner = shell.banner();
    banner.showText(Shell::tr("Press Return to run this glider gun. Drag on the grid to "
                              "draw, or pick a pattern from the Library."),
                    Banner::Tone::Hint);
    const auto dropHint = [&banner] {
        if (banner.tone() == Banner::Tone::Hint)
            banner.hide();
    };
    QObject::connect(&shell.model(), &UniverseModel::edited, &banner, dropHint);
    QObject::connect(&shell.workspace(), &Workspace::currentChanged, &banner, dropHint);
}

} // namespace

void addGuideCommands(Shell &shell)
{
    QObject::connect(&shell, &Shell::launching, &shell, [&shell](const QStringList &files) {
        if (QSettings settings; !settings.value("window/welcomed").toBool()) {
            settings.setValue("window/welcomed", true);
            if (files.isEmpty())
                welcome(shell);
        }
    });
}

} // namespace lifewright
