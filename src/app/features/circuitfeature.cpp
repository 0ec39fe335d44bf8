#include "circuitfeature.h"

#include "assembly/workshop.h"
#include "builtinstock.h"
#include "catalogue/builtinpatterns.h"
#include "circuitwords.h"
#include "document/document.h"
#include "document/selectionjob.h"
#include "document/workspace.h"
#include "documentview.h"
#include "run/playback.h"
#include "shell/commands.h"
#include "shell/shell.h"
#include "tools/toolbox.h"
#include "tree/patternops.h"

#include <QInputDialog>

namespace lifewright {
namespace {

/// The commands for circuits: tracing, snapping, and patterns made to order.
class CircuitFeature : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(CircuitFeature)

public:
    explicit CircuitFeature(Shell &shell)
        : QObject(&shell), m_shell(shell), m_buildJob(shell.workspace().jobs())
    {
        addSnapCommands();
        addOrderCommands();
        shell.commands().beginSection(Menu::Lab, 60);
        shell.commands().add(
            {.id = "circuit.trace",
             .text = tr("Trace Si&gnals"),
             .tip = tr("Draw the path of the selected glider or Herschel, or else of every signal, "
                       "with its times and any fault."),
             .keys = {"Ctrl+T"},
             .run = [&shell] { shell.view().tracer.setOn(!shell.view().tracer.isOn()); },
             .isChecked = [&shell] { return shell.view().tracer.isOn(); }});
        connect(&shell, &Shell::viewCreated, this, [&shell](DocumentView *view) {
            shell.commands().refreshOn(view->snapper, &PartSnapper::snappedChanged);
            connect(&view->snapper, &PartSnapper::placed, &shell, [&shell](const QString &verdict) {
                shell.workspace().inform(tr("Placed: %1.").arg(verdict));
            });
        });
    }

private:
    using Builder = Result<Universe> (Workshop::*)(std::int64_t, Progress &);

    void addSnapCommands()
    {
        Commands &commands = m_shell.commands();
        Toolbox &toolbox = m_shell.toolbox();
        commands.beginSection(Menu::Pattern, 64);
        commands.add({.id = "circuit.snap",
                      .submenu = tr("Circuits"),
                      .text = tr("&Snap Parts"),
                      .tip = tr("Fit a floating reflector, conduit or eater to the signal near the "
                                "pointer. Holding Alt turns this off for the moment."),
                      .run =
                          [&toolbox] {
                              toolbox.setOption(&ToolOptions::snapsParts,
                                                !toolbox.options().snapsParts);
                          },
                      .isChecked = [&toolbox] { return toolbox.options().snapsParts; }});
        commands.add({.id = "circuit.nextWay",
                      .submenu = tr("Circuits"),
                      .text = tr("Snap &Another Way"),
                      .tip = tr("Turn or flip the snapped part to the next way that works."),
                      .keys = {"/"},
                      .run = [this] { m_shell.view().snapper.cycle(); },
                      .isEnabled = [this] { return m_shell.view().snapper.isSnapped(); }});
        commands.add({.id = "circuit.eater",
                      .submenu = tr("Circuits"),
                      .text = tr("Pick Up an &Eater"),
                      .tip = tr("Float an eater, which snaps to any stream or stray glider."),
                      .keys = {"Shift+E"},
                      .run = [this] {
                          if (const Result<Universe> eater = builtinPattern("Eater 1"))
                              m_shell.document().floatPiece(pieceOf(*eater));
                      }});
    }

