#pragma once

#include "catalystrun.h"
#include "support/progress.h"

#include <functional>
#include <vector>

namespace lifewright {

/// Goes through the placements of exactly `count` pieces, depth first, on one thread.
///
/// A piece is added in the generation in which it would first react, since until then it makes no
/// difference. Each place is therefore tried once, and a run shares its past with its parent. The
/// pieces so far are first run alone to their failure: no piece is added after that, and the last
/// one must be near enough to prevent that and each later failure at the speed of light. Of
/// placements that are images of each other under a symmetry of the problem, it may give only one.
class PlacementWalk
{
public:
    /// The first pieces come in the same order in every walk, and so do the second pieces after
    /// each. That lets threads share the work, and lets a stopped search carry on.
    struct Guide
    {
        /// Null if the first piece with this number is not for this walk. Otherwise it points to
        /// the count of second pieces that are done, which the walk keeps up to date.
        std::function<int *(std::size_t first)> take;
        std::function<void(std::size_t first)> finished;
        /// Gets the pieces and `CatalystRunEnd::generation`. False stops the walk.
        std::function<bool(std::span<const PlacedShape>, int)> found;
        /// Without it the same placements are found, but more slowly.
        bool rulesOutEarly = true;
    };

    PlacementWalk(const CatalystProblem &problem, int count, Guide guide, const Progress &progress);

    void run();

private:
    /// The working memory for adding one piece.
    struct Level
    {
        /// Cells that have been alive. Every place that touches one has had its turn.
        Board envelope;
        /// The board a generation ago. Only a change can bring a new contact.
        Board before;
        /// The places that have had their turn or are ruled out.
        ShapePlaces tried;
        ShapePlaces contacts;
    };

    void addPiece(CatalystRun &run, std::size_t depth);
    [[nodiscard]] int lastChanceFor(const CatalystRunEnd &end, std::size_t depth) const;
    void inherit(PlacedShape piece, std::size_t depth);
    [[nodiscard]] RowSpan findContacts(const Board &board, const CellRect &box, Level &level) const;
    void tryContacts(const CatalystRun &run, RowSpan rows, const CellRect &edges,
                     std::size_t depth);
    void takeTurn(const CatalystRun &run, PlacedShape piece, std::size_t depth);
    void tryPiece(const CatalystRun &run, PlacedShape piece, std::size_t depth);
    [[nodiscard]] bool isStopped() const { return m_isRefused || m_progress.isCancelled(); }

    const CatalystProblem &m_problem;
    Guide m_guide;
    const Progress &m_progress;
    std::vector<Level> m_levels;
    /// What the last piece has to prevent.
    std::vector<CatalystRunEnd> m_failures;
    std::size_t m_firstPieces = 0;
    int m_secondPieces = 0;
    int *m_secondPiecesDone = nullptr;
    bool m_isRefused = false;
};

} // namespace lifewright
