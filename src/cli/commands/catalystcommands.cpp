#include "catalogue/builtinpatterns.h"
#include "catalystwords.h"
#include "invocation.h"
#include "labreports.h"
#include "librarysettings.h"
#include "patternio.h"
#include "tree/patternops.h"

#include <QFileInfo>

#include <algorithm>

namespace lifewright {
namespace {

/// With `#CXRLE Pos`, so that it lies where the input did.
std::string rleInPlace(const Pattern &cells, const Rule &rule)
{
    Progress unstoppable;
    const Result<QByteArray> text = writePattern({cells, rule}, PatternFormat::Rle, unstoppable);
    if (!text)
        return {};
    return (text->startsWith("#CXRLE") ? "" : "#CXRLE Pos=0,0\n") + text->trimmed().toStdString();
}

std::optional<std::string> catalyseMistake(const Invocation &invocation)
{
    const std::array goals{"period", "makes", "absorb"};
    if (std::ranges::count_if(goals, [&](const char *goal) { return invocation.has(goal); }) != 1)
        return message("give one of --period, --makes and --absorb");
    if (invocation.has("makes") && !invocation.has("at"))
        return message("--makes needs --at G");
    if (invocation.has("period") && invocation.has("at"))
        return message("--at does not go with --period");
    if (invocation.has("area") && !areaIn(invocation.text("area")))
        return message("--area: expected X,Y,WxH, such as -3,-14,17x13");
    return std::nullopt;
}

CatalystQuery catalystLimits(const Invocation &invocation)
{
    CatalystQuery query;
    const auto number = [&](std::string_view option, int fallback) {
        return static_cast<int>(invocation.integer(option, fallback));
    };
    query.count = number("count", query.count);
    if (!invocation.has("absorb"))
        query.goal = invocation.has("period") ? CatalystGoal::Period : CatalystGoal::Output;
    query.generations = number("period", number("at", query.generations));
    query.area = areaIn(invocation.text("area"));
    query.recovery = number("recovery", query.recovery);
    query.transparent = number("transparent", query.transparent);
    query.isThorough = invocation.has("thorough");
    query.maxResults = number("limit", query.maxResults);
    return query;
}

/// A name of the library, or else anything that can be a FILE.
Result<Universe> catalystNamed(const QString &name, Invocation &invocation)
{
    if (name.startsWith(u"lib:") || looksLikeApgcode(name.toStdString()))
        return invocation.loadPattern(name, false);
    Result<Universe> known = libraryPattern(name, invocation.progress());
    return !known && QFileInfo(name).isFile() ? invocation.loadPattern(name, false) : known;
}

void printPlacements(Invocation &invocation, const CatalystQuery &query,
                     const CatalystResults &results)
{
    const std::vector<CatalystPlacement> &placements = results.placements;
    for (auto first = placements.begin(); first != placements.end();) {
        const auto end = std::find_if(first, placements.end(), [first](const auto &other) {
            return other.byProducts != first->byProducts || other.used != first->used;
        });
        const QString count = QString::number(end - first).rightJustified(4);
        invocation.printLine(count.toStdString() + "  "
                             + describeObjects(first->used, query.rule, objectName) + ": "
                             + describeCatalysis(query, first->byProducts, objectName));
        first = end;
    }
    invocation.printLine(describeCatalystSearch(results));
}

Json placementsJson(const CatalystQuery &query, const CatalystResults &results)
{
    std::vector<Json> rows;
    rows.reserve(results.placements.size());
    for (const CatalystPlacement &placement : results.placements) {
        const ByProducts &left = placement.byProducts;
        rows.push_back(
            Json::object({{"rle", rleInPlace(placement.pieces | query.reaction, query.rule)},
                          {"pieces", objectsJson(placement.used, query.rule, objectName)},
                          {"outcome", describeCatalysis(query, left, objectName)},
                          {"objects", objectsJson(left.objects, query.rule, objectName)},
                          {"generation", placement.doneAt}}));
    }
    return Json::array(rows);
}

ExitCode searchForCatalysts(Invocation &invocation, const CatalystQuery &query)
{
    const Result<std::shared_ptr<CatalystSearch>> search = CatalystSearch::create(query);
    if (!search)
        return invocation.fail(search.error());
    Progress &progress = invocation.progress(message("Placing catalysts"));
    if (const Status ran = (*search)->run(invocation.engineOptions().threads, progress); !ran)
        return invocation.fail(ran.error());

    // What was found before Ctrl+C is still worth printing.
    const ProgressScope uninterrupted(nullptr);
    const CatalystResults results = (*search)->results();
    if (!invocation.wantsJson()) {
        printPlacements(invocation, query, results);
    } else {
        invocation.printJson(placementsJson(query, results));
        if (results.state != CatalystResults::State::Finished)
            invocation.warn(describeCatalystSearch(results));
    }
    return results.state == CatalystResults::State::Unfinished ? ExitCode::Interrupted
                                                               : ExitCode::Done;
}

ExitCode runCatalyse(Invocation &invocation)
{
    if (const std::optional<std::string> mistake = catalyseMistake(invocation))
        return invocation.wrongUsage(*mistake);
    CatalystQuery query = catalystLimits(invocation);
    const QString source = invocation.operands().front();
    const Result<Universe> reaction = invocation.loadPattern(source);
    if (!reaction)
        return invocation.fail(reaction.error(), source);
    if (!reaction->topology.isUnbounded())
        invocation.warn(message("the reaction is run on the infinite plane"));
    query.reaction = reaction->cells.occupied();
    query.rule = reaction->rule;
    if (invocation.has("makes")) {
        const QString outputSource = invocation.path("makes");
        const Result<Universe> output = invocation.loadPattern(outputSource, false);
        if (!output)
            return invocation.fail(output.error(), outputSource);
        query.output = output->cells.occupied();
    }
    const QString names = invocation.path("with");
    for (const QString &name : names.split(u',', Qt::SkipEmptyParts)) {
        const Result<Universe> stillLife = catalystNamed(name.trimmed(), invocation);
        if (!stillLife)
            return invocation.fail(stillLife.error());
        query.stillLifes.push_back(stillLife->cells.occupied());
    }
    return searchForCatalysts(invocation, query);
}

ExitCode runSynthesise(Invocation &invocation)
{
    const QString source = invocation.operands().front();
    const Result<Universe> object = invocation.loadPattern(source);
    if (!object)
        return invocation.fail(object.error(), source);
    if (!object->topology.isUnbounded())
        invocation.warn(message("the recipe is for the infinite plane"));
    using Extent = RecipeOptions::Extent;
    const RecipeOptions options{invocation.has("all") ? Extent::EachRecipe : Extent::Cheapest,
                                invocation.integer("rewind", 0)};
    const Result<std::vector<GliderRecipe>> recipes =
        findRecipes(object->cells.occupied(), object->rule, options, invocation.progress());
    if (!recipes)
        return invocation.fail(recipes.error(), source);
    if (recipes->empty())
        return invocation.fail({ErrorKind::Unsupported, message("no recipe is known")}, source);

    std::vector<Json> rows;
    for (const GliderRecipe &recipe : *recipes) {
        const std::string rle = rleInPlace(recipe.cells, {});
        rows.push_back(Json::object(
            {{"gliders", recipe.gliders}, {"rle", rle}, {"generations", recipe.generations}}));
        if (!invocation.wantsJson())
            invocation.printLine("#C " + describeRecipe(recipe) + "\n" + rle);
    }
    if (invocation.wantsJson())
        invocation.printJson(invocation.has("all") ? Json::array(rows) : rows.front());
    return ExitCode::Done;
}

} // namespace

std::vector<Subcommand> catalystCommands()
{
    constexpr int longest = CatalystQuery::maxGenerations;
    return {
        {.name = "catalyse",
         .operands = "FILE",
         .summary = message("Place still lifes that change a reaction and recover"),
         .example = "catalyse lib:glider --with 'block,eater 1' --count 1 --absorb --at 20",
         .options =
             {Option::text("with", "NAME,...", message("The still lifes to place")).required(),
              Option::integer("count", "N", message("Place up to so many"), 1,
                              CatalystQuery::maxPieces)
                  .required(),
              Option::integer("period", "P", message("Make the whole go on at this period"), 1,
                              longest),
              Option::text("makes", "FILE", message("Give these cells, in their place")),
              Option::flag("absorb", message("Leave nothing but the still lifes")),
              Option::integer("at", "G",
                              message("When the output stands, or the most that absorbing may "
                                      "take (default: 100)"),
                              1, longest),
              Option::text("area", "X,Y,WxH", message("Keep the still lifes in this box")),
              Option::integer("recovery", "G",
                              message("How long one may be disturbed at a time (default: 20)"), 0,
                              longest),
              Option::integer("transparent", "K",
                              message("So many may take 40 generations instead (default: 0)"), 0,
                              CatalystQuery::maxPieces),
              Option::flag("thorough", message("Take no short cuts, however long it takes")),
              Option::integer("limit", "N", message("Stop at so many placements (default: 10,000)"),
                              1, 1'000'000),
              Option::rule(message("Use this rule instead of the file's")), Option::json()},
         .run = runCatalyse},
        {.name = "synthesise",
         .operands = "FILE",
         .summary = message("Give the cheapest known glider recipe for an object"),
         .example = "synthesise lib:pulsar",
         .options = {Option::flag("all", message("Give the other known recipes too")),
                     Option::integer("rewind", "N",
                                     message("Start the gliders so many generations earlier"), 0,
                                     RecipeOptions::maxRewind),
                     Option::json()},
         .run = runSynthesise},
    };
}

} // namespace lifewright
