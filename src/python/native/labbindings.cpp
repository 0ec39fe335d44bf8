#include "analysis/preparation.h"
#include "assembly/workshop.h"
#include "builtinstock.h"
#include "calls.h"
#include "catalogue/builtinpatterns.h"
#include "catalogue/namedidentity.h"
#include "circuitwords.h"
#include "labreports.h"
#include "parts/copies.h"
#include "searchfile.h"
#include "soup/soupsearch.h"
#include "topology/seams.h"
#include "verdictwords.h"

// The lab and the design tools. Each result is the JSON of the command line, and its description.
namespace lifewright {
namespace {

using Described = std::pair<std::string, std::string>;

/// Someone who names a number of generations means to wait for them. 0 names none.
LabLimits limitsFor(std::int64_t generations)
{
    return generations == 0 ? LabLimits()
                            : LabLimits{generations, std::numeric_limits<std::int64_t>::max() / 16};
}

Result<Described> identityReport(Progress &progress, const Universe &universe,
                                 std::int64_t generations)
{
    const Result<Identity> identity = namedIdentity(universe, limitsFor(generations), progress);
    if (!identity)
        return identity.error();
    return Described{identityJson(*identity, universe.rule, objectName).text(),
                     describeIdentity(*identity, universe.rule, objectName)};
}

Result<std::string> censusReport(Progress &progress, Universe universe, std::int64_t generations)
{
    if (universe.rule.stateCount() == 2)
        universe.cells = nearOrigin(universe.cells.occupied());
    const Result<Census> census = takeCensus(universe, limitsFor(generations), progress);
    if (!census)
        return census.error();
    return censusJson(*census, universe.generation, universe.rule, objectName).text();
}

Result<SoupSource> soupSourceOf(const Universe &space, std::uint64_t seed, const std::string &name)
{
    if (!space.topology.isUnbounded())
        return Error{ErrorKind::BadInput,
                     message("soups run on the infinite plane; leave out the grid")};
    const Result<LifeRule> rule = space.rule.twoState();
    const Result<SoupSymmetry> symmetry = rule ? soupSymmetryNamed(name) : rule.error();
    if (!symmetry)
        return symmetry.error();
    return SoupSource{*rule, seed, *symmetry};
}

Result<Universe> oneSoup(Progress &, const Universe &space, std::uint64_t seed,
                         const std::string &symmetry, std::int64_t index)
{
    const Result<SoupSource> source = soupSourceOf(space, seed, symmetry);
    return source ? Result(soupUniverse(*source, index)) : source.error();
}

Result<std::string> soupReport(Progress &progress, const Universe &space, std::uint64_t seed,
                               const std::string &symmetry, std::int64_t first, std::int64_t count)
{
    const Result<SoupSource> source = soupSourceOf(space, seed, symmetry);
    if (!source)
        return source.error();
    SoupSearch search(*source, {first, count});
    if (const Status done = search.run(configuredOptions().threads, progress); !done)
        return done.error();
    return searchResultText(search.result(), objectName);
}

Result<std::string> mergedSoupReport(Progress &, const std::string &first,
                                     const std::string &second)
{
    Result<SearchResult> total = parseSearchResult(first);
    const Result<SearchResult> more = total ? parseSearchResult(second) : total.error();
    if (const Status merged = more ? total->merge(*more) : more.error(); !merged)
        return merged.error();
    return searchResultText(*total, objectName);
}

Result<Findings> copiesFound(Progress &progress, const Universe &universe, const CellStates &sample)
{
    const Result<std::vector<Copy>> copies = findCopies(universe, sample.occupied(), progress);
    if (!copies)
        return copies.error();
    std::vector<Json> rows;
    std::vector<CellStates> cells;
    for (const Copy &copy : *copies) {
        const auto &[orientation, offset] = copy.transform;
        rows.push_back(
            Json::array({copy.phase, static_cast<int>(orientation), offset.x, offset.y}));
        cells.emplace_back(copy.cells.toPattern());
    }
    return Findings{Json::array(rows).text(), cells};
}

Result<CellStates> copiesReplaced(Progress &progress, const Universe &universe,
                                  const CellStates &sample, const CellStates &replacement)
{
    const Result<Replaced> replaced =
        replaceCopies(universe, sample.occupied(), replacement.occupied(), progress);
    return replaced ? Result<CellStates>(replaced->cells) : replaced.error();
}

Result<std::string> outcomeReport(Progress &progress, const Universe &universe,
                                  const CellStates &piece, std::int64_t generations)
{
    Trial trial{.universe = universe, .piece = piece.occupied()};
    if (generations >= 0)
        trial.generations = generations;
    const Result<Outcome> outcome = predictOutcome(trial, progress);
    if (!outcome)
        return outcome.error();
    return outcomeJson(*outcome, universe.rule, objectName).text();
}

Result<Findings> collisionsFound(Progress &progress, const Universe &target, const CellStates &ship)
{
    Result<CollisionTable> table =
        collide(inOnePiece(target), ship.isEmpty() ? standardGlider() : ship.occupied(),
                target.rule, configuredOptions().threads, progress, target.topology);
    if (!table)
        return table.error();
    alphabetise(*table, objectName);
    std::vector<Json> rows;
    std::vector<CellStates> starts;
    for (const Collision &collision : table->collisions) {
        const Motion &motion = collision.approach.ship.motion;
        rows.push_back(
            Json::object({{"lifespan", collision.lifespan},
                          {"objects", objectsJson(collision.objects, table->rule, objectName)},
                          {"dx", motion.dx},
                          {"dy", motion.dy},
                          {"lane", collision.lane},
                          {"target_survives", collision.targetSurvives},
                          {"emits_ship", collision.emitsShip},
                          {"summary", describeCollision(collision, table->rule, objectName)}}));
        starts.emplace_back(wrapped(table->startOf(collision), table->topology));
    }
    return Findings{Json::array(rows).text(), starts};
}

Result<Described> traceReport(Progress &progress, const Universe &universe)
{
    const Result<Trace> trace = traceSignals(universe, {}, progress);
    if (!trace)
        return trace.error();
    const std::optional<std::int64_t> repeat = repeatTimeOf(*trace, 10 * fullTraceWork, progress);
    return Described{traceJson(*trace, repeat, universe.generation).text(),
                     describeTrace(*trace, universe.generation)};
}

Json signalKindsJson(const std::vector<SignalKind> &kinds)
{
    std::vector<Json> words;
    words.reserve(kinds.size());
    for (const SignalKind kind : kinds)
        words.emplace_back(signalKeyword(kind));
    return Json::array(words);
}

/// The cells are the body and then the sample signal; there are none if it is no part.
Result<Findings> partFound(Progress &progress, const Universe &universe)
{
    const std::optional<Part> part = analysePart(universe, {}, progress);
    if (!part)
        return Findings();
    const PartFacts facts = partFactsOf(*part);
    const Json json = Json::object({{"role", roleKeyword(facts.role)},
                                    {"inputs", signalKindsJson(facts.inputs)},
                                    {"outputs", signalKindsJson(facts.outputs)},
                                    {"turn", facts.turn},
                                    {"delay", facts.delay},
                                    {"repeat_time", facts.repeatTime},
                                    {"period", facts.period},
                                    {"summary", describePart(facts)}});
    return Findings{json.text(),
                    {part->body.toPattern(), part->passages.front().sample.toPattern()}};
}

Result<Findings> routeFound(Progress &progress, const Universe &from, const Universe &to,
                            std::int64_t time)
{
    const Result<SparseCells> source = circuitCells(from);
    const Result<SparseCells> target = source ? circuitCells(to) : source.error();
    const Result<Sighting> destination = target ? soleHerschel(*target) : target.error();
    if (!destination)
        return destination.error();
    const Result<Route> route = Workshop(builtinStock())
                                    .route(*source, destination->signal,
                                           time < 0 ? std::nullopt : std::optional(time), progress);
    if (!route)
        return route.error();
    const Json parts = Json::array({route->parts.begin(), route->parts.end()});
    return Findings{Json::object({{"time", route->time}, {"parts", parts}}).text(),
                    {route->cells.toPattern()}};
}

Result<Universe> builtToOrder(Progress &progress, bool isGun, std::int64_t period)
{
    Workshop workshop(builtinStock());
    return isGun ? workshop.gun(period, progress) : workshop.oscillator(period, progress);
}

} // namespace

void bindLab(py::module_ &module)
{
    module.def("identify", longCall(identityReport))
        .def("census", longCall(censusReport))
        .def("soup", sizedCall(oneSoup))
        .def("search_soups", longCall(soupReport))
        .def("merge_searches", sizedCall(mergedSoupReport))
        .def("find_copies", longCall(copiesFound))
        .def("replace_copies", longCall(copiesReplaced))
        .def("outcome", longCall(outcomeReport))
        .def("collide", longCall(collisionsFound))
        .def("trace", longCall(traceReport))
        .def("part", longCall(partFound))
        .def("route", longCall(routeFound))
        .def("build", longCall(builtToOrder));
}

} // namespace lifewright
