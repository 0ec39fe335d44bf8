#include "queryterms.h"

#include "partterms.h"
#include "searchtext.h"

#include <QRegularExpression>

namespace lifewright {
namespace {

using Term = LibraryQuery::Term;
using MaybeCount = std::optional<BigInt>;

bool hasTypoAmong(QStringView typed, QStringView words)
{
    for (qsizetype start = 1; start < words.size();) {
        const qsizetype end = words.indexOf(u' ', start);
        if (isTypoOf(typed, words.mid(start, end - start)))
            return true;
        start = end + 1;
    }
    return false;
}

/// A word as it may stand in folded text.
struct SoughtWord
{
    explicit SoughtWord(const QString &text)
        : whole(foldedWords(text)), start(whole.chopped(whole.isEmpty() ? 0 : 1)),
          joined(foldedName(text)), pairs(letterPairsOf(joined))
    {}

    [[nodiscard]] int nameScore(const SearchKeys &keys) const
    {
        if (keys.nameWords.contains(start))
            return keys.nameWords.contains(whole) ? ExactMatch : StartOfName;
        const auto holdsIt = [this](const QString &name) { return name.contains(joined); };
        return joined.size() >= 4 && std::any_of(keys.names.begin(), keys.names.end(), holdsIt)
                   ? InsideName
                   : 0;
    }

    [[nodiscard]] bool isMistypedIn(const SearchKeys &keys) const
    {
        const auto isMistyped = [this](const QString &name) { return isTypoOf(joined, name); };
        return hasTypoAmong(joined, keys.nameWords) || hasTypoAmong(joined, keys.classWords)
               || hasTypoAmong(joined, keys.discovererWords)
               || std::any_of(keys.names.begin(), keys.names.end(), isMistyped);
    }

