#include "dialogs/commandsearch.h"
#include "dialogs/manualwindow.h"
#include "dialogs/preferences.h"
#include "dialogs/preferencesdialog.h"
#include "dialogs/shortcutsdialog.h"
#include "featurelist.h"
#include "logic/instructionset.h"
#include "shell/appearance.h"
#include "shell/shell.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QPointer>

namespace lifewright {
namespace {

/// Preferences, themes and help.
class DesktopFeature : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(DesktopFeature)

public:
    explicit DesktopFeature(Shell &shell)
        : QObject(&shell), m_shell(shell), m_appearance(new Appearance(shell.workspace(), shell))
    {
        apply(Preferences::load());
        addTheme(std::nullopt);
        for (const ThemeKind kind : allThemeKinds)
            addTheme(kind);

        Commands &commands = shell.commands();
        commands.beginSection(Menu::Edit, 1000);
        commands.add(
            {.id = "edit.preferences",
             .text = tr("Preference&s…"),
             .tip = tr("Choose the theme, and how much memory and how many threads to use."),
             .icon = "preferences",
             .keys = {"Ctrl+,"},
             .run = [this] { editPreferences(); }});
        commands.add(
            {.id = "edit.shortcuts",
             .text = tr("Ke&yboard Shortcuts…"),
             .tip = tr("See every key, and change any of them."),
             .run = [&shell] { openOnce(new ShortcutsDialog(shell.commands(), &shell)); }});
        commands.beginSection(Menu::Help, 10);
        commands.add({.id = "help.manual",
                      .text = tr("&Manual"),
                      .tip = tr("Open the manual. It needs no network."),
                      .icon = "help",
                      .keys = {"F1"},
                      .run = [this] { showManual("README.md"); }});
        commands.add({.id = "help.commands",
                      .text = tr("Search &Commands…"),
                      .tip = tr("Find any command by typing part of its name."),
                      .icon = "search",
                      .keys = {"Ctrl+Shift+P"},
                      .run = [&shell] { openOnce(new CommandSearch(shell.commands(), &shell)); }});
        commands.beginSection(Menu::Help, 20);
        commands.add({.id = "help.about",
                      .text = tr("&About Lifewright"),
                      .tip = tr("Show the version, the licence and the credits."),
                      .icon = "info",
                      .run = [this] { showAbout(); }});
    }

private:
    static void openOnce(QDialog *dialog)
    {
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    }

    void addTheme(std::optional<ThemeKind> kind)
    {
        m_shell.commands().beginSection(Menu::View, 90);
        m_shell.commands().add({.id = "view.theme." + (kind ? themeId(*kind) : "system"),
                                .submenu = tr("&Theme"),
                                .text = kind ? themeTitle(*kind) : tr("Follow the Desktop"),
                                .tip = tr("Change the colour theme of the window and the cells."),
                                .run =
                                    [this, kind] {
                                        Preferences changed = m_preferences;
                                        changed.theme = kind;
                                        apply(changed);
                                        changed.save();
                                    },
                                .isChecked = [this, kind] { return m_preferences.theme == kind; },
                                .choiceOf = "theme"});
    }

    void apply(const Preferences &preferences)
    {
        m_preferences = preferences;
        m_appearance->choose(preferences.theme);
        Workspace &workspace = m_shell.workspace();
        workspace.setEngineOptions(preferences.appliedTo(workspace.engineOptions()));
        workspace.setKeepsTabs(preferences.keepsTabs);
    }

    void editPreferences()
    {
        auto *dialog = new PreferencesDialog(m_preferences, &m_shell);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            apply(dialog->preferences());
            m_preferences.save();
        });
        openOnce(dialog);
    }

    void showManual(const QString &page)
    {
        if (!m_manual)
            m_manual = new ManualWindow(&m_shell);
        m_manual->showPage(page);
        m_manual->show();
        m_manual->raise();
        m_manual->activateWindow();
    }

    void showAbout()
    {
        auto *box = new QMessageBox(QMessageBox::NoIcon, tr("About Lifewright"),
                                    tr("<h3>Lifewright %1</h3><p>An editor and pattern lab for "
                                       "Conway's Game of Life. MIT licence.</p>"
                                       "<p>The library's facts come from the Life Lexicon, by "
                                       "Stephen Silver, Dave Greene and David Bell, and from the "
                                       "pattern collection of LifeWiki, by its contributors.</p>"
                                       "<p>Qt %2, with %3 kernels.</p>")
                                        .arg(QCoreApplication::applicationVersion(), qVersion(),
                                             QString::fromStdString(nameOf(instructionSet()))),
                                    QMessageBox::Close, &m_shell);
        box->setIconPixmap(m_shell.windowIcon().pixmap(64));
        openOnce(box);
    }

    Shell &m_shell;
    Appearance *m_appearance;
    Preferences m_preferences;
    QPointer<ManualWindow> m_manual;
};

} // namespace

void addDesktopCommands(Shell &shell)
{
    new DesktopFeature(shell);
}

} // namespace lifewright
