#pragma once

#include "engine.h"
#include "selection.h"

#include <QWidget>

namespace lifewright {

/// What the user has drawn, selected and painted.
struct FindInput
{
    Universe universe;
    Selection selection;
    /// Within the grid.
    Pattern unknown;
    EngineOptions options;
};

/// One answer, in place in the document.
struct FindResult
{
    Pattern cells;
    /// What applying it clears first.
    Pattern replaced;
    /// Plain text.
    QString text;
    /// The least is listed first.
    std::int64_t cost = 0;
};

struct FindEnd
{
    /// A sentence of plain text.
    QString text;
    /// The label of the button that runs the task again, such as "Next"; empty if it is finished.
    QString again;
};

/// What a search tells the dock while it runs. Safe from any thread.
struct FindReport
{
    std::function<void(FindResult)> add;
    /// A sign of life from a search that cannot know how far it has come.
    std::atomic<std::int64_t> *deadEnds = nullptr;
};

/// A search. It runs in a job, ends soon after `progress` is cancelled, and carries on when it is
/// called again. Each call is made on a copy of the function, so what it keeps between calls is
/// behind a shared pointer.
using FindTask = std::function<Result<FindEnd>(Progress &progress, const FindReport &report)>;

/// A tab of the Find dock: the settings of one kind of search.
class FindPage : public QWidget
{
public:
    using QWidget::QWidget;

    /// It only reads the settings. All work on `input` belongs in the task.
    [[nodiscard]] virtual FindTask task(const FindInput &input) const = 0;
    /// The name of the undo entry that applies a result.
    [[nodiscard]] virtual QString editName() const = 0;
    /// Whether it searches again whenever the user draws, while some cells are painted unknown.
    [[nodiscard]] virtual bool isLive() const { return false; }
};

} // namespace lifewright
