#include "displaytext.h"
#include "documentview.h"
#include "drawing/drawing.h"
#include "features/featurelist.h"
#include "randomfilldialog.h"
#include "run/playback.h"
#include "selectionedits.h"
#include "shell/shell.h"
#include "widgets/tooloptionsbar.h"

#include <QPointer>

namespace lifewright {
namespace {

std::function<bool()> whileSelected(const Shell &shell)
{
    return [&shell] { return !shell.document().selection().isEmpty(); };
}

std::function<bool()> whileHolding(const Shell &shell)
{
    return [&shell] { return shell.document().piece() || !shell.document().selection().isEmpty(); };
}

std::function<bool()> whileNotEmpty(const Shell &shell)
{
    return [&shell] {
        const Universe &universe = shell.document().universe();
        return !universe.cells.isEmpty() || !universe.annotations.isEmpty();
    };
}

void addClipboardCommands(Shell &shell)
{
    Commands &commands = shell.commands();
    commands.beginSection(Menu::Edit, 20);
    commands.add({.id = "edit.cut",
                  .text = Shell::tr("Cu&t"),
                  .tip = Shell::tr("Copy the selected cells, and clear them."),
                  .icon = "cut",
                  .keys = {"Ctrl+X"},
                  .run = [&shell] { shell.view().input.clipboard().cut(); },
                  .isEnabled = whileSelected(shell)});
    commands.add({.id = "edit.copy",
                  .text = Shell::tr("&Copy"),
                  .tip = Shell::tr(
                      "Copy the selection as RLE, or the whole pattern if nothing is selected."),
                  .icon = "copy",
                  .keys = {"Ctrl+C"},
                  .run = [&shell] { shell.view().input.clipboard().copy(); },
                  .isEnabled = whileNotEmpty(shell)});
    commands.add(
        {.id = "edit.paste",
         .text = Shell::tr("&Paste"),
         .tip = Shell::tr("Float the pattern on the clipboard, in any format, ready to place."),
         .icon = "paste",
         .keys = {"Ctrl+V", "V"},
         .run = [&shell] { shell.view().input.clipboard().paste(); }});
    commands.add({.id = "edit.clear",
                  .text = Shell::tr("C&lear"),
                  .tip = Shell::tr("Erase everything in the selection."),
                  .icon = "delete",
                  .keys = {"Del"},
                  .run =
                      [&shell] {
                          shell.model().apply(clearInside(Shell::tr("Clear").toStdString(),
                                                          shell.document().selection()));
                      },
                  .isEnabled = whileSelected(shell)});
    commands.add({.id = "edit.clearOutside",
                  .text = Shell::tr("Clear &Outside"),
                  .tip = Shell::tr("Erase everything but the selection."),
                  .keys = {"Shift+Del"},
                  .run =
                      [&shell] {
                          shell.model().apply(clearOutside(Shell::tr("Clear Outside").toStdString(),
                                                           shell.document().selection()));
                      },
                  .isEnabled = whileSelected(shell)});
    commands.add(
        {.id = "edit.clearAll",
         .text = Shell::tr("Clear All"),
         .tip = Shell::tr("Erase every cell, mark and label, and go back to generation 0."),
         .keys = {"Ctrl+Del"},
         .run =
             [&shell] {
                 shell.model().playback().stop();
                 shell.document().apply(clearAll(Shell::tr("Clear All").toStdString()), {});
             },
         .isEnabled =
             [&shell] {
                 return whileNotEmpty(shell)() || shell.model().isBusy()
                        || !shell.document().universe().generation.isZero();
             }});
    commands.add(
        {.id = "edit.clearAnnotations",
         .text = Shell::tr("Clear Mar&ks and Envelope"),
         .tip = Shell::tr("Remove every LifeHistory annotation, and keep the cells."),
         .run =
             [&shell] {
                 shell.model().apply(
                     clearAnnotations(Shell::tr("Clear Marks and Envelope").toStdString()));
             },
         .isEnabled = [&shell] { return shell.document().universe().annotations.hasCells(); }});
}

void addTransformCommands(Shell &shell)
{
    shell.commands().beginSection(Menu::Edit, 30);
    const auto addTurn = [&shell](Orientation orientation, Command command) {
        command.run = [&shell, orientation] { shell.view().input.editor().turn(orientation); };
        command.isEnabled = whileHolding(shell);
        shell.commands().add(std::move(command));
    };
    addTurn(Orientation::FlipLeftRight,
            {.id = "edit.flipLeftRight",
             .text = Shell::tr("&Flip Left-Right"),
             .tip = Shell::tr("Mirror the floating piece or the selection from side to side."),
             .icon = "flip-left-right",
             .keys = {"X"}});
    addTurn(Orientation::FlipTopBottom,
            {.id = "edit.flipTopBottom",
             .text = Shell::tr("Flip Top-&Bottom"),
             .tip = Shell::tr("Mirror the floating piece or the selection upside down."),
             .icon = "flip-top-bottom",
             .keys = {"Y"}});
    addTurn(Orientation::Clockwise,
            {.id = "edit.rotateClockwise",
             .text = Shell::tr("Rotate Clock&wise"),
             .tip = Shell::tr("Turn the floating piece or the selection a quarter to the right."),
             .icon = "rotate-clockwise",
             .keys = {">"}});
    addTurn(Orientation::Anticlockwise,
            {.id = "edit.rotateAnticlockwise",
             .text = Shell::tr("Rotate &Anticlockwise"),
             .tip = Shell::tr("Turn the floating piece or the selection a quarter to the left."),
             .icon = "rotate-anticlockwise",
             .keys = {"<"}});

    const auto addNudge = [&shell](const QString &direction, const QString &text, CellPos step) {
        shell.commands().add(
            {.id = "edit.nudge" + direction,
             .submenu = Shell::tr("&Nudge"),
             .text = text,
             .tip = Shell::tr("Move the floating piece or the selected cells by one cell."),
             .keys = {"Alt+" + direction},
             .run = [&shell, step] { shell.view().input.editor().nudge(step); },
             .isEnabled = whileHolding(shell)});
    };
    addNudge("Left", Shell::tr("Nudge &Left"), {-1, 0});
    addNudge("Right", Shell::tr("Nudge &Right"), {1, 0});
    addNudge("Up", Shell::tr("Nudge &Up"), {0, -1});
    addNudge("Down", Shell::tr("Nudge &Down"), {0, 1});
}

void choosePasteMode(Shell &shell, PasteMode mode)
{
    shell.toolbox().setOption(&ToolOptions::pasteMode, mode);
    if (std::optional<Piece> piece = shell.document().piece()) {
        piece->mode = mode;
        shell.document().setPiece(std::move(piece));
    }
}

void addPieceCommands(Shell &shell)
{
    Commands &commands = shell.commands();
    const Toolbox &toolbox = shell.toolbox();
    const auto hasPiece = [&shell] { return shell.document().piece().has_value(); };
    commands.beginSection(Menu::Edit, 40);
    commands.add(
        {.id = "edit.placePiece",
         .text = Shell::tr("Plac&e Piece"),
         .tip = Shell::tr("Put the floating piece down where it is, as a click or Return does."),
         .icon = "check",
         .run = [&shell] { shell.view().input.editor().placePiece(false); },
         .isEnabled = hasPiece});
    commands.add({.id = "edit.dropPiece",
                  .text = Shell::tr("&Discard Piece"),
                  .tip = Shell::tr("Let go of the floating piece without placing it, as Esc does."),
                  .icon = "close",
                  .run = [&shell] { shell.document().setPiece({}); },
                  .isEnabled = hasPiece});
    const QString submenu = Shell::tr("Paste &Mode");
    for (const PasteModeChoice &choice : pasteModeChoices()) {
        commands.add(
            {.id = choice.commandId,
             .submenu = submenu,
             .text = Shell::tr("%1 Cells (%2)").arg(choice.text, choice.term),
             .tip = choice.tip,
             .run = [&shell, mode = choice.mode] { choosePasteMode(shell, mode); },
             .isChecked = [&toolbox,
                           mode = choice.mode] { return toolbox.options().pasteMode == mode; },
             .choiceOf = "pasteMode"});
    }
    commands.add(
        {.id = "edit.nextPasteMode",
         .submenu = submenu,
         .text = Shell::tr("&Next Paste Mode"),
         .tip =
             Shell::tr("Go round the ways to place a piece: add, toggle, replace and intersect."),
         .keys = {"Shift+M"},
         .run = [&shell, &toolbox] {
             const QList<PasteModeChoice> choices = pasteModeChoices();
             const PasteModeChoice &next =
                 choices[(static_cast<int>(toolbox.options().pasteMode) + 1) % choices.size()];
             choosePasteMode(shell, next.mode);
             shell.workspace().inform(next.tip);
         }});
}

void selectOrExplain(Shell &shell, Document &document, const Selection &selection)
{
    if (selection.isEmpty())
        shell.workspace().inform(Shell::tr("There are no live cells to select."));
    else
        document.setSelection(selection);
}

void selectAll(Shell &shell)
{
    Document &document = shell.document();
    document.model().read(&document, [&shell, &document](const Universe &universe) {
        const CellRect box =
            boundsWithAnnotations(universe).united(universe.annotations.labels.bounds());
        selectOrExplain(shell, document, Selection::rectangle(box.intersected(editableArea)));
    });
}

void shrinkSelection(Shell &shell, Job &job)
{
    constexpr std::int64_t mostTilesToShrinkAtOnce = 256;
    Document &document = shell.document();
    document.model().read(&document, [&shell, &document, &job,
                                      before = document.selection()](const Universe &universe) {
        const auto shrink = [universe, before](Progress &) -> Result<Selection> {
            return shrunk(before, universe);
        };
        const auto show = [&shell, target = QPointer(&document),
                           before](const Result<Selection> &smaller) {
            if (smaller && target && target->selection() == before)
                selectOrExplain(shell, *target, *smaller);
        };
        if (Progress progress; std::min(before.mask.tileCount(), universe.cells.tileCount())
                               <= mostTilesToShrinkAtOnce)
            show(shrink(progress));
        else
            job.start(shrink, show);
    });
}

/// With nothing selected it fills a small bounded grid, or else a square in the middle of the view.
void askForRandomFill(Shell &shell)
{
    constexpr Coord largestGridToFill = Coord{1} << 26;
    Selection selection = shell.document().selection();
    const CellRect grid = shell.document().universe().topology.area();
    const bool fillsGrid = selection.isEmpty() && grid.area() <= largestGridToFill;
    if (selection.isEmpty()) {
        const CellPos middle = shell.view().input.middleCell();
        selection = Selection::rectangle(
            fillsGrid ? grid : CellRect::fromSize(middle - CellPos{16, 16}, 32, 32));
    }
    auto *dialog = new RandomFillDialog(selection.box, &shell);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, &shell.document(),
                     [dialog, selection, fillsGrid, &document = shell.document()] {
                         document.apply(fillAtRandom(Shell::tr("Random Fill").toStdString(),
                                                     selection, dialog->density(), dialog->seed()),
                                        fillsGrid ? Selection() : selection);
                     });
    dialog->open();
}

void addSelectCommands(Shell &shell)
{
    Commands &commands = shell.commands();
    auto *shrinkJob = new Job(shell.workspace().jobs(), Jobs::Pool::Long, &shell);
    shrinkJob->setTitle(Shell::tr("Shrinking the selection"));
    commands.beginSection(Menu::Select, 10);
    commands.add({.id = "select.all",
                  .text = Shell::tr("Select &All"),
                  .tip = Shell::tr("Select the box around the whole pattern."),
                  .icon = "select",
                  .keys = {"Ctrl+A", "A"},
                  .run = [&shell] { selectAll(shell); },
                  .isEnabled = whileNotEmpty(shell)});
    commands.add({.id = "select.none",
                  .text = Shell::tr("Select &None"),
                  .tip = Shell::tr("Remove the selection and leave its cells, as Esc does."),
                  .keys = {"K"},
                  .run = [&shell] { shell.document().setSelection({}); },
                  .isEnabled = whileSelected(shell)});
    commands.add({.id = "select.shrink",
                  .text = Shell::tr("&Shrink Selection"),
                  .tip = Shell::tr("Draw the selection in around its live cells."),
                  .icon = "shrink",
                  .keys = {"S"},
                  .run = [&shell, shrinkJob] { shrinkSelection(shell, *shrinkJob); },
                  .isEnabled = whileSelected(shell)});
    commands.beginSection(Menu::Select, 20);
    commands.add(
        {.id = "select.randomFill",
         .text = Shell::tr("&Random Fill…"),
         .tip = Shell::tr("Fill the selection with a random soup, of a density and a seed."),
         .icon = "random",
         .keys = {"Ctrl+5"},
         .run = [&shell] { askForRandomFill(shell); }});

    const auto advance = [&shell](const QString &name, Side side) {
        shell.model().apply(advanceOneSide(name.toStdString(), shell.document().selection(), side,
                                           shell.workspace().engineOptions()));
    };
    commands.add({.id = "select.advanceInside",
                  .text = Shell::tr("Advance &Inside"),
                  .tip = Shell::tr("Advance only the selected cells by one generation."),
                  .keys = {"Ctrl+Space", "J"},
                  .run = [advance] { advance(Shell::tr("Advance Inside"), Side::Inside); },
                  .isEnabled = whileSelected(shell)});
    commands.add({.id = "select.advanceOutside",
                  .text = Shell::tr("Advance &Outside"),
                  .tip = Shell::tr("Advance all but the selected cells by one generation."),
                  .keys = {"Shift+Space", "Shift+J"},
                  .run = [advance] { advance(Shell::tr("Advance Outside"), Side::Outside); },
                  .isEnabled = whileSelected(shell)});
}

} // namespace

void addEditCommands(Shell &shell)
{
    addClipboardCommands(shell);
    addTransformCommands(shell);
    addPieceCommands(shell);
    addSelectCommands(shell);
}

} // namespace lifewright
