#include "displaytext.h"
#include "documentview.h"
#include "featurelist.h"
#include "guide/settlednotice.h"
#include "run/playback.h"
#include "shell/shell.h"
#include "startedit.h"
#include "themedicon.h"

#include <QCoreApplication>
#include <QMenu>

namespace lifewright {
namespace {

class RunFeature
{
    Q_DECLARE_TR_FUNCTIONS(RunFeature)

public:
    static void addPlaying(Shell &shell)
    {
        shell.commands().beginSection(Menu::Run, 10);
        QAction *play = shell.commands().add({.id = "run.play",
                                              .text = tr("&Run"),
                                              .tip = tr("Start or stop the pattern."),
                                              .icon = "play",
                                              .keys = {"Return", "Enter"},
                                              .run = [&shell] {
                                                  isMoving(shell) ? playback(shell).stop()
                                                                  : withPiecePlaced(shell).play();
                                              }});
        QObject::connect(&shell.workspace(), &Workspace::stateChanged, play, [&shell, play] {
            const QString text = isMoving(shell) ? tr("&Pause") : tr("&Run");
            if (text != play->text()) {
                play->setText(text);
                play->setIcon(themedIcon(isMoving(shell) ? "pause" : "play"));
            }
        });
        shell.commands().add({.id = "run.reverse",
                              .text = tr("Play in Re&verse"),
                              .tip = tr("Play the timeline backwards to its start."),
                              .icon = "backwards",
                              .keys = {"Shift+Return"},
                              .run =
                                  [&shell] {
                                      isReversing(shell) ? playback(shell).stop()
                                                         : playback(shell).playBackwards();
                                  },
                              .isEnabled = [&shell] { return hasPast(shell); },
                              .isChecked = [&shell] { return isReversing(shell); }});
        shell.commands().add(
            {.id = "run.stop",
             .text = tr("St&op or Cancel"),
             .tip = tr("Stop the run, cancel the job in progress, or dismiss the banner."),
             .icon = "stop",
             .keys = {"Esc"},
             .run = [&shell] {
                 if (!isMoving(shell))
                     shell.workspace().jobs().stopNewest();
                 playback(shell).stop();
             }});
        shell.commands().add(
            {.id = "run.reset",
             .text = tr("R&eset"),
             .tip = tr("Go back to the latest edit, and from there on back to the start."),
             .icon = "to-start",
             .keys = {"Ctrl+R"},
             .run = [&shell] { reset(shell); },
             .isEnabled = [&shell] { return hasPast(shell); }});
        shell.commands().add(
            {.id = "run.makeStart",
             .text = tr("M&ake This the Start"),
             .tip = tr("Make the generation that is shown generation 0, which Save and Reset "
                       "then use."),
             .run = [&shell] { shell.model().apply(makeStart()); },
             .isEnabled =
                 [&shell] {
                     return shell.model().isBusy() || !shell.model().universe().generation.isZero();
                 }});
    }

