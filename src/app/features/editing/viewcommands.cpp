#include "displaytext.h"
#include "documentview.h"
#include "features/featurelist.h"
#include "shell/shell.h"
#include "topology/seams.h"
#include "widgets/coordinatedialog.h"

#include <QSettings>

namespace lifewright {
namespace {

constexpr char gridSetting[] = "view/grid";
constexpr char agesSetting[] = "view/ages";
constexpr char minimapSetting[] = "view/minimap";

/// The cell is marked until the view moves on or the pattern changes.
void goToCell(Canvas &canvas, const UniverseModel &model, CellPos cell)
{
    const QString key = QStringLiteral("destination");
    canvas.centreOnCell(cell);
    canvas.setDecoration(key, {.boxes = {{CellRect::spanning(cell, cell), &Theme::guide,
                                          Decoration::Box::Style::Bold}},
                               .caption = Shell::tr("The marked cell is at x %1, y %2")
                                              .arg(countText(cell.x), countText(cell.y))});
    const auto unmark = [&canvas, key] { canvas.setDecoration(key, {}); };
    QObject::connect(&canvas, &Canvas::cameraMovedByUser, &canvas, unmark,
                     Qt::SingleShotConnection);
    QObject::connect(&model, &UniverseModel::universeChanged, &canvas, unmark,
                     Qt::SingleShotConnection);
}

void askForCoordinate(Shell &shell)
{
    const Topology &topology = shell.document().universe().topology;
    auto *dialog = new CoordinateDialog(
        wrapped(shell.view().input.middleCell(), topology).value_or(CellPos()), topology, &shell);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, shell.canvas(),
                     [dialog, canvas = shell.canvas(), &model = shell.model()] {
                         if (const Result<CellPos> cell = dialog->cell())
                             goToCell(*canvas, model, *cell);
                     });
    dialog->open();
}

void addCameraCommands(Shell &shell)
{
    Commands &commands = shell.commands();
    commands.beginSection(Menu::View, 10);
    commands.add({.id = "view.fit",
                  .text = Shell::tr("&Fit Pattern"),
                  .tip = Shell::tr("Show the whole pattern."),
                  .icon = "fit",
                  .keys = {"F"},
                  .run = [&shell] { shell.canvas()->fit(); }});
    commands.add({.id = "view.fitSelection",
                  .text = Shell::tr("Fit &Selection"),
                  .tip = Shell::tr("Show the whole selection."),
                  .icon = "fit-selection",
                  .keys = {"Shift+F"},
                  .run = [&shell] { shell.canvas()->fit(shell.document().selection().box); },
                  .isEnabled = [&shell] { return !shell.document().selection().isEmpty(); }});
    commands.add(
        {.id = "view.autoFit",
         .text = Shell::tr("&Auto-Fit"),
         .tip = Shell::tr("Keep the whole pattern in view as it runs, until you pan or zoom."),
         .icon = "auto-fit",
         .keys = {"T"},
         .run = [&shell] { shell.canvas()->setAutoFits(!shell.canvas()->autoFits()); },
         .isChecked = [&shell] { return shell.canvas()->autoFits(); }});
    commands.add({.id = "view.origin",
                  .text = Shell::tr("Go to &Origin"),
                  .tip = Shell::tr("Put the cell 0, 0 in the middle of the view."),
                  .icon = "origin",
                  .keys = {"M"},
                  .run = [&shell] { shell.canvas()->centreOnCell({}); }});
    commands.add({.id = "view.goTo",
                  .text = Shell::tr("Go to Coo&rdinate…"),
                  .tip = Shell::tr("Put any cell in the middle of the view."),
                  .keys = {"Ctrl+M"},
                  .run = [&shell] { askForCoordinate(shell); }});
}

void addZoomCommands(Shell &shell)
{
    Commands &commands = shell.commands();
    const auto zoom = [&shell] { return shell.canvas()->camera().zoom(); };
    const auto zoomTo = [&shell](int wanted) {
        shell.canvas()->zoomTo(wanted, shell.view().input.zoomAnchor());
    };
    commands.beginSection(Menu::View, 20);
    commands.add({.id = "view.zoomIn",
                  .text = Shell::tr("Zoom &In"),
                  .tip = Shell::tr("Show cells twice as large."),
                  .icon = "zoom-in",
                  .keys = {"]", "Ctrl++"},
                  .run = [zoom, zoomTo] { zoomTo(zoom() + 1); },
                  .isEnabled = [zoom] { return zoom() < Camera::maxZoom; }});
    commands.add({.id = "view.zoomOut",
                  .text = Shell::tr("Zoom O&ut"),
                  .tip = Shell::tr("Show cells half as large."),
                  .icon = "zoom-out",
                  .keys = {"[", "Ctrl+-"},
                  .run = [zoom, zoomTo] { zoomTo(zoom() - 1); },
                  .isEnabled = [zoom] { return zoom() > Camera::minZoom; }});
    const QList<QStringList> keys{{"1"}, {"2"}, {"4"}, {"8"}, {"6"}, {"3"}, {}};
    for (int scale = 0; scale <= Camera::maxZoom; ++scale) {
        commands.add({.id = QStringLiteral("view.scale%1").arg(1 << scale),
                      .submenu = Shell::tr("S&cale"),
                      .text = scale == 0 ? Shell::tr("1 Pixel a Cell")
                                         : Shell::tr("%1 Pixels a Cell").arg(1 << scale),
                      .tip = Shell::tr("Zoom straight to this scale."),
                      .keys = keys[scale],
                      .run = [&shell, scale] { shell.canvas()->zoomTo(scale); },
                      .isChecked = [zoom, scale] { return zoom() == scale; },
                      .choiceOf = "scale"});
    }
}

void setShowsAges(Workspace &workspace, bool showsAges)
{
    EngineOptions options = workspace.engineOptions();
    options.tracksAges = showsAges;
    workspace.setEngineOptions(options);
}

void addDisplayCommands(Shell &shell)
{
    Commands &commands = shell.commands();
    Toolbox &toolbox = shell.toolbox();
    Workspace &workspace = shell.workspace();
    const QSettings settings;
    toolbox.setOption(&ToolOptions::showsGrid, settings.value(gridSetting, true).toBool());
    toolbox.setOption(&ToolOptions::showsMinimap, settings.value(minimapSetting, true).toBool());
    setShowsAges(workspace, settings.value(agesSetting, false).toBool());

    commands.beginSection(Menu::View, 30);
    commands.add({.id = "view.grid",
                  .text = Shell::tr("&Grid Lines"),
                  .tip = Shell::tr("Draw lines between cells, from 4 pixels a cell."),
                  .icon = "grid",
                  .keys = {"L"},
                  .run =
                      [&toolbox] {
                          toolbox.setOption(&ToolOptions::showsGrid, !toolbox.options().showsGrid);
                          QSettings().setValue(gridSetting, toolbox.options().showsGrid);
                      },
                  .isChecked = [&toolbox] { return toolbox.options().showsGrid; }});
    commands.add({.id = "view.minimap",
                  .text = Shell::tr("&Minimap"),
                  .tip = Shell::tr("Show a small map of a pattern that does not fit the view."),
                  .run =
                      [&toolbox] {
                          const bool shows = !toolbox.options().showsMinimap;
                          toolbox.setOption(&ToolOptions::showsMinimap, shows);
                          QSettings().setValue(minimapSetting, shows);
                      },
                  .isChecked = [&toolbox] { return toolbox.options().showsMinimap; }});
    commands.add({.id = "view.nextGeneration",
                  .text = Shell::tr("&Next-Generation Overlay"),
                  .tip = Shell::tr(
                      "Mark the cells that are about to be born or to die. A still life has none."),
                  .icon = "next-generation",
                  .keys = {"N"},
                  .run =
                      [&toolbox] {
                          toolbox.setOption(&ToolOptions::showsNextGeneration,
                                            !toolbox.options().showsNextGeneration);
                      },
                  .isChecked = [&toolbox] { return toolbox.options().showsNextGeneration; }});
    commands.add(
        {.id = "view.ages",
         .text = Shell::tr("Colour by Ag&e"),
         .tip = Shell::tr("Colour cells by how long they have lived. Giant patterns run slower."),
         .run =
             [&workspace] {
                 setShowsAges(workspace, !workspace.engineOptions().tracksAges);
                 QSettings().setValue(agesSetting, workspace.engineOptions().tracksAges);
             },
         .isChecked = [&workspace] { return workspace.engineOptions().tracksAges; }});
    commands.beginSection(Menu::View, 95);
    commands.add(
        {.id = "view.fullScreen",
         .text = Shell::tr("Fu&ll Screen"),
         .tip = Shell::tr("Give the window the whole screen."),
         .icon = "fullscreen",
         .keys = {"F11"},
         .run = [&shell] { shell.setWindowState(shell.windowState() ^ Qt::WindowFullScreen); },
         .isChecked = [&shell] { return shell.isFullScreen(); }});
}

} // namespace

void addViewCommands(Shell &shell)
{
    addCameraCommands(shell);
    addZoomCommands(shell);
    addDisplayCommands(shell);
}

} // namespace lifewright
