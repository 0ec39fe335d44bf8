#include "guarded.h"
#include "nodetable.h"
#include "patternio.h"
#include "projectio.h"
#include "storedrule.h"
#include "tree/patternops.h"

#include <QBuffer>
#include <QCborArray>

#include <algorithm>

namespace lifewright {

using namespace Qt::StringLiterals;

namespace {

/// The format has none, and Qt's conversion of a huge one to an integer is undefined.
bool holdsFloat(const QCborValue &value)
{
    if (value.isMap()) {
        const QCborMap map = value.toMap();
        return std::any_of(map.begin(), map.end(),
                           [](const auto &item) { return holdsFloat(item.second); });
    }
    const QCborArray array = value.toArray();
    return value.isDouble() || std::any_of(array.begin(), array.end(), holdsFloat);
}

Result<QCborMap> mapInBlock(const Result<ProjectBlock> &block, BlockKind kind)
{
    if (!block)
        return block.error();
    QCborParserError error;
    const QCborValue value = QCborValue::fromCbor(block->bytes, &error);
    if (block->kind != kind || error.error != QCborError::NoError || !value.isMap()
        || holdsFloat(value))
        return damagedProject();
    return value.toMap();
}

/// A checksum shows only that a file is as it was written, so everything is checked here too.
/// After a failure every read gives a harmless value, and the first error is kept.
class ProjectDecoder
{
public:
    explicit ProjectDecoder(const NodeReader &nodes) : m_nodes(nodes) {}

    Result<Project> read(const QCborValue &document)
    {
        m_rules = list(document["rules"_L1], &ProjectDecoder::rule);
        m_descriptions = list(document["descriptions"_L1], &ProjectDecoder::description);
        m_labels = list(document["labels"_L1], &ProjectDecoder::labels);
        m_project.keyframes = list(document["keyframes"_L1], &ProjectDecoder::universe);
        m_project.links = list(document["links"_L1], &ProjectDecoder::link);
        m_project.entries = list(document["entries"_L1], &ProjectDecoder::entry);
        m_project.currentEntry = index(document["current"_L1], m_project.entries.size());
        m_project.bookmarks = list(document["bookmarks"_L1], &ProjectDecoder::bookmark);
        m_project.selection = selection(document["selection"_L1]);
        if (const QCborValue view = document["view"_L1]; !view.isNull()) {
            m_project.view = {number(view[0]), number(view[1]),
                              static_cast<int>(integer(view[2], -maxTreeLevel, tileLevel))};
        }
        m_project.attachments = list(document["attachments"_L1], &ProjectDecoder::universe);
        if (!m_status)
            return m_status.error();
        return std::move(m_project);
    }

private:
    /// The generations of a link's timeline, from its first keyframe to its latest.
    struct Span
    {
        BigInt first;
        BigInt latest;
    };

    /// Returns whether all is still well.
    bool require(bool condition)
    {
        if (!condition && m_status)
            m_status = damagedProject();
        return static_cast<bool>(m_status);
    }

    template<typename Item>
    std::vector<Item> list(const QCborValue &value,
                           Item (ProjectDecoder::*item)(const QCborValue &))
    {
        const QCborArray array = value.toArray();
        std::vector<Item> items;
        for (qsizetype i = 0; require(value.isArray()) && i < array.size(); ++i) {
            ProgressScope::throwIfCancelled();
            items.push_back((this->*item)(array.at(i)));
        }
        return items;
    }

    qint64 integer(const QCborValue &value, qint64 least, qint64 most)
    {
        const qint64 number = value.toInteger();
        return require(value.isInteger() && least <= number && number <= most) ? number : 0;
    }

    Coord coordinate(const QCborValue &value)
    {
        return require(value.isInteger()) ? value.toInteger() : 0;
    }

    std::size_t index(const QCborValue &value, std::size_t count)
    {
        return static_cast<std::size_t>(integer(value, 0, static_cast<qint64>(count) - 1));
    }

    template<typename Item>
    Item itemOf(const std::vector<Item> &table, const QCborValue &value)
    {
        const std::size_t at = index(value, table.size());
        return m_status ? table[at] : Item();
    }

    std::string text(const QCborValue &value)
    {
        require(value.isByteArray());
        return value.toByteArray().toStdString();
    }

