#include "calls.h"
#include "historystates.h"
#include "origin/rewound.h"
#include "rulespec.h"
#include "selectionedits.h"
#include "topology/seams.h"
#include "tree/patternops.h"
#include "universechange.h"

namespace lifewright {
namespace {

int stateCountInFiles(const Universe &universe)
{
    if (isWrittenAsSuper(universe))
        return superStateCount;
    return isWrittenWithHistory(universe) ? historyStateCount : universe.rule.stateCount();
}

Error beyondTheGrid(const Topology &topology)
{
    return {ErrorKind::BadInput, message("the cells do not fit the grid %1", topology.toString())};
}

/// The cells move to the middle of a grid that would not hold them where they are.
Result<Universe> universeWithRule(Progress &progress, Universe universe, const std::string &rule)
{
    const Result<RuleSpec> spec = RuleSpec::parse(rule);
    if (!spec)
        return Error{spec.error().kind, spec.error().text};
    UniverseChange change{spec->topology};
    change.centres = !change.cellsLost(universe.cells).isZero();
    if (change.centres && !change.cellsLost(universe.cells).isZero())
        return beyondTheGrid(spec->topology);
    if (!spec->hasHistory())
        universe.annotations = {.labels = universe.annotations.labels};
    return changeRule({}, spec->rule, spec->hasHistory())
        .change(change.applied(universe), progress);
}

/// They wrap over seams, and it is an error if any is lost.
Result<Universe> universeWithCells(Progress &, Universe universe, const CellStates &cells)
{
    if (const Status allowed = universe.rule.allows(cells.highestState()); !allowed)
        return allowed.error();
    universe.cells = universe.topology.isUnbounded() ? cells : wrapped(cells, universe.topology);
    if (universe.cells.population() != cells.population())
        return beyondTheGrid(universe.topology);
    return universe;
}

/// The cells as files number them, so with LifeHistory's or LifeSuper's states where it has
/// annotations.
Result<CellStates> statesInFiles(Progress &, const Universe &universe)
{
    if (!isWrittenWithHistory(universe))
        return universe.cells;
    const Pattern &live = universe.cells.occupied();
    const Annotations &notes = universe.annotations;
    // Each outranks those before it, as in `stateInTiles`.
    CellStates states =
        CellStates::uniform(notes.envelope, 2) | CellStates::uniform(notes.marked | notes.start, 4)
        | CellStates::uniform(notes.walls, 6) | CellStates(live)
        | CellStates::uniform(live & notes.start, 5) | CellStates::uniform(live & notes.marked, 3);
    int state = historyStateCount;
    for (const auto marks : std::span(Annotations::markLayers).subspan(1)) {
        states = states | CellStates::uniform(notes.*marks - notes.walls, state + 1)
                 | CellStates::uniform(notes.*marks & live, state);
        state += 2;
    }
    return states;
}

/// The way back from `statesInFiles`. A cell whose state stays keeps all of its annotations.
Result<Universe> universeWithStates(Progress &progress, Universe universe, const CellStates &states)
{
    if (!isWrittenWithHistory(universe))
        return universeWithCells(progress, universe, states);
    if (states.highestState() > lastMarkState)
        return Error{ErrorKind::Unsupported,
                     message("LifeSuper's states above %1 are not supported", lastMarkState)};
    const Pattern changed = differences(*statesInFiles(progress, universe), states);
    std::vector<Pattern> layers = layersOf(universe);
    for (Pattern &layer : layers)
        layer = layer - changed;
    for (int state = 1; state <= states.highestState(); ++state) {
        const Pattern cells = wrapped(states.inState(state) & changed, universe.topology);
        for (std::size_t layer = 0; layer < layerCount; ++layer) {
            if (isStateInLayer(state, layer))
                layers[layer] = layers[layer] | cells;
        }
    }
    universe.cells = layers[LiveLayer];
    for (std::size_t note = 0; note < Annotations::layers.size(); ++note)
        universe.annotations.*Annotations::layers[note] = layers[note + 1];
    return universe;
}

/// Keeps its caches from one call to the next.
struct KeptEngine
{
    explicit KeptEngine(int threads)
    {
        EngineOptions options = configuredOptions();
        if (threads > 0)
            options.threads = threads;
        engine = makeEngine(options);
    }

    /// Most advances end within moments, so a thread is started only for those that do not.
    Universe advance(const Universe &universe, const BigInt &generations)
    {
        using Clock = std::chrono::steady_clock;
        const BigInt target = universe.generation + generations;
        std::optional<Universe> result;
        bool isLoaded = false;
        const auto carryOn = [&](const Engine::KeepGoing &keepGoing) -> Status {
            Status status = std::exchange(isLoaded, true) ? Status() : engine->load(universe);
            if (status)
                status = engine->advance(target - engine->generation(), keepGoing);
            if (status)
                result = engine->snapshot();
            return status;
        };
        if (isSmallArgument(universe)) {
            callInterruptibly(true, [&](Progress &) {
                const auto deadline = Clock::now() + std::chrono::milliseconds(20);
                const Status status = carryOn([deadline] { return Clock::now() < deadline; });
                return status || status.error().isCancellation() ? Status() : status;
            });
        }
        if (!result) {
            callInterruptibly(false, [&](Progress &progress) {
                return carryOn([&progress] { return !progress.isCancelled(); });
            });
        }
        return *result;
    }

