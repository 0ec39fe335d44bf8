#pragma once

#include "job.h"
#include "parts/periodicity.h"
#include "piece.h"

namespace lifewright {

class Canvas;
class Document;
class Workspace;

/// Moves a document's floating piece through time, and shows its phase and the lanes of its ships.
class PiecePhase : public QObject
{
    Q_OBJECT

public:
    PiecePhase(Canvas &canvas, Document &document, Workspace &workspace);

    /// Negative is back. A small piece has changed by the time that this returns.
    void shift(std::int64_t generations);

private:
    /// What is known of one phase and orientation of a piece, about the piece's own origin.
    struct PieceAnalysis
    {
        Pattern cells;
        Pattern firstPhase;
        Rule rule;
        std::optional<Periodicity> periodicity;
        std::vector<Trajectory> lanes;
        /// A piece with no lanes is aimed at those of the document, if it has only a few.
        Pattern document;
        std::vector<LaneAhead> documentLanes;
    };

    [[nodiscard]] bool describesPiece(const PieceAnalysis &analysis) const;
    void followPiece();
    void show();
    void takePhase(const Pattern &firstPhase, std::int64_t phase, const Result<Pattern> &cells);

    Canvas &m_canvas;
    Document &m_document;
    Workspace &m_workspace;
    Job m_analysisJob;
    Job m_shiftJob;
    /// The latest that was asked for. It is complete once its job has ended.
    PieceAnalysis m_analysis;
    std::int64_t m_wantedPhase = 0;
};

} // namespace lifewright
