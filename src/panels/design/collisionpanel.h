#pragma once

#include "collisionmodel.h"
#include "job.h"
#include "session/labresults.h"

#include <QWidget>

#include <map>

namespace lifewright {

class Document;
class Workspace;
namespace Ui {
class CollisionPanel;
}

/// Every way for a ship to hit a target, by outcome. A click on a row places it.
/// Each tab has its own table.
class CollisionPanel : public QWidget
{
    Q_OBJECT

public:
    explicit CollisionPanel(Workspace &workspace, QWidget *parent = nullptr);
    ~CollisionPanel() override;

    /// Takes the selection as the target, or the whole pattern without one.
    void collideWithSelection();

signals:
    void placed();

private:
    /// What a tab asked last, and the answer.
    struct Inquiry
    {
        /// As typed. An empty target was taken from the tab.
        QString target;
        QString ship;
        /// Shown while there is no table.
        QString status;
        /// Such as "Glider against block".
        QString title;
        CollisionTable table;
        /// The undo entry of the ship that was placed last, until something else is edited.
        std::optional<quint64> lastTry;
        QMetaObject::Connection editWatch;
    };
    using Answer = std::pair<CollisionTable, QString>;

    /// `target` has the rule and the grid. The answer has the table's title.
    static Result<Answer> answer(const Universe &target, const QString &shipName, int threads,
                                 Progress &progress);

    void run();
    /// Works out again the table of the last launch.
    void askAgain(const LabResults::Record &record);
    void begin(const Document &document, const QString &target, const QString &ship);
    void finish(const Document *asker, Result<Answer> answer);
    void showCurrentTab();
    void showTable();
    void applyFilter();
    void place(const QModelIndex &index);
    void takeBackLastTry(Document &document);

    std::unique_ptr<Ui::CollisionPanel> m_ui;
    Workspace &m_workspace;
    CollisionModel m_model;
    Job m_job;
    std::map<const Document *, Inquiry> m_inquiries;
    /// The tab that the job is for.
    const Document *m_asker = nullptr;
    QString m_invitation;
};

} // namespace lifewright
