#include "libraryindex.h"

#include "disk/nativepath.h"

#include <array>

namespace lifewright {
namespace {

// Raise the version whenever the fields change, or what the lab would put in them.
constexpr QStringView indexHeader =
    u"lifewright-index\t4\n"
    u"file\tname\taliases\tdiscoverer\tyear\ttags\trule\tkind\tperiod\tdx\tdy\tpopulation\twidth"
    u"\theight\tlifespan\tapgcode\tdigest\tnotes\tproblem\tstamp\trole\tinputs\toutputs\tturn"
    u"\tdelay\trepeat\tpart period\tstrays\n";
constexpr qsizetype partFieldCount = 8;
constexpr qsizetype indexFieldCount = 20 + partFieldCount;
/// In place of a role that has yet to be worked out.
constexpr QStringView awaitedRole = u"?";
constexpr QStringView indexEnd = u"end\n";

/// Hands out the fields of one line in order, and remembers whether any was malformed.
class IndexLine
{
public:
    explicit IndexLine(QStringView line)
        : m_fields(line.split(u'\t')), m_isValid(m_fields.size() == indexFieldCount)
    {}

    [[nodiscard]] bool isValid() const { return m_isValid; }

    QString text()
    {
        const QStringView field = next();
        return field.contains(u'%')
                   ? QString::fromUtf8(QByteArray::fromPercentEncoding(field.toUtf8()))
                   : field.toString();
    }
    QStringList list() { return text().split(QStringLiteral(", "), Qt::SkipEmptyParts); }
    std::optional<std::int64_t> number()
    {
        const QStringView field = next();
        if (field.isEmpty())
            return std::nullopt;
        bool isNumber = false;
        const std::int64_t value = field.toLongLong(&isNumber);
        m_isValid = m_isValid && isNumber;
        return value;
    }
    BigInt bigNumber()
    {
        const std::optional<BigInt> value = BigInt::fromDecimal(next().toLatin1().toStdString());
        m_isValid = m_isValid && value;
        return value.value_or(0);
    }
    PatternKind kind()
    {
        const std::string field = next().toLatin1().toStdString();
        for (int value = 0; value <= static_cast<int>(PatternKind::Unknown); ++value) {
            if (kindKeyword(static_cast<PatternKind>(value)) == field)
                return static_cast<PatternKind>(value);
        }
        m_isValid = false;
        return PatternKind::Unknown;
    }
    std::optional<Motion> motion()
    {
        const std::optional<std::int64_t> period = number();
        const Motion motion{period.value_or(1), number().value_or(0), number().value_or(0)};
        m_isValid = m_isValid && motion.period > 0;
        return period ? std::optional(motion) : std::nullopt;
    }
    [[nodiscard]] bool isAt(QStringView field) const { return m_fields.value(m_next) == field; }
    std::optional<PartFacts> part()
    {
        const std::string role = next().toLatin1().toStdString();
        if (role.empty())
            return std::nullopt;
        m_isValid = m_isValid && roleNamed(role);
        return PartFacts{roleNamed(role).value_or(PartRole()),
                         signalKinds(),
                         signalKinds(),
                         number(),
                         number(),
                         number(),
                         number().value_or(1),
                         number().value_or(0)};
    }

private:
    std::vector<SignalKind> signalKinds()
    {
        std::vector<SignalKind> kinds;
        for (const QString &name : list()) {
            const std::optional<SignalKind> kind = signalNamed(name.toStdString());
            m_isValid = m_isValid && kind;
            kinds.push_back(kind.value_or(SignalKind()));
        }
        return kinds;
    }
    QStringView next() { return m_fields.value(m_next++); }

