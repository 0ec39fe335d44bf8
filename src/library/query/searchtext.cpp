#include "searchtext.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace lifewright {
namespace {

/// Letters that Unicode does not decompose into a plain letter and an accent, and their spellings.
constexpr QStringView specialLetters = u"ßæœøłđı";
constexpr std::array<QStringView, 7> plainSpellings{u"ss", u"ae", u"oe", u"o", u"l", u"d", u"i"};

} // namespace

QString foldedWords(QStringView text)
{
    QString decomposed;
    if (std::any_of(text.begin(), text.end(), [](QChar c) { return c.unicode() > 127; })) {
        decomposed = text.toString().normalized(QString::NormalizationForm_KD);
        text = decomposed;
    }
    QString words(u' ');
    words.reserve(text.size() + 2);
    for (const QChar c : text) {
        if (c.isLetterOrNumber() || c.isSurrogate()) {
            const QChar letter = c.toCaseFolded();
            if (const qsizetype special =
                    letter.unicode() > 127 ? specialLetters.indexOf(letter) : -1;
                special >= 0)
                words += plainSpellings[static_cast<std::size_t>(special)];
            else
                words += letter;
        } else if (!c.isMark() && c != u'\'' && c != u'’' && words.back() != u' ') {
            words += u' ';
        }
    }
    if (words.back() != u' ')
        words += u' ';
    return words.size() == 1 ? QString() : words;
}

QString foldedName(QStringView text)
{
    return foldedWords(text).remove(u' ');
}

LetterPairs letterPairsOf(QStringView folded)
{
    LetterPairs pairs;
    std::size_t before = 0;
    for (const QChar letter : folded) {
        if (letter == u' ')
            continue;
        if (before != 0)
            pairs.set((before * 37 + letter.unicode()) % pairs.size());
        before = letter.unicode();
    }
    return pairs;
}

bool mayHold(const LetterPairs &text, const LetterPairs &word, bool isLenient)
{
    // A slip changes at most three pairs, and two slips are the most that are forgiven.
    const LetterPairs missing = word & ~text;
    return isLenient ? missing.count() <= 6 : missing.none();
}

bool isTypoOf(QStringView typed, QStringView word)
{
    constexpr qsizetype longest = 40;
    const int allowed = typed.size() >= 9 ? 2 : 1;
    // The start of a word is too easy to hit with only a few letters.
    const bool mayBeUnfinished = typed.size() >= 6;
    if (typed.size() < 3 || typed.size() >= longest || word.size() < typed.size() - allowed
        || (!mayBeUnfinished && word.size() > typed.size() + allowed))
        return false;

    // The slips cannot spoil all of the first few letters.
    const QStringView opening = word.left(allowed + 1);
    if (std::ranges::find_first_of(opening, typed.left(allowed + 1)) == opening.end())
        return false;

    // Edit distance with swaps: a row for each letter of the word, a column for each one typed.
    using Row = std::array<int, longest>;
    std::array<Row, 3> rows{};
    std::iota(rows[0].begin(), rows[0].end(), 0);
    const auto last = static_cast<std::size_t>(typed.size());
    for (qsizetype w = 1; w <= word.size(); ++w) {
        Row &row = rows[static_cast<std::size_t>(w % 3)];
        const Row &above = rows[static_cast<std::size_t>((w + 2) % 3)];
        const Row &twoAbove = rows[static_cast<std::size_t>((w + 1) % 3)];
        int least = row[0] = static_cast<int>(w);
        for (qsizetype t = 1; t <= typed.size(); ++t) {
            const auto column = static_cast<std::size_t>(t);
            int cost = std::min({above[column] + 1, row[column - 1] + 1,
                                 above[column - 1] + (word[w - 1] == typed[t - 1] ? 0 : 1)});
            if (w > 1 && t > 1 && word[w - 1] == typed[t - 2] && word[w - 2] == typed[t - 1])
                cost = std::min(cost, twoAbove[column - 2] + 1);
            row[column] = cost;
            least = std::min(least, cost);
        }
        if (row[last] <= allowed && (mayBeUnfinished || w == word.size()))
            return true;
        if (least > allowed)
            return false;
    }
    return false;
}

} // namespace lifewright
