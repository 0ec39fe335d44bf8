#include "consolepanel.h"
#include "displaytext.h"
#include "features/featurelist.h"
#include "files/fileprompts.h"
#include "interpreter.h"
#include "librarysettings.h"
#include "shell/shell.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>

namespace lifewright {
namespace {

/// A name that starts with an underscore is a module for other scripts to import.
QFileInfoList scriptsIn(const QString &folder)
{
    QFileInfoList files =
        QDir(folder).entryInfoList({"*.py"}, QDir::Files, QDir::Name | QDir::IgnoreCase);
    files.removeIf([](const QFileInfo &file) { return file.fileName().startsWith('_'); });
    return files;
}

/// The Scripts menu and the console. No process starts until one of them is used.
class ScriptFeature : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(ScriptFeature)

public:
    explicit ScriptFeature(Shell &shell)
        : QObject(&shell), m_shell(shell), m_runner(*new ScriptRunner(shell))
    {
        shell.addDock("console", tr("Console"), [this] {
            m_console = new ConsolePanel(m_runner);
            return m_console.data();
        });
        addCommands();
        addExamples();
        connect(&m_runner, &ScriptRunner::printed, this, &ScriptFeature::print);
        connect(&m_runner, &ScriptRunner::busyChanged, this, [this] {
            if (!m_runner.isBusy())
                m_heading.clear();
        });
        Commands &commands = shell.commands();
        commands.refreshOn(m_runner, &ScriptRunner::busyChanged);
        connect(&commands, &Commands::installed, this, &ScriptFeature::watchFolder);
    }

private:
    [[nodiscard]] static QString folder()
    {
        return LibraryPlaces::standard().dataFolder + "/scripts";
    }

    void addCommands()
    {
        Commands &commands = m_shell.commands();
        const auto isIdle = [this] { return !m_runner.isBusy(); };
        commands.beginSection(Menu::Scripts, 10);
        commands.add({.id = "scripts.run",
                      .text = tr("&Run Script…"),
                      .tip = tr("Choose a Python script, and run it on this pattern."),
                      .run = [this] { chooseScript(); },
                      .isEnabled = isIdle});
        commands.add({.id = "scripts.runClipboard",
                      .text = tr("Run C&lipboard"),
                      .tip = tr("Run the Python that you have copied, as a script."),
                      .run = [this] { runClipboard(); },
                      .isEnabled = isIdle});
        commands.add({.id = "scripts.runAgain",
                      .text = tr("Run &Again"),
                      .tip = tr("Run the last script once more."),
                      .run = [this] { run(m_lastScript, m_lastText); },
                      .isEnabled = [this, isIdle] { return isIdle() && !m_lastScript.isEmpty(); }});
        commands.add({.id = "scripts.console",
                      .text = tr("Python &Console"),
                      .tip = tr("Type Python, with the pattern and the selection at hand."),
                      .keys = {"Ctrl+`"},
                      .run = [this] { m_shell.showDock("console")->setFocus(); }});
        commands.beginSection(Menu::Scripts, 30);
        commands.add({.id = "scripts.folder",
                      .text = tr("Open Scripts &Folder"),
                      .tip = tr("Show the folder whose scripts this menu lists."),
                      .run = [this] { openFolder(); }});
        commands.add({.id = "scripts.keys",
                      .text = tr("Assign &Keys…"),
                      .tip = tr("Give a script a key, as for any other command."),
                      .run = [&commands] { commands.action("edit.shortcuts")->trigger(); }});
    }

    /// "sweep_for_guns.py" is listed as "Sweep for Guns", with the first line of its docstring.
    void addExamples()
    {
        const QString packages = pythonPackageFolder();
        if (packages.isEmpty())
            return;
        m_shell.commands().beginSection(Menu::Scripts, 10);
        for (const QFileInfo &file : scriptsIn(packages + "/lifewright/examples")) {
            QStringList words = file.completeBaseName().split('_', Qt::SkipEmptyParts);
            for (QString &word : words) {
                if (word.size() > 3)
                    word.front() = word.front().toUpper();
            }
            Command command = commandFor("scripts.example.", file, words.join(' '));
            command.submenu = tr("&Examples");
            if (QFile source(file.filePath()); source.open(QIODevice::ReadOnly))
                command.tip = QString::fromUtf8(source.readLine()).remove('"').trimmed();
            m_shell.commands().add(command);
        }
    }

