#include "liferule.h"
#include "neighbourblock.h"
#include "ruletext.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <vector>

namespace lifewright {
namespace {

constexpr std::string_view mapDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::string_view mapPrefix = "MAP";

/// The first `length` bytes, and the rest of any UTF-8 character that they end within.
std::string_view wholeCharacters(std::string_view text, std::size_t length)
{
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U)
        ++length;
    return text.substr(0, length);
}

/// Names the family of a rule that is well formed but has more states or another range.
std::optional<Error> refusalOfOtherFamily(std::string_view text, std::string_view lower)
{
    const std::string_view shown = wholeCharacters(text, 80);
    const auto refusal = [](std::string why) {
        return Error{ErrorKind::Unsupported, std::move(why), 0, 1};
    };
    const auto startsWithNumber = [lower](std::string_view letter) {
        return hasRuleCharacter(lower, 0, letter) && hasRuleCharacter(lower, 1, countDigits);
    };
    const std::size_t afterNumber = lower.find_first_not_of(countDigits, 1);

    if ((startsWithNumber("r") && hasRuleCharacter(lower, afterNumber, ",b"))
        || (hasRuleCharacter(lower, 0, countDigits) && std::ranges::count(lower, ',') == 4))
        return refusal(
            message("%1 is a Larger than Life rule, and this needs a Life-like one", shown));

    const bool hasStateCount = std::ranges::count(lower, '/') == 2
                               && lower.find_first_of(countDigits, lower.rfind('/')) < lower.size()
                               && hasRuleCharacter(lower, lower.rfind('/') + 1, "0123456789cg");
    if (hasStateCount || (startsWithNumber("g") && hasRuleCharacter(lower, afterNumber, "bs/")))
        return refusal(message("%1 is a Generations rule, and this needs two states", shown));

    const bool startsWithLetter = lower[0] >= 'a' && lower[0] <= 'z';
    const bool startsWithSide = hasRuleCharacter(lower, 0, "bs")
                                && (lower.size() == 1 || hasRuleCharacter(lower, 1, "0123456789_ ")
                                    || (hasRuleCharacter(lower, 1, "bsvh")
                                        && lower.find_first_not_of("0123456789vh", 2) > 2));
    if (startsWithLetter && !startsWithSide && lower.find('/') == std::string_view::npos)
        return refusal(message("unknown rule %1: this takes no rule tables", shown));
    return std::nullopt;
}

Result<LifeRule> parseMapRule(std::string_view text)
{
    std::string_view digits = text.substr(mapPrefix.size());
    if (digits.ends_with("=="))
        digits.remove_suffix(2);
    if (const std::size_t bad = digits.find_first_not_of(mapDigits); bad < digits.size()) {
        return ruleMistake(mapPrefix.size() + bad,
                           message("'%1' cannot stand in a MAP rule, which is written in base64",
                                   wholeCharacters(digits.substr(bad), 1)));
    }
    if (digits.size() != 86 && digits.size() != 22 && digits.size() != 6) {
        return ruleMistake(mapPrefix.size() + std::min<std::size_t>(digits.size(), 86),
                           message("a MAP rule has 86, 22 or 6 characters after MAP, not %1",
                                   static_cast<std::int64_t>(digits.size())));
    }

    // The cells that make a bit's number, highest first, as bits of a block. Golly and LifeViewer
    // read the hexagonal form from the bottom row up: S SE W C E NW N.
    std::vector<unsigned> cells{256, 128, 64, 32, 16, 8, 4, 2, 1};
    if (digits.size() == 22)
        cells = {2, 1, 32, 16, 8, 256, 128};
    else if (digits.size() == 6)
        cells = {128, 32, 16, 8, 2};
    LifeRule::Table table;
    for (unsigned block = 0; block < blockCount; ++block) {
        unsigned index = 0;
        for (const unsigned bit : cells)
            index = index * 2 + ((block & bit) != 0 ? 1 : 0);
        table[block] = ((mapDigits.find(digits[index / 6]) >> (5 - index % 6)) & 1U) != 0;
    }
    return LifeRule(table);
}

/// Reads the birth and survival notation, with or without Hensel's letters.
class SidesParser
{
public:
    SidesParser(std::string_view text, std::string_view lower) : m_text(text), m_lower(lower)
    {
        if (hasRuleCharacter(lower, lower.size() - 1, "vh")) {
            m_neighbourhood =
                lower.back() == 'v' ? Neighbourhood::VonNeumann : Neighbourhood::Hexagonal;
            m_lower.remove_suffix(1);
        }
    }

