#include "displaytext.h"
#include "documentview.h"
#include "featurelist.h"
#include "lab/twostatenotice.h"
#include "shell/shell.h"
#include "topology/seams.h"
#include "widgets/banner.h"
#include "widgets/tooloptionsbar.h"

#include <QMenu>
#include <QToolBar>

namespace lifewright {
namespace {

void showCanvasStatus(Shell &shell)
{
    if (!shell.canvas())
        return;
    shell.showZoomText(shell.canvas()->camera().zoomText());
    const std::optional<Pointer> &pointer = shell.view().input.editor().pointer();
    const std::optional<CellPos> cell =
        pointer ? wrapped(pointer->cell, shell.document().universe().topology) : std::nullopt;
    shell.showCursorText(cell ? Shell::tr("x %1   y %2").arg(countText(cell->x), countText(cell->y))
                              : QString());
}

void showCanvasMenu(Shell &shell, QPoint globalPoint)
{
    using Groups = QList<QStringList>;
    const QStringList turns{"edit.flipLeftRight", "edit.flipTopBottom", "edit.rotateClockwise",
                            "edit.rotateAnticlockwise"};
    Groups groups{{"edit.undo", "edit.redo"},
                  {"edit.copy", "edit.paste", "select.all", "edit.clearAll"},
                  {"view.fit", "view.origin", "view.goTo"}};
    if (shell.document().piece()) {
        groups = {turns, {"edit.nextPasteMode"}, {"edit.dropPiece"}};
    } else if (!shell.document().selection().isEmpty()) {
        groups = {{"edit.cut", "edit.copy", "edit.paste", "edit.clear", "edit.clearOutside"},
                  turns,
                  {"select.randomFill", "select.advanceInside"},
                  {"select.shrink", "select.none", "view.fitSelection"}};
    }
    auto *menu = new QMenu(&shell);
    menu->setObjectName("canvasMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QStringList &group : groups) {
        menu->addSeparator();
        for (const QString &id : group)
            menu->addAction(shell.commands().action(id));
    }
    menu->popup(globalPoint);
}

void followView(Shell &shell, DocumentView *view)
{
    const auto showStatus = [&shell] { showCanvasStatus(shell); };
    QObject::connect(&view->canvas, &Canvas::cameraChanged, &view->input, showStatus);
    QObject::connect(&view->input.editor(), &Editor::pointerChanged, &view->input, showStatus);
    QObject::connect(&view->input, &CanvasEditor::menuRequested, &shell,
                     [&shell](QPoint point) { showCanvasMenu(shell, point); });
    Banner &banner = shell.banner();
    QObject::connect(&view->hintLine, &HintLine::newsChanged, &banner, &Banner::makeWay);
    view->input.spareEscape(
        [&banner] { return banner.isVisible() && banner.tone() == Banner::Tone::Warning; });

    Commands &commands = shell.commands();
    commands.refreshOn(view->canvas, &Canvas::zoomChanged, &Canvas::autoFitChanged);
    commands.refreshOn(view->input.cellCursor(), &CellCursor::shownChanged);
    commands.refreshOn(view->follower, &ShipFollower::followingChanged);
}

void restrictToTwoStates(Shell &shell)
{
    Workspace &workspace = shell.workspace();
    shell.commands().restrict(
        {"circuit.", "find.", "lab.census", "lab.runUntilSettled", "lab.search", "lab.whenFormed",
         "lab.isolate", "design.advance", "design.rewind", "design.retime", "design.array",
         "design.findCopies", "design.selectCopies", "design.replaceCopies", "design.collide",
         "design.preview", "tools.object", "view.envelope", "view.followShip"},
        [&workspace] { return twoStateRefusal(workspace); });
    QObject::connect(&shell.commands(), &Commands::refused, &workspace, &Workspace::inform);
}

} // namespace

Tool &addTool(Shell &shell, std::unique_ptr<Tool> tool, Command command)
{
    Toolbox &toolbox = shell.toolbox();
    Tool &added = toolbox.add(std::move(tool));
    added.setObjectName(command.id);
    added.setPurpose(Shell::tr("%1: %2").arg(QString(command.text).remove(u'&'), command.tip));
    command.run = [&shell, &toolbox, &added] {
        // Otherwise the next click would still place the piece.
        shell.document().setPiece({});
        toolbox.setCurrent(added);
        shell.focusCanvas();
    };
    command.isChecked = [&toolbox, &added] { return &toolbox.current() == &added; };
    command.choiceOf = "tool";
    shell.toolBar().addAction(shell.commands().add(std::move(command)));
    return added;
}

void addEditorCommands(Shell &shell)
{
    shell.commands().refreshOn(shell.toolbox(), &Toolbox::currentChanged, &Toolbox::optionsChanged);
    QObject::connect(&shell.workspace(), &Workspace::currentChanged, &shell,
                     [&shell] { showCanvasStatus(shell); });
    for (const auto dismiss : {&Banner::withdrawOffer, &Banner::hideIfStale})
        QObject::connect(&shell.workspace(), &Workspace::currentChanged, &shell.banner(), dismiss);
    QObject::connect(&shell, &Shell::viewCreated,
                     [&shell](DocumentView *view) { followView(shell, view); });
    addToolCommands(shell);
    addEditCommands(shell);
    addViewCommands(shell);
    addNoteCommands(shell);
    restrictToTwoStates(shell);
    new ToolOptionsBar(shell);
}

} // namespace lifewright
