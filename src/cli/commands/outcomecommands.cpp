#include "asciitext.h"
#include "catalogue/builtinpatterns.h"
#include "origin/rewound.h"
#include "parts/retime.h"
#include "patterncommands.h"
#include "verdictwords.h"

namespace lifewright {
namespace {

std::optional<CellPos> placeIn(const std::string &typed)
{
    const QStringList numbers = QString::fromStdString(typed).split(u',');
    bool isX = false;
    bool isY = false;
    const CellPos place{numbers.value(0).toLongLong(&isX), numbers.value(1).toLongLong(&isY)};
    return numbers.size() == 2 && isX && isY && editableArea.contains(place) ? std::optional(place)
                                                                             : std::nullopt;
}

Option placeOption(std::string name, std::string help)
{
    const auto parse = [](const std::string &typed) -> Result<OptionValue> {
        if (placeIn(typed))
            return OptionValue(typed);
        return Error{ErrorKind::BadInput,
                     message("expected a place such as 10,-4, not '%1'", excerpt(typed))};
    };
    return {std::move(name), "X,Y", std::move(help), parse};
}

/// `-g`, up to `most`.
Option boundedGenerations(std::string help, std::int64_t most)
{
    Option option = Option::integer("generations", "N", std::move(help), 0, most);
    option.letter = 'g';
    return option;
}

ExitCode runOutcome(Invocation &invocation)
{
    const QString source = invocation.operands().front();
    const Result<Universe> document = invocation.loadPattern(source);
    if (!document)
        return invocation.fail(document.error(), source);
    const QString pieceSource = invocation.path("piece");
    const Result<Universe> piece = invocation.loadPattern(pieceSource, false);
    const Result<LifeUniverse> pieceCells = piece ? twoState(*piece) : piece.error();
    if (!pieceCells)
        return invocation.fail(pieceCells.error(), pieceSource);

    const CellPos at = placeIn(invocation.text("at")).value_or(CellPos());
    const Pattern &cells = pieceCells->cells;
    Trial trial{.universe = *document,
                .piece = isPreviewable(cells) ? translated(normalised(cells), at) : cells};
    if (document->topology.surface == Surface::Flat
        && !document->topology.area().contains(trial.piece.bounds()))
        invocation.warn(message("the piece's cells beyond the edge of the grid are left out"));
    if (invocation.has("generations"))
        trial.generations = invocation.integer("generations", 0);
    const Result<Outcome> outcome = predictOutcome(trial, invocation.progress());
    if (!outcome)
        return invocation.fail(outcome.error());
    if (trial.generations > outcome->generations && !outcome->isFinal)
        invocation.warn(message("it was run for only %1 generations", outcome->generations));

    const Rule &rule = document->rule;
    const std::string &name = piece->description->name;
    if (invocation.wantsJson()) {
        invocation.printJson(outcomeJson(*outcome, rule, objectName, name));
        return ExitCode::Done;
    }
    invocation.printLine(describeVerdict(outcome->verdict, rule, objectName, name));
    if (const std::string detail = outcomeDetail(*outcome, rule, objectName); !detail.empty())
        invocation.printLine(detail);
    return ExitCode::Done;
}

ExitCode runRewind(Invocation &invocation)
{
    return changePattern(invocation, [&invocation](const Universe &universe) {
        return rewound(universe, invocation.integer("generations", 0),
                       invocation.progress(message("Rewinding")));
    });
}

} // namespace

std::vector<Subcommand> outcomeCommands()
{
    constexpr std::int64_t mostPreviewedGenerations = 1'000'000;
    const Option rule = Option::rule(message("Use this rule and grid instead of the file's"));
    return {
        {.name = "outcome",
         .operands = "FILE",
         .summary = message("Say what placing a piece in a pattern would lead to"),
         .example = "outcome lib:eater1 --piece lib:glider --at -8,-9",
         .options = {Option::text("piece", "FILE", message("The piece to place")).required(),
                     placeOption("at", message("Where its top-left corner goes")).required(),
                     boundedGenerations(
                         message("Look N generations ahead (default: until settled)"),
                         mostPreviewedGenerations),
                     rule, Option::json()},
         .run = runOutcome},
        {.name = "rewind",
         .operands = "FILE",
         .summary = message("Take still lifes, oscillators and spaceships back in time"),
         .example = "rewind lib:glider -g 40 -o earlier.rle",
         .options = {boundedGenerations(message("Go back N generations"), maxRetiming).required(),
                     rule,
                     Option::output(
                         message("Write the result to a file, or to standard output for -")),
                     Option::patternFormat(), Option::json()},
         .run = runRewind}};
}

} // namespace lifewright
