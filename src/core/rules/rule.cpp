#include "rule.h"

#include "cellstates.h"
#include "ruletext.h"
#include "table/rulefile.h"
#include "topology/topology.h"

#include <algorithm>
#include <charconv>

namespace lifewright {

namespace {

/// Golly's Generations reads a hexagonal MAP from the top row down, unlike its two-state rules.
LifeRule withHexagonalRowsExchanged(const LifeRule &rule)
{
    LifeRule::Table table;
    for (std::size_t block = 0; block < table.size(); ++block)
        table[block] = rule.table()[(block & 0b000'111'000) | block >> 7 | (block & 0b11) << 7];
    return LifeRule(table);
}

/// `conditions` starts at `conditionsAt` in the rule's text, and `count` at `countAt`.
Result<Rule> generationsRule(const std::string &conditions, std::size_t conditionsAt,
                             std::string_view count, std::size_t countAt)
{
    Result<LifeRule> rule = LifeRule::parse(conditions);
    if (!rule) {
        Error error = rule.error();
        error.column += static_cast<std::int64_t>(conditionsAt);
        return error;
    }
    if (conditions.starts_with("MAP")
        && std::min(conditions.find('='), conditions.size()) == 3 + 22)
        rule = withHexagonalRowsExchanged(*rule);
    int states = 0;
    const char *const end = count.data() + count.size();
    if (std::from_chars(count.data(), end, states).ptr != end || states < 2
        || states > CellStates::maxStates)
        return ruleMistake(countAt, message("a Generations rule has from 2 to 256 states"));
    if (rule->hasB0())
        return ruleMistake(0, message("a Generations rule cannot have B0"));
    return states == 2 ? Rule(*rule) : Rule(GenerationsRule{*rule, states});
}

/// None if `text` is not meant as one.
std::optional<Result<Rule>> parseGenerations(std::string_view text)
{
    const std::string lower = loweredRule(text);
    if (const std::size_t end = lower.find_first_not_of(countDigits, 1);
        lower.starts_with('g') && end > 1 && hasRuleCharacter(lower, end, "bs/")) {
        const std::size_t start = end + (lower[end] == '/' ? 1 : 0);
        return generationsRule(lower.substr(start), start, text.substr(1, end - 1), 1);
    }
    const std::size_t cut = text.find_last_of("/_");
    if (cut == std::string_view::npos
        || (!text.starts_with("MAP") && text.find_first_of("/_") == cut))
        return std::nullopt;
    const std::size_t countAt = cut + (hasRuleCharacter(lower, cut + 1, "cg") ? 2 : 1);
    if (!hasRuleCharacter(lower, countAt, countDigits))
        return std::nullopt;
    const std::size_t end = text.size() - (hasRuleCharacter(lower, lower.size() - 1, "vh") ? 1 : 0);
    return generationsRule(std::string(text.substr(0, cut)).append(text.substr(end)), 0,
                           text.substr(countAt, end - countAt), countAt);
}

/// Null unless it is a two-state or a Generations rule.
const LifeRule *blockConditionsOf(const Rule &rule)
{
    const auto *generations = rule.as<GenerationsRule>();
    return generations ? &generations->conditions : rule.as<LifeRule>();
}

} // namespace

bool operator==(const TableRule &a, const TableRule &b)
{
    return a.file == b.file || a.file->text == b.file->text;
}

Result<Rule> Rule::parse(std::string_view text)
{
    const Result<LifeRule> life = LifeRule::parse(text);
    if (life)
        return Rule(*life);
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = std::min(text.find_first_not_of(blanks), text.size());
    text = text.substr(first, text.find_last_not_of(blanks) + 1 - first);
    const std::optional<Result<WideRule>> wide = WideRule::parse(text);
    std::optional<Result<Rule>> rule = parseGenerations(text);
    if (wide)
        rule = *wide ? Result<Rule>(**wide) : wide->error();
    // A table's name may have underscores and end in a number, as Turmite_1_2 does.
    if (!rule
        || (!*rule && text.find_first_of("/,") == text.npos
            && !hasRuleCharacter(text, 0, "bBsSgG0123456789_")))
        return life.error();
    if (*rule)
        return *rule;
    Error error = rule->error();
    error.column += static_cast<std::int64_t>(first);
    return error;
}

std::string Rule::toString() const
{
    if (const auto *wide = as<WideRule>())
        return wide->toString();
    if (const auto *table = as<TableRule>())
        return table->file->name;
    const auto *generations = as<GenerationsRule>();
    if (!generations)
        return as<LifeRule>()->toString();
    const std::optional<NeighbourCounts> &counts = generations->conditions.counts();
    const bool endsInLetter = counts && counts->neighbourhood != Neighbourhood::Moore;
    std::string text = generations->conditions.toString();
    // A Wolfram number takes no count of states.
    if (text.starts_with('W'))
        text = generations->conditions.toMapString();
    return text.insert(text.size() - (endsInLetter ? 1 : 0), "/" + std::to_string(stateCount()));
}

Result<LifeRule> Rule::twoState() const
{
    if (const auto *rule = as<LifeRule>())
        return *rule;
    if (stateCount() == 2) {
        return Error{
            ErrorKind::Unsupported,
            as<WideRule>()
                ? message("this needs a Life-like rule, and %1 is a Larger than Life rule",
                          toString())
                : message("this needs a Life-like rule, and %1 is a rule table", toString())};
    }
    return Error{
        ErrorKind::Unsupported,
        message("this needs a two-state rule, and %1 has %2 states", toString(), stateCount())};
}

int Rule::stateCount() const
{
    if (const auto *wide = as<WideRule>())
        return wide->stateCount;
    if (const auto *table = as<TableRule>())
        return table->file->stateCount;
    const auto *generations = as<GenerationsRule>();
    return generations ? generations->stateCount : 2;
}

Status Rule::allows(int state) const
{
    if (state < stateCount())
        return {};
    return Error{ErrorKind::BadInput, message("the rule %1 has no state %2", toString(), state)};
}

std::string Rule::stateName(int state) const
{
    const auto *table = as<TableRule>();
    return table && table->file->stateNames.contains(state) ? table->file->stateNames.at(state)
                                                            : std::string();
}

std::optional<std::uint32_t> Rule::stateColour(int state) const
{
    const auto *table = as<TableRule>();
    if (!table || !table->file->stateColours.contains(state))
        return std::nullopt;
    return table->file->stateColours.at(state);
}

int Rule::range() const
{
    const auto *wide = as<WideRule>();
    return wide ? wide->range : 1;
}

bool Rule::isHexagonal() const
{
    if (const auto *table = as<TableRule>())
        return table->file->isHexagonal;
    const LifeRule *rule = blockConditionsOf(*this);
    return rule && rule->counts() && rule->counts()->neighbourhood == Neighbourhood::Hexagonal;
}

Status Rule::allows(const Topology &topology) const
{
    const auto refusal = [](std::string text) {
        return Error{ErrorKind::Unsupported, std::move(text)};
    };
    if (fillsEmptySpace() && !topology.isFinite()) {
        return refusal(message("%1 brings empty space to life, so it needs a finite grid such as "
                               ":T200,200",
                               toString()));
    }
    if (!as<WideRule>() || topology.isUnbounded())
        return {};
    if (topology.surface != Surface::Flat
        && (topology.surface != Surface::Torus || topology.shift != 0)) {
        return refusal(message("a Larger than Life rule runs on a plane or a torus with no shift, "
                               "not on %1",
                               topology.toString()));
    }
    if (std::min(topology.width, topology.height) < 2 * Coord{range()}) {
        return refusal(message("at range %1, each side of a grid is finite and at least %2",
                               range(), 2 * range()));
    }
    return {};
}

bool Rule::fillsEmptySpace() const
{
    if (const auto *wide = as<WideRule>())
        return !wide->birth.empty() && wide->birth.front().least == 0;
    const std::array<std::uint8_t, RuleDiagram::maxInputs> empty{};
    const auto *table = as<TableRule>();
    return table && table->file->nextState(empty.data()) != 0;
}

bool Rule::isInvariantUnder(Orientation orientation) const
{
    if (const auto *wide = as<WideRule>())
        return wide->isInvariantUnder(orientation);
    if (const auto *table = as<TableRule>())
        return std::ranges::count(table->file->symmetries, orientation) > 0;
    return blockConditionsOf(*this)->isInvariantUnder(orientation);
}

} // namespace lifewright
