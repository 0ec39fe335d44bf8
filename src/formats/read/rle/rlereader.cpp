#include "asciitext.h"
#include "read/readers.h"
#include "rlebody.h"
#include "rules/ruleparsers.h"

namespace lifewright {
namespace {

/// What the `#` lines above the header say, besides the description.
struct RlePreamble
{
    std::optional<CellPos> position;
    std::optional<std::string_view> rule;
};

Result<CellPos> parsedRlePosition(std::string_view value, const ReadContext &context)
{
    const std::size_t comma = std::min(value.find(','), value.size());
    const std::string_view x = value.substr(0, comma);
    const std::string_view y = value.substr(std::min(comma + 1, value.size()));
    if (!isInteger(x) || !isInteger(y))
        return context.errorAt(value, message("expected a position such as Pos=-3,5"));
    const std::optional<Coord> left = parsedCoord(x);
    const std::optional<Coord> top = parsedCoord(y);
    if (!left || !top)
        return context.tooFarAt(value);
    return CellPos{*left, *top};
}

Status readPlaceLine(std::string_view fields, RlePreamble &preamble, ReadContext &context)
{
    for (std::string_view field = takeWord(fields); !field.empty(); field = takeWord(fields)) {
        if (startsWithAnyCase(field, "Pos=")) {
            const Result<CellPos> position = parsedRlePosition(field.substr(4), context);
            if (!position)
                return position.error();
            preamble.position = *position;
        } else if (startsWithAnyCase(field, "Gen=")) {
            if (Status set = context.setGeneration(field.substr(4)); !set)
                return set;
        } else {
            context.warnAt(field,
                           message("'%1' is not Pos= or Gen=, and is ignored", excerpt(field)));
        }
    }
    return {};
}

Result<RlePreamble> readRlePreamble(std::string_view text, bool headerHasRule, ReadContext &context)
{
    constexpr std::string_view placeMarker = "#CXRLE";
    RlePreamble preamble;
    while (!text.empty()) {
        const std::string_view line = trimmedStart(takeLine(text));
        if (!line.starts_with('#'))
            continue;
        const std::optional<std::string_view> rule = hashLineRule(line);
        const std::optional<std::string_view> corner = rule ? rule : hashLineValue(line, 'P');
        if (corner && isIntegerPair(*corner))
            continue; // Golly ignores these too, and a file must start in the same place in both.
        if (startsWithAnyCase(line, placeMarker)) {
            if (const Status read =
                    readPlaceLine(line.substr(placeMarker.size()), preamble, context);
                !read)
                return read.error();
        } else if (rule && !headerHasRule && !preamble.rule && !trimmed(*rule).empty()) {
            preamble.rule = trimmed(*rule);
        } else {
            context.addHashLine(line);
        }
    }
    return preamble;
}

/// Where a body with no `Pos` starts.
CellPos defaultRleOrigin(const Topology &grid, Coord width, Coord height)
{
    if (grid.isUnbounded())
        return {};
    const auto fits = [](Coord size, Coord side) {
        return size > 0 && (side == 0 || size <= side);
    };
    if (fits(width, grid.width) && fits(height, grid.height))
        return {-(width / 2), -(height / 2)};
    return {-(grid.width / 2), -(grid.height / 2)};
}

/// Empty if the header gives no size, or one that reaches beyond what can be edited.
CellRect claimedBox(CellPos origin, const RleHeader &header)
{
    if (header.width <= 0 || header.height <= 0 || !editableArea.contains(origin)
        || origin.x > editableArea.right - (header.width - 1)
        || origin.y > editableArea.bottom - (header.height - 1))
        return {};
    return CellRect::fromSize(origin, header.width, header.height);
}

/// From the first line that is neither blank nor a comment.
std::string_view headerlessBody(std::string_view text)
{
    for (text = trimmedStart(text); text.starts_with('#'); text = trimmedStart(text))
        takeLine(text);
    return text;
}

/// With no `!`, the prose after a code block must not be taken for cells.
std::string_view withinItsBlock(std::string_view body, std::span<const std::string_view> blocks)
{
    for (const std::string_view block : blocks) {
        const char *end = block.data() + block.size();
        if (block.data() <= body.data() && body.data() <= end)
            return body.substr(0, static_cast<std::size_t>(end - body.data()));
    }
    return body;
}

/// From a line `@RULE name` to the end of its code block, or else of the text. One that stands
/// above the pattern, which begins at `start`, ends there at the latest.
std::optional<std::string_view> carriedRuleFile(std::string_view text, std::string_view start,
                                                std::span<const std::string_view> blocks)
{
    constexpr std::string_view heading = "@RULE ";
    for (std::size_t at = text.find(heading); at < text.size(); at = text.find(heading, at + 1)) {
        const std::string_view before = text.substr(0, at);
        const std::size_t last = before.find_last_not_of(" \t");
        if (last < at && before[last] != '\n')
            continue;
        const auto startAt = static_cast<std::size_t>(start.data() - text.data());
        return withinItsBlock(text.substr(at, at < startAt ? startAt - at : text.size()), blocks);
    }
    return std::nullopt;
}

void keepTrailingText(std::string_view text, ReadContext &context)
{
    while (!text.empty()) {
        const std::string_view line = trimmed(takeLine(text));
        if (line.starts_with('#'))
            context.addHashLine(line);
        else if (!line.empty())
            context.addComment(line);
    }
}

} // namespace

Result<LoadedPattern> readRle(std::string_view text, const std::optional<RleHeader> &header,
                              std::span<const std::string_view> codeBlocks, ReadContext &context)
{
    const RleHeader fields = header.value_or(RleHeader{});
    const std::string_view start = header ? fields.line : headerlessBody(text);
    std::string_view above = text.substr(0, static_cast<std::size_t>(start.data() - text.data()));
    const std::optional<std::string_view> ruleFile = carriedRuleFile(text, start, codeBlocks);
    if (ruleFile)
        context.offerRuleFile(*ruleFile);
    const bool isRuleBelow = ruleFile && ruleFile->data() >= start.data();
    if (ruleFile && !isRuleBelow)
        above = onwardFrom(ruleFile->substr(ruleFile->size()), above);
    const Result<RlePreamble> preamble = readRlePreamble(above, fields.rule.has_value(), context);
    if (!preamble)
        return preamble.error();
    const std::optional<std::string_view> rule = fields.rule ? fields.rule : preamble->rule;
    if (rule) {
        if (const Status set = context.setRule(*rule); !set)
            return set.error();
    }
    if (!fields.endsWell()) {
        return context.errorAt(
            fields.rest, message("expected the end of the header, not '%1'", excerpt(fields.rest)));
    }
    if (fields.unknownKey) {
        context.warnAt(*fields.unknownKey,
                       message("the header's key '%1' is ignored", excerpt(*fields.unknownKey)));
    }

    // A rule file that is not the pattern's rule stays, as comments.
    if (isRuleBelow && context.rule().rule.as<TableRule>()
        && context.rule().rule.toString() == RuleText(*ruleFile).name())
        text = text.substr(0, static_cast<std::size_t>(ruleFile->data() - text.data()));

    const CellPos origin = preamble->position.value_or(
        defaultRleOrigin(context.rule().topology, fields.width, fields.height));
    const std::string_view bodyText = onwardFrom(header ? fields.rest : start, text);
    RleBody body(context, withinItsBlock(bodyText, codeBlocks), origin);
    if (body.isInCapitals() && rule && rule->starts_with("MAP"))
        return context.errorAt(*rule,
                               message("the text is all in capitals, which spoils a MAP rule"));
    const Result<HistoryLayers> layers = body.read();
    if (layers && !body.hasEndMark() && body.rowsRead() < fields.height) {
        context.warnAt(body.rest(),
                       message("the text may be cut short: it has no '!', and ends in row %1 of %2",
                               body.rowsRead(), fields.height));
    }
    if (layers)
        keepTrailingText(onwardFrom(body.rest(), text), context);
    Result<LoadedPattern> loaded = context.finish(PatternFormat::Rle, layers, origin);
    if (loaded)
        loaded->headerBox = claimedBox(origin, fields);
    return loaded;
}

} // namespace lifewright
