#include "asciitext.h"
#include "readers.h"

namespace lifewright {
namespace {

using FormatReader = Result<LoadedPattern> (*)(std::string_view, ReadContext &);

/// The reader that a line such as `[M2]` calls for, or null.
FormatReader readerForSignature(std::string_view line)
{
    if (startsWithAnyCase(line, "[M2]") || startsWithAnyCase(line, "[M1]"))
        return readMacrocell;
    if (startsWithAnyCase(line, "#MCell"))
        return readMCell;
    if (!equalsAnyCase(takeWord(line), "#Life"))
        return nullptr;
    const std::string_view version = takeWord(line);
    if (version == "1.06")
        return readLife106;
    return version == "1.05" ? readLife105 : nullptr;
}

bool isDataLine(std::string_view line)
{
    return !line.empty() && !line.starts_with('#') && !line.starts_with('!');
}

bool isHeaderlessRle(std::string_view text)
{
    bool hasSymbol = false;
    bool hasStructure = false;
    while (!text.empty()) {
        const std::string_view line = trimmed(takeLine(text));
        if (line.starts_with('#'))
            continue;
        const std::size_t end = std::min(line.find_first_not_of("0123456789boBO$ \t"), line.size());
        const std::string_view items = line.substr(0, end);
        hasSymbol = hasSymbol || items.find_first_of("boO$") < end;
        hasStructure = hasStructure || items.find_first_of("0123456789$") < end;
        if (end < line.size()) {
            const bool isFinal = end + 1 == line.size() && trimmed(text).empty();
            return line[end] == '!' && hasSymbol && (hasStructure || isFinal);
        }
    }
    return hasSymbol && hasStructure;
}

/// What the lines of a text with no signature and no RLE header look like.
struct LineSurvey
{
    std::optional<std::string_view> signatureLine;
    /// Of plaintext's kind, which starts with `!`.
    std::optional<std::string_view> firstComment;
    std::optional<std::string_view> firstOther;
    std::int64_t rows = 0;
    std::int64_t others = 0;
    /// Both count among `others`.
    std::int64_t coordinates = 0;
    std::int64_t dblifeLines = 0;
    bool hasBlockCorner = false;
    bool hasOtherAfterComment = false;
    bool hasRowBeforeComment = false;

    explicit LineSurvey(std::string_view text)
    {
        while (!text.empty() && !signatureLine)
            add(trimmed(takeLine(text)));
    }

    void add(std::string_view line)
    {
        ProgressScope::throwIfCancelled();
        if (readerForSignature(line) != nullptr)
            signatureLine = line;
        if (line.starts_with('!') && !firstComment)
            firstComment = line;
        hasBlockCorner = hasBlockCorner || hashLineValue(line, 'P');
        if (!isDataLine(line))
            return;
        if (plaintextRowLength(line) == line.size()) {
            ++rows;
            hasRowBeforeComment = hasRowBeforeComment || !firstComment;
            return;
        }
        ++others;
        coordinates += isIntegerPair(line) ? 1 : 0;
        dblifeLines += isDblifeLine(line) ? 1 : 0;
        firstOther = firstOther.value_or(line);
        hasOtherAfterComment = hasOtherAfterComment || firstComment;
    }
};

/// Names the kinds of text that people take for patterns.
std::optional<Error> refusalOfOtherText(std::string_view text, const ReadContext &context)
{
    const auto holds = [text](std::string_view part) { return text.find(part) < text.size(); };
    if (startsWithAnyCase(text, "<!DOCTYPE html") || startsWithAnyCase(text, "<html"))
        return context.errorAt(text, message("this is a web page, not a pattern"));
    if (holds("golly()") || holds("import golly"))
        return context.errorAt(text,
                               message("Golly scripts are not patterns; the Scripts menu and the "
                                       "script command run Python ones"),
                               ErrorKind::Unsupported);
    return std::nullopt;
}

/// For a text that is nothing but a pattern, with at most a title above. None if it is not.
std::optional<Result<LoadedPattern>> readBareText(std::string_view text, ReadContext &context)
{
    if (looksLikeApgcode(text))
        return readApgcode(text, context);
    const LineSurvey survey(text);
    if (survey.signatureLine) {
        return readerForSignature(*survey.signatureLine)(onwardFrom(*survey.signatureLine, text),
                                                         context);
    }
    if (survey.others == 0 && survey.rows > 0 && survey.hasBlockCorner)
        return readLife105(text, context);
    if (survey.others == 0 && (survey.rows > 0 || survey.firstComment))
        return readPlaintext(text, context);
    if (survey.others > 0 && survey.coordinates == survey.others && survey.rows == 0)
        return readLife106(text, context);
    if (survey.others > 0 && survey.dblifeLines == survey.others && survey.firstComment
        && trimmedStart(text).starts_with('!'))
        return readDblife(text, context);
    if (isHeaderlessRle(text))
        return readRle(text, std::nullopt, {}, context);
    // The '!' comments show where the pattern starts; without them, a title could be a damaged row.
    if (survey.firstComment && survey.rows > 0 && !survey.hasOtherAfterComment
        && !survey.hasRowBeforeComment)
        return readPlaintext(onwardFrom(*survey.firstComment, text), context);
    return std::nullopt;
}

Error whyNotAPattern(std::string_view text, ReadContext &context)
{
    const std::string_view content = trimmedStart(text);
    if (content.empty())
        return {ErrorKind::BadInput, message("there is no pattern: the text is empty")};
    if (const std::optional<Error> refusal = refusalOfOtherText(content, context))
        return *refusal;
    const LineSurvey survey(text);
    if (!survey.firstOther)
        return context.errorAt(content, message("there is no pattern, only comments"));
    const std::string_view line = *survey.firstOther;
    if (survey.rows >= survey.others) {
        const std::string_view place = line.substr(plaintextRowLength(line));
        return context.errorAt(place, message("expected a row of '.' and 'O', or a comment that "
                                              "starts with '!', not %1",
                                              quotedCharacter(place)));
    }
    return context.errorAt(line, message("expected a pattern in RLE, plaintext, Life 1.05, Life "
                                         "1.06, macrocell or as an apgcode, not '%1'",
                                         excerpt(line)));
}

} // namespace

Result<LoadedPattern> readDetected(const PatternText &text, ReadContext &context)
{
    const std::string_view content = trimmedStart(text.all());
    if (content.starts_with("@RULE") && text.codeBlocks().size() < 2) {
        return context.errorAt(content, message("this is a rule file, not a pattern"),
                               ErrorKind::Unsupported);
    }
    std::string_view rest = content;
    if (const FormatReader reader = readerForSignature(takeLine(rest))) {
        const auto &blocks = text.codeBlocks();
        const bool isInBlock = !blocks.empty() && blocks.front().data() <= content.data()
                               && !trimmed(blocks.front()).empty();
        return reader(isInBlock ? blocks.front() : content, context);
    }
    if (const std::optional<RleHeader> header = findRleHeader(text.all()))
        return readRle(text.all(), header, text.codeBlocks(), context);

    for (const std::string_view block : text.codeBlocks()) {
        if (auto loaded = readBareText(block, context))
            return *std::move(loaded);
    }
    if (auto loaded = readBareText(text.all(), context))
        return *std::move(loaded);
    return whyNotAPattern(text.all(), context);
}

} // namespace lifewright
