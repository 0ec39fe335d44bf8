#include "document/document.h"
#include "featurelist.h"
#include "find/catalystpage.h"
#include "find/findpanel.h"
#include "find/recipepage.h"
#include "find/solverpage.h"
#include "lab/twostatenotice.h"
#include "shell/shell.h"
#include "tools/toolbox.h"
#include "tools/unknownbrush.h"

#include <QCoreApplication>

namespace lifewright {

namespace {

/// The Find dock, its pages and its commands. The dock is made when it is first wanted.
class FindFeature : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(FindFeature)

public:
    explicit FindFeature(Shell &shell) : QObject(&shell), m_shell(shell)
    {
        shell.addDock("find", tr("Find"), [this] { return createPanel(); });
        addBrushCommands();
        addSolverCommands();
        addCatalystAndRecipeCommands();
    }

private:
    QWidget *createPanel()
    {
        auto *panel = new FindPanel(m_shell.workspace());
        m_solverPage = new SolverPage(m_shell.commands().action("find.paintUnknown"));
        panel->addPage(m_solverPage, tr("Solver"));
        m_catalystPage = new CatalystPage(m_shell.workspace());
        panel->addPage(m_catalystPage, tr("Catalysts"));
        m_recipePage = new RecipePage;
        panel->addPage(m_recipePage, tr("Recipes"));
        connect(panel, &FindPanel::applied, &m_shell, &Shell::focusCanvas);
        disableWithoutTwoStates(*panel, m_shell.workspace());
        return panel;
    }

    FindPanel &shownPanel() { return *static_cast<FindPanel *>(m_shell.showDock("find")); }

    /// The brush stays off the tool bar, which a newcomer sees.
    void addBrushCommands()
    {
        Toolbox &toolbox = m_shell.toolbox();
        Tool &brush = toolbox.add(std::make_unique<UnknownBrush>());
        brush.setPurpose(
            tr("Drag to paint unknown cells, or from one to wipe. Shift drags a rectangle."));
        Commands &commands = m_shell.commands();
        commands.beginSection(Menu::Lab, 70);
        commands.add(
            {.id = "find.paintUnknown",
             .text = tr("Paint &Unknown Cells"),
             .tip = tr("Paint the cells that the solver may fill. Shift drags a rectangle."),
             .icon = "unknown",
             .keys = {"?"},
             .run =
                 [this, &toolbox, &brush] {
                     shownPanel();
                     m_shell.document().setPiece({});
                     if (&toolbox.current() == &brush)
                         toolbox.returnToPrevious();
                     else
                         toolbox.setCurrent(brush);
                     m_shell.focusCanvas();
                 },
             .isChecked = [&toolbox, &brush] { return &toolbox.current() == &brush; }});
        commands.add({.id = "find.clearUnknown",
                      .text = tr("Cl&ear Unknown Cells"),
                      .tip = tr("Wipe every cell that is painted unknown."),
                      .run = [this] { m_shell.document().setUnknownCells({}); }});
    }

    void addSolverCommands()
    {
        const auto add = [this](SolverPage::Kind kind, Command command) {
            command.run = [this, kind] {
                FindPanel &panel = shownPanel();
                m_solverPage->setKind(kind);
                panel.find(*m_solverPage);
            };
            m_shell.commands().add(std::move(command));
        };
        add(SolverPage::Kind::Still, {.id = "find.still",
                                      .text = tr("Co&mplete Still Life"),
                                      .tip = tr("Add the fewest cells that make the selection, or "
                                                "else the pattern, a still life.")});
        add(SolverPage::Kind::Weld,
            {.id = "find.weld",
             .text = tr("Wel&d Still Lifes"),
             .tip = tr(
                 "Join the selected still lifes, which touch or overlap, into one that is stable."),
             .keys = {"Shift+W"}});
        add(SolverPage::Kind::Parent,
            {.id = "find.parent",
             .text = tr("Find a Pare&nt"),
             .tip = tr("Find a pattern that becomes the selection, or prove that there is none.")});
        m_shell.commands().add(
            {.id = "find.periodic",
             .text = tr("Find an Oscillator or S&hip"),
             .tip = tr("Search the painted or selected region for a given period and speed."),
             .run = [this] {
                 FindPanel &panel = shownPanel();
                 m_solverPage->setKind(SolverPage::Kind::Periodic);
                 panel.showPage(*m_solverPage);
             }});
    }

    void addCatalystAndRecipeCommands()
    {
        m_shell.commands().add(
            {.id = "find.catalysts",
             .text = tr("Find Catal&ysts"),
             .tip = tr("Place still lifes that change the selected reaction and recover."),
             .run = [this] {
                 FindPanel &panel = shownPanel();
                 panel.showPage(*m_catalystPage);
             }});
        m_shell.commands().add(
            {.id = "find.recipe",
             .text = tr("&Find Glider Recipe"),
             .tip = tr("List the known ways to make the selected object from gliders."),
             .keys = {"Shift+G"},
             .run = [this] {
                 FindPanel &panel = shownPanel();
                 panel.find(*m_recipePage);
             }});
    }

    Shell &m_shell;
    SolverPage *m_solverPage = nullptr;
    CatalystPage *m_catalystPage = nullptr;
    RecipePage *m_recipePage = nullptr;
};

} // namespace

void addFindCommands(Shell &shell)
{
    new FindFeature(shell);
}

} // namespace lifewright