    void addOrderCommands()
    {
        Commands &commands = m_shell.commands();
        commands.add({.id = "circuit.buildGun",
                      .submenu = tr("Circuits"),
                      .text = tr("Build a &Gun…"),
                      .tip = tr("Make a glider gun of the period that you name, in a new tab."),
                      .keys = {"Ctrl+Shift+G"},
                      .run = [this] {
                          askForPeriod(tr("Build a Gun"),
                                       tr("&Period (any from 78, and some below):"), 100,
                                       &Workshop::gun);
                      }});
        commands.add({.id = "circuit.buildOscillator",
                      .submenu = tr("Circuits"),
                      .text = tr("Build an &Oscillator…"),
                      .tip = tr("Make an oscillator of the period that you name, in a new tab."),
                      .run = [this] {
                          askForPeriod(tr("Build an Oscillator"), tr("&Period:"), 43,
                                       &Workshop::oscillator);
                      }});
        commands.add(
            {.id = "circuit.route",
             .submenu = tr("Circuits"),
             .text = tr("&Route to the Selected Herschel…"),
             .tip = tr("Lay conduits from the pattern's other Herschel, or from the open end "
                       "of its track, to the selected one."),
             .run = [this] { askForRoute(); },
             .isEnabled = [this] { return !m_shell.document().selection().isEmpty(); }});
    }

    QInputDialog *numberDialog(const QString &title, const QString &label, int least, int value)
    {
        auto *dialog = new QInputDialog(&m_shell);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(title);
        dialog->setLabelText(label);
        dialog->setIntRange(least, maxBuiltPeriod);
        dialog->setIntValue(value);
        dialog->open();
        return dialog;
    }

    void askForPeriod(const QString &title, const QString &label, int suggestion, Builder build)
    {
        connect(numberDialog(title, label, 2, suggestion), &QInputDialog::intValueSelected, this,
                [this, build](int period) {
                    m_buildJob.setTitle(tr("Building period %1").arg(period));
                    m_buildJob.start(
                        [build, period](Progress &progress) {
                            return (Workshop(builtinStock()).*build)(period, progress);
                        },
                        [this](const Result<Universe> &built) { showBuilt(built); });
                });
    }

    void showBuilt(const Result<Universe> &built)
    {
        Workspace &workspace = m_shell.workspace();
        if (!built) {
            workspace.warn(built.error());
            return;
        }
        Document &before = m_shell.document();
        const bool isSpare = before.isBlank();
        workspace.open(*built);
        if (isSpare)
            workspace.close(before);
    }

    void askForRoute()
    {
        Document &document = m_shell.document();
        // It belongs to the view, so that closing the tab cancels it.
        CanvasEditor &owner = m_shell.view().input;
        QInputDialog *dialog =
            numberDialog(tr("Route to the Selected Herschel"),
                         tr("&Generations until it arrives (0 for as soon as may be):"), 0, 0);
        connect(dialog, &QInputDialog::intValueSelected, &owner,
                [this, &document, &owner](int time) {
                    document.model().playback().stop();
                    auto *job = new Job(m_shell.workspace().jobs(), Jobs::Pool::Long, &owner);
                    job->setTitle(tr("Routing the Herschel"));
                    startOnSelection(
                        *job, document,
                        [time](const Universe &universe, const Selection &selection,
                               Progress &progress) {
                            return routeToSelected(universe, selection, time, progress);
                        },
                        [this, job, &document](const Universe &basis, const Result<Route> &route) {
                            job->deleteLater();
                            layRoute(document, basis, route);
                        });
                });
    }

    static Result<Route> routeToSelected(const Universe &universe, const Selection &selection,
                                         int time, Progress &progress)
    {
        const Result<SparseCells> cells = circuitCells(universe);
        if (!cells)
            return cells.error();
        const SparseCells selected(selectedCells(universe, selection).occupied());
        const Result<Sighting> destination = soleHerschel(selected);
        if (!destination)
            return destination.error();
        return Workshop(builtinStock())
            .route(*cells - destination->cells, destination->signal,
                   time > 0 ? std::optional<std::int64_t>(time) : std::nullopt, progress);
    }

    void layRoute(Document &document, const Universe &basis, const Result<Route> &route)
    {
        if (!route) {
            m_shell.workspace().warn(route.error());
            return;
        }
        document.apply(
            Edit::prepared(tr("Route Herschel").toStdString(), basis, route->cells.toPattern()),
            {});
        m_shell.workspace().inform(
            QString::fromStdString(describeRoute(route->parts, basis.generation + route->time)));
    }

    Shell &m_shell;
    Job m_buildJob;
};

} // namespace

void addCircuitCommands(Shell &shell)
{
    new CircuitFeature(shell);
}

} // namespace lifewright