    std::string line(const QCborValue &value)
    {
        std::string words = text(value);
        std::ranges::replace_if(
            words, [](char c) { return c == '\n' || c == '\r'; }, ' ');
        return words;
    }

    BigInt number(const QCborValue &value)
    {
        const std::string digits = text(value);
        const std::optional<BigInt> parsed = digits.size() <= FileLimits::maxGenerationDigits + 1
                                                 ? BigInt::fromDecimal(digits)
                                                 : std::nullopt;
        require(parsed.has_value());
        return parsed.value_or(0);
    }

    Pattern pattern(const QCborValue &value)
    {
        const std::optional<Pattern> found = m_nodes.pattern(value.toInteger(-1));
        require(found.has_value());
        return found.value_or(Pattern());
    }

    Rule rule(const QCborValue &value)
    {
        const Result<Rule> parsed =
            ruleFrom({line(value["name"_L1]), text(value["definition"_L1])});
        if (!parsed && m_status)
            m_status = Error{parsed.error().kind, parsed.error().text};
        return parsed ? *parsed : Rule();
    }

    std::shared_ptr<const Description> description(const QCborValue &value)
    {
        return std::make_shared<const Description>(
            Description{line(value["name"_L1]), line(value["author"_L1]),
                        list(value["comments"_L1], &ProjectDecoder::line)});
    }

    Label label(const QCborValue &value)
    {
        Label read{{coordinate(value[3]), coordinate(value[4])},
                   text(value[0]),
                   std::nullopt,
                   line(value[1]),
                   line(value[2])};
        if (!value[5].isUndefined())
            read.head = {coordinate(value[5]), coordinate(value[6])};
        require(read.text.size() <= Label::maxTextLength);
        return read;
    }

    Labels labels(const QCborValue &value)
    {
        require(static_cast<std::size_t>(value.toArray().size()) <= Labels::maxCount);
        return Labels(list(value, &ProjectDecoder::label));
    }

    Universe universe(const QCborValue &value)
    {
        constexpr std::size_t mostStateBits = 8;
        const Pattern occupied = pattern(value["cells"_L1]);
        const std::vector<Pattern> bits = list(value["states"_L1], &ProjectDecoder::pattern);
        const std::vector<Pattern> layers = list(value["annotations"_L1], &ProjectDecoder::pattern);
        const std::string grid = text(value["grid"_L1]);
        const Result<Topology> topology = grid.empty() ? Topology() : Topology::parse(grid);
        Universe read;
        read.rule = itemOf(m_rules, value["rule"_L1]);
        read.generation = number(value["generation"_L1]);
        read.keepsEnvelope = value["envelope"_L1].toBool();
        read.annotations.labels = itemOf(m_labels, value["labels"_L1]);
        read.description = itemOf(m_descriptions, value["description"_L1]);
        if (!require(topology && bits.size() <= mostStateBits
                     && layers.size() <= Annotations::layers.size()))
            return {};

        read.topology = *topology;
        read.cells = CellStates(occupied, bits);
        for (std::size_t i = 0; i < layers.size(); ++i)
            read.annotations.*Annotations::layers[i] = layers[i];
        for (const Pattern &bit : bits)
            require((bit - occupied).isEmpty());
        require(bits.empty() || read.cells.highestState() < read.rule.stateCount());
        if (!read.topology.isUnbounded()) {
            for (const Pattern &layer : layersOf(read))
                require(layer.isEmpty() || read.topology.area().contains(layer.bounds()));
        }
        return read;
    }

    Project::Link link(const QCborValue &value)
    {
        Project::Link read{index(value[0], m_project.keyframes.size()), std::nullopt};
        if (!value[1].isNull())
            read.previous = index(value[1], m_spans.size());
        if (!m_status)
            return {};
        const BigInt &generation = m_project.keyframes[read.keyframe].generation;
        Span span{generation, generation};
        if (read.previous) {
            require(m_spans[*read.previous].latest < generation);
            span.first = m_spans[*read.previous].first;
        }
        m_spans.push_back(std::move(span));
        return read;
    }

