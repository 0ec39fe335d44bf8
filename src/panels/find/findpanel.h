#pragma once

#include "findpage.h"
#include "job.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>

#include <memory>

class QListWidgetItem;
class QTabBar;

namespace lifewright {

namespace Ui {
class FindPanel;
}
class Document;
class Workspace;

/// Runs the search of whichever page is in front, and lists its results as they arrive, best
/// first. Pointing at one shows it in place, and a click applies it.
class FindPanel : public QWidget
{
    Q_OBJECT

public:
    explicit FindPanel(Workspace &workspace, QWidget *parent = nullptr);
    ~FindPanel() override;

    void addPage(FindPage *page, const QString &title);
    void showPage(FindPage &page);
    /// Brings `page` to the front, and starts its search.
    void find(FindPage &page);

signals:
    void applied();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Mailbox;
    /// Results whose cells have been left, for when the user comes back to those.
    struct SetAside
    {
        QPointer<Document> document;
        Universe universe;
        std::vector<FindResult> results;
        QString status;
    };

    [[nodiscard]] FindPage &page() const;
    void followQuestion();
    void followUniverse();
    void followDocument();
    void setResultsAside();
    void clear();
    void runTask();
    void collect();
    void showProgress();
    [[nodiscard]] QListWidgetItem *itemFor(const FindResult &result) const;
    void showResults();
    /// A row that does not exist ends the preview.
    void preview(int row);
    void apply(int row);

    std::unique_ptr<Ui::FindPanel> m_ui;
    Workspace &m_workspace;
    /// A QTabWidget would give every page the height of the tallest.
    QTabBar *m_tabs;
    std::vector<FindPage *> m_pages;
    Job m_job;
    Job m_disposal;
    QTimer m_collector;
    QElapsedTimer m_searchTime;
    QPointer<Document> m_document;
    QMetaObject::Connection m_paintWatch;
    FindTask m_task;
    std::shared_ptr<Mailbox> m_mailbox;
    std::vector<FindResult> m_results;
    /// What the results were found for.
    Universe m_asked;
    SetAside m_setAside;
    int m_previewedRow = -1;
};

} // namespace lifewright
