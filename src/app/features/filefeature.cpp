#include "dialogs/patterninfodialog.h"
#include "displaytext.h"
#include "documentview.h"
#include "featurelist.h"
#include "files/autosave.h"
#include "files/fileopener.h"
#include "files/fileprompts.h"
#include "files/filesaver.h"
#include "files/pictureexport.h"
#include "files/recentfiles.h"
#include "files/recoveryoffer.h"
#include "files/tabcommands.h"
#include "rules/newdialog.h"
#include "rules/ruledialog.h"
#include "rules/universedialog.h"
#include "session/session.h"
#include "shell/shell.h"
#include "theme.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMenu>

namespace lifewright {
namespace {

/// The File menu, and the Pattern menu's commands for what a file says besides its cells.
class FileCommands : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(FileCommands)

public:
    explicit FileCommands(Shell &shell)
        : QObject(&shell), m_shell(shell), m_newJob(shell.workspace().jobs()), m_opener(shell),
          m_saver(shell), m_autosave(shell.workspace(), RecoveryStore::defaultFolder(), this),
          m_session(shell.workspace(), m_autosave, this), m_recovery(shell, m_autosave, m_opener)
    {
        addOpening();
        addSaving();
        addExchanging();
        addClosing();
        addProperties();
        connect(&shell, &Shell::launched, this, [this](const QStringList &files) {
            // The files wait for the tabs, since some of them may be among those.
            const auto carryOn = [this, files] {
                m_opener.open(files);
                m_recovery.show();
            };
            connect(&m_session, &Session::started, this, carryOn, Qt::SingleShotConnection);
            m_session.start();
        });
    }

private:
    void addOpening()
    {
        m_shell.commands().beginSection(Menu::File, 10);
        m_shell.commands().add({.id = "file.new",
                                .text = tr("&New"),
                                .tip = tr("Start an empty pattern in a new tab."),
                                .icon = "new",
                                .keys = {"Ctrl+N"},
                                .run = [this] { m_shell.workspace().open(); }});
        m_shell.commands().add(
            {.id = "file.newWithOptions",
             .text = tr("New &with Options…"),
             .tip = tr("Start a pattern with the rule, surface and random fill that you choose."),
             .icon = "new-options",
             .keys = {"Ctrl+Shift+N"},
             .run = [this] { askForNewPattern(); }});
        m_shell.commands().add({.id = "file.open",
                                .text = tr("&Open…"),
                                .tip = tr("Open pattern files in new tabs."),
                                .icon = "open",
                                .keys = {"Ctrl+O"},
                                .run = [this] {
                                    choosePatternFiles(
                                        m_shell, tr("Open"), true, *this,
                                        [this](const QStringList &paths) { m_opener.open(paths); });
                                }});
        const auto openClipboard = [this](const QMimeData &data) {
            m_opener.openText(PatternClipboard::bytesIn(data), tr("Clipboard"));
        };
        m_shell.commands().add(
            {.id = "file.openClipboard",
             .text = tr("Open Clip&board"),
             .tip = tr("Open the pattern on the clipboard in a tab, with its rule and name."),
             .icon = "paste",
             .keys = {"Ctrl+Shift+O"},
             .run = [this, openClipboard] {
                 m_shell.view().input.clipboard().fetch(openClipboard);
             }});
        QMenu *recent = m_shell.commands().addSubmenu(tr("Open &Recent"));
        recent->setObjectName("recentFiles");
        recent->setToolTipsVisible(true);
        connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
        m_shell.commands().add({.id = "file.recover",
                                .text = tr("Recover &Unsaved Work…"),
                                .tip = tr("Reopen work that was autosaved before a crash."),
                                .run = [this] {
                                    if (!m_recovery.show())
                                        m_shell.workspace().inform(
                                            tr("There is no unsaved work to recover."));
                                }});
    }

