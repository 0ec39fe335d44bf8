#pragma once

#include "drawing/drawing.h"
#include "toolbox.h"

namespace lifewright {

/// A tool that previews cells during a gesture, and applies one edit at its end.
class DrawingTool : public Tool
{
    Q_OBJECT

public:
    /// `options` outlives the tool.
    explicit DrawingTool(const ToolOptions &options) : m_options(options) {}

protected:
    [[nodiscard]] const ToolOptions &options() const { return m_options; }
    /// `cells` with their images under the symmetry, less whatever is out of the editable area.
    [[nodiscard]] Pattern withImages(const Pattern &cells) const;
    void showPreview(Decoration decoration);
    /// The preview stays until the edit is made, which during a run is not at once.
    void commit(Document &document, Edit edit);

private:
    const ToolOptions &m_options;
    int m_previewNumber = 0;
};

/// Follows the pointer, leaving no gaps.
class StrokeTool : public DrawingTool
{
    Q_OBJECT

public:
    enum class Kind : std::uint8_t {
        /// A stroke begun on a cell of its own state erases.
        Pencil,
        Eraser,
        /// A stroke begun on a mark of its own colour unmarks.
        Marker,
    };

    StrokeTool(Kind kind, const ToolOptions &options) : DrawingTool(options), m_kind(kind) {}

    void hover(Document &document, const Pointer &pointer) override;
    void press(Document &document, const Pointer &pointer) override;
    void drag(Document &document, const Pointer &pointer) override;
    void release(Document &document, const Pointer &pointer) override;
    void leave() override;
    void reset() override;
    [[nodiscard]] Qt::CursorShape cursorShape(const Document &document,
                                              const Pointer &pointer) const override;

private:
    [[nodiscard]] CellRect brushAt(CellPos cell) const;
    [[nodiscard]] Edit finishedEdit() const;

    Kind m_kind;
    int m_state = 1;
    bool m_removes = false;
    std::optional<CellPos> m_last;
    Pattern m_stroke;
};

/// Drags out a shape. Shift keeps it regular, and Ctrl erases with it.
class ShapeTool : public DrawingTool
{
    Q_OBJECT

public:
    using Kind = Figure;

    ShapeTool(Kind kind, const ToolOptions &options) : DrawingTool(options), m_kind(kind) {}

    void press(Document &document, const Pointer &pointer) override;
    void drag(Document &document, const Pointer &pointer) override;
    void release(Document &document, const Pointer &pointer) override;

private:
    [[nodiscard]] CellPos endFor(const Pointer &pointer) const;
    [[nodiscard]] QString editName(bool erases) const;

    Kind m_kind;
    CellPos m_start;
};

/// Fills an enclosed dead area. Live cells that connect to the one clicked are erased if they have
/// the tool's state already, and otherwise take it.
class FillTool : public DrawingTool
{
    Q_OBJECT

public:
    using DrawingTool::DrawingTool;

    void release(Document &document, const Pointer &pointer) override;
};

/// Takes up the state of the cell that is clicked, then hands back to the previous tool.
class StatePicker : public Tool
{
    Q_OBJECT

public:
    explicit StatePicker(Toolbox &toolbox) : m_toolbox(toolbox)
    {
        setPurpose(tr("Click a cell to draw in its state."));
    }

    void hover(Document &document, const Pointer &pointer) override;
    void release(Document &document, const Pointer &pointer) override;

private:
    Toolbox &m_toolbox;
};

} // namespace lifewright
