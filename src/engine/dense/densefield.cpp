#include "densefield.h"

#include "support/progress.h"
#include "support/residentmemory.h"
#include "topology/seams.h"

#include <algorithm>

namespace lifewright::dense {

namespace {

Error beyondCoordinates()
{
    return {ErrorKind::LimitReached,
            message("the pattern reaches too far from the origin for this engine")};
}

} // namespace

DenseField::DenseField(std::unique_ptr<DenseStepper> stepper, const Topology &topology,
                       std::size_t memoryBudget)
    : m_topology(topology), m_grid(topology.area()),
      m_memoryBudget(std::max(memoryBudget, std::size_t{32} << 20)), m_stepper(std::move(stepper)),
      m_side(Coord{1} << m_stepper->layout.level),
      // Two buffers, and the leaves of a snapshot.
      m_tileBytes(3 * sizeof(std::uint64_t) * m_stepper->layout.words),
      m_wrapsTiles(topology.surface == Surface::Torus && topology.shift == 0 && topology.isFinite()
                   && topology.width % (2 * m_side) == 0 && topology.height % (2 * m_side) == 0),
      m_empty(m_stepper->layout.words)
{}

DenseField::~DenseField()
{
    // HashLife often takes over, and its large blocks cannot reuse what these small ones leave.
    constexpr std::size_t worthReleasing = std::size_t{4} << 20;
    m_tiles.clear();
    if (m_filledTiles * m_tileBytes > worthReleasing)
        releaseFreedMemory();
}

bool DenseField::isOverBudget() const
{
    return m_filledTiles * m_tileBytes + m_tiles.size() * 2 * sizeof(WorkTile) > m_memoryBudget;
}

Error DenseField::outOfMemory() const
{
    return {ErrorKind::LimitReached,
            message("the pattern needs more memory than the budget of %1 MB",
                    static_cast<std::int64_t>(m_memoryBudget >> 20))};
}

template<typename Visit>
void DenseField::forEachPart(const CellRect &area, const Visit &visit) const
{
    const auto cutInTiles = [&](const CellRect &inGrid, const Transform &toGrid) {
        const bool isInPlace = toGrid == Transform{};
        for (Coord y = inGrid.top & -m_side; y <= inGrid.bottom; y += m_side) {
            for (Coord x = inGrid.left & -m_side; x <= inGrid.right; x += m_side) {
                const CellRect part = inGrid.intersected({x, y, x + m_side - 1, y + m_side - 1});
                visit(CellPos{x, y}, isInPlace ? part : toGrid.inverted().map(part),
                      Transform{toGrid.orientation, toGrid.offset - CellPos{x, y}});
            }
        }
    };
    if (m_grid.contains(area)) {
        cutInTiles(area, {});
        return;
    }
    for (const Patch &patch : patchesOf(area, m_topology))
        cutInTiles(patch.toGrid.map(patch.area), patch.toGrid);
}

CellPos DenseField::cornerBeside(CellPos corner, CellPos offset) const
{
    const CellPos beside = corner + offset;
    if (!m_wrapsTiles)
        return beside;
    const auto wrapped = [](Coord at, Coord size) {
        return (at + size + size / 2) % size - size / 2;
    };
    return {wrapped(beside.x, m_topology.width), wrapped(beside.y, m_topology.height)};
}

DenseField::WorkTile &DenseField::tileAt(CellPos corner)
{
    const auto [entry, isNew] = m_tiles.try_emplace(corner);
    WorkTile &tile = entry->second;
    if (!isNew)
        return tile;
    tile.corner = corner;
    const CellRect reach =
        CellRect::fromSize(corner, m_side, m_side).grown(m_stepper->layout.range);
    tile.isInland = m_stepper->layout.range <= m_side && (m_wrapsTiles || m_grid.contains(reach))
                    && editableArea.contains(reach);
    for (std::size_t i = 0; i < tile.block.size(); ++i) {
        const CellPos step{static_cast<Coord>(i % 3) - 1, static_cast<Coord>(i / 3) - 1};
        const auto found = m_tiles.find(cornerBeside(corner, {step.x * m_side, step.y * m_side}));
        if (found != m_tiles.end()) {
            tile.block[i] = &found->second;
            found->second.block[tile.block.size() - 1 - i] = &tile;
        }
    }
    return tile;
}

Status DenseField::fill(const CellStates &cells)
{
    if (!cells.fitsCoordinates() || !editableArea.contains(cells.bounds()))
        return beyondCoordinates();
    const std::size_t mostSquares = m_memoryBudget / m_tileBytes
                                    << (2 * (m_stepper->layout.level - tileLevel));
    if (static_cast<std::size_t>(cells.tileCount()) > mostSquares)
        return outOfMemory();
    const int level = cells.occupied().level();
    const Coord half = Coord{1} << (level - 1);
    fillSquare(rootsAt(cells, level), {-half, -half});
    if (isOverBudget())
        return outOfMemory();
    return {};
}

Status DenseField::wakeWholeGrid()
{
    const auto tiles = (m_grid.width() / m_side + 2) * (m_grid.height() / m_side + 2);
    if (static_cast<std::size_t>(tiles) > m_memoryBudget / m_tileBytes)
        return outOfMemory();
    m_changes = {m_grid};
    return {};
}

void DenseField::fillSquare(const StateNodes &nodes, CellPos corner)
{
    if (!nodes[0] || isOverBudget())
        return;
    if (!nodes[0]->isLeaf()) {
        const Coord half = Coord{1} << (nodes[0]->level() - 1);
        for (std::size_t i = 0; i < 4; ++i)
            fillSquare(quadrantOf(nodes, i), corner + quadrantOffset(i, half));
        return;
    }
    ProgressScope::throwIfCancelled();
    WorkTile &tile = tileAt({corner.x & -m_side, corner.y & -m_side});
    const Coord across = m_side / tileSize;
    if (tile.now.empty()) {
        tile.now = tile.next = m_empty;
        tile.leaves.resize(static_cast<std::size_t>(across * across));
        ++m_filledTiles;
    }
    const CellPos within = corner - tile.corner;
    m_stepper->store(tilesOf(nodes), within, tile.now.data());
    tile.leaves[static_cast<std::size_t>((within.y * across + within.x) / tileSize)] = nodes;
    // The first step treats the cells as if they had just appeared in empty space.
    m_changes.push_back(
        Pattern(Node::branch({{{}, {}, {}, nodes[0]}})).bounds().translated(corner));
}

Status DenseField::wakeTiles()
{
    for (WorkTile *tile : m_awake)
        tile->dirty = {};
    m_awake.clear();
    if (m_tiles.size() >= m_tilesAtNextDrop || isOverBudget())
        dropEmptyTiles();
    const auto wakePart = [this](CellPos corner, const CellRect &part, const Transform &toTile) {
        wake(tileAt(corner), toTile.map(part));
    };
    for (const CellRect &change : m_changes) {
        if (!editableArea.contains(change))
            return beyondCoordinates();
        forEachPart(change.grown(m_stepper->layout.range), wakePart);
    }
    for (const WorkTile *tile : m_changedInland) {
        const auto wakeInBlock = [&](std::size_t index, const CellRect &part, CellPos corner) {
            wake(tile->block[index] ? *tile->block[index]
                                    : tileAt(cornerBeside(tile->corner, corner)),
                 {part.left - corner.x, part.top - corner.y, part.right - corner.x,
                  part.bottom - corner.y});
        };
        forEachPartWithinRange(tile->lastChanged, m_stepper->layout, wakeInBlock);
    }
    return {};
}

void DenseField::wake(WorkTile &tile, const CellRect &part)
{
    if (tile.dirty.isEmpty())
        m_awake.push_back(&tile);
    tile.dirty = tile.dirty.united(part);
}

void DenseField::dropEmptyTiles()
{
    for (const WorkTile *tile : m_changedInland)
        m_changes.push_back(tile->lastChanged.translated(tile->corner));
    m_changedInland.clear();
    std::erase_if(m_tiles, [this](const auto &entry) {
        const WorkTile &tile = entry.second;
        const bool hasEmptied = !tile.now.empty() && tile.now == m_empty;
        m_filledTiles -= hasEmptied ? 1 : 0;
        if (!hasEmptied && !tile.now.empty())
            return false;
        for (std::size_t i = 0; i < tile.block.size(); ++i) {
            if (tile.block[i])
                tile.block[i]->block[tile.block.size() - 1 - i] = nullptr;
        }
        return true;
    });
    m_tilesAtNextDrop = 2 * m_tiles.size() + 8 * m_changes.size() + 64;
}

const std::uint64_t *DenseField::cellsOf(const WorkTile *tile) const
{
    return tile && !tile->now.empty() ? tile->now.data() : m_empty.data();
}

CellRect DenseField::stepInto(const WorkTile &tile, std::uint64_t *next)
{
    if (tile.isInland) {
        TileBlock block;
        for (std::size_t i = 0; i < block.size(); ++i)
            block[i] = cellsOf(tile.block[i]);
        return m_stepper->stepAmong(tile.dirty, block, next);
    }
    m_sources.clear();
    const auto addSource = [&](CellPos corner, const CellRect &part, const Transform &toTile) {
        const auto found = m_tiles.find(corner);
        if (found != m_tiles.end() && !found->second.now.empty()) {
            m_sources.push_back({found->second.now.data(),
                                 part.translated(-tile.corner),
                                 {toTile.orientation, toTile.map(tile.corner)}});
        }
    };
    forEachPart(tile.dirty.translated(tile.corner).grown(m_stepper->layout.range), addSource);
    return m_stepper->step(tile.dirty, m_sources, cellsOf(&tile), next);
}

void DenseField::stepTile(WorkTile &tile)
{
    if (!tile.now.empty()) {
        tile.changed = stepInto(tile, tile.next.data());
        return;
    }
    // Most steps of an empty tile leave it empty, and so leave the spare buffer clear.
    std::vector<std::uint64_t> next = m_spare.empty() ? m_empty : std::exchange(m_spare, {});
    tile.changed = stepInto(tile, next.data());
    if (tile.changed.isEmpty()) {
        m_spare = std::move(next);
        return;
    }
    tile.now = m_empty;
    tile.next = std::move(next);
    ++m_filledTiles;
}

Status DenseField::step(const std::function<bool(std::size_t)> &spend)
{
    if (Status woken = wakeTiles(); !woken)
        return woken;
    for (WorkTile *tile : m_awake) {
        stepTile(*tile);
        if (isOverBudget())
            return outOfMemory();
        if (!spend(static_cast<std::size_t>(tile->dirty.grown(m_stepper->layout.range).area())))
            return Error::cancelled();
    }
    m_changes.reserve(m_awake.size());
    m_changedInland.reserve(m_awake.size());
    m_changes.clear();
    m_changedInland.clear();
    for (WorkTile *tile : m_awake) {
        if (tile->changed.isEmpty())
            continue;
        tile->now.swap(tile->next);
        tile->leaves.clear();
        tile->lastChanged = tile->changed;
        if (tile->isInland)
            m_changedInland.push_back(tile);
        else
            m_changes.push_back(tile->changed.translated(tile->corner));
    }
    return {};
}

void DenseField::packLeaves(WorkTile &tile) const
{
    std::vector<StateNodes> leaves;
    StateTiles states;
    for (Coord y = 0; y < m_side; y += tileSize) {
        for (Coord x = 0; x < m_side; x += tileSize) {
            m_stepper->fetch(tile.now.data(), {x, y}, states);
            std::transform(states.data(), states.data() + m_stepper->layout.layers,
                           leaves.emplace_back().begin(), Node::leaf);
        }
    }
    tile.leaves = std::move(leaves);
}

CellStates DenseField::cells()
{
    std::vector<std::vector<PlacedLeaf>> placed(m_stepper->layout.layers);
    const Coord across = m_side / tileSize;
    for (auto &[corner, tile] : m_tiles) {
        if (!tile.now.empty() && tile.leaves.empty())
            packLeaves(tile);
        for (Coord i = 0; i < std::ssize(tile.leaves); ++i) {
            for (std::size_t layer = 0; layer < placed.size(); ++layer) {
                if (const NodePtr &leaf = tile.leaves[static_cast<std::size_t>(i)][layer])
                    placed[layer].push_back(
                        {tileOf(corner) + CellPos{i % across, i / across}, leaf});
            }
        }
    }
    std::vector<Pattern> bits;
    for (std::size_t layer = 1; layer < placed.size(); ++layer)
        bits.push_back(patternFromLeaves(std::move(placed[layer])));
    return {patternFromLeaves(std::move(placed[0])), std::move(bits)};
}

} // namespace lifewright::dense