    QString whole;
    QString start;
    QString joined;
    LetterPairs pairs;
};

/// Null if `field` is not a number that entries have.
Measure measureNamed(const QString &field)
{
    using Entry = const LibraryEntry &;
    if (field == u"cells" || field == u"population" || field == u"pop")
        return [](Entry e) -> MaybeCount { return e.facts.population; };
    if (field == u"width")
        return [](Entry e) -> MaybeCount { return e.facts.width; };
    if (field == u"height")
        return [](Entry e) -> MaybeCount { return e.facts.height; };
    if (field == u"size")
        return [](Entry e) -> MaybeCount { return std::max(e.facts.width, e.facts.height); };
    if (field == u"period" || field == u"p")
        return [](Entry e) -> MaybeCount { return e.facts.period(); };
    if (field == u"lifespan")
        return [](Entry e) -> MaybeCount { return e.facts.lifespan; };
    if (field == u"year")
        return [](Entry e) { return e.labels.year != 0 ? e.labels.year : MaybeCount(); };
    return partMeasureNamed(field);
}

Result<Term> comparisonTerm(Measure measure, const QString &relation, const QString &value)
{
    const bool isEquality = relation == u':' || relation == u'=';
    const qsizetype dots = isEquality ? value.indexOf(u"..") : -1;
    const QString first = dots < 0 ? value : value.left(dots);
    const QString last = dots < 0 ? value : value.mid(dots + 2);
    MaybeCount least = BigInt::fromCount(first.toStdString());
    MaybeCount most = BigInt::fromCount(last.toStdString());
    if ((!least && !first.isEmpty()) || (!most && !last.isEmpty()))
        return Error{ErrorKind::BadInput, message("“%1” is not a number", value.toStdString())};

    if (least && most && !isEquality) {
        const BigInt margin = relation.endsWith(u'=') ? 0 : 1;
        const bool isBelow = relation.startsWith(u'<');
        least = isBelow ? std::nullopt : MaybeCount(*least + margin);
        most = isBelow ? MaybeCount(*most - margin) : std::nullopt;
    }
    return termThatNeeds([=](const LibraryEntry &entry) {
        const MaybeCount count = entry.isReadable() ? measure(entry) : std::nullopt;
        return count && (!least || *count >= *least) && (!most || *count <= *most);
    });
}

Term ruleTerm(const QString &value)
{
    if (const Result<Rule> rule = Rule::parse(value.toStdString())) {
        return termThatNeeds(
            [text = QString::fromStdString(rule->toString())](const LibraryEntry &e) {
                return e.facts.rule.startsWith(text)
                       && (e.facts.rule.size() == text.size() || e.facts.rule[text.size()] == u':');
            });
    }
    return termThatNeeds([value](const LibraryEntry &entry) {
        return entry.facts.rule.contains(value, Qt::CaseInsensitive);
    });
}

Term textFieldTerm(const QString &field, const QString &value)
{
    const SoughtWord word(value);
    if (field == u"by") {
        return [word](const LibraryEntry &entry, bool isLenient) {
            const QString &words = entry.keys.discovererWords;
            if (words.contains(word.start))
                return int{ExactMatch};
            return isLenient && hasTypoAmong(word.joined, words) ? int{Mistyped} : 0;
        };
    }
    if (field == u"name")
        return [word](const LibraryEntry &entry, bool) { return word.nameScore(entry.keys); };
    if (field == u"tag" || field == u"in") {
        return termThatNeeds([word, isTag = field == u"tag"](const LibraryEntry &entry) {
            return entry.keys.classWords.contains(word.start)
                   && foldedWords(isTag ? entry.labels.tags.join(u' ') : entry.category)
                          .contains(word.start);
        });
    }
    if (field == u"kind") {
        return termThatNeeds([typed = word.joined.toStdString()](const LibraryEntry &entry) {
            std::string keyword(kindKeyword(entry.facts.kind));
            std::erase(keyword, ' ');
            return keyword.starts_with(typed);
        });
    }
    return field == u"rule" ? ruleTerm(value) : Term();
}

enum class Heading : std::uint8_t { Any, Orthogonal, Diagonal, Oblique };

bool hasHeading(const PatternFacts &facts, Heading heading)
{
    if (!facts.motion || !facts.motion->isMoving())
        return false;
    const Coord across = std::abs(facts.motion->dx);
    const Coord down = std::abs(facts.motion->dy);
    const Heading own = across == 0 || down == 0 ? Heading::Orthogonal
                        : across == down         ? Heading::Diagonal
                                                 : Heading::Oblique;
    return heading == Heading::Any || heading == own;
}

/// `c/4`, `2c/5`, `c/4d` or `(2,1)c/6`.
Term speedTerm(const QString &text)
{
    static const QRegularExpression speed(
        QStringLiteral(R"(^(?:\((\d{1,6}),(\d{1,6})\)|(\d{0,6}))c/(\d{0,6})([od]?)$)"));
    const QRegularExpressionMatch match = speed.match(text);
    if (!match.hasMatch())
        return {};
    const bool hasBothAxes = match.capturedLength(1) > 0;
    const Coord first = match.captured(1).toInt();
    const Coord second = match.captured(2).toInt();
    const Coord fast =
        hasBothAxes ? std::max(first, second) : std::max(1, match.captured(3).toInt());
    const Coord slow = std::min(first, second);
    const Coord time = match.captured(4).toInt();
    const Heading heading = match.capturedLength(5) == 0 ? Heading::Any
                            : match.captured(5) == u'o'  ? Heading::Orthogonal
                                                         : Heading::Diagonal;
    const bool isUnfinished = match.capturedLength(4) == 0;
    return termThatNeeds([=, words = foldedWords(text)](const LibraryEntry &entry) {
        const std::optional<Motion> &motion = entry.facts.motion;
        if (!motion || !motion->isMoving())
            return entry.keys.nameWords.contains(words); // A wire is named for its signal.
        const Coord across = std::abs(motion->dx);
        const Coord down = std::abs(motion->dy);
        return isUnfinished
               || (hasHeading(entry.facts, heading)
                   && std::max(across, down) * time == fast * motion->period
                   && (!hasBothAxes || std::min(across, down) * time == slow * motion->period));
    });
}

Term headingTerm(const QString &text)
{
    for (const auto &[word, heading] :
         {std::pair(QStringView(u"orthogonally"), Heading::Orthogonal),
          std::pair(QStringView(u"diagonally"), Heading::Diagonal),
          std::pair(QStringView(u"obliquely"), Heading::Oblique)}) {
        if (text.size() < 2
            || !(word.startsWith(text) || (text.size() >= 7 && isTypoOf(text, word))))
            continue;
        // The start of one of these words may as well be the start of a name.
        const int worth = text.size() + 2 >= word.size() ? ExactMatch : InNotes;
        return [named = wordTerm(text), wanted = heading, worth](const LibraryEntry &entry, bool) {
            const int score = named(entry, false);
            return std::max(score > InNotes ? score : 0,
                            hasHeading(entry.facts, wanted) ? worth : 0);
        };
    }
    return {};
}

} // namespace

bool isNameOfKind(const QString &word)
{
    for (int value = 0; value <= static_cast<int>(PatternKind::Unknown); ++value) {
        const std::string_view keyword = kindKeyword(static_cast<PatternKind>(value));
        const QString name = foldedName(QString::fromLatin1(keyword.data(), std::ssize(keyword)));
        if (word == name || word == name + u's')
            return true;
    }
    return false;
}

Term wordTerm(const QString &text)
{
    const SoughtWord word(text);
    if (word.joined.isEmpty())
        return termThatNeeds(
            [text](const LibraryEntry &e) { return e.labels.name.contains(text); });
    // `p30 gun` asks for guns, and not for all whose notes mention one.
    const bool readsNotes = !isNameOfKind(word.joined) && !isNameOfRole(word.joined);
    return [word, readsNotes, year = text.toInt()](const LibraryEntry &entry, bool isLenient) {
        const SearchKeys &keys = entry.keys;
        // No slip is forgiven in so short a word.
        isLenient = isLenient && word.joined.size() > 2;
        if (year == 0 && !mayHold(keys.pairs, word.pairs, isLenient))
            return 0;
        int score = word.nameScore(keys);
        if (score < ExactMatch && keys.classWords.contains(word.start))
            score = std::max<int>(score,
                                  keys.classWords.contains(word.whole) ? ExactMatch : StartOfClass);
        if (score > 0)
            return score;
        if (keys.discovererWords.contains(word.start) || (year != 0 && entry.labels.year == year))
            return int{InDiscoverer};
        if (isLenient && word.isMistypedIn(keys))
            return int{Mistyped};
        return readsNotes && keys.noteWords.contains(word.start) ? int{InNotes} : 0;
    };
}

Term notationTerm(const QString &text)
{
    static const QRegularExpression period(QStringLiteral(R"(^(?:p|period-?)(\d{1,9})$)"));
    static const QRegularExpression apgcode(QStringLiteral(R"(^x[spq]\d+(_[0-9a-z]*)?$)"));
    const QString lower = text.toLower();
    if (const QRegularExpressionMatch match = period.match(lower); match.hasMatch()) {
        const int wanted = match.captured(1).toInt();
        const QString word = QStringLiteral(" p%1 ").arg(wanted);
        return termThatNeeds([wanted, word](const LibraryEntry &entry) {
            // A reaction has no period, but may be named for one.
            const std::optional<std::int64_t> own = entry.facts.period();
            return own ? own == wanted : entry.keys.nameWords.contains(word);
        });
    }
    if (apgcode.match(lower).hasMatch()) {
        const QString start = lower.contains(u'_') ? lower : lower + u'_';
        // A whole code finds its object alone; the start of one, all that it could become.
        return [start](const LibraryEntry &entry, bool isLenient) {
            const QString &code = entry.facts.apgcode;
            return (isLenient || start.endsWith(u'_') ? code.startsWith(start) : code == start)
                       ? int{ExactMatch}
                       : 0;
        };
    }
    if (Term speed = speedTerm(lower))
        return speed;
    if (Term stability = partWordTerm(lower))
        return stability;
    return headingTerm(lower);
}

Result<Term> fieldTerm(const QString &field, const QString &relation, const QString &value)
{
    const QString name = field.toLower();
    if (const Measure measure = measureNamed(name))
        return comparisonTerm(measure, relation, value);
    if (relation == u':' || relation == u'=') {
        const Term text = textFieldTerm(name, value);
        return text ? text : partFieldTerm(name, value);
    }
    return Error{ErrorKind::BadInput,
                 message("cannot compare “%1”; try cells, period, year, width, height, size, "
                         "lifespan, turn, delay, repeat or strays",
                         field.toStdString())};
}

} // namespace lifewright