    Result<LifeRule> parse()
    {
        const Result<Side> first = readSide();
        if (!first)
            return first.error();
        const bool hasSeparator = isAt("/_");
        if (!hasSeparator && first->label == 0)
            return ruleMistake(0, message("a rule needs B and S or a slash, as in B3/S23"));
        m_index += hasSeparator ? 1 : 0;

        const std::size_t secondStart = m_index;
        const Result<Side> second = readSide();
        if (!second)
            return second.error();
        if (first->label != 0 && first->label == second->label)
            return ruleMistake(secondStart, message("'%1' is given twice", shownAt(secondStart)));
        if (m_index < m_lower.size()) {
            return ruleMistake(m_index, message("unexpected '%1': a rule has only two parts, "
                                                "birth and survival",
                                                shownAt(m_index)));
        }

        const bool birthIsFirst = first->label == 'b' || second->label == 's';
        const Side &birth = birthIsFirst ? *first : *second;
        const Side &survival = birthIsFirst ? *second : *first;
        return LifeRule(birth.blocks | survival.blocks << centreBit);
    }

private:
    struct Side
    {
        char label = 0;
        /// Around a dead centre.
        LifeRule::Table blocks;
    };

    [[nodiscard]] bool isAt(std::string_view wanted) const
    {
        return hasRuleCharacter(m_lower, m_index, wanted);
    }
    [[nodiscard]] std::string_view shownAt(std::size_t index) const
    {
        return wholeCharacters(m_text.substr(index), 1);
    }

    Result<Side> readSide()
    {
        Side side;
        if (isAt("bs"))
            side.label = m_lower[m_index++];
        while (isAt(countDigits)) {
            const Result<LifeRule::Table> blocks = readCount();
            if (!blocks)
                return blocks.error();
            side.blocks |= *blocks;
        }
        if (m_index == m_lower.size() || isAt("/_bs"))
            return side;
        if (isAt("vh"))
            return ruleMistake(m_index, message("'%1' must be the last letter", shownAt(m_index)));
        if (isAt(henselLetters(4)) || isAt("-")) {
            return ruleMistake(m_index,
                               message("'%1' must follow a neighbour count", shownAt(m_index)));
        }
        if (isAt(" \t"))
            return ruleMistake(m_index, message("a rule has no blanks inside it"));
        return ruleMistake(m_index, message("unexpected '%1' in a rule: expected a neighbour count",
                                            shownAt(m_index)));
    }

    Result<LifeRule::Table> readCount()
    {
        const unsigned mask = neighbourMask(m_neighbourhood);
        const int count = m_lower[m_index] - '0';
        if (count > std::popcount(mask)) {
            return ruleMistake(m_index, message("%1 is too many: a cell has %2 neighbours", count,
                                                std::popcount(mask)));
        }
        ++m_index;
        LifeRule::Table all;
        for (unsigned block = 0; block < blockCount; ++block)
            all[block] = (block & centreBit) == 0 && std::popcount(block & mask) == count;

        const bool excludes = isAt("-");
        if (!excludes && !isAt(henselLetters(4)))
            return all;
        if (m_neighbourhood != Neighbourhood::Moore)
            return ruleMistake(m_index, message("arrangement letters cannot be used with V or H"));
        if (henselLetters(count).empty())
            return ruleMistake(m_index, message("%1 takes no arrangement letters", count));
        m_index += excludes ? 1 : 0;
        const Result<LifeRule::Table> named = readLetters(count);
        if (!named)
            return named.error();
        return excludes ? all & ~*named : *named;
    }

    Result<LifeRule::Table> readLetters(int count)
    {
        LifeRule::Table named;
        for (; isAt(henselLetters(4)); ++m_index) {
            if (!isAt(henselLetters(count))) {
                return ruleMistake(m_index,
                                   message("%1 has no arrangement '%2': its letters are %3", count,
                                           shownAt(m_index), henselLetters(count)));
            }
            for (const Orientation orientation : allOrientations)
                named.set(orientedBlock(henselBlock(count, m_lower[m_index]), orientation));
        }
        if (named.none()) {
            return ruleMistake(m_index, message("expected one of the letters %1 after the minus",
                                                henselLetters(count)));
        }
        return named;
    }

