#pragma once

#include "rules/rulefiles.h"
#include "universe.h"

#include <string>
#include <string_view>

namespace lifewright {

/// All that a rule says as files and Golly write it, such as `LifeHistory:T30,20`.
struct RuleSpec
{
    Rule rule;
    Topology topology;
    /// 7 for a `...History` rule and 26 for a `...Super` one.
    int states = 2;
    /// Whether the grid was asked for smaller than the rule's range allows.
    bool wasGridEnlarged = false;

    /// A notation, the name of a rule file, or a common name, in that order. An error's column
    /// counts within `text`.
    [[nodiscard]] static Result<RuleSpec> parse(std::string_view text,
                                                const RuleSearch &search = {});
    /// Whether `name` says all by itself, so that no rule file of that name would be looked for.
    [[nodiscard]] static bool isNotation(std::string_view name);

    /// As in Golly, a Larger than Life rule raises each side to twice its range.
    void setGrid(const Topology &grid);
    [[nodiscard]] std::optional<std::string> gridWarning() const;
    /// How many states its files may hold.
    [[nodiscard]] int stateCount() const { return hasHistory() ? states : rule.stateCount(); }
    [[nodiscard]] bool hasHistory() const { return states > 2; }
};

/// Whether RLE and macrocell files hold `universe` in LifeHistory's states.
[[nodiscard]] bool isWrittenWithHistory(const Universe &universe);
/// Whether those take LifeSuper's further states, for marks of other colours than the first.
[[nodiscard]] bool isWrittenAsSuper(const Universe &universe);
/// The text of a rule file that comes with neither Lifewright nor Golly, and so has to travel with
/// the pattern. Empty for any other rule.
[[nodiscard]] std::string_view carriedRuleText(const Rule &rule);
/// The rule, with `History` or `Super` where that applies.
[[nodiscard]] std::string ruleNameWithHistory(const Universe &universe);
/// That and the grid.
[[nodiscard]] std::string ruleWithHistory(const Universe &universe);

} // namespace lifewright
