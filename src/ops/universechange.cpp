#include "universechange.h"

namespace lifewright {
namespace {

/// The cell that is to become the origin.
CellPos originAfter(const UniverseChange &change, const CellStates &cells)
{
    const bool moves = change.centres && !cells.isEmpty() && cells.fitsCoordinates();
    return moves ? cells.bounds().centre() : CellPos();
}

} // namespace

BigInt UniverseChange::cellsLost(const CellStates &cells) const
{
    if (topology.isUnbounded())
        return 0;
    const CellRect kept = topology.area().translated(originAfter(*this, cells));
    return cells.population() - clipped(cells.occupied(), kept).population();
}

Universe UniverseChange::applied(Universe universe) const
{
    const CellPos origin = originAfter(*this, universe.cells);
    if (origin != CellPos()) {
        universe = mapLayers(universe, [&](const Pattern &layer) {
            return translated(clipped(layer, topology.area().translated(origin)), -origin);
        });
        universe.annotations.labels = translated(universe.annotations.labels, -origin);
        universe.ages = {};
    }
    return universe.withTopology(topology);
}

Edit UniverseChange::edit() const
{
    return {message("Change Universe"),
            [change = *this](const Universe &universe, Progress &) -> Result<Universe> {
                if (const Status allowed = universe.rule.allows(change.topology); !allowed)
                    return allowed.error();
                return change.applied(universe);
            }};
}

Edit clearStatesBeyond(const Rule &rule)
{
    return {message("Clear"),
            [first = rule.stateCount()](Universe universe, Progress &) -> Result<Universe> {
                for (int state = universe.cells.highestState(); state >= first; --state)
                    universe.cells = universe.cells - universe.cells.inState(state);
                return universe;
            }};
}

Edit changeRule(std::string name, const Rule &rule, bool keepsEnvelope,
                const std::optional<Topology> &topology)
{
    const auto change = [=](Universe universe, Progress &) -> Result<Universe> {
        if (!rule.allows(universe.cells.highestState()))
            return Error{
                ErrorKind::Unsupported,
                message("the rule was not changed, as some cells have states that %1 lacks",
                        rule.toString())};
        if (const Status allowed = rule.allows(topology.value_or(universe.topology)); !allowed)
            return allowed.error();
        if (universe.keepsEnvelope && !keepsEnvelope)
            universe.annotations.envelope = {};
        universe.rule = rule;
        universe.keepsEnvelope = keepsEnvelope;
        return topology ? universe.withTopology(*topology) : universe;
    };
    return {std::move(name), change, !topology};
}

} // namespace lifewright