    Project::Moment moment(const QCborValue &value)
    {
        Project::Moment read{
            universe(value["universe"_L1]), index(value["link"_L1], m_spans.size()),
            index(value["design"_L1], m_project.keyframes.size()), number(value["last"_L1])};
        if (m_status) {
            const Span &span = m_spans[read.link];
            require(span.first <= read.universe.generation);
            read.lastGeneration =
                std::max({read.lastGeneration, read.universe.generation, span.latest});
        }
        return read;
    }

    Project::Selection selection(const QCborValue &value)
    {
        Project::Selection read{pattern(value[0]),
                                {coordinate(value[1]), coordinate(value[2]), coordinate(value[3]),
                                 coordinate(value[4])}};
        // A selection is not worth refusing the cells for.
        const bool isSound = read.mask.fitsCoordinates() && read.box.contains(read.mask.bounds());
        return isSound && !read.mask.isEmpty() ? read : Project::Selection();
    }

    std::uint64_t revision(const QCborValue &value)
    {
        return static_cast<std::uint64_t>(integer(value, 0, qint64{1} << 60));
    }

    Project::Entry entry(const QCborValue &value)
    {
        constexpr qint64 mostCost = qint64{1} << 40;
        Project::Entry read{QString::fromStdString(text(value["name"_L1])),
                            moment(value["moment"_L1]),
                            revision(value["revision"_L1]),
                            static_cast<std::size_t>(integer(value["cost"_L1], 0, mostCost)),
                            value["merges"_L1].toBool(),
                            value["supersedes"_L1].toBool(),
                            std::nullopt};
        if (const QCborValue change = value["selection"_L1]; !change.isUndefined())
            read.selection = {selection(change[0]), selection(change[1])};
        return read;
    }

    Project::Bookmark bookmark(const QCborValue &value)
    {
        return {QString::fromStdString(text(value["name"_L1])), moment(value["moment"_L1]),
                revision(value["revision"_L1])};
    }

    const NodeReader &m_nodes;
    std::vector<Rule> m_rules;
    std::vector<std::shared_ptr<const Description>> m_descriptions;
    std::vector<Labels> m_labels;
    /// One for each link.
    std::vector<Span> m_spans;
    Project m_project;
    Status m_status;
};

} // namespace

FileLimits projectLimits(std::size_t memoryBudget)
{
    constexpr std::size_t historyBytes = 1024 * megabyte;
    FileLimits limits(memoryBudget);
    limits.cellBytes = memoryBudget + historyBytes;
    return limits;
}

Result<LoadedPattern> loadedProject(Result<Project> project, bool wasGzipped)
{
    if (!project)
        return project.error();
    const auto shared = std::make_shared<const Project>(*std::move(project));
    return LoadedPattern{.universe = shared->design(),
                         .format = PatternFormat::Project,
                         .wasGzipped = wasGzipped,
                         .project = shared};
}

Result<QCborMap> readProjectHeader(QIODevice &device)
{
    return mapInBlock(BlockReader(device).next(), BlockKind::Header);
}

Result<Project> readProject(QIODevice &device, const FileLimits &limits, Progress &progress)
{
    return guarded(progress, [&](Progress &) -> Result<Project> {
        BlockReader blocks(device);
        const Result<QCborMap> header = mapInBlock(blocks.next(), BlockKind::Header);
        if (!header)
            return header.error();
        NodeReader nodes(limits);
        Result<ProjectBlock> block = blocks.next();
        for (; block && block->kind == BlockKind::Nodes; block = blocks.next()) {
            ProgressScope::throwIfCancelled();
            if (const Status added = nodes.add(bytesOf(block->bytes)); !added)
                return added.error();
            progress.report(static_cast<double>(device.pos()) / static_cast<double>(device.size()));
        }
        const Result<QCborMap> document = mapInBlock(block, BlockKind::Document);
        if (!document || !device.atEnd())
            return document ? damagedProject() : document.error();
        Result<Project> project = ProjectDecoder(nodes).read(*document);
        if (project)
            project->header = *header;
        progress.report(1);
        return project;
    });
}

Result<Project> readProject(std::string_view bytes, const FileLimits &limits, Progress &progress)
{
    QByteArray borrowed = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&borrowed);
    buffer.open(QIODevice::ReadOnly);
    return readProject(buffer, limits, progress);
}

} // namespace lifewright