    [[nodiscard]] Command commandFor(const QString &prefix, const QFileInfo &file,
                                     const QString &text)
    {
        return {.id = prefix + file.completeBaseName(),
                .text = plainLabel(text),
                .tip = tr("Run %1.").arg(file.filePath()),
                .run = [this, path = file.filePath()] { run(path); },
                .isEnabled = [this] { return !m_runner.isBusy(); }};
    }

    /// Scripts are written in another program, so the list is read whenever the user comes back.
    void watchFolder()
    {
        QMenu &menu = m_shell.commands().menu(Menu::Scripts);
        menu.addSeparator();
        connect(&menu, &QMenu::aboutToShow, this, &ScriptFeature::listScripts);
        connect(qApp, &QGuiApplication::applicationStateChanged, this, &ScriptFeature::listScripts);
        listScripts();
    }

    /// A script that has gone is only hidden, since a dialog may still list its action.
    void listScripts()
    {
        Commands &commands = m_shell.commands();
        QMenu &menu = commands.menu(Menu::Scripts);
        for (QAction *action : std::exchange(m_listed, {}))
            action->setVisible(false);
        commands.beginSection(Menu::Scripts, 40);
        for (const QFileInfo &file : scriptsIn(folder())) {
            const Command command = commandFor("scripts.user.", file, file.completeBaseName());
            QAction *action = commands.action(command.id);
            m_listed.append(action ? action : commands.add(command));
            m_listed.last()->setVisible(true);
            menu.addAction(m_listed.last());
        }
        commands.refresh();
    }

    void chooseScript()
    {
        auto *dialog =
            new QFileDialog(&m_shell, tr("Run Script"),
                            m_lastScript.isEmpty() ? folder() : QFileInfo(m_lastScript).path(),
                            tr("Python scripts (*.py)"));
        dialog->setFileMode(QFileDialog::ExistingFile);
        openDialog(dialog, *this, [this, dialog] { run(dialog->selectedFiles().value(0)); });
    }

    void openFolder()
    {
        if (!QDir().mkpath(folder()) || !QDesktopServices::openUrl(QUrl::fromLocalFile(folder())))
            m_shell.workspace().warn(tr("Could not show the scripts folder, %1.").arg(folder()));
    }

    /// It runs in the scripts folder, so that it finds the user's modules and what it writes stays.
    void runClipboard()
    {
        const QString text = QGuiApplication::clipboard()->text();
        if (text.trimmed().isEmpty())
            m_shell.workspace().warn(tr("The clipboard holds no text to run."));
        else if (!QDir().mkpath(folder()))
            m_shell.workspace().warn(tr("Could not make the scripts folder, %1.").arg(folder()));
        else
            run(QDir(folder()).filePath(tr("Clipboard")), text);
    }

    void run(const QString &path, const QString &text = {})
    {
        m_lastScript = path;
        m_lastText = text;
        m_heading = "# " + QFileInfo(path).fileName() + '\n';
        m_runner.runFile(path, text);
    }

    /// A script's first output opens the console, under the script's name.
    void print(const QString &text, ScriptRunner::Voice voice)
    {
        if (!m_heading.isEmpty() || !m_console) {
            const QPointer focus = QApplication::focusWidget();
            m_shell.showDock("console");
            if (focus)
                focus->setFocus();
        }
        if (!m_console)
            return;
        if (!m_heading.isEmpty())
            m_console->print(std::exchange(m_heading, {}), ScriptRunner::Voice::Command);
        m_console->print(text, voice);
    }

    Shell &m_shell;
    ScriptRunner &m_runner;
    QPointer<ConsolePanel> m_console;
    QList<QAction *> m_listed;
    QString m_lastScript;
    /// Empty unless the last script came from the clipboard.
    QString m_lastText;
    QString m_heading;
};

} // namespace

void addScriptCommands(Shell &shell)
{
    new ScriptFeature(shell);
}

} // namespace lifewright
