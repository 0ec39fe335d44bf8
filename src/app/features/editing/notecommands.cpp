#include "displaytext.h"
#include "documentview.h"
#include "drawing/labeledits.h"
#include "features/featurelist.h"
#include "files/fileprompts.h"
#include "shell/shell.h"
#include "tools/labeltool.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QMenu>

namespace lifewright {
namespace {

void askForLabelText(Shell &shell, Document &document, const Label &label)
{
    const QString text = QString::fromStdString(label.text);
    auto *dialog = new QInputDialog(&shell);
    dialog->setWindowTitle(Shell::tr("Label"));
    dialog->setLabelText(text.isEmpty() ? Shell::tr("&Text:")
                                        : Shell::tr("&Text (none removes the label):"));
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput, text.contains(u'\n'));
    dialog->setTextValue(text);
    if (auto *line = dialog->findChild<QLineEdit *>()) {
        // A character takes at most three bytes, so whatever can be typed can be kept.
        const auto most = std::max<qsizetype>(Label::maxTextLength / 3, text.size());
        line->setMaxLength(static_cast<int>(most));
        line->setMinimumWidth(320);
    }
    openDialog(dialog, document, [&document, label, dialog] {
        LabelTool::setText(document, label, dialog->textValue());
    });
}

void addLabelCommands(Shell &shell)
{
    Commands &commands = shell.commands();
    Toolbox &toolbox = shell.toolbox();
    auto tool = std::make_unique<LabelTool>();
    QObject::connect(tool.get(), &LabelTool::textRequested, &shell,
                     [&shell](Document *document, const Label &label) {
                         askForLabelText(shell, *document, label);
                     });
    QObject::connect(&toolbox, &Toolbox::currentChanged, &shell, [&toolbox] {
        if (toolbox.current().takesLabels())
            toolbox.setOption(&ToolOptions::showsLabels, true);
    });
    commands.beginSection(Menu::Tools, 10);
    addTool(shell, std::move(tool),
            {.id = "tools.label",
             .text = Shell::tr("La&bels and Arrows"),
             .tip = Shell::tr("Click to write a label, or drag an arrow."),
             .icon = "label",
             .keys = {"Shift+A"}});

    commands.beginSection(Menu::Edit, 20);
    commands.add(
        {.id = "edit.clearLabels",
         .text = Shell::tr("Remo&ve Labels and Arrows"),
         .tip = Shell::tr("Remove every label and arrow, and keep the cells."),
         .run =
             [&shell] {
                 shell.model().apply(clearLabels(Shell::tr("Remove Labels").toStdString()));
             },
         .isEnabled = [&shell] { return !shell.model().universe().annotations.labels.isEmpty(); }});
    commands.beginSection(Menu::View, 30);
    commands.add({.id = "view.labels",
                  .text = Shell::tr("La&bels and Arrows"),
                  .tip = Shell::tr("Show the labels and arrows over the cells."),
                  .keys = {"Shift+L"},
                  .run =
                      [&toolbox] {
                          toolbox.setOption(&ToolOptions::showsLabels,
                                            !toolbox.options().showsLabels);
                      },
                  .isChecked = [&toolbox] { return toolbox.options().showsLabels; }});
}

void listUnderlays(Shell &shell, QMenu &menu)
{
    menu.clear();
    Underlay &underlay = shell.view().underlay;
    const auto addChoice = [&](const QString &text, Document *source) {
        QAction *action = menu.addAction(text);
        action->setCheckable(true);
        action->setChecked(underlay.source() == source);
        action->setActionGroup(menu.findChild<QActionGroup *>());
        QObject::connect(action, &QAction::triggered, &underlay,
                         [&underlay, tab = QPointer(source)] { underlay.setSource(tab); });
    };
    addChoice(Shell::tr("&Nothing"), nullptr);
    for (Document *document : shell.workspace().documents()) {
        if (document != &shell.document())
            addChoice(plainLabel(document->title().left(80)), document);
    }
}

/// The tab on the left, since a copy or a new try is opened to the right of its original.
void toggleUnderlay(Shell &shell)
{
    const QList<Document *> documents = shell.workspace().documents();
    const qsizetype index = documents.indexOf(&shell.document());
    Underlay &underlay = shell.view().underlay;
    underlay.setSource(underlay.source() ? nullptr : documents.value(index > 0 ? index - 1 : 1));
}

void lineUpUnderlay(Shell &shell)
{
    const Document &document = shell.document();
    const CellRect box = document.selection().isEmpty() ? document.universe().cells.bounds()
                                                        : document.selection().box;
    shell.view().underlay.moveTo(box.isEmpty() ? shell.view().input.middleCell() : box.topLeft());
}

void addUnderlayCommands(Shell &shell)
{
    Commands &commands = shell.commands();
    const auto hasUnderlay = [&shell] { return shell.view().underlay.source() != nullptr; };
    const QString submenu = Shell::tr("Un&derneath");
    commands.beginSection(Menu::View, 30);
    commands.add(
        {.id = "view.underlay",
         .submenu = submenu,
         .text = Shell::tr("&Show Another Tab Underneath"),
         .tip = Shell::tr("Show the cells of the tab on the left faintly, to compare or trace."),
         .keys = {"Shift+B"},
         .run = [&shell] { toggleUnderlay(shell); },
         .isEnabled = [&shell] { return shell.workspace().documents().size() > 1; },
         .isChecked = hasUnderlay});
    QAction *lineUp = commands.add(
        {.id = "view.lineUpUnderlay",
         .submenu = submenu,
         .text = Shell::tr("&Line Up the Tab Underneath"),
         .tip = Shell::tr("Put its top-left corner on that of the selection, or of the pattern."),
         .run = [&shell] { lineUpUnderlay(shell); },
         .isEnabled = hasUnderlay});
    for (QObject *holder : lineUp->associatedObjects()) {
        if (auto *menu = qobject_cast<QMenu *>(holder)) {
            QMenu *tabs = menu->addMenu(Shell::tr("&Choose the Tab"));
            tabs->setObjectName("underlayTabs");
            new QActionGroup(tabs);
            QObject::connect(tabs, &QMenu::aboutToShow, &shell,
                             [&shell, tabs] { listUnderlays(shell, *tabs); });
        }
    }
    QObject::connect(&shell, &Shell::viewCreated, &shell, [&commands](const DocumentView *view) {
        commands.refreshOn(view->underlay, &Underlay::sourceChanged);
    });
    // Queued, since the tab is still listed when this is sent.
    QObject::connect(&shell.workspace(), &Workspace::aboutToClose, &commands, &Commands::refresh,
                     Qt::QueuedConnection);
}

} // namespace

void addNoteCommands(Shell &shell)
{
    addLabelCommands(shell);
    addUnderlayCommands(shell);
}

} // namespace lifewright
