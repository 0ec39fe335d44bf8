#pragma once

#include "assembly/snapping.h"
#include "canvas/decoration.h"
#include "job.h"
#include "piece.h"

#include <QObject>

namespace lifewright {

class Canvas;
class Document;
class Editor;
class Toolbox;

/// Snaps a floating part to an open signal near the pointer.
///
/// The piece's `at` goes on following the pointer, and its `firstPhase` stays as the user holds
/// it. Only its cells are exchanged for the body in its snapped place, so letting go of a signal
/// brings the piece back as it was.
class PartSnapper : public QObject
{
    Q_OBJECT

public:
    PartSnapper(Canvas &canvas, Document &document, const Editor &editor, const Toolbox &toolbox,
                Jobs &jobs);

    [[nodiscard]] bool isSnapped() const { return m_snap.has_value(); }
    /// Whether its words stand in for those of the outcome preview, to which a Herschel that comes
    /// out is only an explosion.
    [[nodiscard]] bool givesVerdict() const { return m_snap && !m_snap->verdict.isEmpty(); }
    [[nodiscard]] bool isBusy() const
    {
        return m_partJob.isRunning() || m_targetsJob.isRunning() || m_snapJob.isRunning();
    }
    /// Goes on to the next way that works.
    void cycle();

signals:
    void snappedChanged();
    /// The verdict of a part that has just been placed, which outlasts its label.
    void placed(const QString &verdict);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Shown
    {
        std::size_t id = 0;
        /// In the document.
        Pattern cells;
        QString verdict;
        Decoration path;
    };

    [[nodiscard]] bool maySnap(const Piece &piece) const;
    [[nodiscard]] bool analyse(const Piece &piece);
    void notePlacing();
    void update();
    void showOpenSignals();
    void search(const Piece &piece);
    void setSnap(std::optional<Shown> snap);
    /// For a part near a signal that it takes, when no way of joining them works.
    void showRefusal(bool isRefused);
    void movePiece();

    Canvas &m_canvas;
    Document &m_document;
    const Toolbox &m_toolbox;
    Job m_partJob;
    Job m_targetsJob;
    Job m_snapJob;

    /// What each analysis is of, and its answer once that has come.
    std::optional<Pattern> m_held;
    std::shared_ptr<const Part> m_part;
    std::optional<Universe> m_universe;
    std::shared_ptr<const SnapTargets> m_targets;

    std::vector<SnapWay> m_ways;
    std::optional<std::size_t> m_firstWay;
    std::optional<Shown> m_snap;
    /// The piece is let go before its cells reach the document.
    std::optional<Shown> m_lastSnap;
    /// While the piece's cells are the snapped ones, the `at` that they were made for.
    std::optional<CellPos> m_given;
    bool m_isMovingPiece = false;
    bool m_isAltDown = false;
    /// Whether the piece is a part that may snap, and the targets are known.
    bool m_isReady = false;
    bool m_showsOpenSignals = false;
};

} // namespace lifewright
