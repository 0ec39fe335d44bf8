#include "libraryquery.h"

#include "queryterms.h"
#include "searchtext.h"

#include <QRegularExpression>

namespace lifewright {
namespace {

constexpr int exactNameScore = 100'000;
constexpr int exactAliasScore = 50'000;
constexpr int mistypedNameScore = 2'000;
constexpr int startOfNameScore = 1'000;

/// Splits at blanks outside quotes, after closing up `cells < 20`, `by: gosper` and `period 30`.
QStringList queryTokens(const QString &text)
{
    static const QRegularExpression spacedRelation(QStringLiteral(R"(\s*(<=|>=|[<>=])\s*)"));
    static const QRegularExpression spacedField(
        QStringLiteral(
            R"(\b(by:|tag:|in:|kind:|rule:|name:|input:|output:|part:|period(?= \d+\b(?!\S)))\s+)"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression token(QStringLiteral(R"((?:[^\s"]|"[^"]*"?)+)"));
    QString closed = text.simplified();
    closed.replace(spacedRelation, QStringLiteral("\\1"))
        .replace(spacedField, QStringLiteral("\\1"));
    QStringList tokens;
    for (const QRegularExpressionMatch &match : token.globalMatch(closed))
        tokens << match.captured();
    return tokens;
}

/// A search mostly waits for memory, as each entry and each of its texts lies somewhere else. This
/// asks for those of later entries, one pointer deeper as their turn comes nearer. It must be
/// inlined, or the compiler drops the call as having no effect.
[[gnu::always_inline]] inline void prefetchAfter(const EntryList &entries, std::size_t index)
{
    constexpr std::size_t lead = 4;
    if (index + 3 * lead >= entries.size())
        return;
    const LibraryEntry &far = *entries[index + 3 * lead];
    for (const void *field :
         std::initializer_list<const void *>{&far.labels.tags, &far.facts.motion, &far.keys.names,
                                             &far.keys.discovererWords, &far.keys.pairs})
        __builtin_prefetch(field);
    const SearchKeys &keys = entries[index + 2 * lead]->keys;
    __builtin_prefetch(keys.names.constData());
    for (const QString *words :
         {&keys.nameWords, &keys.classWords, &keys.discovererWords, &keys.noteWords})
        __builtin_prefetch(words->constData());
    __builtin_prefetch(entries[index + lead]->keys.names.first().constData());
}

} // namespace

Result<LibraryQuery> LibraryQuery::parse(const QString &text)
{
    static const QRegularExpression field(QStringLiteral(R"(^([A-Za-z]+)(<=|>=|[<>=:])(.*)$)"));
    LibraryQuery query;
    query.m_name = foldedName(text);
    query.m_namePairs = letterPairsOf(query.m_name);
    query.m_mayStartName = !isNameOfKind(query.m_name) && !text.contains(u"c/");
    for (QString token : queryTokens(text)) {
        const bool isExcluded = token.startsWith(u'-');
        if (isExcluded) {
            token.remove(0, 1);
            query.m_name.clear();
        }
        Term term;
        if (const QRegularExpressionMatch match = field.match(token); match.hasMatch()) {
            const QString value = match.captured(3).remove(u'"');
            Result<Term> parsed = fieldTerm(match.captured(1), match.captured(2), value);
            if (!parsed)
                return parsed.error();
            term = std::move(*parsed);
            if (term)
                query.m_name.clear();
            if (term && value.isEmpty())
                continue;
        }
        const QString unquoted = QString(token).remove(u'"');
        if (unquoted.isEmpty())
            continue;
        if (!term)
            term = notationTerm(token);
        if (!term)
            term = wordTerm(unquoted);
        if (isExcluded)
            term = [term](const LibraryEntry &entry, bool) {
                return term(entry, false) > 0 ? 0 : 1;
            };
        query.m_terms.push_back(term);
    }
    return query;
}

int LibraryQuery::wholeNameScore(const LibraryEntry &entry, bool isLenient) const
{
    if (m_name.isEmpty() || !mayHold(entry.keys.pairs, m_namePairs, isLenient))
        return 0;
    const QString &name = entry.keys.names.first();
    if (!isLenient && entry.keys.names.contains(m_name))
        return name == m_name ? exactNameScore : exactAliasScore;
    if (isLenient && name.size() <= m_name.size() + 2 && isTypoOf(m_name, name))
        return mistypedNameScore;
    if (!m_mayStartName || !name.startsWith(m_name))
        return 0;
    // The likeliest ways to finish a name: a classic, and then the shortest.
    const int untyped = static_cast<int>(std::min<qsizetype>(name.size() - m_name.size(), 15));
    return startOfNameScore + (entry.labels.tags.contains(classicTag) ? 40 : -untyped);
}

int LibraryQuery::score(const LibraryEntry &entry, bool isLenient) const
{
    int total = wholeNameScore(entry, isLenient);
    // A name is always found by typing it, even if parts of it read as notation.
    if (total >= exactAliasScore)
        return total;
    for (const Term &term : m_terms) {
        const int part = term(entry, isLenient);
        if (part == 0)
            return 0;
        total += part;
    }
    return total;
}

EntryList LibraryQuery::matches(const EntryList &entries) const
{
    if (isEmpty())
        return entries;
    std::vector<std::pair<int, std::size_t>> ranked;
    for (const bool isLenient : {false, true}) {
        for (std::size_t i = 0; i < entries.size(); ++i) {
            prefetchAfter(entries, i);
            if (const int points = score(*entries[i], isLenient); points > 0)
                ranked.emplace_back(-points, i);
        }
        if (!ranked.empty())
            break;
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<int, std::size_t>::first);
    EntryList found;
    found.reserve(ranked.size());
    for (const auto &[points, index] : ranked)
        found.push_back(entries[index]);
    return found;
}

} // namespace lifewright
