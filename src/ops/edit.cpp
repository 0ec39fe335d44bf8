#include "edit.h"

#include "topology/seams.h"

namespace lifewright {
namespace {

/// Up to here an edit takes well under a frame.
constexpr std::int64_t instantEditTiles = 256;

} // namespace

Edit Edit::paste(std::string name, CellStates stamp, PasteMode mode, Pattern footprint)
{
    if (mode == PasteMode::Or || mode == PasteMode::Xor)
        footprint = {};
    const bool isSmall = std::max(stamp.tileCount(), footprint.tileCount()) <= instantEditTiles;
    auto change = [stamp = std::move(stamp), footprint = std::move(footprint),
                   mode](Universe universe, Progress &) -> Result<Universe> {
        if (const Status allowed = universe.rule.allows(stamp.highestState()); !allowed)
            return allowed.error();
        universe.cells = pasted(universe.cells, wrapped(stamp, universe.topology),
                                wrapped(footprint, universe.topology), mode);
        return universe;
    };
    return {std::move(name), std::move(change), isSmall};
}

Edit Edit::erase(std::string name, Pattern mask)
{
    return paste(std::move(name), {}, PasteMode::Copy, std::move(mask));
}

Edit Edit::instant(std::string name, std::function<void(Universe &)> modify)
{
    auto change = [modify = std::move(modify)](Universe universe, Progress &) -> Result<Universe> {
        modify(universe);
        return universe;
    };
    return {std::move(name), std::move(change), true};
}

Edit Edit::sequence(std::string name, std::vector<Edit> edits)
{
    const bool isInstant = edits.size() <= 4 && std::ranges::all_of(edits, &Edit::isInstant);
    auto change = [edits = std::move(edits)](const Universe &before, Progress &progress) {
        Result<Universe> result = before;
        for (auto edit = edits.begin(); result && edit != edits.end(); ++edit)
            result = progress.isCancelled() ? Error::cancelled() : edit->change(*result, progress);
        return result;
    };
    return {std::move(name), std::move(change), isInstant};
}

Universe sharingCells(Universe after, const Universe &before)
{
    const Pattern changed = differences(before.cells, after.cells);
    after.cells = (before.cells - changed) | (after.cells & changed);
    return after;
}

Edit Edit::prepared(std::string name, const Universe &basis, const CellStates &cells)
{
    return {
        std::move(name), [basis, cells](Universe universe, Progress &) -> Result<Universe> {
            if (universe.cells != basis.cells || universe.rule != basis.rule
                || universe.topology != basis.topology)
                return Error{ErrorKind::BadInput, message("the pattern changed in the meantime")};
            universe.cells = cells;
            return universe;
        }};
}

} // namespace lifewright
