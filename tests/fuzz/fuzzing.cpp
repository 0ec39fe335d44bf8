#include "fuzzing.h"

#include "archive/patternarchive.h"
#include "labelscript.h"
#include "project/projectblocks.h"
#include "project/projectio.h"
#include "read/readers.h"
#include "rules/table/rulefile.h"
#include "write/writers.h"

#include <QBuffer>

#include <cstdio>
#include <cstdlib>
#include <random>

namespace lifewright {
namespace {

using Reader = Result<LoadedPattern> (*)(std::string_view, ReadContext &);
using Writer = Status (*)(const Universe &, TextSink &);

void require(bool holds, const char *what)
{
    if (holds)
        return;
    std::fprintf(stderr, "broken: %s\n", what);
    std::abort();
}

/// Low, so that inputs reach them often and no run takes long.
FileLimits lowLimits()
{
    FileLimits limits;
    limits.textBytes = megabyte / 4;
    limits.cellBytes = megabyte / 2;
    return limits;
}

Status writeWholeRle(const Universe &universe, TextSink &sink)
{
    return writeRle(universe, {}, sink);
}

void checkRoundTrip(const Universe &universe, Writer write)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    Progress progress;
    TextSink sink(buffer, false, progress);
    if (const Status written = write(universe, sink); !written) {
        require(written.error().kind == ErrorKind::LimitReached, "only a limit stops a writer");
        return;
    }
    require(static_cast<bool>(sink.finish()), "the sink takes the text");
    const Result<LoadedPattern> again = readPattern(bytesOf(buffer.data()));
    require(static_cast<bool>(again), "what we write can be read");
    require(again->universe.cells == universe.cells, "the cells come back");
    require(again->universe.ruleString() == universe.ruleString(), "the rule comes back");
    require(again->universe.generation == universe.generation, "the generation comes back");
    // A format without labels keeps their scripts as comments, which another then reads as labels.
    Description description = *universe.description;
    if (write != writeLife105 && write != writeLife106) {
        const bool hasScripts = universe.annotations.labels.isEmpty();
        const Labels labels = hasScripts ? takeLabels(description.comments, universe.cells, {})
                                         : universe.annotations.labels;
        require(again->universe.annotations.labels.list().size() == labels.list().size(),
                "the labels come back");
    }
    require(*again->universe.description == description, "the description comes back");
}

/// With no `read`, the detector chooses.
void fuzzReader(std::string_view bytes, Reader read, Writer write)
{
    Progress progress;
    PatternText text;
    // A project or an archive is left as it is, and never reaches these readers.
    if (!text.decode(bytes, lowLimits()) || looksLikeProject(text.all())
        || looksLikeZip(text.all()))
        return;
    ReadContext context(text.all(), {.limits = lowLimits()}, progress);
    const Result<LoadedPattern> loaded =
        read ? read(text.all(), context) : readDetected(text, context);
    if (!loaded) {
        const Error &error = loaded.error();
        require(!error.text.empty() && error.text.find('\n') == std::string::npos,
                "an error is one line");
        require(error.line <= std::ranges::count(text.all(), '\n') + 1,
                "an error lies in the text");
        return;
    }
    const Universe &universe = loaded->universe;
    if (!universe.topology.isUnbounded())
        require(universe.topology.area().contains(universe.cells.bounds()),
                "cells lie in the grid");
    if (write == writeMacrocell || universe.cells.tileCount() < 1000)
        checkRoundTrip(universe, write);
}

} // namespace

void fuzzRle(std::string_view bytes)
{
    const Reader read = [](std::string_view text, ReadContext &context) {
        return readRle(text, findRleHeader(text), {}, context);
    };
    fuzzReader(bytes, read, writeWholeRle);
}

void fuzzPlaintext(std::string_view bytes)
{
    fuzzReader(bytes, readPlaintext, writeWholeRle);
}

void fuzzLife105(std::string_view bytes)
{
    fuzzReader(bytes, readLife105, writeLife105);
}

void fuzzLife106(std::string_view bytes)
{
    fuzzReader(bytes, readLife106, writeMacrocell);
}

void fuzzMacrocell(std::string_view bytes)
{
    fuzzReader(bytes, readMacrocell, writeMacrocell);
}