    void askForNewPattern()
    {
        const Workspace &workspace = m_shell.workspace();
        auto *dialog = new NewDialog(workspace.jobs(), Theme::of(workspace.theme()), &m_shell);
        openDialog(dialog, *this, [this, dialog] {
            m_newJob.setTitle(tr("Making the pattern"));
            m_newJob.start(
                [recipe = dialog->recipe()](Progress &progress) { return recipe.make(progress); },
                [this](const Result<Universe> &made) {
                    if (made)
                        m_opener.inPlaceOfBlankTab([&] { m_shell.workspace().open(*made); });
                    else
                        m_shell.workspace().warn(made.error());
                });
        });
    }

    void listRecentFiles(QMenu &menu)
    {
        menu.clear();
        const QStringList paths = recentFiles();
        for (const QString &path : paths) {
            const QString name = shownFileName(path);
            const auto isNamesake = [&](const QString &other) {
                return other != path && shownFileName(other) == name;
            };
            const QString whole = QDir::toNativeSeparators(path);
            QAction *action =
                menu.addAction(plainLabel(std::ranges::any_of(paths, isNamesake) ? whole : name));
            action->setToolTip(plainToolTip(whole));
            connect(action, &QAction::triggered, this, [this, path] { m_opener.open({path}); });
        }
        menu.addSeparator();
        menu.addAction(tr("&Clear This List"), &clearRecentFiles)->setEnabled(!paths.isEmpty());
    }

    void addSaving()
    {
        m_shell.commands().beginSection(Menu::File, 20);
        m_shell.commands().add({.id = "file.save",
                                .text = tr("&Save"),
                                .tip = tr("Save the pattern as you last edited it."),
                                .icon = "save",
                                .keys = {"Ctrl+S"},
                                .run = [this] { m_saver.save(m_shell.document(), false); }});
        m_shell.commands().add(
            {.id = "file.saveAs",
             .text = tr("Save &As…"),
             .tip = tr("Save the pattern under another name or in another format."),
             .keys = {"Ctrl+Shift+S"},
             .run = [this] { m_saver.save(m_shell.document(), true); }});
        m_shell.commands().add(
            {.id = "file.revert",
             .text = tr("Re&vert"),
             .tip = tr("Read the pattern from its file again. This can be undone."),
             .run = [this] { m_opener.revert(m_shell.document()); },
             .isEnabled = [this] { return !m_shell.document().filePath().isEmpty(); }});
    }

    void addExchanging()
    {
        m_shell.commands().beginSection(Menu::File, 30);
        m_shell.commands().add(
            {.id = "file.import",
             .text = tr("&Import…"),
             .tip = tr("Bring a file's cells into this pattern, as a floating piece."),
             .icon = "import",
             .keys = {"Ctrl+Alt+O"},
             .run = [this] {
                 Document &document = m_shell.document();
                 choosePatternFiles(m_shell, tr("Import"), false, document,
                                    [this, &document](const QStringList &paths) {
                                        m_opener.import(document, paths.value(0));
                                    });
             }});
        m_shell.commands().add(
            {.id = "file.export",
             .text = tr("&Export…"),
             .tip = tr("Write the generation that is shown to a file of any format."),
             .icon = "export",
             .keys = {"Ctrl+E"},
             .run = [this] { m_saver.exportPattern(m_shell.document(), false); }});
        m_shell.commands().add(
            {.id = "file.exportSelection",
             .text = tr("Export Se&lection…"),
             .tip = tr("Write the selected cells to a file."),
             .run = [this] { m_saver.exportPattern(m_shell.document(), true); },
             .isEnabled = [this] { return !m_shell.document().selection().isEmpty(); }});
        m_shell.commands().add({.id = "file.exportPicture",
                                .text = tr("Export &Picture…"),
                                .tip = tr("Draw the pattern as PNG, SVG or a looping GIF."),
                                .keys = {"Ctrl+Shift+E"},
                                .run = [this] { exportPicture(m_shell); }});
    }

