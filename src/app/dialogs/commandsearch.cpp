#include "commandsearch.h"
#include "ui_commandsearch.h"

#include "fittocolumns.h"
#include "othernames.h"
#include "shell/commands.h"

#include <QKeyEvent>
#include <QRegularExpression>

#include <map>
#include <optional>
#include <tuple>

namespace lifewright {
namespace {

/// Lower is better; none if a word is nowhere.
std::optional<int> commandRank(const QStringList &words, const QString &name, const QString &about)
{
    const QString query = words.join(' ');
    int rank = name.compare(query, Qt::CaseInsensitive) == 0 ? 0
               : name.startsWith(query, Qt::CaseInsensitive) ? 1
                                                             : 2;
    for (const QString &word : words) {
        if (name.contains(word, Qt::CaseInsensitive))
            continue;
        if (!about.contains(word, Qt::CaseInsensitive))
            return std::nullopt;
        ++rank;
    }
    return rank;
}

/// A script's file name, such as `make-torus.lua`, counts as its words.
QStringList searchWordsOf(QString text)
{
    static const QRegularExpression noWord(R"(-|\.(lua|py)\b|\.\.\.|…)");
    return text.replace(noWord, " ").toLower().split(' ', Qt::SkipEmptyParts);
}

} // namespace

CommandSearch::CommandSearch(const Commands &commands, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::CommandSearch>()), m_commands(commands)
{
    m_ui->setupUi(this);
    m_ui->query->installEventFilter(this);
    connect(m_ui->query, &QLineEdit::textChanged, this, &CommandSearch::search);
    connect(m_ui->query, &QLineEdit::returnPressed, this, &CommandSearch::runCurrent);
    connect(m_ui->matches, &QTreeWidget::itemClicked, this, &CommandSearch::runCurrent);
    connect(m_ui->matches, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem *item) {
                m_ui->tip->setText(item ? item->toolTip(0) : QString());
            });
    search();
    fitToColumns(*this, *m_ui->matches);
}

CommandSearch::~CommandSearch() = default;

bool CommandSearch::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    const bool isForList = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp
                           || key == Qt::Key_PageDown;
    if (isForList)
        QCoreApplication::sendEvent(m_ui->matches, event);
    return isForList;
}

void CommandSearch::search()
{
    const QStringList words = searchWordsOf(m_ui->query->text());
    const QString query = words.join(' ');
    std::multimap<std::tuple<bool, bool, int>, QAction *> ranked;
    for (QAction *action : m_commands.actions()) {
        const QString name = searchWordsOf(Commands::plainText(action)).join(' ');
        const QStringList otherNames = otherNamesOf(action->objectName());
        const QString about = m_commands.menuPath(action) + ' ' + action->statusTip() + ' '
                              + action->iconText() + ' ' + otherNames.join(' ');
        // The command that is named comes first even if disabled, or Return would run another.
        const bool isNamed = name == query || otherNames.contains(query);
        if (const std::optional<int> rank = commandRank(words, name, about))
            ranked.emplace(std::tuple(!isNamed, !action->isEnabled(), *rank), action);
    }
    m_ui->matches->clear();
    for (const auto &[rank, action] : ranked) {
        auto *item = new QTreeWidgetItem(
            m_ui->matches,
            {Commands::plainText(action), m_commands.menuPath(action), Commands::keysText(action)});
        item->setData(0, Qt::UserRole, action->objectName());
        item->setToolTip(0, action->isEnabled()
                                ? action->statusTip()
                                : tr("Not available just now. %1").arg(action->statusTip()));
        item->setDisabled(!action->isEnabled());
    }
    QTreeWidgetItem *first = m_ui->matches->topLevelItem(0);
    m_ui->matches->setCurrentItem(first);
    m_ui->tip->setText(first ? first->toolTip(0) : tr("No command matches."));
}

void CommandSearch::runCurrent()
{
    const QTreeWidgetItem *item = m_ui->matches->currentItem();
    if (!item || item->isDisabled())
        return;
    QAction *action = m_commands.action(item->data(0, Qt::UserRole).toString());
    accept();
    // Once the window has the focus again, since the command may move it.
    QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
}

} // namespace lifewright
