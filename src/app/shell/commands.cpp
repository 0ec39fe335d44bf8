#include "commands.h"

#include "themedicon.h"

#include <QActionGroup>
#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>
#include <QSettings>

#include <algorithm>

namespace lifewright {
namespace {

QList<QKeySequence> keysFromText(const QStringList &texts)
{
    QList<QKeySequence> keys;
    for (const QString &text : texts) {
        if (const QKeySequence key(text, QKeySequence::PortableText); !key.isEmpty())
            keys.append(key);
    }
    return keys;
}

QString keysSetting(const QAction *action)
{
    return "shortcuts/" + action->objectName();
}

void applyKeys(QAction *action, const QList<QKeySequence> &keys)
{
    action->setShortcuts(keys);
    const QString key =
        keys.isEmpty() ? QString() : " (" + keys.first().toString(QKeySequence::NativeText) + ")";
    action->setToolTip("<b>" + Commands::plainText(action).toHtmlEscaped() + "</b>"
                       + key.toHtmlEscaped() + "<br>" + action->statusTip().toHtmlEscaped());
}

void applyStoredKeys(QAction *action, const Command &command, const QSettings &settings)
{
    applyKeys(action,
              keysFromText(settings.value(keysSetting(action), command.keys).toStringList()));
}

bool isRefused(const QAction *action)
{
    return action->property("isRefused").toBool();
}

} // namespace

Commands::Commands(QWidget &window) : QObject(&window), m_window(window)
{
    window.installEventFilter(this);
}

QAction *Commands::add(Command command)
{
    auto *action = new QAction(command.text, this);
    action->setObjectName(command.id);
    action->setProperty("commandName", action->iconText().remove(QChar(u'…')));
    action->setStatusTip(command.tip);
    action->setCheckable(command.isChecked != nullptr);
    if (!command.choiceOf.isEmpty())
        action->setActionGroup(choicesOf(command.choiceOf));
    if (!command.icon.isEmpty())
        action->setIcon(themedIcon(command.icon));
    // A menu shows an icon in place of the tick, which hides whether the item is on.
    action->setIconVisibleInMenu(!action->isCheckable());
    connect(action, &QAction::triggered, this, [this, run = command.run] {
        if (run)
            run();
        refresh();
    });
    m_window.addAction(action);

    if (command.submenu.isEmpty())
        m_items.push_back({command, m_section, action});
    else
        submenuOf(command)->addAction(action);
    if (m_isInstalled)
        applyStoredKeys(action, command, QSettings());
    m_entries.push_back({std::move(command), m_section, action});
    return action;
}

QMenu *Commands::addSubmenu(const QString &title)
{
    auto *submenu = new QMenu(title, &m_window);
    m_items.push_back({{.submenu = title}, m_section, submenu->menuAction()});
    return submenu;
}

QMenu *Commands::submenuOf(const Command &command)
{
    for (const Entry &item : m_items) {
        if (item.section.first == m_section.first && item.command.submenu == command.submenu)
            return item.action->menu();
    }
    return addSubmenu(command.submenu);
}

QActionGroup *Commands::choicesOf(const QString &name)
{
    auto *group = findChild<QActionGroup *>(name, Qt::FindDirectChildrenOnly);
    if (!group) {
        group = new QActionGroup(this);
        group->setObjectName(name);
        // The scale, for one, may be none of those on offer.
        group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    }
    return group;
}

void Commands::install(QMenuBar &menuBar)
{
    std::ranges::stable_sort(m_items, {}, &Entry::section);
    std::ranges::stable_sort(m_entries, {}, &Entry::section);
    QMenu *menu = nullptr;
    const Section *previous = nullptr;
    for (const Entry &item : m_items) {
        if (!previous || previous->first != item.section.first)
            menu = m_menus[item.section.first] = menuBar.addMenu(title(item.section.first));
        else if (*previous != item.section)
            menu->addSeparator();
        menu->addAction(item.action);
        previous = &item.section;
    }

    const QSettings settings;
    for (const Entry &entry : m_entries)
        applyStoredKeys(entry.action, entry.command, settings);
    m_isInstalled = true;
    refresh();
    emit installed();
}

void Commands::restrict(const QStringList &prefixes, const std::function<QString()> &reason)
{
    m_restrictedPrefixes = prefixes;
    m_restrictionReason = reason;
}

void Commands::setRefusal(const Entry &entry, const QString &refusal)
{
    QAction *action = entry.action;
    action->setProperty("isRefused", !refusal.isEmpty());
    action->setEnabled(refusal.isEmpty());
    action->setStatusTip(refusal.isEmpty() ? entry.command.tip : refusal);
    applyKeys(action, action->shortcuts());
    for (QObject *holder : action->associatedObjects()) {
        // A disabled item cannot be highlighted, so only a tooltip can explain it.
        if (auto *menu = qobject_cast<QMenu *>(holder))
            menu->setToolTipsVisible(std::ranges::any_of(menu->actions(), isRefused));
    }
}

/// The key of a disabled command comes up to the window, if no widget wants it.
bool Commands::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    // A key such as ? is typed with Shift, which its shortcut does not name.
    for (const QKeySequence &typed :
         {QKeySequence(key->keyCombination()), QKeySequence(key->text())}) {
        const QList<QAction *> users = typed.isEmpty() ? QList<QAction *>() : usersOf(typed);
        if (!users.isEmpty() && isRefused(users.first()))
            emit refused(plainText(users.first()) + ": " + users.first()->statusTip());
        if (!users.isEmpty())
            break;
    }
    return false;
}

