#include "shortcutsdialog.h"
#include "ui_shortcutsdialog.h"

#include "displaytext.h"
#include "fittocolumns.h"
#include "shell/commands.h"
#include "themedicon.h"

namespace lifewright {

ShortcutsDialog::ShortcutsDialog(Commands &commands, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ShortcutsDialog>()), m_commands(commands)
{
    m_ui->setupUi(this);
    // Otherwise Return in the filter would press Restore Defaults.
    for (QPushButton *button : m_ui->buttons->findChildren<QPushButton *>())
        button->setAutoDefault(false);
    for (const QAction *action : commands.actions()) {
        auto *item = new QTreeWidgetItem(m_ui->list,
                                         {Commands::plainText(action), commands.menuPath(action)});
        item->setData(0, Qt::UserRole, action->objectName());
        item->setToolTip(0, action->statusTip());
    }
    m_ui->list->setCurrentItem(m_ui->list->topLevelItem(0));
    // The key editor tells of a key only a second later; its inner field shows it at once.
    for (QLineEdit *field : m_ui->key->findChildren<QLineEdit *>()) {
        field->setAccessibleName(m_ui->key->accessibleName());
        connect(field, &QLineEdit::textChanged, this, &ShortcutsDialog::showTypedKey);
    }

    connect(m_ui->filter, &QLineEdit::textChanged, this, &ShortcutsDialog::showKeys);
    connect(m_ui->key, &QKeySequenceEdit::keySequenceChanged, this, &ShortcutsDialog::showTypedKey);
    connect(m_ui->list, &QTreeWidget::currentItemChanged, this, &ShortcutsDialog::showTypedKey);
    connect(m_ui->assign, &QPushButton::clicked, this, [this] {
        giveKeys(currentAction(), QList{typedKey()} + currentAction()->shortcuts());
        m_ui->key->clear();
    });
    connect(m_ui->clear, &QPushButton::clicked, this, [this] { giveKeys(currentAction(), {}); });
    connect(m_ui->restore, &QPushButton::clicked, this,
            [this] { giveKeys(currentAction(), m_commands.defaultKeys(currentAction())); });
    connect(m_ui->buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] {
                for (QAction *action : m_commands.actions())
                    m_commands.setKeys(action, m_commands.defaultKeys(action));
                showKeys();
            });
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showKeys();
    fitToColumns(*this, *m_ui->list);
}

ShortcutsDialog::~ShortcutsDialog() = default;

QAction *ShortcutsDialog::currentAction() const
{
    return m_commands.action(m_ui->list->currentItem()->data(0, Qt::UserRole).toString());
}

/// The editor gathers up to four chords; the last one pressed is what the user meant.
QKeySequence ShortcutsDialog::typedKey() const
{
    const QKeySequence typed = m_ui->key->keySequence();
    return typed.isEmpty() ? typed : QKeySequence(typed[static_cast<uint>(typed.count() - 1)]);
}

QStringList ShortcutsDialog::rivalsFor(const QKeySequence &key, const QAction *action) const
{
    QStringList names;
    for (const QAction *user : m_commands.usersOf(key)) {
        if (user != action)
            names.append(Commands::plainText(user));
    }
    return names;
}

/// Takes them from whatever had them, since a key with two commands would run neither.
void ShortcutsDialog::giveKeys(QAction *action, const QList<QKeySequence> &keys)
{
    for (const QKeySequence &key : keys) {
        for (QAction *user : m_commands.usersOf(key)) {
            QList<QKeySequence> rest = user->shortcuts();
            rest.removeAll(key);
            m_commands.setKeys(user, rest);
        }
    }
    m_commands.setKeys(action, keys);
    showKeys();
}

void ShortcutsDialog::showKeys()
{
    for (int row = 0; row < m_ui->list->topLevelItemCount(); ++row) {
        QTreeWidgetItem *item = m_ui->list->topLevelItem(row);
        const QAction *action = m_commands.action(item->data(0, Qt::UserRole).toString());
        QStringList rivals;
        for (const QKeySequence &key : action->shortcuts())
            rivals += rivalsFor(key, action);
        item->setText(2, Commands::keysText(action));
        item->setIcon(2, rivals.isEmpty() ? QIcon() : themedIcon("warning"));
        item->setToolTip(2, rivals.isEmpty()
                                ? QString()
                                : plainToolTip(tr("Conflicts with %1").arg(rivals.join(", "))));
        const QString text = QStringList{item->text(0), item->text(1), item->text(2)}.join('\n');
        item->setHidden(!text.contains(m_ui->filter->text(), Qt::CaseInsensitive));
    }
    showTypedKey();
}

void ShortcutsDialog::showTypedKey()
{
    const QKeySequence key = typedKey();
    const QStringList rivals = rivalsFor(key, currentAction());
    m_ui->assign->setEnabled(!key.isEmpty() && !currentAction()->shortcuts().contains(key));
    m_ui->conflict->setText(
        rivals.isEmpty() ? tr("Keys without Ctrl or Alt do not act while you are typing.")
                         : tr("%1 already belongs to “%2”. Add Key takes it from there.")
                               .arg(key.toString(QKeySequence::NativeText), rivals.join(", ")));
}

} // namespace lifewright
