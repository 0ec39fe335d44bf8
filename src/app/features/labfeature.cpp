#include "documentview.h"
#include "drawing/drawing.h"
#include "featurelist.h"
#include "lab/censuspage.h"
#include "lab/identifypage.h"
#include "lab/labpanel.h"
#include "shell/shell.h"

namespace lifewright {
namespace {

LabPanel &shownLab(Shell &shell)
{
    return *qobject_cast<LabPanel *>(shell.showDock("lab"));
}

void identifyAtCursor(Shell &shell)
{
    // Asked first, since opening the dock moves the canvas under the mouse.
    const std::optional<Pointer> pointer = shell.view().input.editor().pointer();
    shownLab(shell).showIdentify().identifyAt(pointer ? std::optional(pointer->cell)
                                                      : std::nullopt);
}

void toggleEnvelope(UniverseModel &model)
{
    const bool shows = !model.universe().keepsEnvelope;
    const QString name = shows ? Shell::tr("Show Envelope") : Shell::tr("Hide Envelope");
    model.apply(setKeepsEnvelope(name.toStdString(), shows));
}

} // namespace

void addLabCommands(Shell &shell)
{
    shell.addDock("lab", Shell::tr("Lab"), [&shell] { return new LabPanel(shell.workspace()); });

    Commands &commands = shell.commands();
    const auto hasCells = [&shell] { return !shell.model().universe().cells.isEmpty(); };
    commands.beginSection(Menu::Lab, 10);
    commands.add({.id = "lab.identify",
                  .text = Shell::tr("&Identify"),
                  .tip = Shell::tr("Give the name, period and speed of the selection, the object "
                                   "under the cursor, or else the whole pattern."),
                  .icon = "identify",
                  .keys = {"F6"},
                  .run = [&shell] { identifyAtCursor(shell); },
                  .isEnabled = hasCells});
    commands.add(
        {.id = "lab.census",
         .text = Shell::tr("&Census"),
         .tip = Shell::tr("Count the objects that the pattern leaves, without changing it."),
         .icon = "census",
         .keys = {"F8"},
         .run = [&shell] { shownLab(shell).showCensus().count(); },
         .isEnabled = hasCells});
    commands.add({.id = "lab.runUntilSettled",
                  .text = Shell::tr("&Run Until Settled"),
                  .tip = Shell::tr("Run to the first generation at which only periodic objects are "
                                   "left, and count them."),
                  .keys = {"Shift+F8"},
                  .run = [&shell] { shownLab(shell).showCensus().runUntilSettled(); },
                  .isEnabled = hasCells});
    commands.beginSection(Menu::Lab, 20);
    commands.add({.id = "lab.plot",
                  .text = Shell::tr("&Plot Population"),
                  .tip = Shell::tr("Plot population, births and deaths against generation."),
                  .icon = "plot",
                  .keys = {"F9"},
                  .run = [&shell] { shownLab(shell).showPlot(); }});
    commands.add({.id = "lab.search",
                  .text = Shell::tr("&Soup Search"),
                  .tip = Shell::tr(
                      "Run many random patterns, and look for rare objects in what they leave."),
                  .icon = "search",
                  .run = [&shell] { shownLab(shell).showSearch(); }});
    commands.beginSection(Menu::View, 30);
    commands.add(
        {.id = "view.envelope",
         .text = Shell::tr("En&velope"),
         .tip = Shell::tr("From now on, shade everywhere that life has been, as LifeHistory "
                          "does. Giant patterns run slower."),
         .run = [&shell] { toggleEnvelope(shell.model()); },
         .isChecked = [&shell] { return shell.model().universe().keepsEnvelope; }});
}

} // namespace lifewright
