#pragma once

#include "document.h"
#include "engine.h"
#include "job.h"
#include "session/labresults.h"
#include "support/themekind.h"

#include <memory>
#include <vector>

namespace lifewright {

/// The open documents, and what they share. There is always a current one.
class Workspace : public QObject
{
    Q_OBJECT

public:
    /// `jobs` outlives the workspace and everything that uses it.
    explicit Workspace(Jobs &jobs, QObject *parent = nullptr);
    ~Workspace() override;

    [[nodiscard]] Jobs &jobs() const { return m_jobs; }

    [[nodiscard]] Document &current() const { return *m_current; }
    [[nodiscard]] QList<Document *> documents() const;
    void setCurrent(Document &document);
    /// In a new tab, which becomes current.
    Document &open(const Universe &universe = {});
    /// In a new tab at `index`, which does not become current.
    Document &insert(std::unique_ptr<Document> added, qsizetype index);
    /// The user has dragged a tab.
    void move(qsizetype from, qsizetype to);
    /// At once and without asking, whatever it is doing. An empty one replaces the last one.
    void close(Document &document);
    /// Numbers the untitled tabs afresh, from the left.
    void renumber();

    [[nodiscard]] ThemeKind theme() const { return m_theme; }
    void setTheme(ThemeKind theme);
    /// The user's memory budget and threads, for every document and for other heavy work.
    [[nodiscard]] const EngineOptions &engineOptions() const { return m_engineOptions; }
    void setEngineOptions(const EngineOptions &options);

    /// For the undo entries, timelines and bookmarks of all documents together.
    void setHistoryBudget(std::size_t bytes);

    /// Whether the tabs and the lab's results come back at the next launch.
    [[nodiscard]] bool keepsTabs() const { return m_keepsTabs; }
    void setKeepsTabs(bool keepsTabs);
    [[nodiscard]] LabResults &labResults() { return m_labResults; }

    /// Shows plain text in the dismissible banner above the canvas.
    void warn(const QString &text) { emit warned(text); }
    /// Says nothing of a cancellation.
    void warn(const Error &error);
    /// Gives the warning just shown a button, which goes when another tab becomes current.
    void offer(const QString &label, const std::function<void()> &accept)
    {
        emit offered(label, accept);
    }
    /// For a warning that a piece was made for `rule`: offers to run `document` under that.
    void offerRule(Document &document, const Rule &rule);
    /// Shows plain text in the status bar for a few seconds.
    void inform(const QString &text) { emit informed(text); }

signals:
    void opened(lifewright::Document *document);
    void aboutToClose(lifewright::Document *document);
    void currentChanged();
    void orderChanged();
    void keepsTabsChanged();
    void themeChanged();
    void warned(const QString &text);
    void offered(const QString &label, const std::function<void()> &accept);
    void informed(const QString &text);

    // Of whichever document is current. Each is also sent when another one becomes current.
    void universeChanged();
    void frameChanged();
    void selectionChanged();
    void pieceChanged();
    /// Anything that may enable or disable a command. Not sent for each frame.
    void stateChanged();

private:
    void relaySignalsOf(Document &document);
    void giveNumber(Document &document);
    void shareHistoryBudget();

    Jobs &m_jobs;
    std::vector<std::unique_ptr<Document>> m_documents;
    Document *m_current = nullptr;
    std::unique_ptr<QObject> m_relay;
    ThemeKind m_theme = ThemeKind::Light;
    EngineOptions m_engineOptions;
    std::size_t m_historyBudget = UniverseModel::defaultHistoryBudget;
    bool m_keepsTabs = true;
    LabResults m_labResults;
};

} // namespace lifewright
