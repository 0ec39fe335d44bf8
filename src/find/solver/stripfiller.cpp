#include "stripfiller.h"

#include "rules/neighbourblock.h"
#include "tree/patternops.h"

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

namespace lifewright {
namespace {

struct StripCell
{
    bool isAlive = false;
    bool isOpen = false;
    bool isChecked = false;
    bool isWanted = false;
};

/// One way to fill a strip so far.
struct StripPath
{
    /// The last two rows and two cells, with the oldest in the lowest bit.
    std::uint64_t recent = 0;
    /// The cost above the link, so that one comparison chooses between paths.
    std::uint64_t rank = 0;

    /// Its live cells.
    [[nodiscard]] std::size_t cost() const { return rank >> 32; }
    /// Twice the number of the path that it continues, plus its newest cell.
    [[nodiscard]] std::uint32_t link() const { return static_cast<std::uint32_t>(rank); }
};

/// The 3x3 blocks, in reading order, that give their middle cell a state that it may have.
using AllowedBlocks = std::array<bool, blockCount>;

/// Writes to `longer` the cheapest of the `paths` for each state that a further cell `bit` gives,
/// and returns the end. Both stay sorted, so paths that come to the same state are neighbours.
StripPath *extendPaths(std::span<const StripPath> paths, std::uint64_t bit, std::size_t width,
                       const AllowedBlocks &allowed, StripPath *longer)
{
    constexpr std::uint64_t none = ~std::uint64_t{0};
    const auto noneIf = [](bool condition) { return -static_cast<std::uint64_t>(condition); };
    StripPath last{none, none};
    // No processor could guess these choices, so they are made by arithmetic.
    for (std::size_t from = 0; from < paths.size(); ++from) {
        const std::uint64_t all = paths[from].recent | bit << (2 * width + 2);
        const std::uint64_t block = (all & 7) | (all >> width & 7) << 3 | all >> 2 * width << 6;
        const std::uint64_t rank = (paths[from].cost() + bit) << 32 | (2 * from + bit);
        const std::uint64_t ifNew = noneIf(all >> 1 != last.recent);
        longer += ifNew & static_cast<std::uint64_t>(last.rank != none);
        last = {all >> 1, std::min(last.rank | ifNew, rank | noneIf(!allowed[block]))};
        *longer = last;
    }
    return last.rank == none ? longer : longer + 1;
}

/// Leaves the `beam` cheapest in their order, and the one that is `known` to lead to the end.
void keepCheapest(std::vector<StripPath> &paths, std::size_t beam, std::uint64_t known)
{
    const std::size_t least = std::ranges::min(paths, {}, &StripPath::rank).cost();
    std::array<std::size_t, 64> counts{};
    const auto levelOf = [&](const StripPath &path) {
        return std::min(path.cost() - least, counts.size() - 1);
    };
    for (const StripPath &path : paths)
        ++counts[levelOf(path)];
    std::size_t last = 0;
    for (; counts[last] < beam; ++last)
        beam -= counts[last];
    std::size_t kept = 0;
    for (const StripPath path : paths) {
        const bool fills = levelOf(path) == last && beam > 0;
        beam -= fills ? 1 : 0;
        paths[kept] = path;
        kept += levelOf(path) < last || fills || path.recent == known ? 1 : 0;
    }
    paths.resize(kept);
}

/// Changes the open ones of `cells`, which are in reading order with two fixed cells all round.
void refillStrip(std::vector<StripCell> &cells, std::size_t width, const AllowedBlocks &lives,
                 std::size_t beam, const Progress &progress)
{
    const std::size_t newest = 2 * width + 2;
    AllowedBlocks dies{};
    std::ranges::transform(lives, dies.begin(), std::logical_not());
    AllowedBlocks any{};
    any.fill(true);
    std::vector<StripPath> paths(1);
    std::vector<StripPath> longer;
    std::vector<std::vector<std::uint32_t>> links(cells.size());
    std::uint64_t known = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        // This cell completes the block of the one to its north-west.
        const StripCell centre = i >= newest && i % width >= 2 ? cells[i - width - 1] : StripCell();
        const AllowedBlocks &outcome = centre.isWanted ? lives : dies;
        longer.resize(std::max(longer.size(), 2 * paths.size()));
        StripPath *end = longer.data();
        for (const bool isAlive : {false, true}) {
            if (cells[i].isOpen || cells[i].isAlive == isAlive)
                end = extendPaths(paths, isAlive ? 1 : 0, width, centre.isChecked ? outcome : any,
                                  end);
        }
        paths.assign(longer.data(), end);
        known = (known | std::uint64_t{cells[i].isAlive} << newest) >> 1;
        if (progress.isCancelled())
            beam = 1;
        if (paths.size() > beam + beam / 2)
            keepCheapest(paths, beam, known);
        links[i].resize(paths.size());
        std::ranges::transform(paths, links[i].begin(), &StripPath::link);
    }
    // The fixed cells at the end have joined all paths into one.
    std::uint32_t path = 0;
    for (std::size_t i = cells.size(); i-- > 0; path /= 2) {
        path = links[i][path];
        cells[i].isAlive = path % 2 != 0;
    }
}

} // namespace

Pattern StripFiller::sparserFilling(const Pattern &parent, const Pattern &open, std::size_t beam,
                                    std::size_t memory, const Progress &progress) const
{
    const CellRect box = open.bounds().grown(2);
    const bool liesFlat = box.width() > box.height();
    const Coord width = std::min(box.width(), box.height());
    const auto indexOf = [&](CellPos cell) {
        const CellPos at = cell - box.topLeft();
        return static_cast<std::size_t>(liesFlat ? at.x * width + at.y : at.y * width + at.x);
    };
    std::vector<StripCell> cells(static_cast<std::size_t>(box.width() * box.height()));
    const auto mark = [&](const Pattern &pattern, bool StripCell::*flag) {
        for (const CellPos cell : clipped(pattern, box).cells())
            cells[indexOf(cell)].*flag = true;
    };
    mark(parent, &StripCell::isAlive);
    mark(open, &StripCell::isOpen);
    mark(checked, &StripCell::isChecked);
    mark(child, &StripCell::isWanted);

    // The rule's table has its bits in the opposite order, which is a half turn.
    AllowedBlocks lives{};
    for (unsigned block = 0; block < blockCount; ++block) {
        lives[block] = rule.table()[orientedBlock(block, liesFlat ? Orientation::AntiTranspose
                                                                  : Orientation::HalfTurn)];
    }
    // Each cell keeps a link for up to one and a half beams of paths.
    const std::size_t affordable = memory / (2 * sizeof(std::uint32_t) * cells.size()) + 1;
    refillStrip(cells, static_cast<std::size_t>(width), lives, std::min(beam, affordable),
                progress);

    std::vector<CellPos> filling = open.cells();
    std::erase_if(filling, [&](CellPos cell) { return !cells[indexOf(cell)].isAlive; });
    return Pattern::fromCells(filling);
}

} // namespace lifewright