    QList<QStringView> m_fields;
    qsizetype m_next = 0;
    bool m_isValid;
};

QStringList signalKeywords(const std::vector<SignalKind> &kinds)
{
    QStringList names;
    for (const SignalKind kind : kinds)
        names << QString::fromStdString(std::string(signalKeyword(kind)));
    return names;
}

QStringList indexFieldsOfPart(const LibraryEntry &entry)
{
    const std::optional<PartFacts> &part = entry.facts.part;
    if (!part) {
        return QStringList(entry.awaitsPartFacts ? awaitedRole.toString() : QString())
               + QStringList(partFieldCount - 1);
    }
    const auto number = [](std::optional<std::int64_t> value) {
        return value ? QString::number(*value) : QString();
    };
    return {QString::fromStdString(std::string(roleKeyword(part->role))),
            signalKeywords(part->inputs).join(u", "),
            signalKeywords(part->outputs).join(u", "),
            number(part->turn),
            number(part->delay),
            number(part->repeatTime),
            number(part->period),
            number(part->strayCount)};
}

QStringList indexFieldsOf(const LibraryEntry &entry, const QString &relativePath)
{
    const PatternLabels &labels = entry.labels;
    const PatternFacts &facts = entry.facts;
    const auto big = [](const BigInt &value) { return QString::fromStdString(value.toString()); };
    const auto numberIf = [](bool isKnown, std::int64_t value) {
        return isKnown ? QString::number(value) : QString();
    };
    const Motion motion = facts.motion.value_or(Motion{});
    return QStringList{escapedPath(relativePath),
                       labels.name,
                       labels.aliases.join(u", "),
                       labels.discoverer,
                       numberIf(labels.year != 0, labels.year),
                       labels.tags.join(u", "),
                       facts.rule,
                       QString::fromStdString(std::string(kindKeyword(facts.kind))),
                       numberIf(facts.motion.has_value(), motion.period),
                       numberIf(facts.motion.has_value(), motion.dx),
                       numberIf(facts.motion.has_value(), motion.dy),
                       big(facts.population),
                       big(facts.width),
                       big(facts.height),
                       numberIf(facts.lifespan.has_value(), facts.lifespan.value_or(0)),
                       facts.apgcode,
                       facts.digest,
                       labels.notes,
                       entry.problem,
                       entry.stamp}
           + indexFieldsOfPart(entry);
}

LibraryEntry entryOfIndexLine(IndexLine &line, const QString &folder, EntryOrigin origin)
{
    LibraryEntry entry = entryAt(folder, unescapedPath(line.text()), origin);
    entry.labels.name = line.text();
    entry.labels.aliases = line.list();
    entry.labels.discoverer = line.text();
    entry.labels.year = static_cast<int>(line.number().value_or(0));
    entry.labels.tags = line.list();
    entry.facts.rule = line.text();
    entry.facts.kind = line.kind();
    entry.facts.motion = line.motion();
    entry.facts.population = line.bigNumber();
    entry.facts.width = line.bigNumber();
    entry.facts.height = line.bigNumber();
    entry.facts.lifespan = line.number();
    entry.facts.apgcode = line.text();
    entry.facts.digest = line.text();
    entry.labels.notes = line.text();
    entry.problem = line.text();
    entry.stamp = line.text();
    entry.awaitsPartFacts = line.isAt(awaitedRole);
    if (!entry.awaitsPartFacts)
        entry.facts.part = line.part();
    return entry;
}

} // namespace

QString escapedPath(const QString &path)
{
    if (path.isValidUtf16() && !path.contains(u'%'))
        return path;
    return QString::fromLatin1(nativePath(path).toPercentEncoding("/"));
}

QString unescapedPath(const QString &escaped)
{
    return escaped.contains(u'%')
               ? pathFromNative(QByteArray::fromPercentEncoding(escaped.toUtf8()))
               : escaped;
}

QString legiblePath(const QString &path)
{
    return path.isValidUtf16() ? path : QString::fromLatin1(nativePath(path));
}

QString folderPrefix(const QString &folder)
{
    return folder.endsWith(u'/') ? folder : folder + u'/';
}

LibraryEntry entryAt(const QString &folder, const QString &relativePath, EntryOrigin origin)
{
    return {folderPrefix(folder) + relativePath, origin,
            relativePath.left(std::max<qsizetype>(relativePath.lastIndexOf(u'/'), 0))};
}

QByteArray writeIndex(const EntryList &entries, const QString &folder)
{
    const qsizetype prefixLength = folderPrefix(folder).size();
    QString text = indexHeader.toString();
    for (const EntryPtr &entry : entries) {
        QStringList fields = indexFieldsOf(*entry, entry->path.mid(prefixLength));
        for (QString &field : fields)
            field.replace(u'%', "%25").replace(u'\t', "%09").replace(u'\n', "%0A");
        text += fields.join(u'\t') + u'\n';
    }
    return text.append(indexEnd).toUtf8();
}

Result<EntryList> readIndex(const QByteArray &bytes, const QString &folder, EntryOrigin origin)
{
    const QString text = QString::fromUtf8(bytes);
    if (!text.startsWith(indexHeader))
        return Error{ErrorKind::Unsupported, message("not an index of this version")};
    if (!text.endsWith(indexEnd))
        return Error{ErrorKind::BadInput, message("the index is cut short")};

    EntryList entries;
    const QStringView body = QStringView(text).mid(indexHeader.size()).chopped(indexEnd.size());
    for (const QStringView row : body.split(u'\n', Qt::SkipEmptyParts)) {
        IndexLine line(row);
        LibraryEntry entry = entryOfIndexLine(line, folder, origin);
        if (!line.isValid())
            return Error{ErrorKind::BadInput, message("damaged entry"), std::ssize(entries) + 3};
        entries.push_back(finishedEntry(std::move(entry)));
    }
    return entries;
}

std::vector<IndexRow> indexRows(std::string_view bytes)
{
    const auto cutAt = [](std::string_view &text, char separator) {
        const std::string_view first = text.substr(0, text.find(separator));
        text.remove_prefix(std::min(first.size() + 1, text.size()));
        return first;
    };
    std::vector<IndexRow> rows;
    bytes.remove_prefix(std::min(bytes.size(), static_cast<std::size_t>(indexHeader.size())));
    while (std::ssize(bytes) > indexEnd.size()) {
        const std::string_view line = cutAt(bytes, '\n');
        std::string_view rest = line;
        std::array<std::string_view, 17> fields;
        for (std::string_view &field : fields)
            field = cutAt(rest, '\t');
        rows.push_back({line, fields[1], fields[2], fields[5], fields[8], fields[15], fields[16]});
    }
    return rows;
}

EntryPtr entryOfRow(const IndexRow &row, const QString &folder, EntryOrigin origin)
{
    const QString text = QString::fromUtf8(row.line.data(), std::ssize(row.line));
    IndexLine line(text);
    LibraryEntry entry = entryOfIndexLine(line, folder, origin);
    return line.isValid() ? finishedEntry(std::move(entry)) : nullptr;
}

} // namespace lifewright
