#pragma once

#include "toolbox.h"

namespace lifewright {

class PanTool : public Tool
{
public:
    [[nodiscard]] bool pans() const override { return true; }
    [[nodiscard]] Qt::CursorShape cursorShape(const Document & /*document*/,
                                              const Pointer & /*pointer*/) const override
    {
        return Qt::OpenHandCursor;
    }
};

/// Puts the centre of symmetry where the user clicks, then hands back to the previous tool.
class SymmetryCentreTool : public Tool
{
    Q_OBJECT

public:
    explicit SymmetryCentreTool(Toolbox &toolbox) : m_toolbox(toolbox)
    {
        setPurpose(tr("Click the cell that is to be the centre of symmetry."));
    }

    void press(Document &document, const Pointer &pointer) override { drag(document, pointer); }
    void drag(Document & /*document*/, const Pointer &pointer) override
    {
        Symmetry symmetry = m_toolbox.options().symmetry;
        symmetry.cell = pointer.cell;
        m_toolbox.setOption(&ToolOptions::symmetry, symmetry);
    }
    void release(Document & /*document*/, const Pointer & /*pointer*/) override
    {
        m_toolbox.returnToPrevious();
    }

private:
    Toolbox &m_toolbox;
};

} // namespace lifewright
