#include "calls.h"
#include "catalogue/builtincatalogue.h"
#include "disk/nativepath.h"
#include "entryjson.h"
#include "gollywarnings.h"
#include "labreports.h"
#include "librarysettings.h"
#include "patternio.h"
#include "query/libraryquery.h"
#include "rules/rulefiles.h"
#include "scripttab.h"

namespace lifewright {
namespace {

/// With the warnings that reading it gave.
using ReadUniverse = std::pair<Universe, std::vector<std::string>>;

Result<ReadUniverse> withWarnings(const Result<LoadedPattern> &loaded)
{
    if (!loaded)
        return loaded.error();
    ReadUniverse read{loaded->universe, {}};
    for (const Error &warning : loaded->warnings)
        read.second.push_back(warning.text);
    return read;
}

Result<ReadUniverse> readBytes(Progress &progress, const std::string &bytes)
{
    return withWarnings(readPattern(bytes, progress, {configuredOptions().memoryBudget}));
}

Result<ReadUniverse> readFile(Progress &progress, const std::string &path)
{
    return withWarnings(
        readPatternFile(pathFromNative(path), progress, {configuredOptions().memoryBudget}));
}

Result<PatternFormat> formatNamed(const std::string &id)
{
    if (const std::optional<PatternFormat> format = formatWithId(QString::fromStdString(id)))
        return *format;
    QStringList ids;
    for (const FormatInfo &info : patternFormats())
        ids << info.id;
    return Error{ErrorKind::BadInput,
                 message("the format must be one of %1", ids.join(", ").toStdString())};
}

py::bytes writtenBytes(const Universe &universe, const std::string &id, bool keepsPlace)
{
    QByteArray bytes;
    // Finding an apgcode runs the pattern.
    callInterruptibly(isSmallArgument(universe) && id != "apgcode", [&](Progress &progress) {
        const Result<PatternFormat> format = formatNamed(id);
        const Result<QByteArray> written =
            format ? writePattern(universe, *format, progress,
                                  {.keepsPlace = keepsPlace, .apgcodeOf = apgcodeOf})
                   : format.error();
        if (written)
            bytes = *written;
        return written ? Status() : written.error();
    });
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// An empty `id` goes by the extension. It returns warnings of what would not be read back.
Result<std::vector<std::string>> writeFile(Progress &progress, const Universe &universe,
                                           const std::string &nativeName, const std::string &id,
                                           bool gzip)
{
    const QString path = pathFromNative(nativeName);
    const std::optional<PatternFormat> byName = formatForFileName(path);
    if (id.empty() && !byName)
        return Error{ErrorKind::BadInput,
                     message("the extension names no pattern format, so give one")};
    const Result<PatternFormat> format = id.empty() ? *byName : formatNamed(id);
    if (!format)
        return format.error();
    const Status written =
        writePatternFile(universe, *format, path, progress, {.gzip = gzip, .apgcodeOf = apgcodeOf});
    if (!written)
        return written.error();
    std::vector<std::string> warnings;
    for (const DroppedDetail &detail : droppedDetails(universe, *format))
        warnings.push_back(message("the %1 format cannot hold %2",
                                   formatInfo(*format).id.toStdString(), detail.text));
    if (const auto warning = gollyWarning(universe, *format))
        warnings.push_back(*warning);
    return warnings;
}

Result<std::pair<Universe, CellStates>> readTab(Progress &progress, const std::string &path)
{
    const Result<ScriptTab> tab = readScriptTab(pathFromNative(path), progress);
    if (!tab)
        return tab.error();
    return std::pair(tab->universe, CellStates(tab->selection));
}

Status writeTab(Progress &progress, const Universe &universe, const CellStates &selection,
                const std::string &path)
{
    return writeScriptTab({universe, selection.occupied()}, pathFromNative(path), progress);
}

Result<Universe> patternOfLibrary(Progress &progress, const std::string &name)
{
    return libraryPattern(QString::fromStdString(name), progress);
}

Result<Universe> patternOfEntry(Progress &progress, const std::string &path,
                                const std::string &name)
{
    for (const EntryPtr &builtin : builtinEntries()) {
        if (builtin->path == QString::fromStdString(path))
            return loadEntry(*builtin, progress);
    }
    LibraryEntry entry{.path = QString::fromStdString(path), .origin = EntryOrigin::AddedFolder};
    entry.labels.name = QString::fromStdString(name);
    return loadEntry(entry, progress);
}

void setRuleFolders(const std::vector<std::string> &folders)
{
    QStringList paths;
    for (const std::string &folder : folders)
        paths << pathFromNative(folder);
    setExtraRuleFolders(paths);
}

/// Each entry comes with its path.
Result<std::string> entriesOfLibrary(Progress &progress, const std::string &text, bool isBuiltIn)
{
    const Result<LibraryQuery> query = LibraryQuery::parse(QString::fromStdString(text));
    if (!query)
        return query.error();
    std::vector<Json> rows;
    for (const EntryPtr &entry :
         query->matches(isBuiltIn ? builtinEntries()
                                  : scanWholeLibrary(LibraryPlaces::standard(), progress))) {
        rows.push_back(Json::array({libraryEntryJson(*entry), entry->path.toStdString()}));
    }
    return Json::array(rows).text();
}

} // namespace

void bindFiles(py::module_ &module)
{
    module.def("read", sizedCall(readBytes))
        .def("read_file", longCall(readFile))
        .def("write", writtenBytes)
        .def("write_file", longCall(writeFile))
        .def("read_tab", longCall(readTab))
        .def("write_tab", sizedCall(writeTab))
        .def("library_pattern", longCall(patternOfLibrary))
        .def("entry_pattern", longCall(patternOfEntry))
        .def("library_entries", longCall(entriesOfLibrary))
        .def("set_rule_folders", setRuleFolders)
        .def("data_folder", [] {
            return py::bytes(nativePath(LibraryPlaces::standard().dataFolder).toStdString());
        });
}

} // namespace lifewright
