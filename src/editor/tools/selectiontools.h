#pragma once

#include "job.h"
#include "selection.h"
#include "tool.h"

#include <optional>

namespace lifewright {

/// Drags the selected cells of a document, or with Ctrl a copy of them. Any tool can hand a
/// gesture over to it.
class MovingTool : public Tool
{
    Q_OBJECT

public:
    explicit MovingTool(Jobs &jobs) : m_liftJob(jobs, Jobs::Pool::Short) {}

    /// Whether `cell` shows a selected cell, in any copy of the grid.
    [[nodiscard]] static bool isSelected(const Document &document, CellPos cell);

    void reset() override;

protected:
    [[nodiscard]] bool isMoving() const { return m_grip.has_value(); }
    void beginMove(Document &document, const Pointer &pointer);
    void continueMove(const Pointer &pointer);
    /// One undo entry, unless the pointer is back where it began.
    void finishMove(Document &document);

private:
    Job m_liftJob;
    std::optional<CellPos> m_grip;
    Pointer m_pointer;
    Selection m_selection;
    CellStates m_lifted;
    Labels m_liftedLabels;
};

/// Selects what is dragged over: Shift adds to the selection and Ctrl takes away. A drag that
/// begins inside the selection moves it, and one that begins on a handle resizes it.
class SelectTool : public MovingTool
{
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Rectangle, Lasso };

    SelectTool(Kind kind, Jobs &jobs) : MovingTool(jobs), m_kind(kind) {}

    void press(Document &document, const Pointer &pointer) override;
    void drag(Document &document, const Pointer &pointer) override;
    void release(Document &document, const Pointer &pointer) override;
    void cancel(Document &document) override;
    [[nodiscard]] Qt::CursorShape cursorShape(const Document &document,
                                              const Pointer &pointer) const override;
    [[nodiscard]] bool takesHandles() const override { return true; }
    void reset() override;

private:
    void resize(Document &document, CellPos sides, CellPos offset) const;
    void select(Document &document, const Pattern &mask) const;

    Kind m_kind;
    Pointer m_start;
    Selection m_before;
    /// The sides that are being dragged.
    std::optional<CellPos> m_handle;
    std::vector<CellPos> m_path;
};

} // namespace lifewright
