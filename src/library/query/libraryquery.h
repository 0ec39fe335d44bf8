#pragma once

#include "catalogue/libraryentry.h"

#include <functional>

namespace lifewright {

/// A search such as `p30 gun`, `c/4 diagonal cells<40` or `by:gosper`, in the language that
/// docs/library.md describes.
class LibraryQuery
{
public:
    /// How well an entry meets one term: 0 is not at all. `isLenient` lets typos count.
    using Term = std::function<int(const LibraryEntry &, bool isLenient)>;

    /// Matches everything.
    LibraryQuery() = default;
    /// A term that is only unfinished, such as `cells<`, is ignored: it is still being typed.
    [[nodiscard]] static Result<LibraryQuery> parse(const QString &text);

    [[nodiscard]] bool isEmpty() const { return m_terms.empty(); }
    /// The entries that meet every term, best first, and otherwise in the order given.
    /// Typos are forgiven only if nothing matches without.
    [[nodiscard]] EntryList matches(const EntryList &entries) const;

private:
    [[nodiscard]] int score(const LibraryEntry &entry, bool isLenient) const;
    [[nodiscard]] int wholeNameScore(const LibraryEntry &entry, bool isLenient) const;

    std::vector<Term> m_terms;
    /// The whole query as a folded name; empty if it has fields or exclusions.
    QString m_name;
    LetterPairs m_namePairs;
    /// False for a kind or a speed: `gun` asks for the best gun, and not for the Gunstar.
    bool m_mayStartName = true;
};

} // namespace lifewright
