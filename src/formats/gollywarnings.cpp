#include "gollywarnings.h"

#include "rulespec.h"

#include <limits>

namespace lifewright {

namespace {

std::optional<std::string> gollyRuleWarning(const Universe &universe, PatternFormat format)
{
    const auto *rule = universe.rule.as<LifeRule>();
    const bool isMacrocell = format == PatternFormat::Macrocell;
    if (isMacrocell && universe.rule.as<WideRule>())
        return message("Golly reads a Larger than Life pattern in RLE, but not in macrocell");
    if (format == PatternFormat::Rle && !carriedRuleText(universe.rule).empty()) {
        return message("Golly 3.3 does not read the rule in it, and needs %1.rule installed",
                       universe.rule.toString());
    }
    if (!rule || (!isMacrocell && format != PatternFormat::Rle))
        return std::nullopt;
    if (rule->hasB0() && isWrittenWithHistory(universe))
        return message("Golly refuses a rule with both B0 and History");
    if (isWrittenAsSuper(universe))
        return message("marks of several colours need LifeSuper, which Golly has from version 4.0");
    if (isMacrocell && rule->hasB0() && !rule->table()[rule->table().size() - 1])
        return message("Golly refuses this B0 rule in a macrocell file; it reads it in RLE");
    if (isMacrocell && !rule->counts() && !rule->isInvariantUnder(Orientation::FlipTopBottom))
        return message("Golly runs this MAP rule wrongly from a macrocell file, but not from RLE");
    return std::nullopt;
}

} // namespace

std::optional<std::string> gollyWarning(const Universe &universe, PatternFormat format)
{
    if (format == PatternFormat::Apgcode)
        return message("Golly does not read apgcodes");
    if (auto warning = gollyRuleWarning(universe, format))
        return warning;
    if (format == PatternFormat::Macrocell)
        return std::nullopt;

    CellRect box = universe.cells.bounds();
    if (format == PatternFormat::Rle) {
        for (const Pattern &layer : layersOf(universe))
            box = box.united(layer.bounds());
    }
    const bool isGrid = format == PatternFormat::Plaintext || format == PatternFormat::Text;
    if (isGrid && box.width() >= static_cast<Coord>(gollyLongestLine)) {
        return message("Golly misreads rows of %1 cells or more; it reads them in RLE",
                       static_cast<Coord>(gollyLongestLine));
    }
    constexpr Coord most = std::numeric_limits<std::int32_t>::max();
    if (std::max(box.width(), box.height()) > most
        || (!isGrid && !CellRect{-most, -most, most, most}.contains(box)))
        return message("Golly misreads coordinates and counts past 32 bits, except in macrocell");
    return std::nullopt;
}

} // namespace lifewright
