#pragma once

#include "canvas/canvas.h"
#include "canvas/underlay.h"
#include "canvaseditor.h"
#include "circuits/partsnapper.h"
#include "circuits/signaltracer.h"
#include "design/objectcommands.h"
#include "design/outcomepreview.h"
#include "design/piecephase.h"
#include "design/shipfollower.h"
#include "widgets/hintline.h"
#include "widgets/minimap.h"

class QSpacerItem;
class QSplitter;

namespace lifewright {

class FuturePane;

/// One tab's canvas and all that works on it. It owns them, and goes before its document does.
class DocumentView : public QWidget
{
public:
    DocumentView(Document &document, Workspace &workspace, Toolbox &toolbox,
                 const PreviewSetting &previewSetting, const ObjectNamer &namer);
    ~DocumentView() override;

    /// Whether a later generation is shown beside the canvas.
    [[nodiscard]] bool isSplit() const { return m_future != nullptr; }
    void setSplit(bool isSplit);
    /// Frees some rows of pixels under the hint line. The cells stay where they are on the screen.
    void setGapAboveCanvas(int pixels);

    // The others refer to the canvas, so it is made first and destroyed last.
    Canvas canvas;
    Underlay underlay{canvas};
    HintLine hintLine{canvas};
    Minimap minimap;
    CanvasEditor input;
    ShipFollower follower;
    PiecePhase piecePhase;
    ObjectCommands objects;
    PartSnapper snapper;
    SignalTracer tracer;

private:
    /// Makes a canvas follow the theme and the grid option.
    void applyAppearance(Canvas &target);

    Document &m_document;
    Workspace &m_workspace;
    Toolbox &m_toolbox;
    OutcomePreview m_preview;
    QSpacerItem *m_gap;
    QSplitter *m_halves;
    std::unique_ptr<FuturePane> m_future;
};

} // namespace lifewright
