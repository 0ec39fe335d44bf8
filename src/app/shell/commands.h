#pragma once

#include <QAction>
#include <QObject>

#include <functional>
#include <map>
#include <vector>

class QMenu;
class QMenuBar;

namespace lifewright {

enum class Menu : std::uint8_t {
    File,
    Edit,
    Select,
    Tools,
    Run,
    Pattern,
    Library,
    Lab,
    Scripts,
    View,
    Window,
    Help
};

/// Something that the user can ask for. Write it with designated initialisers.
struct Command
{
    /// Such as "edit.undo". Stored with the user's shortcuts, so it never changes. It is also the
    /// action's object name.
    QString id;
    /// The title of a submenu to put it in.
    QString submenu;
    QString text;
    /// One sentence, for the tooltip and the command search.
    QString tip;
    /// A name for `themedIcon()`.
    QString icon;
    /// In portable text: {"Ctrl+Z", "Z"}. A key without Ctrl or Alt, other than F1 to F12, goes
    /// first to a focused widget that uses it. A widget claims a key by accepting ShortcutOverride.
    QStringList keys;
    std::function<void()> run;
    /// Both are asked at each `Commands::refresh()`. With `isChecked` the action is checkable.
    std::function<bool()> isEnabled;
    std::function<bool()> isChecked;
    /// Commands that share this name are choices of one thing, and have radio marks.
    QString choiceOf;
};

/// Every command of a window: its action, its place in the menus and its keys.
class Commands : public QObject
{
    Q_OBJECT

public:
    explicit Commands(QWidget &window);

    /// Says where the commands added from now on go. A menu lists its sections in ascending order,
    /// with a line between them.
    void beginSection(Menu menu, int section) { m_section = {menu, section}; }
    /// After `install` it still gets the user's keys, but the caller puts it in its `menu`.
    QAction *add(Command command);
    /// For a menu that fills itself, such as the recent files.
    QMenu *addSubmenu(const QString &title);
    /// While `reason` gives a sentence, the commands whose ids start with one of `prefixes` are
    /// disabled. Their tips and their keys then say why.
    void restrict(const QStringList &prefixes, const std::function<QString()> &reason);
    /// Lays out the menus and applies the user's keys. Called once, after every feature.
    void install(QMenuBar &menuBar);
    /// Once they are installed.
    [[nodiscard]] QMenu &menu(Menu which) const { return *m_menus.at(which); }
    /// The workspace's changes call this; call it when other state that commands ask about changes.
    void refresh();
    template<typename Sender, typename... Signals>
    void refreshOn(const Sender &sender, Signals... changes)
    {
        (connect(&sender, changes, this, &Commands::refresh), ...);
    }

    /// Null for an unknown id.
    [[nodiscard]] QAction *action(const QString &id) const;
    [[nodiscard]] QList<QAction *> actions() const;
    /// Such as "Edit" or "View > Theme".
    [[nodiscard]] QString menuPath(const QAction *action) const;

    /// As it was declared, without mnemonic or ellipsis: "Undo", whatever its menu item says now.
    [[nodiscard]] static QString plainText(const QAction *action);
    [[nodiscard]] static QString keysText(const QAction *action);

    /// More than one is a conflict, in which the key does nothing.
    [[nodiscard]] QList<QAction *> usersOf(const QKeySequence &key) const;
    [[nodiscard]] QList<QKeySequence> defaultKeys(const QAction *action) const;
    /// Remembered for later launches.
    void setKeys(QAction *action, const QList<QKeySequence> &keys);

signals:
    void installed();
    /// The key of a restricted command was pressed.
    void refused(const QString &reason);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    using Section = std::pair<Menu, int>;
    struct Entry
    {
        Command command;
        Section section;
        QAction *action = nullptr;
    };

    [[nodiscard]] static QString title(Menu menu);
    [[nodiscard]] const Entry &entryOf(const QAction *action) const;
    /// An empty `refusal` lifts the restriction.
    static void setRefusal(const Entry &entry, const QString &refusal);
    QMenu *submenuOf(const Command &command);
    QActionGroup *choicesOf(const QString &name);

    QWidget &m_window;
    std::vector<Entry> m_entries;
    /// What stands directly in the top-level menus: commands, and the actions of submenus.
    std::vector<Entry> m_items;
    std::map<Menu, QMenu *> m_menus;
    QStringList m_restrictedPrefixes;
    std::function<QString()> m_restrictionReason;
    QString m_refusal;
    Section m_section;
    bool m_isInstalled = false;
};

} // namespace lifewright
