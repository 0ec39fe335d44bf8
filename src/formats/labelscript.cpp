#include "labelscript.h"

#include "asciitext.h"

#include <span>

namespace lifewright {
namespace {

using ScriptWords = std::span<const std::string_view>;

/// A longer style would not fit one comment line.
constexpr std::size_t longestViewerStyle = 4000;

/// The words of a line that is one whole script. A quoted text is one word, with its quotes.
std::optional<std::vector<std::string_view>> scriptWords(std::string_view line)
{
    if (takeWord(line) != "[[")
        return std::nullopt;
    std::vector<std::string_view> words;
    for (line = trimmed(line); line != "]]"; line = trimmedStart(line)) {
        if (line.empty() || line.starts_with("]]"))
            return std::nullopt;
        if (!line.starts_with('"')) {
            words.push_back(takeWord(line));
            continue;
        }
        std::size_t end = 1;
        while (end < line.size() && line[end] != '"')
            end += line[end] == '\\' ? 2U : 1U;
        if (end >= line.size())
            return std::nullopt;
        words.push_back(line.substr(0, end + 1));
        line.remove_prefix(end + 1);
    }
    return words;
}

std::string unquotedScriptText(std::string_view quoted)
{
    std::string text;
    for (std::size_t i = 1; i + 1 < quoted.size(); ++i) {
        const bool isEscape =
            quoted[i] == '\\' && std::string_view("n\"\\").find(quoted[i + 1]) < 3;
        i += isEscape ? 1 : 0;
        text += isEscape && quoted[i] == 'n' ? '\n' : quoted[i];
    }
    return text;
}

std::string quotedScriptText(std::string_view text)
{
    std::string quoted = "\"";
    for (const char c : text) {
        if (c == '\n' || c == '"' || c == '\\')
            quoted += '\\';
        quoted += c == '\n' ? 'n' : c;
    }
    return quoted + '"';
}

/// A decimal number, rounded to the nearest cell.
std::optional<Coord> scriptNumber(std::string_view word)
{
    const std::size_t point = std::min(word.find('.'), word.size());
    const std::string_view fraction = word.substr(std::min(point + 1, word.size()));
    const std::optional<Coord> whole = parsedCoord(word.substr(0, point));
    if (!whole || word.size() > 40 || !std::ranges::all_of(fraction, isAsciiDigit))
        return std::nullopt;
    const int away = word.starts_with('-') ? -1 : 1;
    return clampedCoord(WideCoord{*whole} + (!fraction.empty() && fraction[0] >= '5' ? away : 0));
}

/// If `words` start with a label or an arrow, it is removed from them.
std::optional<Label> takeLabelCommand(ScriptWords &words, CellPos origin)
{
    const bool isArrow = words[0] == "ARROW";
    const std::size_t zoom = isArrow ? 5 : 3;
    if ((!isArrow && words[0] != "LABEL") || words.size() <= zoom
        || !std::ranges::all_of(words.subspan(1, zoom), [](std::string_view word) {
               return scriptNumber(word).has_value();
           }))
        return std::nullopt;
    const auto cellAt = [&](std::size_t index) {
        return origin
               + CellPos{scriptNumber(words[index]).value_or(0),
                         scriptNumber(words[index + 1]).value_or(0)};
    };
    Label label{.at = cellAt(1), .viewerZoom = std::string(words[zoom])};
    std::size_t used = zoom + 1;
    if (used < words.size() && words[used] == "FIXED") {
        label.viewerZoom += " FIXED";
        ++used;
    }
    if (isArrow)
        label.head = cellAt(3);
    else if (used < words.size() && words[used].starts_with('"'))
        label.text = unquotedScriptText(words[used++]);
    if ((!isArrow && label.text.empty()) || label.text.size() > Label::maxTextLength
        || !editableArea.contains(label.box()))
        return std::nullopt;
    words = words.subspan(used);
    return label;
}

/// How many of the first words set the look of labels or arrows, such as `LABELSIZE 20` or
/// `COLOR ARROW Red`. A command's values run up to the next word in capitals.
std::size_t styleCommandLength(ScriptWords words)
{
    const auto isOurs = [](std::string_view word) {
        return word.starts_with("LABEL") || word.starts_with("ARROW");
    };
    const auto isCommand = [](std::string_view word) {
        return word != "FIXED" && word != "OFF" && word != "ON" && word != "ALL"
               && std::ranges::all_of(word, [](char c) { return c >= 'A' && c <= 'Z'; });
    };
    const bool isColour =
        (words[0] == "COLOR" || words[0] == "COLOUR") && words.size() > 2 && isOurs(words[1]);
    if (!isColour && (!isOurs(words[0]) || words[0] == "LABEL" || words[0] == "ARROW"))
        return 0;
    std::size_t length = isColour ? 3 : 1;
    while (length < words.size() && !isCommand(words[length]))
        ++length;
    return length;
}

/// Taking other commands out from round such a one could make a label of what is left.
bool hasUnreadableLabel(ScriptWords words, CellPos origin)
{
    while (!words.empty()) {
        if (takeLabelCommand(words, origin))
            continue;
        if (words[0] == "LABEL" || words[0] == "ARROW")
            return true;
        words = words.subspan(std::max<std::size_t>(styleCommandLength(words), 1));
    }
    return false;
}

void appendScriptWords(std::string &script, ScriptWords words)
{
    for (const std::string_view word : words)
        script.append(script.empty() ? "" : " ").append(word);
}

std::string bracketed(const std::string &script)
{
    return "[[ " + script + " ]]";
}

/// LifeViewer shows a label only near the zoom that it names, and opens with the pattern fitted to
/// about this many pixels. A negative zoom counts cells to a pixel.
std::string fittedViewerZoom(const CellStates &cells)
{
    constexpr Coord viewerPixels = 480;
    const CellRect box = cells.bounds();
    const Coord side = std::max({box.width(), box.height(), Coord{1}});
    if (side >= 2 * viewerPixels)
        return std::to_string(-std::min<Coord>(side / viewerPixels, 16));
    return std::to_string(std::clamp<Coord>(viewerPixels / side, 1, 32));
}

} // namespace

Labels takeLabels(std::vector<std::string> &comments, const CellStates &cells, CellPos origin)
{
    std::vector<Label> labels;
    std::string style;
    // Styles after the last label belong to none, so lines are changed only once a label follows.
    std::vector<std::pair<std::size_t, std::string>> remainders;
    std::size_t settled = 0;
    std::string lastStyle; // What follows the last label on its line.
    for (std::size_t line = 0; line < comments.size() && labels.size() < Labels::maxCount; ++line) {
        const std::optional<std::vector<std::string_view>> all = scriptWords(comments[line]);
        if (!all || hasUnreadableLabel(*all, origin))
            continue;
        const std::size_t labelsBefore = labels.size();
        std::string rest;
        bool isChanged = false;
        for (ScriptWords words = *all; !words.empty();) {
            std::optional<Label> label =
                labels.size() < Labels::maxCount ? takeLabelCommand(words, origin) : std::nullopt;
            if (label) {
                label->viewerStyle = std::exchange(style, {});
                labels.push_back(*std::move(label));
                isChanged = true;
                continue;
            }
            const std::size_t styleLength = styleCommandLength(words);
            const std::size_t length = std::max<std::size_t>(styleLength, 1);
            std::string command;
            appendScriptWords(command, words.first(length));
            const bool isStyle =
                styleLength > 0 && style.size() + command.size() < longestViewerStyle;
            appendScriptWords(isStyle ? style : rest, words.first(length));
            isChanged = isChanged || isStyle;
            words = words.subspan(length);
        }
        if (isChanged)
            remainders.emplace_back(line, std::move(rest));
        if (labels.size() > labelsBefore) {
            settled = remainders.size();
            lastStyle = style;
        }
    }
    if (labels.empty())
        return {};
    // A zoom that we would choose anyway stays free to follow the pattern as it grows.
    const std::string fitted = fittedViewerZoom(cells);
    for (Label &label : labels)
        label.viewerZoom = label.viewerZoom == fitted ? "" : label.viewerZoom;
    remainders.resize(settled);
    if (!lastStyle.empty()) {
        std::string &rest = remainders.back().second;
        rest += (rest.empty() ? "" : " ") + lastStyle;
    }
    auto changed = remainders.begin();
    std::vector<std::string> kept;
    for (std::size_t line = 0; line < comments.size(); ++line) {
        if (changed == remainders.end() || changed->first != line)
            kept.push_back(std::move(comments[line]));
        else if (const std::string &rest = (changed++)->second; !rest.empty())
            kept.push_back(bracketed(rest));
    }
    comments = std::move(kept);
    return Labels(std::move(labels));
}

std::vector<std::string> labelScript(const Universe &universe, CellPos origin)
{
    const auto position = [origin](CellPos cell) {
        return std::to_string((cell - origin).x) + " " + std::to_string((cell - origin).y) + " ";
    };
    std::vector<std::string> lines;
    if (universe.annotations.labels.isEmpty())
        return lines;
    const std::string fitted = fittedViewerZoom(universe.cells);
    for (const Label &label : universe.annotations.labels.list()) {
        if (!label.viewerStyle.empty())
            lines.push_back(bracketed(label.viewerStyle));
        const std::string &zoom = label.viewerZoom.empty() ? fitted : label.viewerZoom;
        lines.push_back(bracketed(label.head
                                      ? "ARROW " + position(label.at) + position(*label.head) + zoom
                                      : "LABEL " + position(label.at) + zoom + " "
                                            + quotedScriptText(label.text)));
    }
    return lines;
}

} // namespace lifewright