void Commands::refresh()
{
    if (!m_isInstalled)
        return;
    const QString refusal = m_restrictionReason ? m_restrictionReason() : QString();
    if (std::exchange(m_refusal, refusal) != refusal) {
        for (const Entry &entry : m_entries) {
            const auto names = [&entry](const QString &prefix) {
                return entry.command.id.startsWith(prefix);
            };
            if (std::ranges::any_of(m_restrictedPrefixes, names))
                setRefusal(entry, refusal);
        }
    }
    for (const auto &[command, section, action] : m_entries) {
        if (command.isEnabled && (refusal.isEmpty() || !isRefused(action)))
            action->setEnabled(command.isEnabled());
        if (command.isChecked)
            action->setChecked(command.isChecked());
    }
}

QAction *Commands::action(const QString &id) const
{
    const auto entry =
        std::ranges::find(m_entries, id, [](const Entry &each) { return each.command.id; });
    return entry == m_entries.end() ? nullptr : entry->action;
}

QList<QAction *> Commands::actions() const
{
    QList<QAction *> list;
    for (const Entry &entry : m_entries)
        list.append(entry.action);
    return list;
}

QString Commands::menuPath(const QAction *action) const
{
    const auto &[command, section, itsAction] = entryOf(action);
    return QString(title(section.first) + (command.submenu.isEmpty() ? "" : " › ")
                   + command.submenu)
        .remove('&');
}

QString Commands::plainText(const QAction *action)
{
    return action->property("commandName").toString();
}

QString Commands::keysText(const QAction *action)
{
    QStringList texts;
    for (const QKeySequence &key : action->shortcuts())
        texts.append(key.toString(QKeySequence::NativeText));
    return texts.join("   ");
}

QList<QKeySequence> Commands::defaultKeys(const QAction *action) const
{
    return keysFromText(entryOf(action).command.keys);
}

void Commands::setKeys(QAction *action, const QList<QKeySequence> &keys)
{
    applyKeys(action, keys);
    // Only departures are stored, so that a later release can improve the defaults.
    QSettings settings;
    if (keys == defaultKeys(action)) {
        settings.remove(keysSetting(action));
        return;
    }
    QStringList texts;
    for (const QKeySequence &key : keys)
        texts.append(key.toString(QKeySequence::PortableText));
    settings.setValue(keysSetting(action), texts.isEmpty() ? QStringList{QString()} : texts);
}

QList<QAction *> Commands::usersOf(const QKeySequence &key) const
{
    QList<QAction *> users;
    for (const Entry &entry : m_entries) {
        if (entry.action->shortcuts().contains(key))
            users.append(entry.action);
    }
    return users;
}

QString Commands::title(Menu menu)
{
    const std::array titles{tr("&File"),    tr("&Edit"),    tr("&Select"),  tr("&Tools"),
                            tr("&Run"),     tr("&Pattern"), tr("&Library"), tr("L&ab"),
                            tr("S&cripts"), tr("&View"),    tr("&Window"),  tr("&Help")};
    return titles[static_cast<std::size_t>(menu)];
}

const Commands::Entry &Commands::entryOf(const QAction *action) const
{
    return *std::find_if(m_entries.begin(), m_entries.end(),
                         [action](const Entry &entry) { return entry.action == action; });
}

} // namespace lifewright
