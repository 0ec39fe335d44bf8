#include "invocation.h"

#include "disk/atomicfile.h"
#include "disk/filebytes.h"
#include "gollywarnings.h"
#include "helptext.h"
#include "labreports.h"
#include "librarysettings.h"
#include "patternio.h"
#include "project/projectio.h"
#include "support/platform.h"
#include "tree/patternops.h"

#include <QFileInfo>
#include <QThread>

#include <cerrno>

namespace lifewright {
namespace {

/// Unlike a QFile, it gives up a blocked read on Ctrl+C, and prints through the console.
class StandardStreams : public QIODevice
{
public:
    explicit StandardStreams(Console &console) : m_console(console)
    {
        QIODevice::open(ReadWrite | Unbuffered);
    }
    [[nodiscard]] bool isSequential() const override { return true; }

protected:
    qint64 readData(char *data, qint64 room) override
    {
        const std::size_t count =
            std::feof(stdin) != 0 ? 0 : std::fread(data, 1, static_cast<std::size_t>(room), stdin);
        if (std::ferror(stdin) == 0)
            return static_cast<qint64>(count);
        setErrorString(qt_error_string(errno));
        return -1;
    }
    qint64 writeData(const char *data, qint64 size) override
    {
        m_console.print({data, static_cast<std::size_t>(size)});
        return size;
    }

private:
    Console &m_console;
};

bool isStandardStream(const QString &path)
{
    return path == QLatin1String("-");
}

QString sourceLabel(const QString &source)
{
    if (source.isEmpty())
        return QString::fromUtf8(programName);
    return isStandardStream(source) ? QStringLiteral("<stdin>") : source;
}

} // namespace

std::size_t memoryBudgetOf(const OptionValues &values)
{
    const auto given = values.find("memory");
    if (given == values.end())
        return affordableBudget(EngineOptions().memoryBudget);
    return static_cast<std::size_t>(std::get<BigInt>(given->second).clamped()) * megabyte;
}

Invocation::Invocation(const Subcommand &command, QStringList operands, OptionValues values,
                       Console &console, Progress &progress)
    : m_command(command), m_operands(std::move(operands)), m_values(std::move(values)),
      m_console(console), m_progress(progress)
{}

std::optional<std::uint64_t> Invocation::seed() const
{
    const std::optional<BigInt> seed = valueOf<BigInt>("seed");
    if (!seed)
        return std::nullopt;
    return std::stoull(seed->toString());
}

EngineOptions Invocation::engineOptions() const
{
    EngineOptions options;
    const std::string engine = text("engine", "auto");
    if (engine != "auto")
        options.kind = engine == "tiles" ? EngineKind::Tiles : EngineKind::HashLife;
    options.threads = static_cast<int>(integer("threads", QThread::idealThreadCount()));
    options.memoryBudget = memoryBudgetOf(m_values);
    return options;
}

Progress &Invocation::progress(std::string label)
{
    m_console.startProgress(std::move(label));
    return m_progress;
}

Result<Universe> Invocation::loadPattern(const QString &source, bool appliesRule)
{
    const auto read = [&]() -> Result<LoadedPattern> {
        if (source.startsWith(QLatin1String("lib:"), Qt::CaseInsensitive)) {
            const Result<Universe> found = libraryPattern(source.mid(4), m_progress);
            return found ? Result<LoadedPattern>(LoadedPattern{*found}) : found.error();
        }
        if (const std::string code = source.toStdString();
            looksLikeApgcode(code) && !QFileInfo::exists(source))
            return readPattern(code);
        if (!isStandardStream(source))
            return readPatternFile(source, progress(message("Reading")),
                                   {engineOptions().memoryBudget});
        const Result<QByteArray> bytes = loadBytes(source);
        if (!bytes)
            return bytes.error();
        return readPattern(bytesOf(*bytes), progress(message("Reading")),
                           {engineOptions().memoryBudget});
    };
    Result<LoadedPattern> loaded = read();
    if (!loaded)
        return loaded.error();
    if (source == m_operands.value(0))
        m_project = loaded->project;
    for (const Error &warning : loaded->warnings)
        warn(warning, source);
    if (const std::optional<RuleSpec> spec = rule(); spec && appliesRule) {
        if (const Status allowed = spec->rule.allows(loaded->universe.cells.highestState());
            !allowed)
            return allowed.error();
        return withRule(std::move(loaded->universe), *spec, source);
    }
    return std::move(loaded->universe);
}

Result<QByteArray> Invocation::loadBytes(const QString &source)
{
    const FileLimits limits(engineOptions().memoryBudget);
    StandardStreams input(m_console);
    return isStandardStream(source) ? readAllBytes(input, limits, m_progress)
                                    : readFileBytes(source, limits, m_progress);
}

/// As in Golly, the rule includes the grid, so one without a suffix means the infinite plane.
Universe Invocation::withRule(Universe universe, const RuleSpec &spec, const QString &source)
{
    const auto tell = [&](std::string text) {
        warn({ErrorKind::BadInput, std::move(text)}, source);
    };
    if (spec.topology.isUnbounded() && !universe.topology.isUnbounded())
        tell(message("--rule names no grid, so the file's grid %1 is dropped",
                     universe.topology.toString()));
    if (const std::optional<std::string> warning = spec.gridWarning())
        tell(*warning);
    universe.rule = spec.rule;
    universe.keepsEnvelope = spec.hasHistory();
    if (!spec.hasHistory())
        universe.annotations = {.labels = universe.annotations.labels};

    const CellRect box = universe.cells.bounds();
    const CellRect grid = spec.topology.area();
    if (!spec.topology.isUnbounded() && !grid.contains(box)
        && grid.contains(box.translated(-box.centre()))) {
        universe = transformedLayers(std::move(universe), {Orientation::Identity, -box.centre()});
        tell(message("the pattern was moved to the middle of the grid %1",
                     spec.topology.toString()));
    }
    const BigInt before = universe.cells.population();
    universe = universe.withTopology(spec.topology);
    if (const BigInt lost = before - universe.cells.population(); !lost.isZero())
        tell(message("live cells beyond the grid %1 were dropped: %2 of %3",
                     spec.topology.toString(), lost, before));
    return universe;
}

Result<Universe> Invocation::advance(const Universe &universe, const BigInt &generations)
{
    if (generations.isZero())
        return universe;
    return advanced(universe, generations, progress(message("Running")), engineOptions());
}

std::optional<PatternFormat> Invocation::outputFormat() const
{
    if (has("format"))
        return formatWithId(QString::fromStdString(text("format")));
    const QString path = outputPath();
    if (QFileInfo(isGzipFileName(path) ? path.chopped(3) : path).suffix().isEmpty())
        return PatternFormat::Rle;
    return formatForFileName(path);
}

std::optional<std::string> Invocation::patternOutputMistake() const
{
    if (!outputFormat())
        return message("the extension of '%1' names no pattern format: add --format",
                       text("output"));
    if (wantsJson() && (!has("output") || isStandardStream(outputPath())))
        return message("--json and the pattern cannot both go to standard output");
    return std::nullopt;
}

ExitCode Invocation::savePattern(const Universe &universe)
{
    return savePattern(universe, progress(message("Writing")));
}

ExitCode Invocation::savePattern(const Universe &universe, Progress &writing)
{
    if (const std::optional<std::string> mistake = patternOutputMistake())
        return wrongUsage(*mistake);
    const PatternFormat format = outputFormat().value_or(PatternFormat::Rle);
    const QString path = outputPath();
    const bool isToFile = !path.isEmpty() && !isStandardStream(path);
    std::string dropped;
    for (const DroppedDetail &detail : droppedDetails(universe, format))
        dropped += (dropped.empty() ? "" : ", ") + detail.text;
    if (!dropped.empty()) {
        warn({ErrorKind::BadInput, message("the %1 format cannot hold %2",
                                           formatInfo(format).id.toStdString(), dropped)},
             isToFile ? path : QString());
    }
    // An apgcode on standard output is there to be read by a person or a script.
    if (const auto warning = gollyWarning(universe, format);
        warning && (isToFile || format != PatternFormat::Apgcode))
        warn({ErrorKind::BadInput, *warning}, isToFile ? path : QString());
    StandardStreams output(m_console);
    if (format == PatternFormat::Project && m_project) {
        Project project = *m_project;
        if (universe != project.design())
            project.append(QString::fromStdString(message("%1 %2", programName, m_command.name)),
                           universe);
        const Status written = isToFile ? writeProjectFile(project, path, writing)
                                        : writeProject(project, output, writing);
        return written ? ExitCode::Done : fail(written.error(), isToFile ? path : QString());
    }
    const WriteOptions options{.apgcodeOf = apgcodeOf};
    const Status written = isToFile
                               ? writePatternFile(universe, format, path, writing, options)
                               : writePatternStream(universe, format, output, writing, options);
    return written ? ExitCode::Done : fail(written.error(), isToFile ? path : QString());
}

ExitCode Invocation::saveBytes(std::string_view bytes)
{
    const QString path = outputPath();
    if (path.isEmpty() || isStandardStream(path)) {
        print(bytes);
        return ExitCode::Done;
    }
    const Status written = writeFileAtomically(path, bytes);
    return written ? ExitCode::Done : fail(written.error(), path);
}

void Invocation::warn(const Error &warning, const QString &source)
{
    Error labelled = warning;
    labelled.text = message("warning: %1", warning.text);
    m_console.tell(locatedMessage(sourceLabel(source), labelled).toStdString());
}

ExitCode Invocation::fail(const Error &error, const QString &source)
{
    if (error.isCancellation() || m_progress.isCancelled()) {
        m_console.tell(message("%1: interrupted", programName));
        return ExitCode::Interrupted;
    }
    m_console.tell(locatedMessage(sourceLabel(source), error).toStdString());
    return ExitCode::Failed;
}

ExitCode Invocation::wrongUsage(const std::string &text)
{
    m_console.tell(usageMistake(m_command.name, text));
    return ExitCode::WrongUsage;
}

} // namespace lifewright