void fuzzApgcode(std::string_view bytes)
{
    if (looksLikeApgcode(bytes))
        fuzzReader(bytes, readApgcode, writeLife106);
}

void fuzzDetector(std::string_view bytes)
{
    fuzzReader(bytes, nullptr, writeWholeRle);
}

void fuzzProject(std::string_view bytes)
{
    const std::size_t split = bytes.find("##");
    std::string file;
    BlockWriter blocks([&file](std::string_view part) { file += part; });
    require(blocks.add(BlockKind::Header, "\xa0")
                && blocks.add(BlockKind::Nodes, bytes.substr(0, split))
                && blocks.add(BlockKind::Document, bytes.substr(std::min(split + 2, bytes.size()))),
            "the blocks fit");
    for (const std::string_view input : {bytes, std::string_view(file)}) {
        Progress progress;
        const Result<Project> project = readProject(input, lowLimits(), progress);
        if (!project) {
            require(project.error().kind != ErrorKind::Internal && !project.error().text.empty(),
                    "an error is expected, and has a text");
            continue;
        }
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        require(static_cast<bool>(writeProject(*project, buffer, progress)), "it can be written");
        const Result<Project> again = readProject(bytesOf(buffer.data()), FileLimits(), progress);
        require(again && again->keyframes == project->keyframes
                    && again->design() == project->design(),
                "the keyframes come back");
    }
}

void fuzzMCell(std::string_view bytes)
{
    fuzzReader(bytes, readMCell, writeWholeRle);
}

void fuzzRuleFile(std::string_view bytes)
{
    const Result<Rule> rule = ruleFromText(bytes, lowLimits());
    if (!rule) {
        require(!rule.error().text.empty() && rule.error().line <= std::ssize(bytes) + 1,
                "an error has a text, and lies in the file");
        return;
    }
    const RuleFile &file = *rule->as<TableRule>()->file;
    FileLimits lower = lowLimits();
    lower.cellBytes /= 32;
    const Result<Rule> again = ruleFromText(file.text + "#\n", lower);
    require(again || again.error().kind == ErrorKind::LimitReached, "its text can be read again");
    std::minstd_rand random;
    for (int round = 0; round < 64 && again; ++round) {
        std::array<std::uint8_t, RuleDiagram::maxInputs> states{};
        for (std::uint8_t &state : states)
            state = static_cast<std::uint8_t>(random() % std::min(file.stateCount, 2 << round % 8));
        const int next = file.nextState(states.data());
        require(next < file.stateCount, "the next state is one of the rule's");
        require(next == again->as<TableRule>()->file->nextState(states.data()),
                "the limits do not change its meaning");
    }
}

void fuzzZip(std::string_view bytes)
{
    const Result<ZipArchive> archive = ZipArchive::open(bytes);
    if (!archive)
        return;
    for (const QString &entry : patternEntries(*archive).mid(0, 3)) {
        const Result<QString> chosen = chosenEntry(*archive, entry);
        require(chosen && *chosen == entry, "a listed pattern can be chosen");
        const Result<std::string> inner = archive->read(entry, lowLimits());
        require(inner ? inner->size() <= lowLimits().textBytes : !inner.error().text.empty(),
                "a file keeps to the limit, or an error has a text");
    }
    Progress progress;
    const Result<LoadedPattern> loaded = readPattern(bytes, progress, {.memoryBudget = 0});
    require(loaded || loaded.error().kind != ErrorKind::Internal, "an error is expected");
}

void fuzzRule(std::string_view bytes)
{
    const Result<RuleSpec> spec = RuleSpec::parse(bytes);
    if (!spec) {
        require(!spec.error().text.empty(), "an error has a text");
        require(spec.error().column <= std::ssize(bytes) + 1, "an error lies in the rule");
        return;
    }
    Universe universe{{}, spec->rule, spec->topology};
    universe.keepsEnvelope = spec->hasHistory();
    const Result<RuleSpec> again = RuleSpec::parse(ruleWithHistory(universe));
    require(again && again->rule == spec->rule && again->topology == spec->topology
                && again->hasHistory() == spec->hasHistory(),
            "the canonical spelling means the same");
}

} // namespace lifewright