    void addClosing()
    {
        m_shell.commands().beginSection(Menu::File, 90);
        addTabCommands(m_shell, std::bind_front(&FileCommands::confirmClosing, this));
        m_shell.commands().add({.id = "file.close",
                                .text = tr("&Close Tab"),
                                .tip = tr("Close this pattern."),
                                .icon = "close",
                                .keys = {"Ctrl+W"},
                                .run = [this] { m_shell.requestClose(m_shell.document()); }});
        m_shell.commands().add({.id = "file.quit",
                                .text = tr("&Quit"),
                                .tip = tr("Leave Lifewright."),
                                .keys = {"Ctrl+Q"},
                                .run = [this] { m_shell.close(); }});
        m_shell.setCloseGuard([this](Document *tab, const std::function<void()> &proceed) {
            if (tab)
                confirmClosing({tab}, proceed);
            else if (m_session.isKeeping())
                m_saver.confirmClosing({}, [this, proceed] { keepTabs(proceed); });
            else
                confirmClosing(m_shell.workspace().documents(), proceed);
        });
    }

    void confirmClosing(const QList<Document *> &documents, const std::function<void()> &proceed)
    {
        const QList<QPointer<Document>> closing(documents.begin(), documents.end());
        m_saver.confirmClosing(closing, [this, closing, proceed] {
            for (Document *document : closing) {
                if (document)
                    m_autosave.forget(*document);
            }
            proceed();
        });
    }

    /// The user is asked only if the tabs cannot be kept.
    void keepTabs(const std::function<void()> &proceed)
    {
        m_shell.workspace().inform(tr("Closing as soon as the tabs are kept."));
        m_session.flush([this, proceed](bool isKept) {
            const QList<Document *> documents = m_shell.workspace().documents();
            if (isKept)
                proceed();
            else
                m_saver.confirmClosing({documents.begin(), documents.end()}, proceed);
        });
    }

    void addProperties()
    {
        m_shell.commands().beginSection(Menu::Pattern, 10);
        m_shell.commands().add({.id = "pattern.rule",
                                .text = tr("&Rule…"),
                                .tip = tr("Choose when cells are born and when they survive."),
                                .icon = "rule",
                                .keys = {"Ctrl+Shift+R"},
                                .run = [this] { editRule(m_shell.document()); }});
        m_shell.commands().add(
            {.id = "pattern.universe",
             .text = tr("&Universe…"),
             .tip = tr("Choose the infinite plane, a torus or another surface, and its size."),
             .icon = "universe",
             .keys = {"Ctrl+U"},
             .run = [this] { editUniverse(m_shell.document()); }});
        m_shell.commands().add(
            {.id = "pattern.info",
             .text = tr("Pattern &Info…"),
             .tip = tr("Read or change the pattern's name, author and comments."),
             .icon = "info",
             .keys = {"Ctrl+I"},
             .run = [this] { editInfo(m_shell.document()); }});
    }

    void editRule(Document &document)
    {
        const Workspace &workspace = m_shell.workspace();
        const QString &path = document.filePath();
        auto *dialog = new RuleDialog(
            workspace.jobs(), document.universe(), Theme::of(workspace.theme()),
            path.isEmpty() ? QStringList() : QStringList{QFileInfo(path).path()}, &m_shell);
        openDialog(dialog, document,
                   [&document, dialog] { document.model().apply(dialog->edit()); });
    }

    void editUniverse(Document &document)
    {
        document.model().read(&document, [this, &document](const Universe &universe) {
            auto *dialog = new UniverseDialog(m_shell.workspace().jobs(), universe, &m_shell);
            openDialog(dialog, document, [&document, dialog] {
                const UniverseChange change = dialog->change();
                document.apply(change.edit(), {});
                if (change.topology.isFinite())
                    emit document.revealRequested(change.topology.area());
            });
        });
    }

    void editInfo(Document &document)
    {
        document.model().read(&document, [this, &document](const Universe &universe) {
            auto *dialog = new PatternInfoDialog(universe, document.filePath(), &m_shell);
            openDialog(dialog, document, [&document, dialog] {
                document.model().apply(
                    Edit::instant(tr("Edit Pattern Info").toStdString(),
                                  [text = dialog->description()](Universe &edited) {
                                      edited.setDescription(text);
                                  }));
            });
        });
    }

    Shell &m_shell;
    Job m_newJob;
    FileOpener m_opener;
    FileSaver m_saver;
    Autosave m_autosave;
    Session m_session;
    RecoveryOffer m_recovery;
};

} // namespace

void addFileCommands(Shell &shell)
{
    new FileCommands(shell);
}

} // namespace lifewright
