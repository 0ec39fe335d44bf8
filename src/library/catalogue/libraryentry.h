#pragma once

#include "disk/filelimits.h"
#include "patternfacts.h"
#include "patternlabels.h"
#include "query/searchtext.h"

#include <memory>
#include <vector>

namespace lifewright {

enum class EntryOrigin : std::uint8_t { BuiltIn, Own, AddedFolder };

/// The tag of the patterns that patterns/classics.txt lists.
inline constexpr QStringView classicTag = u"classic";

/// The start of every built-in entry's path.
inline constexpr QStringView builtinFolder = u":/patterns";

/// An entry's text, folded once so that searching only compares.
struct SearchKeys
{
    /// The name and then each alias, as `foldedName` gives them.
    QStringList names;
    /// The rest are as `foldedWords` gives them.
    QString nameWords;
    /// Kind, role, category and tags.
    QString classWords;
    QString discovererWords;
    QString noteWords;
    /// Of all the above.
    LetterPairs pairs;
};

/// One pattern of the library. It holds no cells, so that ten thousand are cheap.
struct LibraryEntry
{
    /// Identifies the entry, also among favourites and recents. It is a file unless the entry is
    /// built in.
    QString path;
    EntryOrigin origin = EntryOrigin::BuiltIn;
    /// Its folder within the collection, such as "guns"; empty at the top.
    QString category;
    PatternLabels labels;
    PatternFacts facts;
    /// Why the file cannot be read; empty if it can.
    QString problem;
    /// Changes whenever the facts may.
    QString stamp;
    SearchKeys keys;
    /// Whether it is a part has yet to be worked out.
    bool awaitsPartFacts = false;

    [[nodiscard]] bool isReadable() const { return problem.isEmpty(); }
};

using EntryPtr = std::shared_ptr<const LibraryEntry>;
using EntryList = std::vector<EntryPtr>;

/// Fills in the search keys, and freezes the entry so that threads can share it.
[[nodiscard]] EntryPtr finishedEntry(LibraryEntry entry);

/// The entry's file as it is now, or RLE for a built-in one. A larger one is refused.
[[nodiscard]] Result<QByteArray> entryBytes(const LibraryEntry &entry, const FileLimits &limits,
                                            const Progress &progress);

/// Reads the entry's file as it is now. A pattern with no name of its own gets the entry's.
[[nodiscard]] Result<Universe> loadEntry(const LibraryEntry &entry, Progress &progress);

/// The first readable entry with this name, or else with this alias; null if there is none.
[[nodiscard]] EntryPtr entryNamed(const EntryList &entries, const QString &nameOrAlias);

} // namespace lifewright
