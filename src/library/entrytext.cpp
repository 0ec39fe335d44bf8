#include "entrytext.h"

#include "circuitwords.h"

#include <QCoreApplication>

namespace lifewright {
namespace {

struct EntryText
{
    Q_DECLARE_TR_FUNCTIONS(EntryText)
};

QString surfaceInWords(const Topology &topology)
{
    return EntryText::tr("the %1").arg(QString::fromStdString(topology.inWords()));
}

QString withCapital(const std::string &words)
{
    const QString text = QString::fromStdString(words);
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace

std::vector<LibraryCategory> libraryCategories()
{
    return {{QStringLiteral("still-lifes"), EntryText::tr("Still Lifes")},
            {QStringLiteral("oscillators"), EntryText::tr("Oscillators")},
            {QStringLiteral("hasslers"), EntryText::tr("Hasslers and Loops")},
            {QStringLiteral("composites"), EntryText::tr("Combined Oscillators")},
            {QStringLiteral("spaceships"), EntryText::tr("Spaceships")},
            {QStringLiteral("guns"), EntryText::tr("Guns")},
            {QStringLiteral("puffers"), EntryText::tr("Puffers and Rakes")},
            {QStringLiteral("methuselahs"), EntryText::tr("Methuselahs")},
            {QStringLiteral("growth"), EntryText::tr("Infinite Growth")},
            {QStringLiteral("eaters"), EntryText::tr("Eaters")},
            {QStringLiteral("reflectors"), EntryText::tr("Reflectors")},
            {QStringLiteral("conduits"), EntryText::tr("Conduits and Converters")},
            {QStringLiteral("reactions"), EntryText::tr("Reactions")},
            {QStringLiteral("syntheses"), EntryText::tr("Syntheses and Seeds")},
            {QStringLiteral("fuses"), EntryText::tr("Fuses and Wires")},
            {QStringLiteral("small-patterns"), EntryText::tr("Small Patterns")},
            {QStringLiteral("predecessors"), EntryText::tr("Predecessors and Orphans")},
            {QStringLiteral("agars"), EntryText::tr("Agars")},
            {QStringLiteral("collections"), EntryText::tr("Collections")},
            {QStringLiteral("other-rules"), EntryText::tr("Other Rules")}};
}

QString kindTitle(PatternKind kind)
{
    // In the order of `PatternKind`.
    return QStringList{EntryText::tr("Empty"),      EntryText::tr("Still life"),
                       EntryText::tr("Oscillator"), EntryText::tr("Spaceship"),
                       EntryText::tr("Gun"),        EntryText::tr("Puffer"),
                       EntryText::tr("Growing"),    EntryText::tr("Settles"),
                       EntryText::tr("Dies"),       EntryText::tr("Unknown")}
        .value(static_cast<qsizetype>(kind));
}

QString kindOf(const PatternFacts &facts)
{
    return facts.part && facts.isPartWithSample() ? withCapital(roleText(facts.part->role))
                                                  : kindTitle(facts.kind);
}

QString partSummaryOf(const PatternFacts &facts)
{
    return facts.part ? withCapital(describePart(*facts.part)) : QString();
}

QString speedOf(const PatternFacts &facts)
{
    return facts.motion ? QString::fromStdString(speedText(*facts.motion)) : QString();
}

QString sizeOf(const PatternFacts &facts)
{
    return QString::fromStdString(facts.width.toString() + "×" + facts.height.toString());
}

QString behaviourOf(const PatternFacts &facts)
{
    if (facts.isPartWithSample())
        return partSummaryOf(facts);
    if (facts.kind == PatternKind::Unknown)
        return EntryText::tr("Fate unknown");
    if (facts.lifespan) {
        const QString generation =
            QString::fromStdString(BigInt(*facts.lifespan).toGroupedString());
        return facts.kind == PatternKind::Dies
                   ? EntryText::tr("Dies at generation %1").arg(generation)
                   : EntryText::tr("Settles at generation %1").arg(generation);
    }
    QStringList parts{kindTitle(facts.kind)};
    if (facts.isMoving())
        parts << speedOf(facts);
    if (facts.motion && facts.kind != PatternKind::StillLife)
        parts << EntryText::tr("period %1").arg(facts.motion->period);
    return parts.join(u", ");
}

QString creditOf(const PatternLabels &labels)
{
    QStringList parts;
    if (!labels.discoverer.isEmpty())
        parts << labels.discoverer;
    if (const QString year = QString::number(labels.year);
        labels.year != 0 && !labels.discoverer.contains(year))
        parts << year;
    return parts.join(u", ");
}

QString placementWarning(const LibraryEntry &entry, const Rule &rule, const Topology &topology)
{
    const QString ruleText = entry.facts.rule.section(u':', 0, 0);
    const QString gridText = entry.facts.rule.section(u':', 1);
    QStringList sentences;
    // What is no notation is the name of a rule file.
    if (const Result<Rule> own = Rule::parse(ruleText.toStdString());
        own ? *own != rule : ruleText.toStdString() != rule.toString()) {
        sentences << EntryText::tr("%1 is made for the rule %2, but this tab runs %3.")
                         .arg(entry.labels.name, ruleText, QString::fromStdString(rule.toString()));
    }
    if (!gridText.isEmpty()) {
        const Result<Topology> own = Topology::parse(gridText.toStdString());
        if (own && *own != topology) {
            sentences << EntryText::tr("%1 is made for %2, but this tab is on %3.")
                             .arg(entry.labels.name, surfaceInWords(*own),
                                  surfaceInWords(topology));
        }
    } else if ((topology.width != 0 && entry.facts.width > topology.width)
               || (topology.height != 0 && entry.facts.height > topology.height)) {
        sentences << EntryText::tr("%1 is %2, too large for %3.")
                         .arg(entry.labels.name, sizeOf(entry.facts), surfaceInWords(topology));
    }
    return sentences.join(u' ');
}

} // namespace lifewright
