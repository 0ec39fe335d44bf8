#pragma once

#include <QString>

#include <bitset>

namespace lifewright {

/// Lower case, with no accents or apostrophes, and a blank before and after every word, so that
/// " word" finds the start of one and " word " a whole one. Empty if there are no words.
[[nodiscard]] QString foldedWords(QStringView text);
/// The folded words run together: "Kok's Galaxy" gives "koksgalaxy".
[[nodiscard]] QString foldedName(QStringView text);

/// A bit for each pair of neighbouring letters, with blanks left out. A text cannot hold a word
/// that has a bit which it lacks, and that rules out most entries without reading them.
using LetterPairs = std::bitset<256>;
[[nodiscard]] LetterPairs letterPairsOf(QStringView folded);
/// False if the text cannot hold the word, or with `isLenient`, one that it could be a typo of.
[[nodiscard]] bool mayHold(const LetterPairs &text, const LetterPairs &word, bool isLenient);

/// Whether `typed` could be `word`, or the start of it, with a letter or two missed, added,
/// changed or swapped. The longer it is, the more is forgiven.
[[nodiscard]] bool isTypoOf(QStringView typed, QStringView word);

} // namespace lifewright
