#include "catalogue/builtincatalogue.h"
#include "entryjson.h"
#include "invocation.h"
#include "librarymodel.h"
#include "librarysettings.h"
#include "query/libraryquery.h"

namespace lifewright {
namespace {

void printLibraryTable(const EntryList &entries, Invocation &invocation)
{
    LibraryModel model;
    model.setEntries(entries);
    const std::array columns{LibraryModel::Name,      LibraryModel::Kind,  LibraryModel::Period,
                             LibraryModel::Speed,     LibraryModel::Cells, LibraryModel::Year,
                             LibraryModel::Discoverer};
    // One very long name must not push every other line's columns aside.
    constexpr qsizetype widestColumn = 40;
    QStringList lines(model.rowCount() + 1);
    for (const int column : columns) {
        QStringList cells(model.headerData(column, Qt::Horizontal).toString());
        for (const EntryPtr &entry : entries)
            cells << LibraryModel::cellText(*entry, column);
        qsizetype width = 0;
        for (const QString &cell : cells)
            width = std::max(width, std::min(cell.size(), widestColumn));
        for (qsizetype row = 0; row < lines.size(); ++row)
            lines[row] += cells[row].leftJustified(width) + "  ";
    }
    for (const QString &line : lines)
        invocation.printLine(printable(line.trimmed().toStdString()));
}

ExitCode listLibrary(Invocation &invocation)
{
    const Result<LibraryQuery> query = LibraryQuery::parse(invocation.operands().join(u' '));
    if (!query)
        return invocation.wrongUsage(query.error().text);
    const EntryList entries =
        query->matches(invocation.has("built-in")
                           ? builtinEntries()
                           : scanWholeLibrary(LibraryPlaces::standard(), invocation.progress()));
    if (invocation.progress().isCancelled())
        return invocation.fail(Error::cancelled());

    if (invocation.wantsJson()) {
        std::vector<Json> items;
        items.reserve(entries.size());
        for (const EntryPtr &entry : entries)
            items.push_back(libraryEntryJson(*entry));
        invocation.printJson(Json::array(items));
    } else if (entries.empty()) {
        invocation.warn(message("no pattern matches"));
    } else {
        printLibraryTable(entries, invocation);
    }
    return ExitCode::Done;
}

ExitCode getFromLibrary(Invocation &invocation)
{
    const Result<Universe> universe =
        libraryPattern(invocation.operands().first(), invocation.progress());
    return universe ? invocation.savePattern(*universe) : invocation.fail(universe.error());
}

} // namespace

std::vector<Subcommand> libraryCommands()
{
    return {
        {"library list",
         "[QUERY...]",
         message("Search the library, as in 'p30 gun', 'cells<20' or 'by:gosper'"),
         "library list 'c/4 diagonal cells<40'",
         {Option::flag("built-in", message("Leave out your own patterns and added folders")),
          Option::json()},
         listLibrary},
        {"library get",
         "NAME",
         message("Write a library pattern, found by name or alias"),
         "library get 'Gosper glider gun' -o gun.rle",
         {Option::output(message("The file to write (default: standard output)")),
          Option::patternFormat()},
         getFromLibrary},
    };
}

} // namespace lifewright
