#pragma once

#include "canvas/canvas.h"
#include "document/forecast.h"

namespace lifewright {

class Toolbox;
class Workspace;

/// The split view's second half: a later generation of what the first half edits.
class FuturePane : public QWidget
{
    Q_OBJECT

public:
    FuturePane(Document &document, Workspace &workspace, const Toolbox &toolbox, Canvas &present);

    [[nodiscard]] Canvas &canvas() { return m_canvas; }
    /// Its controls, for the owner to lay out.
    [[nodiscard]] QWidget &footer() { return m_footer; }

private:
    void fillFooter(Workspace &workspace);

    Forecast m_forecast;
    Canvas m_canvas;
    QWidget m_footer;
};

} // namespace lifewright