    std::unique_ptr<Engine> engine;
};

Selection selectionOfMask(const CellStates &mask)
{
    return Selection::of(mask.occupied());
}

Result<Universe> selectedPartOf(Progress &, const Universe &universe, const CellStates &mask)
{
    return selectedPart(universe, selectionOfMask(mask));
}

Result<Universe> clearedSide(Progress &progress, const Universe &universe, const CellStates &mask,
                             bool isOutside)
{
    return (isOutside ? clearOutside : clearInside)({}, selectionOfMask(mask))
        .change(universe, progress);
}

Result<Universe> advancedSide(Progress &progress, const Universe &universe, const CellStates &mask,
                              bool isOutside)
{
    return advanceOneSide({}, selectionOfMask(mask), isOutside ? Side::Outside : Side::Inside,
                          configuredOptions())
        .change(universe, progress);
}

Result<Universe> withPiecePlaced(Progress &progress, const Universe &universe,
                                 const Universe &added)
{
    const Piece piece{.cells = added.cells, .annotations = added.annotations};
    return placePiece({}, piece).change(universe, progress);
}

Universe blankUniverse(const Universe &like, bool keepsGrid)
{
    return {.rule = like.rule,
            .topology = keepsGrid ? like.topology : Topology(),
            .generation = like.generation,
            .keepsEnvelope = isWrittenWithHistory(like)};
}

/// Labels have 64-bit places, and stop at their edge.
Universe withLabelsMoved(Universe universe, int orientation, const BigInt &dx, const BigInt &dy)
{
    universe.annotations.labels =
        transformed(universe.annotations.labels,
                    {static_cast<Orientation>(orientation), {dx.clamped(), dy.clamped()}});
    return universe;
}

/// Turns the selected cells about their middle, and gives the selection as it then is.
Result<std::pair<Universe, CellStates>> turnedSelection(Progress &progress,
                                                        const Universe &universe,
                                                        const CellStates &mask, int orientation)
{
    const Selection selection = selectionOfMask(mask);
    const Transform turn = Transform::inPlace(selection.box, static_cast<Orientation>(orientation));
    const Result<Universe> after = moveSelected({}, selection, turn).change(universe, progress);
    if (!after)
        return after.error();
    return std::pair(*after, CellStates(transformed(selection, turn).mask));
}

void bindUniverseFacts(py::class_<Universe> &type)
{
    type.def_readonly("cells", &Universe::cells)
        .def_readonly("generation", &Universe::generation)
        .def("rule", ruleWithHistory)
        .def("plain_rule", [](const Universe &universe) { return universe.rule.toString(); })
        .def("grid", [](const Universe &universe) { return universe.topology.toString(); })
        .def("grid_size",
             [](const Universe &universe) {
                 return std::pair(universe.topology.width, universe.topology.height);
             })
        .def("state_count", stateCountInFiles)
        .def("has_history", isWrittenWithHistory)
        .def("state_colour",
             [](const Universe &universe, int state) { return universe.rule.stateColour(state); })
        .def("has_b0", [](const Universe &universe) { return universe.rule.hasB0(); })
        .def("is_life_like",
             [](const Universe &universe) { return universe.rule.as<LifeRule>() != nullptr; })
        .def("is_invariant",
             [](const Universe &universe, int orientation) {
                 return universe.rule.isInvariantUnder(static_cast<Orientation>(orientation));
             })
        .def("description", [](const Universe &universe) {
            const Description &text = *universe.description;
            return py::make_tuple(text.name, text.author, text.comments);
        });
}

} // namespace

void bindUniverse(py::module_ &module)
{
    py::class_<Universe> type(module, "Universe");
    bindUniverseFacts(type);
    type.def(py::init())
        .def("with_description",
             [](Universe universe, std::string name, std::string author,
                std::vector<std::string> comments) {
                 universe.setDescription({std::move(name), std::move(author), std::move(comments)});
                 return universe;
             })
        .def("with_generation",
             [](Universe universe, const BigInt &generation) {
                 universe.generation = generation;
                 return universe;
             })
        .def("blank", blankUniverse)
        .def("with_labels_moved", withLabelsMoved)
        .def("with_piece", sizedCall(withPiecePlaced))
        .def("with_rule", sizedCall(universeWithRule))
        .def("with_cells",
             [](const Universe &universe, const CellStates &cells) {
                 return universe.topology.isUnbounded()
                            ? interruptible<Duration::Short>(universeWithCells)(universe, cells)
                            : sizedCall(universeWithCells)(universe, cells);
             })
        .def("states", sizedCall(statesInFiles))
        .def("with_states", sizedCall(universeWithStates))
        .def("rewound",
             longCall(+[](Progress &progress, const Universe &universe, std::int64_t generations) {
                 return rewound(universe, generations, progress);
             }))
        .def("selected", sizedCall(selectedPartOf))
        .def("cleared", sizedCall(clearedSide))
        .def("side_advanced", sizedCall(advancedSide))
        .def("turned", sizedCall(turnedSelection));

    py::class_<KeptEngine>(module, "Engine")
        .def(py::init<int>())
        .def("advance", &KeptEngine::advance);
}

} // namespace lifewright
