#include "analysis/preparation.h"
#include "catalogue/builtinpatterns.h"
#include "catalogue/namedidentity.h"
#include "invocation.h"
#include "labreports.h"
#include "patternio.h"
#include "searchfile.h"
#include "soup/soupsearch.h"

namespace lifewright {
namespace {

/// Someone who names a number of generations means to wait for them.
LabLimits limitsOf(const Invocation &invocation)
{
    if (!invocation.has("max-generations"))
        return {};
    return {invocation.integer("max-generations", 0),
            std::numeric_limits<std::int64_t>::max() / 16};
}

void printObjectTable(std::span<const ObjectCount> objects, const Rule &rule,
                      Invocation &invocation)
{
    constexpr std::size_t widestAligned = 32;
    std::size_t codeWidth = 0;
    for (const ObjectCount &object : objects)
        codeWidth = std::max(codeWidth, std::min(object.apgcode.size(), widestAligned));
    for (const auto &[apgcode, count] : objects) {
        std::string line = std::to_string(count);
        line.insert(0, std::to_string(objects.front().count).size() - line.size(), ' ');
        line += "  " + apgcode;
        if (const std::string name = nameOf(apgcode, rule, objectName); !name.empty())
            line += std::string(codeWidth + 2 - std::min(apgcode.size(), codeWidth), ' ') + name;
        invocation.printLine(line);
    }
}

ExitCode identifyPattern(Invocation &invocation)
{
    const QString source = invocation.operands().first();
    const Result<Universe> universe = invocation.loadPattern(source);
    if (!universe)
        return invocation.fail(universe.error(), source);
    const Result<Identity> identity =
        namedIdentity(*universe, limitsOf(invocation), invocation.progress(message("Identifying")));
    if (!identity)
        return invocation.fail(identity.error(), source);
    if (invocation.wantsJson())
        invocation.printJson(identityJson(*identity, universe->rule, objectName));
    else
        invocation.print(identityText(*identity, universe->rule, objectName));
    return ExitCode::Done;
}

ExitCode censusPattern(Invocation &invocation)
{
    if (invocation.has("csv") && invocation.wantsJson())
        return invocation.wrongUsage(message("give --csv or --json, not both"));
    const QString source = invocation.operands().first();
    const Result<Universe> universe = invocation.loadPattern(source);
    if (!universe)
        return invocation.fail(universe.error(), source);
    // No places are printed, so a pattern that is too far out to list can be moved.
    Universe near = *universe;
    if (near.rule.stateCount() == 2)
        near.cells = nearOrigin(near.cells.occupied());
    const Result<Census> census =
        takeCensus(near, limitsOf(invocation), invocation.progress(message("Settling")));
    if (!census)
        return invocation.fail(census.error(), source);
    const BigInt generation = universe->generation + census->generations;
    if (!census->isSettled) {
        invocation.warn(message("not settled by generation %1; only the objects that were periodic "
                                "by then are counted",
                                generation));
    }
    if (invocation.wantsJson()) {
        invocation.printJson(censusJson(*census, universe->generation, universe->rule, objectName));
    } else if (invocation.has("csv")) {
        invocation.print(objectsCsv(tally(census->objects), universe->rule, objectName));
    } else {
        invocation.print(message("generation: %1\npopulation: %2\n", generation.toString(),
                                 std::to_string(census->cells.population())));
        printObjectTable(tally(census->objects), universe->rule, invocation);
    }
    return ExitCode::Done;
}

void printSearchSummary(const SearchResult &result, Invocation &invocation)
{
    invocation.print(
        message("soups: %1\nobjects: %2\nunsettled: %3\n", std::to_string(result.soupCount()),
                std::to_string(result.objectCount()), std::to_string(result.unsettled.size())));
    if (!result.longestLived.empty()) {
        const auto &[soup, lifespan] = result.longestLived.front();
        invocation.printLine(message("longest lived: soup %1, %2 generations", std::to_string(soup),
                                     std::to_string(lifespan)));
    }
}

ExitCode reportSearch(const SearchResult &result, Invocation &invocation)
{
    const std::string text = searchResultText(result, objectName);
    if (invocation.outputPath() == QLatin1String("-"))
        return invocation.saveBytes(text);
    // A file that cannot be written must not cost the results: they are then printed in full.
    const bool hasFile = invocation.has("output");
    const ExitCode saved = hasFile ? invocation.saveBytes(text) : ExitCode::Done;
    if (invocation.wantsJson() || saved != ExitCode::Done) {
        invocation.print(text);
        return saved;
    }
    printSearchSummary(result, invocation);
    if (!hasFile)
        printObjectTable(countsOf(result), result.source.rule, invocation);
    return saved;
}

ExitCode searchSoups(Invocation &invocation)
{
    if (invocation.has("soups") == invocation.has("extract"))
        return invocation.wrongUsage(message("give either --soups N or --extract K"));
    if (invocation.has("format") && !invocation.has("extract"))
        return invocation.wrongUsage(message("--format is for the soup that --extract writes"));
    const RuleSpec spec = invocation.rule().value_or(RuleSpec());
    if (!spec.topology.isUnbounded())
        return invocation.wrongUsage(
            message("soups run on the infinite plane; leave out the grid"));
    const Result<LifeRule> rule = spec.rule.twoState();
    if (!rule)
        return invocation.fail(rule.error());
    const SoupSource source{*rule, invocation.seed().value_or(0),
                            *soupSymmetryNamed(invocation.text("symmetry", "C1"))};
    if (invocation.has("extract")) {
        if (invocation.wantsJson() || !invocation.outputFormat())
            return invocation.wrongUsage(message("--extract writes a pattern, such as soup.rle"));
        return invocation.savePattern(soupUniverse(source, invocation.integer("extract", 0)));
    }

    SoupSearch search(source, {invocation.integer("first", 0), invocation.integer("soups", 0)});
    const Status done =
        search.run(invocation.engineOptions().threads, invocation.progress(message("Searching")));
    // Ctrl+C ends the search, but must not stop what it found from being written.
    const ProgressScope uninterrupted(nullptr);
    const SearchResult result = search.result();
    if (!done && result.soupCount() == 0)
        return invocation.fail(done.error());
    const ExitCode reported = reportSearch(result, invocation);
    if (invocation.progress().isCancelled())
        return invocation.fail(Error::cancelled());
    return done ? reported : invocation.fail(done.error());
}

ExitCode mergeSearches(Invocation &invocation)
{
    std::optional<SearchResult> total;
    for (const QString &path : invocation.operands()) {
        const Result<QByteArray> text = invocation.loadBytes(path);
        Result<SearchResult> part = text ? parseSearchResult(bytesOf(*text)) : text.error();
        if (!part || invocation.progress().isCancelled())
            return invocation.fail(part ? Error::cancelled() : part.error(), path);
        if (!total)
            total = std::move(*part);
        else if (const Status merged = total->merge(*part); !merged)
            return invocation.fail(merged.error(), path);
    }
    return reportSearch(total.value_or(SearchResult()), invocation);
}

Option searchSymmetryOption()
{
    std::vector<std::string> names{"C2", "C4", "D2", "D4", "D8"};
    for (const SoupSymmetry &symmetry : soupSymmetries())
        names.emplace_back(symmetry.name);
    std::ranges::sort(names);
    return Option::choice("symmetry", std::move(names),
                          message("The soups' symmetry, as Catagolue names it, such as "
                                  "C2, D4_+1 or D8 (default: C1, none)"));
}

} // namespace

std::vector<Subcommand> labCommands()
{
    const Option maxGenerations =
        Option::integer("max-generations", "N",
                        message("Give up after N generations, however long they take (default: "
                                "100000, or about ten seconds' work)"),
                        1, LabLimits::mostGenerations);
    const Option otherRule = Option::rule(message("Use this rule instead of the file's"));
    const Option resultFile = Option::output(message("Write the result as JSON, for merge"));
    return {
        {"identify",
         "FILE",
         message("Say what a pattern is"),
         "identify lib:pulsar",
         {maxGenerations, otherRule, Option::json()},
         identifyPattern},
        {"census",
         "FILE",
         message("Run a pattern until it settles and count what is left"),
         "census lib:r-pentomino",
         {maxGenerations, otherRule, Option::flag("csv", message("Print the objects as CSV")),
          Option::json()},
         censusPattern},
        {"search",
         "",
         message("Census many random 16x16 soups"),
         "search --soups 1000 --seed 1 -o soups.json",
         {Option::integer("soups", "N", message("How many soups to run"), 0, SoupRange::limit),
          Option::seed(message("Chooses the series of soups (default: 0)")),
          Option::integer("first", "K", message("The number of the first soup (default: 0)"), 0,
                          SoupRange::limit - 1),
          searchSymmetryOption(), Option::rule(message("Any rule without B0 (default: B3/S23)")),
          Option::integer("extract", "K", message("Write soup K as a pattern instead of searching"),
                          0, SoupRange::limit - 1),
          Option::output(message("Write the result as JSON, for merge, or the extracted soup")),
          Option::patternFormat(), Option::json()},
         searchSoups},
        {"merge",
         "FILE...",
         message("Add up the results of searches over different ranges"),
         "search --soups 100 -o - | lifewright-cli merge -",
         {resultFile, Option::json()},
         mergeSearches},
    };
}

} // namespace lifewright
