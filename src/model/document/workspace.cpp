#include "workspace.h"

#include "displaytext.h"
#include "run/playback.h"
#include "universechange.h"

#include <QPointer>

#include <algorithm>

namespace lifewright {

Workspace::Workspace(Jobs &jobs, QObject *parent) : QObject(parent), m_jobs(jobs)
{
    open();
}

Workspace::~Workspace() = default;

QList<Document *> Workspace::documents() const
{
    QList<Document *> list;
    for (const std::unique_ptr<Document> &document : m_documents)
        list.append(document.get());
    return list;
}

void Workspace::setCurrent(Document &document)
{
    if (std::exchange(m_current, &document) == &document)
        return;
    relaySignalsOf(document);
    emit currentChanged();
    emit universeChanged();
    emit frameChanged();
    emit selectionChanged();
    emit pieceChanged();
    emit stateChanged();
}

Document &Workspace::open(const Universe &universe)
{
    Document &document =
        insert(std::make_unique<Document>(m_jobs, universe), std::ssize(m_documents));
    setCurrent(document);
    return document;
}

Document &Workspace::insert(std::unique_ptr<Document> added, qsizetype index)
{
    Document &document = **m_documents.insert(m_documents.begin() + index, std::move(added));
    giveNumber(document);
    connect(&document, &Document::statusChanged, this, [this, &document] { giveNumber(document); });
    connect(&document.model(), &UniverseModel::universeChanged, this,
            &Workspace::shareHistoryBudget);
    shareHistoryBudget();
    document.model().setEngineOptions(m_engineOptions);
    connect(&document.model(), &UniverseModel::failed, this, [this, &document](const Error &error) {
        // A run goes on behind other tabs, and the banner stands over whichever is in front.
        if (&document == m_current)
            warn(error);
        else
            warn(tr("In “%1”: %2").arg(document.title(), errorSentence(error)));
    });
    emit opened(&document);
    emit stateChanged();
    return document;
}

/// A tab keeps its number for as long as it is untitled.
void Workspace::giveNumber(Document &document)
{
    if (document.isUntitled() == (document.number() > 0))
        return;
    int number = document.isUntitled() ? 1 : 0;
    while (number > 0 && std::ranges::count(m_documents, number, &Document::number) > 0)
        ++number;
    document.setNumber(number);
}

void Workspace::renumber()
{
    int number = 0;
    for (Document *document : documents()) {
        if (document->isUntitled())
            document->setNumber(++number);
    }
}

void Workspace::move(qsizetype from, qsizetype to)
{
    std::unique_ptr<Document> moved = std::move(*(m_documents.begin() + from));
    m_documents.erase(m_documents.begin() + from);
    m_documents.insert(m_documents.begin() + to, std::move(moved));
    emit orderChanged();
}

void Workspace::setHistoryBudget(std::size_t bytes)
{
    m_historyBudget = bytes;
    shareHistoryBudget();
}

/// A document may take what the others leave, and can always claim an equal share.
void Workspace::shareHistoryBudget()
{
    std::vector<std::pair<std::size_t, UniverseModel *>> uses;
    for (const std::unique_ptr<Document> &document : m_documents)
        uses.emplace_back(document->model().historyBytes(), &document->model());
    std::ranges::sort(uses);
    std::size_t left = m_historyBudget;
    std::size_t sharers = uses.size();
    for (const auto &[bytes, model] : uses) {
        if (sharers == 1 || bytes > left / sharers)
            break;
        left -= bytes;
        --sharers;
    }
    for (const auto &[bytes, model] : uses)
        model->setHistoryBudget(left / sharers);
}

void Workspace::setKeepsTabs(bool keepsTabs)
{
    if (std::exchange(m_keepsTabs, keepsTabs) != keepsTabs)
        emit keepsTabsChanged();
}

void Workspace::close(Document &document)
{
    // A tab that takes the place of the only other one is not a second.
    const bool isReplaced =
        m_documents.size() == 1 || (m_documents.size() == 2 && document.isBlank());
    if (m_documents.size() == 1)
        open();
    const QList<Document *> all = documents();
    const qsizetype index = all.indexOf(&document);
    if (m_current == &document)
        setCurrent(*all[index + 1 < all.size() ? index + 1 : index - 1]);
    emit aboutToClose(&document);

    // It is deleted later, because the request may have come from one of its own signals.
    const auto owner = m_documents.begin() + index;
    owner->release()->setParent(this);
    m_documents.erase(owner);
    document.model().playback().stop();
    document.deleteLater();
    if (isReplaced)
        renumber();
    shareHistoryBudget();
    emit stateChanged();
}

void Workspace::setTheme(ThemeKind theme)
{
    if (std::exchange(m_theme, theme) != theme)
        emit themeChanged();
}

void Workspace::setEngineOptions(const EngineOptions &options)
{
    m_engineOptions = options;
    for (Document *document : documents())
        document->model().setEngineOptions(options);
    emit stateChanged();
}

void Workspace::offerRule(Document &document, const Rule &rule)
{
    if (&document != m_current)
        return;
    offer(tr("Use Its Rule"), [target = QPointer(&document), rule] {
        if (!target)
            return;
        const bool keepsEnvelope = target->universe().keepsEnvelope && rule.twoState();
        target->model().apply(changeRule(tr("Change Rule").toStdString(), rule, keepsEnvelope));
    });
}

void Workspace::warn(const Error &error)
{
    if (!error.isCancellation())
        warn(errorSentence(error));
}

void Workspace::relaySignalsOf(Document &document)
{
    m_relay = std::make_unique<QObject>();
    const auto relay = [this](auto *sender, auto signal, void (Workspace::*relayed)()) {
        connect(sender, signal, m_relay.get(), [this, relayed] { emit(this->*relayed)(); });
    };
    UniverseModel *model = &document.model();
    relay(model, &UniverseModel::frameChanged, &Workspace::frameChanged);
    relay(model, &UniverseModel::universeChanged, &Workspace::universeChanged);
    relay(model, &UniverseModel::historyTrimmed, &Workspace::universeChanged);
    relay(&document, &Document::selectionChanged, &Workspace::selectionChanged);
    relay(&document, &Document::pieceChanged, &Workspace::pieceChanged);

    relay(model, &UniverseModel::universeChanged, &Workspace::stateChanged);
    relay(model, &UniverseModel::busyChanged, &Workspace::stateChanged);
    relay(model, &UniverseModel::bookmarksChanged, &Workspace::stateChanged);
    relay(&model->playback(), &Playback::directionChanged, &Workspace::stateChanged);
    relay(&model->playback(), &Playback::speedChanged, &Workspace::stateChanged);
    for (const auto signal :
         {&Document::selectionChanged, &Document::pieceChanged, &Document::statusChanged})
        relay(&document, signal, &Workspace::stateChanged);
}

} // namespace lifewright