    static void addStepping(Shell &shell)
    {
        shell.commands().beginSection(Menu::Run, 20);
        shell.commands().add({.id = "run.next",
                              .text = tr("&Next Generation"),
                              .tip = tr("Advance one generation."),
                              .icon = "forward-one",
                              .keys = {"Space"},
                              .run = [&shell] { withPiecePlaced(shell).step(1); }});
        shell.commands().add(
            {.id = "run.step",
             .text = tr("Next S&tep"),
             .tip = tr("Advance as many generations as this speed takes at a time."),
             .icon = "leap",
             .keys = {"Tab"},
             .run = [&shell] { withPiecePlaced(shell).step(playback(shell).speed().step()); }});
        shell.commands().add({.id = "run.back",
                              .text = tr("&Back One Generation"),
                              .tip = tr("Go back one generation along the timeline."),
                              .icon = "back-one",
                              .keys = {"B", "Backspace"},
                              .run = [&shell] { playback(shell).step(-1); },
                              .isEnabled = [&shell] { return hasPast(shell); }});
        // The run bar answers this one, by giving its field the focus.
        shell.commands().add({.id = "run.goTo",
                              .text = tr("&Go to Generation"),
                              .tip = tr("Type any generation, earlier or later."),
                              .icon = "go-to",
                              .keys = {"Ctrl+G"}});
        shell.commands().beginSection(Menu::Run, 30);
        shell.commands().add(
            {.id = "run.faster",
             .text = tr("&Faster"),
             .tip = tr(
                 "Run faster. Past 60 generations per second, it takes twice as many at a time."),
             .icon = "add",
             .keys = {"+", "="},
             .run = [&shell] { playback(shell).setSpeed(playback(shell).speed().faster()); },
             .isEnabled =
                 [&shell] { return playback(shell).speed().faster() != playback(shell).speed(); }});
        shell.commands().add(
            {.id = "run.slower",
             .text = tr("&Slower"),
             .tip = tr("Run slower, down to one generation per second."),
             .icon = "remove",
             .keys = {"-"},
             .run = [&shell] { playback(shell).setSpeed(playback(shell).speed().slower()); },
             .isEnabled =
                 [&shell] { return playback(shell).speed().slower() != playback(shell).speed(); }});
    }

    static void addBookmarks(Shell &shell)
    {
        shell.commands().beginSection(Menu::Run, 80);
        shell.commands().add(
            {.id = "run.bookmark",
             .text = tr("Add Book&mark"),
             .tip = tr("Keep the generation that is shown, to return to from the History dock."),
             .icon = "bookmark",
             .keys = {"Ctrl+B"},
             .run = [&shell] {
                 shell.model().addBookmark();
                 shell.showDock("history");
             }});
        QMenu *menu = shell.commands().addSubmenu(tr("Return to Boo&kmark"));
        menu->setEnabled(false);
        QObject::connect(&shell.workspace(), &Workspace::stateChanged, menu, [&shell, menu] {
            menu->setEnabled(!shell.model().history().bookmarks().isEmpty());
        });
        QObject::connect(menu, &QMenu::aboutToShow, menu, [&shell, menu] {
            menu->clear();
            UniverseModel *model = &shell.model();
            const QList<UndoHistory::Bookmark> &bookmarks = model->history().bookmarks();
            for (qsizetype i = 0; i < bookmarks.size(); ++i)
                menu->addAction(plainLabel(bookmarks[i].name), model,
                                [model, i] { model->returnToBookmark(i); });
        });
    }

private:
    static Playback &playback(const Shell &shell) { return shell.model().playback(); }
    /// Whoever holds a piece and runs means to run that piece too.
    static Playback &withPiecePlaced(const Shell &shell)
    {
        if (shell.document().piece())
            shell.view().input.editor().placePiece(false);
        return playback(shell);
    }
    /// The view may have been zoomed out to follow growth, and would show the start as a speck.
    static void reset(const Shell &shell)
    {
        playback(shell).reset();
        shell.model().read(shell.canvas(), [canvas = shell.canvas()](const Universe &start) {
            if (canvas->camera().zoom() >= 0)
                return;
            const std::optional<BigRect> box = start.cells.exactBounds();
            const QSizeF size = box ? canvas->camera().rectOf(*box).size() : QSizeF();
            if (box && std::max(size.width(), size.height()) < 4)
                canvas->fit();
        });
    }
    static bool isMoving(const Shell &shell) { return playback(shell).isPlaying(); }
    static bool isReversing(const Shell &shell)
    {
        return playback(shell).direction() == Playback::Direction::Backwards;
    }
    static bool hasPast(const Shell &shell)
    {
        const Moment &moment = shell.model().history().current();
        return shell.model().isBusy()
               || moment.universe.generation > moment.timeline.firstGeneration();
    }
};

} // namespace

void addRunCommands(Shell &shell)
{
    RunFeature::addPlaying(shell);
    RunFeature::addStepping(shell);
    RunFeature::addBookmarks(shell);
    new SettledNotice(shell);
}

} // namespace lifewright
