#include "rulespec.h"

#include "asciitext.h"
#include "historystates.h"
#include "rulenames.h"
#include "rules/table/rulefile.h"

#include <array>

namespace lifewright {
namespace {

constexpr std::string_view historySuffix = "History";
constexpr std::string_view superSuffix = "Super";

Result<RuleSpec> ruleWithStates(std::string_view name)
{
    constexpr std::array<std::pair<std::string_view, int>, 2> families{
        {{historySuffix, historyStateCount}, {superSuffix, superStateCount}}};
    for (const auto &[suffix, states] : families) {
        if (!endsWithAnyCase(name, suffix))
            continue;
        // A MAP rule may end in these letters by chance, so the whole name is tried too.
        if (const Result<LifeRule> base =
                LifeRule::parse(name.substr(0, name.size() - suffix.size())))
            return RuleSpec{*base, {}, states};
    }
    const Result<Rule> rule = Rule::parse(name);
    if (!rule)
        return rule.error();
    if (name.starts_with("map") && std::ranges::equal(name, name, {}, {}, asciiLower))
        return Error{ErrorKind::BadInput,
                     message("the rule is all in lower case, which spoils a MAP rule"), 0, 1};
    return RuleSpec{*rule, {}};
}

/// The families that Golly runs with code of its own, and that have no rule file.
std::optional<Error> refusalByName(std::string_view name)
{
    const auto isNamed = [name](std::string_view other) { return equalsAnyCase(name, other); };
    if (isNamed("JvN29") || isNamed("Nobili32") || isNamed("Hutton32")) {
        return Error{ErrorKind::Unsupported,
                     message("%1 is one of the von Neumann automata built into Golly, which are "
                             "not supported",
                             name),
                     0, 1};
    }
    if (endsWithAnyCase(name, "Investigator")) {
        return Error{ErrorKind::Unsupported,
                     message("%1 is an Investigator rule, which is not supported", excerpt(name)),
                     0, 1};
    }
    return std::nullopt;
}

Result<RuleSpec> namedRule(std::string_view text, const RuleSearch &search)
{
    Result<RuleSpec> spec = ruleWithStates(text);
    if (spec)
        return spec;
    const std::string name(trimmed(text));
    if (RuleSpec::isNotation(name))
        return ruleWithStates(name);
    if (const std::optional<Result<Rule>> found = findRuleFile(name, search))
        return *found ? Result<RuleSpec>(RuleSpec{**found}) : found->error();
    if (const std::string spelt = withRuleNameSpeltOut(name); spelt != name)
        return namedRule(spelt, search);
    if (const std::optional<Error> refusal = refusalByName(name))
        return *refusal;
    // No notation starts with a digit and goes on to letters without a separator, as 3State does.
    const bool isPlainName = isRuleFileName(name) && isAsciiDigit(name.front())
                             && name.find('_') == name.npos
                             && std::ranges::count_if(name, isAsciiLetter) > 2;
    if (!isPlainName
        && (spec.error().kind != ErrorKind::Unsupported || name.find(',') < name.size()))
        return spec;
    return isRuleFileName(name)
               ? missingRuleFile(name, search)
               : Error{ErrorKind::Unsupported, message("unknown rule %1", excerpt(name)), 0, 1};
}

} // namespace

bool RuleSpec::isNotation(std::string_view name)
{
    return static_cast<bool>(ruleWithStates(name));
}

void RuleSpec::setGrid(const Topology &grid)
{
    topology = grid;
    if (rule.as<WideRule>() && !grid.isUnbounded()) {
        topology.width = std::max(grid.width, 2 * Coord{rule.range()});
        topology.height = std::max(grid.height, 2 * Coord{rule.range()});
    }
    wasGridEnlarged = topology != grid;
}

std::optional<std::string> RuleSpec::gridWarning() const
{
    if (!wasGridEnlarged)
        return std::nullopt;
    return message(
        "the surface becomes the %1, as each side is finite and at least twice the range",
        topology.inWords());
}

Result<RuleSpec> RuleSpec::parse(std::string_view text, const RuleSearch &search)
{
    const std::size_t colon = text.find(':');
    Result<RuleSpec> spec = namedRule(text.substr(0, colon), search);
    if (!spec || colon == std::string_view::npos)
        return spec;
    const Result<Topology> topology = Topology::parse(text.substr(colon + 1));
    if (!topology) {
        Error error = topology.error();
        error.column =
            std::max<std::int64_t>(error.column, 1) + static_cast<std::int64_t>(colon) + 1;
        return error;
    }
    spec->setGrid(*topology);
    if (const Status allowed = spec->rule.allows(spec->topology); !allowed)
        return Error{allowed.error().kind, allowed.error().text, 0, static_cast<Coord>(colon) + 2};
    return spec;
}

bool isWrittenWithHistory(const Universe &universe)
{
    return universe.rule.as<LifeRule>()
           && (universe.keepsEnvelope || universe.annotations.hasCells());
}

bool isWrittenAsSuper(const Universe &universe)
{
    const auto hasCells = [&](auto layer) { return !(universe.annotations.*layer).isEmpty(); };
    return universe.rule.as<LifeRule>()
           && std::ranges::any_of(std::span(Annotations::markLayers).subspan(1), hasCells);
}

std::string_view carriedRuleText(const Rule &rule)
{
    const auto *table = rule.as<TableRule>();
    return table && !table->file->isSupplied ? table->file->text : std::string_view();
}

std::string ruleNameWithHistory(const Universe &universe)
{
    if (!isWrittenWithHistory(universe))
        return universe.rule.toString();
    std::string name = universe.rule.isLife() ? "Life" : universe.rule.toString();
    name += isWrittenAsSuper(universe) ? superSuffix : historySuffix;
    return name;
}

std::string ruleWithHistory(const Universe &universe)
{
    std::string text = ruleNameWithHistory(universe);
    if (!universe.topology.isUnbounded())
        text += ":" + universe.topology.toString();
    return text;
}

} // namespace lifewright
