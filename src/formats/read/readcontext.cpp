#include "readcontext.h"

#include "asciitext.h"
#include "labelscript.h"
#include "rules/ruleparsers.h"

namespace lifewright {
namespace {

/// Fills `field` unless it is taken, or there is nothing to fill it with.
bool fillOnce(std::string &field, std::string_view value)
{
    if (!field.empty() || trimmed(value).empty())
        return false;
    field = trimmed(value);
    return true;
}

} // namespace

std::optional<std::string_view> hashLineValue(std::string_view line, char letter)
{
    if (line.size() < 2 || line[0] != '#' || asciiLower(line[1]) != asciiLower(letter))
        return std::nullopt;
    line.remove_prefix(2);
    if (line.empty() || blankLength(line) > 0)
        return withoutLeadingBlank(line);
    const bool takesNumbers = std::string_view("prg").find(asciiLower(letter)) < 3;
    const bool startsWithNumber = line.find_first_of("0123456789-+/") == 0;
    return takesNumbers && startsWithNumber ? std::optional(line) : std::nullopt;
}

std::optional<std::string_view> hashLineRule(std::string_view line)
{
    if (const auto value = hashLineValue(line, 'R'))
        return trimmed(*value);
    if (!startsWithAnyCase(line, "#R"))
        return std::nullopt;
    // Anything else may be a comment that starts with R, so only a valid rule counts.
    std::string_view rule = line.substr(startsWithAnyCase(line, "#Rule") ? 5 : 2);
    takeWhile(rule, [](char c) { return c == ' ' || c == ':' || c == '='; });
    rule = trimmed(rule);
    return rule.size() > 2 && RuleSpec::parse(rule) ? std::optional(rule) : std::nullopt;
}

std::string_view withoutLeadingBlank(std::string_view text)
{
    return text.substr(blankLength(text));
}

ReadContext::ReadContext(std::string_view text, const RuleSearch &search, Progress &progress)
    : m_text(text), m_search(search), m_progress(progress)
{}

void ReadContext::reach(std::string_view rest)
{
    m_progress.report(static_cast<double>(rest.data() - m_text.data())
                      / static_cast<double>(m_text.size() + 1));
    ProgressScope::throwIfCancelled();
}

Error ReadContext::errorAt(std::string_view place, std::string text, ErrorKind kind) const
{
    const std::string_view before(m_text.data(),
                                  static_cast<std::size_t>(place.data() - m_text.data()));
    const std::string_view onLine = before.substr(before.rfind('\n') + 1);
    const auto startsCharacter = [](char c) { return (c & 0xC0) != 0x80; };
    return {kind, std::move(text), std::ranges::count(before, '\n') + 1,
            std::ranges::count_if(onLine, startsCharacter) + 1};
}

Error ReadContext::errorWithin(std::string_view part, const Error &error) const
{
    const auto offset = std::clamp<std::int64_t>(error.column - 1, 0, std::ssize(part));
    return errorAt(part.substr(static_cast<std::size_t>(offset)), error.text, error.kind);
}

Error ReadContext::tooLargeAt(std::string_view place) const
{
    return errorAt(place,
                   message("the pattern's cells would take more than the limit of %1 MB",
                           inMegabytes(limits().cellBytes)),
                   ErrorKind::LimitReached);
}

Error ReadContext::tooFarAt(std::string_view place) const
{
    return errorAt(place, message("the pattern reaches beyond 64-bit coordinates"),
                   ErrorKind::LimitReached);
}

void ReadContext::warnAt(std::string_view place, std::string text)
{
    constexpr std::size_t mostWarnings = 10;
    if (m_warnings.size() < mostWarnings)
        m_warnings.push_back(errorAt(place, std::move(text)));
}

Status ReadContext::setRule(std::string_view text)
{
    RuleSearch search = m_search;
    search.carried = [this](const std::string &name) -> std::optional<Result<RuleSource>> {
        if (m_ownRuleFile && RuleText(*m_ownRuleFile).name() == name)
            return RuleSource{std::string(*m_ownRuleFile)};
        return m_search.carried ? m_search.carried(name) : std::nullopt;
    };
    const Result<RuleSpec> spec = RuleSpec::parse(text, search);
    if (!spec && spec.error().line > 0 && m_ownRuleFile) {
        return Error{spec.error().kind, spec.error().text,
                     errorAt(*m_ownRuleFile, {}).line + spec.error().line - 1};
    }
    if (!spec)
        return errorWithin(text, spec.error());
    m_rule = *spec;
    m_ruleText = text;
    return {};
}

Status ReadContext::setGeneration(std::string_view digits)
{
    if (digits.size() > FileLimits::maxGenerationDigits) {
        return errorAt(digits,
                       message("the generation has more than %1 digits",
                               std::int64_t{FileLimits::maxGenerationDigits}),
                       ErrorKind::LimitReached);
    }
    const std::optional<BigInt> generation = BigInt::fromDecimal(digits);
    if (!generation || *generation < 0)
        return errorAt(digits, message("expected a generation number, not '%1'", excerpt(digits)));
    m_generation = *generation;
    return {};
}

Status ReadContext::acceptState(int state, std::string_view place)
{
    if (state >= m_rule.stateCount()) {
        return errorAt(place, message("the rule %1 has no state %2",
                                      m_ruleText.empty() ? "B3/S23" : excerpt(m_ruleText), state));
    }
    if (!m_rule.hasHistory())
        return {};
    if (state > lastMarkState && !std::exchange(m_hasSuperStates, true))
        warnAt(place, message("states above %1 are read as plain live (odd) or dead (even) cells",
                              lastMarkState));
    return {};
}

void ReadContext::addComment(std::string_view text)
{
    if (m_description.comments.size() < FileLimits::maxComments) {
        m_description.comments.emplace_back(text);
    } else if (!std::exchange(m_hasTooManyComments, true)) {
        warnAt(text, message("only the first %1 comment lines are kept",
                             std::int64_t{FileLimits::maxComments}));
    }
}

void ReadContext::addHashLine(std::string_view line)
{
    for (const char letter : {'N', 'O', 'C', 'D'}) {
        const std::optional<std::string_view> value = hashLineValue(line, letter);
        if (!value)
            continue;
        const bool isField = letter == 'N' || letter == 'O';
        std::string &field = letter == 'N' ? m_description.name : m_description.author;
        if (!isField || !(trimmed(*value).empty() || fillOnce(field, *value)))
            addComment(*value);
        return;
    }
    addComment(withoutLeadingBlank(line.substr(1)));
}

void ReadContext::addLabelledComment(std::string_view text)
{
    const std::string_view value = text.substr(text.find(':') + 1);
    if (startsWithAnyCase(text, "Name:") && fillOnce(m_description.name, value))
        return;
    if (startsWithAnyCase(text, "Author:") && fillOnce(m_description.author, value))
        return;
    addComment(text);
}

Result<LoadedPattern> ReadContext::finish(PatternFormat format, const Result<HistoryLayers> &layers,
                                          std::optional<CellPos> labelOrigin)
{
    if (!layers)
        return layers.error();
    const HistoryLayers &all = *layers;
    Universe universe{{all[LiveLayer], std::vector<Pattern>(all.begin() + layerCount, all.end())},
                      m_rule.rule,
                      {},
                      m_generation,
                      {},
                      m_rule.hasHistory()};
    for (std::size_t layer = 0; layer < Annotations::layers.size(); ++layer)
        universe.annotations.*Annotations::layers[layer] = all[EnvelopeLayer + layer];
    if (labelOrigin)
        universe.annotations.labels =
            takeLabels(m_description.comments, universe.cells, *labelOrigin);
    universe.setDescription(std::move(m_description));
    if (const std::optional<std::string> warning = m_rule.gridWarning())
        m_warnings.push_back({ErrorKind::BadInput, *warning});
    if (!m_rule.topology.isUnbounded()) {
        const BigInt before = universe.cells.population();
        universe = universe.withTopology(m_rule.topology);
        if (const BigInt lost = before - universe.cells.population(); !lost.isZero()) {
            m_warnings.push_back(
                {ErrorKind::BadInput, message("live cells beyond the %1 were dropped: %2 of %3",
                                              m_rule.topology.inWords(), lost, before)});
        }
    }
    ProgressScope::throwIfCancelled();
    m_progress.report(1);
    return LoadedPattern{std::move(universe), format, false, std::move(m_warnings)};
}

} // namespace lifewright
