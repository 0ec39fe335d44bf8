#include "partterms.h"

#include "searchtext.h"

#include <algorithm>

namespace lifewright {
namespace {

template<auto Member>
std::optional<BigInt> partMeasure(const LibraryEntry &entry)
{
    if (!entry.facts.part)
        return std::nullopt;
    return std::optional<std::int64_t>((*entry.facts.part).*Member);
}

template<typename Test>
LibraryQuery::Term termForParts(Test test)
{
    return termThatNeeds(
        [test](const LibraryEntry &entry) { return entry.facts.part && test(*entry.facts.part); });
}

/// The values up to `last` whose keywords start with `typed`, or an error that lists them all.
template<typename Enum>
Result<std::vector<Enum>> valuesStarting(const QString &typed, Enum last,
                                         std::string_view (*keywordOf)(Enum))
{
    std::vector<Enum> values;
    QStringList keywords;
    for (int index = 0; index <= static_cast<int>(last); ++index) {
        const auto value = static_cast<Enum>(index);
        keywords << QString::fromStdString(std::string(keywordOf(value)));
        if ((foldedName(keywords.last()) + u's').startsWith(foldedName(typed)))
            values.push_back(value);
    }
    if (!values.empty())
        return values;
    return Error{ErrorKind::BadInput, message("“%1” is not one of %2", typed.toStdString(),
                                              keywords.join(u", ").toStdString())};
}

Result<LibraryQuery::Term> signalTerm(std::vector<SignalKind> PartFacts::*side,
                                      const QString &value)
{
    if (!value.isEmpty() && QStringView(u"none").startsWith(value, Qt::CaseInsensitive))
        return termForParts([side](const PartFacts &part) { return (part.*side).empty(); });
    const Result<std::vector<SignalKind>> kinds =
        valuesStarting(value, lastSignalKind, signalKeyword);
    if (!kinds)
        return kinds.error();
    // The plainest come first: those with no other signal on that side, and no period to suit.
    return LibraryQuery::Term([side, wanted = *kinds](const LibraryEntry &entry, bool) {
        const std::optional<PartFacts> &part = entry.facts.part;
        if (!part || std::ranges::find_first_of(wanted, (*part).*side) == wanted.end())
            return 0;
        return ExactMatch + (((*part).*side).size() == 1 ? 2 : 0) + (part->isStable() ? 1 : 0);
    });
}

} // namespace

Measure partMeasureNamed(const QString &field)
{
    if (field == u"turn")
        return partMeasure<&PartFacts::turn>;
    if (field == u"delay")
        return partMeasure<&PartFacts::delay>;
    if (field == u"repeat")
        return partMeasure<&PartFacts::repeatTime>;
    return field == u"strays" ? partMeasure<&PartFacts::strayCount> : nullptr;
}

Result<LibraryQuery::Term> partFieldTerm(const QString &field, const QString &value)
{
    if (field == u"input" || field == u"output")
        return signalTerm(field == u"input" ? &PartFacts::inputs : &PartFacts::outputs, value);
    if (field != u"part")
        return LibraryQuery::Term();
    const Result<std::vector<PartRole>> roles = valuesStarting(value, PartRole::Gun, roleKeyword);
    if (!roles)
        return roles.error();
    return termForParts([wanted = *roles](const PartFacts &part) {
        return std::ranges::find(wanted, part.role) != wanted.end();
    });
}

LibraryQuery::Term partWordTerm(const QString &word)
{
    const bool wantsStable = word == u"stable";
    if (!wantsStable && word != u"periodic")
        return {};
    // Of a part the lab knows. Anything else is taken at its name.
    return [wantsStable, inName = foldedWords(word)](const LibraryEntry &entry, bool) {
        if (entry.facts.part)
            return entry.facts.part->isStable() == wantsStable ? int{ExactMatch} : 0;
        return entry.keys.nameWords.contains(inName) ? int{InsideName} : 0;
    };
}

bool isNameOfRole(const QString &word)
{
    return roleNamed((word.endsWith(u's') ? word.chopped(1) : word).toStdString()).has_value();
}

} // namespace lifewright
