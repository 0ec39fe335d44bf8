#include "disk/atomicfile.h"
#include "invocation.h"
#include "patternio.h"
#include "solverwords.h"

#include <QFileInfo>

#include <cmath>

namespace lifewright {

namespace {

/// A pattern whose cells may be unknown.
struct PartlyKnown
{
    LifeUniverse known;
    Pattern unknown;
    /// All of a text grid, or else the bounding box.
    CellRect box;
};

QByteArray withSymbols(QByteArray text, std::string_view symbols, char replacement)
{
    for (const char symbol : symbols)
        text.replace(symbol, replacement);
    return text;
}

/// A text grid goes through the plaintext reader three times: for its live cells, its unknown
/// cells and its extent.
Result<PartlyKnown> loadPartlyKnown(Invocation &invocation, const QString &source)
{
    Result<Universe> universe = Universe();
    QByteArray grid;
    if (source == u"-" || QFileInfo::exists(source)) {
        const Result<QByteArray> bytes = invocation.loadBytes(source);
        if (!bytes)
            return bytes.error();
        Result<LoadedPattern> loaded =
            readPattern(bytesOf(withSymbols(*bytes, "?", '.')), invocation.progress());
        if (loaded && loaded->format == PatternFormat::Plaintext && !loaded->wasGzipped)
            grid = QByteArray(*bytes).replace("·", ".");
        else
            loaded = readPattern(bytesOf(*bytes), invocation.progress());
        if (!loaded)
            return loaded.error();
        for (const Error &warning : loaded->warnings)
            invocation.warn(warning, source);
        universe = loaded->universe;
        if (const std::optional<RuleSpec> spec = invocation.rule())
            universe = invocation.withRule(*universe, *spec, source);
    } else {
        universe = invocation.loadPattern(source);
    }
    const Result<LifeUniverse> known = universe ? twoState(*universe) : universe.error();
    if (!known)
        return known.error();
    if (!editableArea.grown(-1'000'000).contains(known->cells.bounds()))
        return Error{ErrorKind::LimitReached, message("the pattern lies too far from the origin")};
    if (grid.isEmpty())
        return PartlyKnown{*known, {}, known->cells.bounds()};

    const auto cellsOf = [](const QByteArray &text) {
        const Result<LoadedPattern> loaded = readPattern(bytesOf(text));
        return loaded ? loaded->universe.cells.occupied() : Pattern();
    };
    // A bounded grid may have moved the live cells to its middle.
    const CellPos moved =
        known->cells.bounds().topLeft() - cellsOf(withSymbols(grid, "?", '.')).bounds().topLeft();
    return PartlyKnown{
        *known, translated(cellsOf(withSymbols(withSymbols(grid, "XxOo*", '.'), "?", 'X')), moved),
        cellsOf(withSymbols(grid, "?.", 'X')).bounds().translated(moved)};
}

/// `space` gives the answer's rule, surface and generation.
template<typename Question>
ExitCode solveAndPrint(Invocation &invocation, const Question &question, const LifeUniverse &space)
{
    if (const auto mistake = invocation.patternOutputMistake(); mistake && invocation.has("output"))
        return invocation.wrongUsage(*mistake);
    const EngineOptions options = invocation.engineOptions();
    SolveBudget budget{options.threads, options.memoryBudget};
    if (invocation.has("seconds"))
        budget.deadline =
            std::chrono::steady_clock::now()
            + std::chrono::microseconds(std::llround(invocation.number("seconds", 0) * 1e6));

    Progress &progress = invocation.progress(message("Solving"));
    const Result<SolverPtr> solver = makeSolver(question, budget);
    std::optional<Pattern> best;
    const Result<SolveEnd> end =
        solver ? (*solver)->run(budget, progress, [&best](const Pattern &cells) { best = cells; })
               : solver.error();
    if (!end || (progress.isCancelled() && !best))
        return invocation.fail(end ? Error::cancelled() : end.error());

    // Ctrl+C ends the search, but must not stop its best answer from being written.
    const ProgressScope uninterrupted(nullptr);
    Progress writing;
    if (const QString path = invocation.path("clauses"); !path.isEmpty()) {
        if (const Status saved = writeFileAtomically(path, (*solver)->formula().toDimacs()); !saved)
            return invocation.fail(saved.error(), path);
    }
    Universe answer{best.value_or(Pattern()), space.rule, space.topology, space.generation};
    if (!invocation.wantsJson())
        answer.setDescription({.comments = {describeSolveEnd(*end, best)}});
    if (best && (invocation.has("output") || !invocation.wantsJson())) {
        if (const ExitCode saved = invocation.savePattern(answer, writing); saved != ExitCode::Done)
            return saved;
    }
    if (invocation.wantsJson()) {
        const Result<QByteArray> rle =
            best ? writePattern(answer, PatternFormat::Rle, writing) : QByteArray();
        if (!rle)
            return invocation.fail(rle.error());
        // The writer leaves out a position at the origin, but scripts count on having one.
        const QByteArray place = !best || rle->startsWith("#CXRLE") ? "" : "#CXRLE Pos=0,0\n";
        invocation.printJson(solveJson(*end, best, bytesOf(place + rle->trimmed())));
    } else if (!best || (invocation.has("output") && invocation.outputPath() != u"-")) {
        invocation.printLine(describeSolveEnd(*end, best));
    }
    return progress.isCancelled() ? invocation.fail(Error::cancelled()) : ExitCode::Done;
}

ExitCode runSolveStill(Invocation &invocation)
{
    const QString source = invocation.operands().front();
    const Result<PartlyKnown> given = loadPartlyKnown(invocation, source);
    if (!given)
        return invocation.fail(given.error(), source);
    const Coord margin = invocation.integer("margin", given->unknown.isEmpty() ? 3 : 0);
    const Pattern ring = Pattern::filled(given->box.grown(margin)) - Pattern::filled(given->box);
    return solveAndPrint(
        invocation, StillQuestion{given->known, given->unknown | ring, {}, !invocation.has("raw")},
        given->known);
}

ExitCode runSolveParent(Invocation &invocation)
{
    const BigInt count = invocation.has("generations") ? invocation.generations() : 1;
    if (count < 1 || count > maxParentGenerations)
        return invocation.wrongUsage(message("-g is from 1 to %1 here", maxParentGenerations));
    if (invocation.has("raw") && invocation.has("thorough"))
        return invocation.wrongUsage(message("--thorough does not go with --raw"));
    const QString source = invocation.operands().front();
    const Result<PartlyKnown> given = loadPartlyKnown(invocation, source);
    if (!given)
        return invocation.fail(given.error(), source);

    const auto generations = static_cast<int>(count.clamped());
    const bool isOutsideFree = invocation.text("outside") == "free";
    const Coord margin = invocation.integer("margin", generations + (isOutsideFree ? 0 : 1));
    const ParentQuestion question{given->known,
                                  given->unknown,
                                  Pattern::filled(given->box.grown(margin)),
                                  generations,
                                  isOutsideFree ? std::optional(given->box) : std::nullopt,
                                  !invocation.has("raw"),
                                  invocation.has("thorough")};
    // Before generation 0, only the parity can be kept, which a rule with B0 needs.
    LifeUniverse earlier = given->known;
    earlier.generation -= count;
    if (earlier.generation < 0)
        earlier.generation = earlier.rule.hasB0() && earlier.generation.isOdd() ? 1 : 0;
    return solveAndPrint(invocation, question, earlier);
}

ExitCode runSolvePeriodic(Invocation &invocation)
{
    const std::optional<GridSize> size = invocation.size();
    if (!size && invocation.operands().isEmpty())
        return invocation.wrongUsage(message("give a FILE or --size WxH"));
    const QString source = invocation.operands().value(0);
    const RuleSpec spec = invocation.rule().value_or(RuleSpec());
    Result<PartlyKnown> given = PartlyKnown();
    if (!source.isEmpty())
        given = loadPartlyKnown(invocation, source);
    else if (const Result<LifeUniverse> empty =
                 twoState({.rule = spec.rule, .topology = spec.topology}))
        given->known = *empty;
    else
        given = empty.error();
    if (!given)
        return invocation.fail(given.error(), source);

    const Pattern stated = Pattern::filled(given->box);
    const Pattern region =
        size ? Pattern::filled(CellRect::fromSize(given->box.topLeft(), size->width, size->height))
             : stated;
    PeriodicQuestion question{given->known,
                              given->unknown | (region - stated),
                              region,
                              static_cast<int>(invocation.integer("period", 1)),
                              {invocation.integer("dx", 0), invocation.integer("dy", 0)},
                              invocation.text("symmetry", "C1")};
    if (invocation.has("max-cells"))
        question.maxCells = invocation.integer("max-cells", 0);
    return solveAndPrint(invocation, question, given->known);
}

Option shiftOption(std::string name, std::string valueName, std::string help)
{
    const auto parse = [](const std::string &typed) -> Result<OptionValue> {
        const std::optional<BigInt> cells = BigInt::fromDecimal(typed);
        if (cells && *cells >= -maxSolverPeriod && *cells <= maxSolverPeriod)
            return OptionValue(*cells);
        return Error{ErrorKind::BadInput,
                     message("expected a whole number from -%1 to %1", maxSolverPeriod)};
    };
    return {std::move(name), std::move(valueName), std::move(help), parse};
}

std::vector<Option> withSolverOptions(std::vector<Option> options)
{
    options.insert(
        options.end(),
        {Option::number("seconds", "S", message("Give up after so many seconds"), 0, 1e9),
         Option::rule(message("Use this rule instead of the file's")),
         Option::text("clauses", "CNF", message("Also write the clauses to this DIMACS file")),
         Option::output(message("Write the answer here (default: standard output)")),
         Option::patternFormat(), Option::json()});
    return options;
}

} // namespace

std::vector<Subcommand> solveCommands()
{
    constexpr int maxMargin = 1000;
    return {
        {.name = "solve still",
         .operands = "FILE",
         .summary = message("Complete a still life with the fewest cells"),
         .example = "solve still lib:blinker --margin 2",
         .options = withSolverOptions(
             {Option::integer(
                  "margin", "N",
                  message("Unknown cells to add all round (default: 3, or 0 if FILE has a ?)"), 0,
                  maxMargin),
              Option::flag("raw", message("Give the first still life found, not the least"))}),
         .run = runSolveStill},
        {.name = "solve parent",
         .operands = "FILE",
         .summary = message("Find a pattern that becomes this one, or prove that there is none"),
         .example = "solve parent lib:beehive -g 2",
         .options = withSolverOptions(
             {Option::generations(message("How many generations back (default: 1)")),
              Option::integer("margin", "N",
                              message("How far the parent may reach beyond FILE's box (default: "
                                      "one more than the generations)"),
                              0, maxMargin),
              Option::choice("outside", {"dead", "free"},
                             message("What must come out beyond FILE's box (default: dead)")),
              Option::flag("raw", message("Give the first parent found, without tidying it")),
              Option::flag("thorough",
                           message("Go on tidying for longer, past 1.4 times FILE's cells"))}),
         .run = runSolveParent},
        {.name = "solve periodic",
         .operands = "[FILE]",
         .summary = message("Find an oscillator or spaceship of exactly one period"),
         .example = "solve periodic --size 5x5 --period 4 --dx 1 --dy 1",
         .options = withSolverOptions(
             {Option::size(message("The box that every phase fits (default: FILE's)")),
              Option::integer("period", "P", message("The period"), 1, maxSolverPeriod).required(),
              shiftOption("dx", "X", message("Cells to the right in each period (default: 0)")),
              shiftOption("dy", "Y", message("Cells down in each period (default: 0)")),
              Option::text("symmetry", "NAME", message("Such as C2, D2, D2_x or D8 (default: C1)")),
              Option::integer("max-cells", "N", message("The most cells in the first phase"), 1)}),
         .run = runSolvePeriodic},
    };
}

} // namespace lifewright
