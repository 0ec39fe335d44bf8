#include "tableindexer.h"

#include "catalogue/libraryindex.h"
#include "disk/filebytes.h"
#include "entrytext.h"
#include "patternio.h"
#include "patterntable.h"

#include <QCryptographicHash>
#include <QDir>
#include <QHash>
#include <QSet>

namespace lifewright {

namespace {

/// How long a pattern is run. Only where the fate or the period is the point is it run for long.
FactLimits limitsForRow(const PatternRow &row)
{
    const QString category = row.file.section(u'/', 0, 0);
    if (category == u"methuselahs")
        return {{60'000, 120'000'000}};
    if (category == u"puffers" || (category == u"growth" && row.isWellKnown))
        return {{40'000, 36'000'000}, true};
    if (category == u"guns")
        return {{40'000, 36'000'000}};
    return {{20'000, 3'000'000}, category == u"growth"};
}

/// Changes with all that the facts depend on, but for the lab itself.
QString stampOfRow(const PatternRow &row, const FactLimits &limits)
{
    const QByteArrayList parts{row.rule,
                               row.box,
                               row.cells,
                               QByteArray::number(qint64{limits.lab.maxGenerations}),
                               QByteArray::number(qint64{limits.lab.maxWork}),
                               limits.isKnownToGrow ? "grows" : ""};
    return QString::fromLatin1(
        QCryptographicHash::hash(parts.join(' '), QCryptographicHash::Sha1).left(5).toHex());
}

Error errorAbout(const QString &subject, const Error &error)
{
    return {error.kind, locatedMessage(subject, error).toStdString()};
}

Result<std::vector<PatternRow>> rowsOfTables(const QDir &folder)
{
    std::vector<PatternRow> rows;
    const Progress progress;
    for (const QString &name :
         folder.entryList({QStringLiteral("*.tsv")}, QDir::Files, QDir::Name)) {
        if (name == u"index.tsv")
            continue;
        const Result<QByteArray> text =
            readFileBytes(folder.filePath(name), FileLimits(), progress);
        const Result<std::vector<PatternRow>> table =
            text ? readPatternTable(bytesOf(*text)) : text.error();
        if (!table)
            return errorAbout(name, table.error());
        for (const PatternRow &row : *table)
            rows.emplace_back(row).isWellKnown = name == u"lexicon.tsv";
    }
    return rows;
}

/// Tags those that classics.txt lists, and moves them to the front in its order.
Status putClassicsFirst(std::vector<PatternRow> &rows, const QDir &folder)
{
    const QString list = QStringLiteral("classics.txt");
    const Result<QByteArray> text = readFileBytes(folder.filePath(list), FileLimits(), Progress());
    if (!text)
        return errorAbout(list, text.error());
    auto next = rows.begin();
    for (const QString &name : QString::fromUtf8(*text).split(u'\n', Qt::SkipEmptyParts)) {
        const auto found = std::find_if(
            next, rows.end(), [&name](const PatternRow &row) { return row.labels.name == name; });
        if (found == rows.end())
            return Error{ErrorKind::BadInput,
                         message("no classic is named %1", name.toStdString())};
        found->labels.tags.prepend(classicTag.toString());
        std::rotate(next++, found, found + 1);
    }
    return {};
}

/// Refuses an entry of no category, or with an id or a name that an earlier one has.
Status claimNames(const LibraryEntry &entry, QSet<QString> &taken)
{
    static const std::vector<LibraryCategory> categories = libraryCategories();
    if (std::ranges::find(categories, entry.category, &LibraryCategory::id) == categories.end())
        return Error{ErrorKind::BadInput,
                     message("there is no category %1", entry.category.toStdString())};
    for (const QString &name : entry.keys.names + QStringList(entry.path)) {
        if (taken.contains(name))
            return Error{ErrorKind::BadInput,
                         message("another pattern answers to %1", name.toStdString())};
        taken.insert(name);
    }
    return {};
}

} // namespace

Result<TableIndex> indexTables(const QString &folder, const EntryList &known,
                               const std::function<bool(const EntryPtr &)> &mustAnalyse)
{
    Result<std::vector<PatternRow>> rows = rowsOfTables(folder);
    if (!rows)
        return rows.error();
    if (const Status ordered = putClassicsFirst(*rows, folder); !ordered)
        return ordered.error();
    QHash<QString, EntryPtr> byStamp;
    for (const EntryPtr &entry : known)
        byStamp.insert(entry->stamp, entry);

    // All is checked before anything is analysed, which can take minutes.
    TableIndex index;
    QSet<QString> taken;
    for (const PatternRow &row : *rows) {
        LibraryEntry entry = entryAt(folder, row.file, EntryOrigin::BuiltIn);
        entry.labels = row.labels;
        entry.stamp = stampOfRow(row, limitsForRow(row));
        if (const EntryPtr before = byStamp.value(entry.stamp))
            entry.facts = before->facts;
        index.entries.push_back(finishedEntry(std::move(entry)));
        if (const Status claimed = claimNames(*index.entries.back(), taken); !claimed)
            return errorAbout(row.file, claimed.error());
    }

    Progress progress;
    for (std::size_t i = 0; i < rows->size(); ++i) {
        EntryPtr &entry = index.entries[i];
        if (byStamp.contains(entry->stamp) && !mustAnalyse(entry))
            continue;
        const Result<LoadedPattern> loaded = readPattern(bytesOf(rleOf((*rows)[i])));
        Result<PatternFacts> facts =
            loaded ? computeFacts(loaded->universe, limitsForRow((*rows)[i]), progress)
                   : loaded.error();
        if (facts)
            facts = withPartFacts(*facts, loaded->universe, progress);
        if (!facts)
            return errorAbout((*rows)[i].file, facts.error());
        LibraryEntry analysed = *entry;
        analysed.facts = *facts;
        entry = finishedEntry(std::move(analysed));
        ++index.patternsAnalysed;
    }
    return index;
}

} // namespace lifewright
