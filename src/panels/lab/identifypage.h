#pragma once

#include "analysis/identify.h"
#include "history/timeline.h"
#include "job.h"
#include "labreports.h"
#include "selection.h"
#include "session/labresults.h"

#include <QPointer>
#include <QWidget>

#include <memory>

namespace lifewright {

class Document;
class Workspace;
namespace Ui {
class IdentifyPage;
}

/// Says what the selection, an object or the whole pattern is.
class IdentifyPage : public QWidget
{
    Q_OBJECT

public:
    explicit IdentifyPage(Workspace &workspace, QWidget *parent = nullptr);
    ~IdentifyPage() override;

    /// The selection if there is one, else the object at `cursor`, else the whole pattern.
    void identifyAt(std::optional<CellPos> cursor);

protected:
    void hideEvent(QHideEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    enum class Source : std::uint8_t { Selection, Object, Whole };
    struct Answer
    {
        Source source = Source::Whole;
        /// With only the cells that were examined.
        Universe subject;
        LabLimits limits;
        Identity identity;
        /// Empty unless it is a part. The first sums it up.
        std::vector<Fact> partFacts;
    };

    [[nodiscard]] static Answer chooseSubject(const Universe &universe, const Selection &selection,
                                              std::optional<CellPos> cursor, int reach,
                                              Progress &progress);
    [[nodiscard]] static Result<Answer> examined(Answer answer, Progress &progress);
    void lookFurther();
    void askAgain(const LabResults::Record &question);
    void showAnswer(const Result<Answer> &answer);
    void showSource();
    void showPicture();
    void showNote(const QString &text);
    void dropHighlight();

    std::unique_ptr<Ui::IdentifyPage> m_ui;
    Workspace &m_workspace;
    Job m_job;
    std::optional<Answer> m_answer;
    /// The document that is shown as it was when asked about, if any still is.
    QPointer<Document> m_unchanged;
    BigInt m_askedGeneration;
    /// The tab that was asked about, and the edit from which its cells had evolved.
    QPointer<Document> m_asked;
    std::weak_ptr<const Timeline::Keyframe> m_askedEdit;
};

} // namespace lifewright
