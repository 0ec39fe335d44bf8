#include "documentview.h"
#include "features/featurelist.h"
#include "shell/shell.h"
#include "tools/drawingtools.h"
#include "tools/selectiontools.h"
#include "tools/viewtools.h"
#include "widgets/tooloptionsbar.h"

#include <QToolBar>

namespace lifewright {
namespace {

void addDrawingTools(Shell &shell)
{
    const ToolOptions &options = shell.toolbox().options();
    shell.commands().beginSection(Menu::Tools, 10);
    addTool(shell, std::make_unique<StrokeTool>(StrokeTool::Kind::Pencil, options),
            {.id = "tools.pencil",
             .text = Shell::tr("&Pencil"),
             .tip = Shell::tr("Click or drag to draw cells. Begin on a live cell to erase."),
             .icon = "pencil",
             .keys = {"F2"}});
    addTool(shell, std::make_unique<StrokeTool>(StrokeTool::Kind::Eraser, options),
            {.id = "tools.eraser",
             .text = Shell::tr("&Eraser"),
             .tip = Shell::tr("Erase the cells that you drag over."),
             .icon = "eraser",
             .keys = {"E"}});
    addTool(shell, std::make_unique<ShapeTool>(ShapeTool::Kind::Line, options),
            {.id = "tools.line",
             .text = Shell::tr("L&ine"),
             .tip = Shell::tr("Drag a line. Shift keeps it straight or diagonal; Ctrl erases."),
             .icon = "line",
             .keys = {"I"}});
    addTool(shell, std::make_unique<ShapeTool>(ShapeTool::Kind::Rectangle, options),
            {.id = "tools.rectangle",
             .text = Shell::tr("&Rectangle"),
             .tip = Shell::tr("Drag a rectangle. Shift makes a square; Ctrl erases."),
             .icon = "rectangle",
             .keys = {"U"}});
    addTool(shell, std::make_unique<ShapeTool>(ShapeTool::Kind::Ellipse, options),
            {.id = "tools.ellipse",
             .text = Shell::tr("E&llipse"),
             .tip = Shell::tr("Drag an ellipse. Shift makes a circle; Ctrl erases."),
             .icon = "ellipse",
             .keys = {"O"}});
    addTool(shell, std::make_unique<FillTool>(options),
            {.id = "tools.fill",
             .text = Shell::tr("&Flood Fill"),
             .tip = Shell::tr("Fill an enclosed area, or erase a connected group of live cells."),
             .icon = "fill",
             .keys = {"G"}});
    addTool(shell, std::make_unique<StrokeTool>(StrokeTool::Kind::Marker, options),
            {.id = "tools.marker",
             .text = Shell::tr("&Marker"),
             .tip = Shell::tr(
                 "Mark cells in one of four colours. Marks never change how the pattern runs."),
             .icon = "marker",
             .keys = {"W"}});
}

void addPointingTools(Shell &shell)
{
    Jobs &jobs = shell.workspace().jobs();
    shell.commands().beginSection(Menu::Tools, 20);
    addTool(shell, std::make_unique<SelectTool>(SelectTool::Kind::Rectangle, jobs),
            {.id = "tools.select",
             .text = Shell::tr("&Select"),
             .tip = Shell::tr(
                 "Drag a box. Drag inside it to move its cells, or a handle to resize it."),
             .icon = "select",
             .keys = {"F4"}});
    addTool(shell, std::make_unique<SelectTool>(SelectTool::Kind::Lasso, jobs),
            {.id = "tools.lasso",
             .text = Shell::tr("L&asso"),
             .tip = Shell::tr("Draw around cells to select them. Shift adds; Ctrl takes away."),
             .icon = "lasso",
             .keys = {"Q"}});
    addTool(shell, std::make_unique<PanTool>(),
            {.id = "tools.pan",
             .text = Shell::tr("Pa&n"),
             .tip = Shell::tr("Drag to move the view. The middle button does this with any tool."),
             .icon = "pan",
             .keys = {"F5", "H"}});
}

void addBrushCommands(Shell &shell)
{
    Toolbox &toolbox = shell.toolbox();
    const auto add = [&shell, &toolbox](std::ptrdiff_t step, Command command) {
        // It is 0 past either end, and for a tool that has no size.
        const auto wanted = [&shell, &toolbox, step] {
            const auto size = brushSizeOption(shell);
            if (!size)
                return 0;
            const std::ptrdiff_t index =
                std::ranges::find(brushSizes, toolbox.options().*size) - brushSizes.begin() + step;
            return index < 0 || index >= std::ssize(brushSizes)
                       ? 0
                       : brushSizes.at(static_cast<std::size_t>(index));
        };
        command.submenu = Shell::tr("Pencil and Eraser Si&ze");
        command.run = [&shell, &toolbox, wanted] {
            if (const int side = wanted(); side != 0)
                toolbox.setOption(brushSizeOption(shell), side);
        };
        command.isEnabled = [wanted] { return wanted() != 0; };
        shell.commands().add(std::move(command));
    };
    add(1, {.id = "tools.largerBrush",
            .text = Shell::tr("&Larger"),
            .tip = Shell::tr("Make the pencil or the eraser cover more cells."),
            .keys = {"}"}});
    add(-1, {.id = "tools.smallerBrush",
             .text = Shell::tr("&Smaller"),
             .tip = Shell::tr("Make the pencil or the eraser cover fewer cells."),
             .keys = {"{"}});
}

void addStateCommands(Shell &shell)
{
    Toolbox &toolbox = shell.toolbox();
    Tool &picker = toolbox.add(std::make_unique<StatePicker>(toolbox));
    const auto hasStates = [&shell] { return shell.model().universe().rule.stateCount() > 2; };
    const auto stepState = [&shell, &toolbox](int step) {
        const Rule &rule = shell.model().universe().rule;
        const int count = rule.stateCount() - 1;
        toolbox.setOption(&ToolOptions::state,
                          1 + (toolbox.options().stateIn(rule) - 1 + step + count) % count);
    };
    const QString submenu = Shell::tr("Dra&wing State");
    shell.commands().beginSection(Menu::Tools, 50);
    shell.commands().add(
        {.id = "tools.picker",
         .submenu = submenu,
         .text = Shell::tr("P&ick State"),
         .tip = Shell::tr("Click a cell to draw in its state."),
         .icon = "picker",
         .keys = {"Shift+I"},
         .run =
             [&shell, &toolbox, &picker] {
                 shell.document().setPiece({});
                 if (&toolbox.current() == &picker)
                     toolbox.returnToPrevious();
                 else
                     toolbox.setCurrent(picker);
             },
         .isEnabled = [hasStates, &toolbox,
                       &picker] { return hasStates() || &toolbox.current() == &picker; },
         .isChecked = [&toolbox, &picker] { return &toolbox.current() == &picker; }});
    shell.commands().add({.id = "tools.nextState",
                          .submenu = submenu,
                          .text = Shell::tr("&Next State"),
                          .tip = Shell::tr("Draw in the rule's next state."),
                          .keys = {"0"},
                          .run = [stepState] { stepState(1); },
                          .isEnabled = hasStates});
    shell.commands().add({.id = "tools.previousState",
                          .submenu = submenu,
                          .text = Shell::tr("&Previous State"),
                          .tip = Shell::tr("Draw in the rule's previous state."),
                          .keys = {"9"},
                          .run = [stepState] { stepState(-1); },
                          .isEnabled = hasStates});
}

/// Symmetry starts about the selection, or else about a cell that the user can see.
void chooseSymmetry(Shell &shell, Symmetry::Kind kind)
{
    Toolbox &toolbox = shell.toolbox();
    Symmetry symmetry = toolbox.options().symmetry;
    const Camera &camera = shell.canvas()->camera();
    const CellRect box = shell.document().selection().box;
    if (symmetry.kind == Symmetry::Kind::None && !box.isEmpty()) {
        using enum Symmetry::Centre;
        const bool isEvenAcross = box.width() % 2 == 0;
        symmetry.centre = box.height() % 2 == 0 ? (isEvenAcross ? Corner : TopEdge)
                                                : (isEvenAcross ? LeftEdge : Cell);
        symmetry.cell = box.centre();
    } else if (!camera.viewRect().contains(camera.centreOf(symmetry.cell))) {
        symmetry.cell = camera.cellAt(camera.middle());
    }
    symmetry.kind = kind;
    toolbox.setOption(&ToolOptions::symmetry, symmetry);
}

void addCentreChoice(Shell &shell, const CentreChoice &choice)
{
    using enum Symmetry::Centre;
    Toolbox &toolbox = shell.toolbox();
    const Symmetry::Centre centre = choice.centre;
    shell.commands().add(
        {.id = choice.commandId,
         .submenu = Shell::tr("Centre of Symmetry"),
         .text = choice.text,
         .tip = Shell::tr("Choose which point of the centre cell the symmetry is about."),
         .run =
             [&toolbox, centre] {
                 Symmetry symmetry = toolbox.options().symmetry;
                 symmetry.centre = centre;
                 toolbox.setOption(&ToolOptions::symmetry, symmetry);
             },
         .isEnabled =
             [&toolbox, centre] {
                 const Symmetry &symmetry = toolbox.options().symmetry;
                 return symmetry.kind != Symmetry::Kind::None
                        && (centre == Cell || centre == Corner || symmetry.allowsEdges());
             },
         .isChecked =
             [&toolbox, centre] {
                 const Symmetry &symmetry = toolbox.options().symmetry;
                 return centre
                        == (symmetry.halfSteps() == CellPos{1, 1} ? Corner : symmetry.centre);
             },
         .choiceOf = "symmetryCentre"});
}

void addSymmetryCommands(Shell &shell)
{
    Toolbox &toolbox = shell.toolbox();
    const QString submenu = Shell::tr("S&ymmetry");
    for (const SymmetryChoice &choice : symmetryChoices()) {
        shell.commands().beginSection(Menu::Tools, 50);
        shell.commands().add(
            {.id = choice.commandId,
             .submenu = submenu,
             .text = choice.text,
             .tip = choice.kind == Symmetry::Kind::None
                        ? Shell::tr("Draw without repeats.")
                        : Shell::tr("Repeat whatever you draw or place with this symmetry."),
             .run = [&shell, kind = choice.kind] { chooseSymmetry(shell, kind); },
             .isChecked = [&toolbox,
                           kind = choice.kind] { return toolbox.options().symmetry.kind == kind; },
             .choiceOf = "symmetry"});
    }
    for (const CentreChoice &choice : centreChoices())
        addCentreChoice(shell, choice);
    Tool &centreTool = toolbox.add(std::make_unique<SymmetryCentreTool>(toolbox));
    centreTool.setPurpose(Shell::tr("Click the cell that the symmetry should be about."));
    shell.commands().add(
        {.id = "tools.symmetryCentre",
         .text = Shell::tr("Move Centre of Symme&try"),
         .tip = centreTool.purpose(),
         .icon = "origin",
         .keys = {"Shift+S"},
         .run =
             [&toolbox, &centreTool] {
                 if (&toolbox.current() == &centreTool)
                     toolbox.returnToPrevious();
                 else
                     toolbox.setCurrent(centreTool);
             },
         .isEnabled =
             [&toolbox] { return toolbox.options().symmetry.kind != Symmetry::Kind::None; },
         .isChecked = [&toolbox, &centreTool] { return &toolbox.current() == &centreTool; }});
}

void addCellCursorCommands(Shell &shell)
{
    const auto cursor = [&shell]() -> CellCursor & { return shell.view().input.cellCursor(); };
    const QString submenu = Shell::tr("Draw with the &Keyboard");
    shell.commands().beginSection(Menu::Tools, 60);
    shell.commands().add(
        {.id = "tools.cellCursor",
         .submenu = submenu,
         .text = Shell::tr("Cell &Cursor"),
         .tip = Shell::tr("Show a cursor that the arrow keys move, to draw without a mouse."),
         .keys = {"C"},
         .run =
             [&shell, cursor] {
                 shell.focusCanvas();
                 cursor().setShown(!cursor().isShown());
             },
         .isChecked = [cursor] { return cursor().isShown(); }});
    const auto hasCursor = [cursor] { return cursor().isShown(); };
    shell.commands().add({.id = "tools.cursorClick",
                          .submenu = submenu,
                          .text = Shell::tr("&Use Tool at Cursor"),
                          .tip = Shell::tr("Click the cell under the cell cursor."),
                          .keys = {"D"},
                          .run = [cursor] { cursor().click(); },
                          .isEnabled = hasCursor});
    shell.commands().add({.id = "tools.cursorHold",
                          .submenu = submenu,
                          .text = Shell::tr("&Hold or Release Tool"),
                          .tip = Shell::tr("Begin or end a drag at the cell cursor."),
                          .keys = {"Shift+D"},
                          .run = [cursor] { cursor().toggleHold(); },
                          .isEnabled = hasCursor});
}

} // namespace

void addToolCommands(Shell &shell)
{
    addDrawingTools(shell);
    shell.toolBar().addSeparator();
    addPointingTools(shell);

    Toolbox &toolbox = shell.toolbox();
    shell.commands().beginSection(Menu::Tools, 50);
    shell.commands().add(
        {.id = "tools.filled",
         .text = Shell::tr("Fille&d Shapes"),
         .tip = Shell::tr("Draw solid rectangles and ellipses instead of outlines."),
         .icon = "filled",
         .keys = {"Shift+U"},
         .run =
             [&toolbox] {
                 toolbox.setOption(&ToolOptions::fillsShapes, !toolbox.options().fillsShapes);
             },
         .isChecked = [&toolbox] { return toolbox.options().fillsShapes; }});
    addBrushCommands(shell);
    addStateCommands(shell);
    addSymmetryCommands(shell);
    addCellCursorCommands(shell);
}

} // namespace lifewright
