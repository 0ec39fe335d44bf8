#include "tabcommands.h"

#include "fileprompts.h"
#include "shell/shell.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QInputDialog>
#include <QPointer>

namespace lifewright {
namespace {

void duplicateTab(Workspace &workspace, Document &original)
{
    original.model().read(&original, [&workspace, &original](const Universe &shown) {
        DocumentContents contents = original.contents();
        contents.runTo(shown);
        auto copy = std::make_unique<Document>(workspace.jobs());
        copy->setContents(contents);
        workspace.setCurrent(
            workspace.insert(std::move(copy), workspace.documents().indexOf(&original) + 1));
    });
}

void renameTab(Shell &shell, Document &document)
{
    auto *dialog = new QInputDialog(&shell);
    dialog->setWindowTitle(Shell::tr("Rename Tab"));
    dialog->setLabelText(Shell::tr("&Name of the pattern:"));
    dialog->setTextValue(document.title());
    openDialog(dialog, document, [&document, dialog] {
        const auto rename =
            [name = dialog->textValue().simplified().toStdString()](Universe &universe) {
                Description description = *universe.description;
                description.name = name;
                universe.setDescription(std::move(description));
            };
        if (dialog->textValue() != document.title())
            document.model().apply(Edit::instant(Shell::tr("Rename").toStdString(), rename));
    });
}

void closeOtherTabs(Workspace &workspace, const ConfirmClosing &confirmClosing)
{
    QList<Document *> others = workspace.documents();
    others.removeAll(&workspace.current());
    confirmClosing(others,
                   [&workspace, closing = QList<QPointer<Document>>(others.begin(), others.end())] {
                       for (Document *document : closing) {
                           if (workspace.documents().contains(document))
                               workspace.close(*document);
                       }
                   });
}

} // namespace

void addTabCommands(Shell &shell, const ConfirmClosing &confirmClosing)
{
    const auto add = [&shell](Command command) {
        command.submenu = Shell::tr("&Tab");
        shell.commands().add(std::move(command));
    };
    add({.id = "file.duplicate",
         .text = Shell::tr("&Duplicate Tab"),
         .tip = Shell::tr("Open a copy of this pattern and its history, to try something out."),
         .icon = "copy",
         .run = [&shell] { duplicateTab(shell.workspace(), shell.document()); }});
    add({.id = "file.rename",
         .text = Shell::tr("&Rename Tab…"),
         .tip = Shell::tr("Name the pattern. Once it is saved, the tab has the name of its file."),
         .run = [&shell] { renameTab(shell, shell.document()); },
         .isEnabled = [&shell] { return shell.document().filePath().isEmpty(); }});
    add({.id = "file.copyPath",
         .text = Shell::tr("Copy File &Path"),
         .tip = Shell::tr("Put the full name of this pattern's file on the clipboard."),
         .run =
             [&shell] {
                 QGuiApplication::clipboard()->setText(
                     QDir::toNativeSeparators(shell.document().filePath()));
             },
         .isEnabled = [&shell] { return !shell.document().filePath().isEmpty(); }});
    add({.id = "file.closeOthers",
         .text = Shell::tr("Close &Other Tabs"),
         .tip = Shell::tr("Close every pattern but this one."),
         .run = [&shell, confirmClosing] { closeOtherTabs(shell.workspace(), confirmClosing); },
         .isEnabled = [&shell] { return shell.workspace().documents().size() > 1; }});
}

} // namespace lifewright