    std::string_view m_text;
    std::string_view m_lower;
    std::size_t m_index = 0;
    Neighbourhood m_neighbourhood = Neighbourhood::Moore;
};

/// Wolfram's one-dimensional rule, drawn a row to a generation: live cells stay, and the three
/// cells above decide a birth.
LifeRule::Table wolframTable(unsigned number)
{
    LifeRule::Table table;
    for (unsigned block = 0; block < blockCount; ++block)
        table[block] = (block & centreBit) != 0 || ((number >> (block >> 6)) & 1U) != 0;
    return table;
}

std::optional<unsigned> wolframNumberOf(const LifeRule::Table &table)
{
    unsigned number = 0;
    for (unsigned above = 1; above < 8; ++above)
        number |= table[above << 6] ? 1U << above : 0;
    return wolframTable(number) == table ? std::optional(number) : std::nullopt;
}

Result<LifeRule> parseWolframRule(std::string_view digits)
{
    unsigned number = 1;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (number > 254 || number % 2 != 0)
        return ruleMistake(1, message("a one-dimensional rule has an even number from 0 to 254"));
    return LifeRule(wolframTable(number));
}

Result<LifeRule> parseTrimmedRule(std::string_view text)
{
    const std::string lower = loweredRule(text);
    if (lower == "life")
        return LifeRule();
    if (lower.size() > 1 && lower[0] == 'w'
        && lower.find_first_not_of(countDigits, 1) == lower.npos)
        return parseWolframRule(text.substr(1));
    if (text.starts_with(mapPrefix) || (lower.starts_with("map") && text.size() > 80))
        return parseMapRule(text);
    if (const std::optional<Error> refusal = refusalOfOtherFamily(text, lower))
        return *refusal;
    return SidesParser(text, lower).parse();
}

std::string countsText(unsigned counts)
{
    std::string text;
    for (unsigned count = 0; count <= 8; ++count) {
        if (((counts >> count) & 1U) != 0)
            text += countDigits[count];
    }
    return text;
}

std::string henselText(const LifeRule::Table &table, unsigned centre)
{
    std::string text = table[centre] ? "0" : "";
    for (int count = 1; count <= 7; ++count) {
        std::string present;
        std::string absent;
        for (const char letter : henselLetters(count))
            (table[henselBlock(count, letter) | centre] ? present : absent) += letter;
        if (present.empty())
            continue;
        text += static_cast<char>('0' + count);
        if (!absent.empty())
            text += present.size() <= absent.size() + 1 ? present : '-' + absent;
    }
    if (table[neighbourMask(Neighbourhood::Moore) | centre])
        text += '8';
    return text;
}

std::string mapText(const LifeRule::Table &table)
{
    std::string text(mapPrefix);
    for (unsigned first = 0; first < blockCount; first += 6) {
        std::size_t digit = 0;
        for (unsigned block = first; block < first + 6; ++block)
            digit = digit * 2 + (block < blockCount && table[block] ? 1 : 0);
        text += mapDigits[digit];
    }
    return text;
}

} // namespace

Result<LifeRule> LifeRule::parse(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return ruleMistake(0, message("the rule is empty: expected one such as B3/S23"));
    const std::size_t length = text.find_last_not_of(blanks) + 1 - first;
    Result<LifeRule> rule = parseTrimmedRule(text.substr(first, length));
    if (rule)
        return rule;
    Error error = rule.error();
    error.column += static_cast<std::int64_t>(first);
    return error;
}

std::string LifeRule::toString() const
{
    std::string text = "B";
    if (m_counts) {
        text += countsText(m_counts->birth) + "/S" + countsText(m_counts->survival);
        if (m_counts->neighbourhood != Neighbourhood::Moore)
            text += m_counts->neighbourhood == Neighbourhood::VonNeumann ? 'V' : 'H';
        return text;
    }
    if (const std::optional<unsigned> number = wolframNumberOf(m_table))
        return "W" + std::to_string(*number);
    // These two generate all eight symmetries.
    if (isInvariantUnder(Orientation::Clockwise) && isInvariantUnder(Orientation::Transpose))
        return text + henselText(m_table, 0) + "/S" + henselText(m_table, centreBit);
    return toMapString();
}

std::string LifeRule::toMapString() const
{
    return mapText(m_table);
}

} // namespace lifewright
