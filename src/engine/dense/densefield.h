#pragma once

#include "densestepper.h"
#include "topology/topology.h"
#include "tree/patternbuilder.h"

#include <functional>
#include <unordered_map>
#include <vector>

namespace lifewright::dense {

/// The tiles of one universe.
class DenseField
{
public:
    DenseField(std::unique_ptr<DenseStepper> stepper, const Topology &topology,
               std::size_t memoryBudget);
    DenseField(const DenseField &) = delete;
    DenseField &operator=(const DenseField &) = delete;
    ~DenseField();

    [[nodiscard]] Status fill(const CellStates &cells);
    /// For a rule under which empty space does not stay empty. The grid is finite.
    [[nodiscard]] Status wakeWholeGrid();
    /// Takes one generation, or none if it fails. `spend` is told of the work done, in cells, and
    /// may cancel it.
    [[nodiscard]] Status step(const std::function<bool(std::size_t)> &spend);
    [[nodiscard]] bool isStill() const { return m_changes.empty() && m_changedInland.empty(); }
    [[nodiscard]] CellStates cells();

private:
    struct WorkTile
    {
        CellPos corner;
        /// In reading order, with itself in the middle; null where there is no tile.
        std::array<WorkTile *, 9> block{};
        /// Whether all that is in range of it is on the surface, in that block.
        bool isInland = false;
        /// Both are empty until a cell is occupied. `next` holds the generation before, so it
        /// differs from `now` only where the coming step writes.
        std::vector<std::uint64_t> now;
        std::vector<std::uint64_t> next;
        /// What the coming step must work out, from the corner.
        CellRect dirty;
        /// By the step in progress, which may yet be cancelled, and by the last one to change it.
        CellRect changed;
        CellRect lastChanged;
        /// Its 64x64 squares as the last snapshot had them; empty if it has changed since.
        std::vector<StateNodes> leaves;
    };

    /// Calls `visit(corner, part, toTile)` for each part of `area` that lies in one tile.
    template<typename Visit>
    void forEachPart(const CellRect &area, const Visit &visit) const;

    /// The corner of a tile's neighbour.
    [[nodiscard]] CellPos cornerBeside(CellPos corner, CellPos offset) const;
    [[nodiscard]] WorkTile &tileAt(CellPos corner);
    void fillSquare(const StateNodes &nodes, CellPos corner);
    [[nodiscard]] Status wakeTiles();
    void wake(WorkTile &tile, const CellRect &part);
    [[nodiscard]] CellRect stepInto(const WorkTile &tile, std::uint64_t *next);
    [[nodiscard]] const std::uint64_t *cellsOf(const WorkTile *tile) const;
    void stepTile(WorkTile &tile);
    void dropEmptyTiles();
    void packLeaves(WorkTile &tile) const;
    [[nodiscard]] bool isOverBudget() const;
    [[nodiscard]] Error outOfMemory() const;

    Topology m_topology;
    CellRect m_grid;
    std::size_t m_memoryBudget;
    std::unique_ptr<DenseStepper> m_stepper;
    Coord m_side;
    std::size_t m_tileBytes;
    /// On a torus of whole tiles, those at opposite edges are neighbours like any others.
    bool m_wrapsTiles;

    std::unordered_map<CellPos, WorkTile, CellPosHash> m_tiles;
    std::size_t m_filledTiles = 0;
    std::size_t m_tilesAtNextDrop = 64;
    /// Between them these hold every cell that the last step changed: boxes, and inland tiles.
    std::vector<CellRect> m_changes;
    std::vector<WorkTile *> m_changedInland;
    std::vector<WorkTile *> m_awake;
    std::vector<Source> m_sources;
    /// Stand in for the buffers of a tile that has none.
    std::vector<std::uint64_t> m_empty;
    std::vector<std::uint64_t> m_spare;
};

} // namespace lifewright::dense
