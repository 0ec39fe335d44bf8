#include "patternformat.h"

#include "rulespec.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace lifewright {
namespace {

constexpr unsigned detailBits(std::initializer_list<Detail> details)
{
    unsigned bits = 0;
    for (const Detail detail : details)
        bits |= 1U << static_cast<unsigned>(detail);
    return bits;
}

constexpr unsigned everyDetail = ~0U;
constexpr unsigned descriptionDetails =
    detailBits({Detail::Name, Detail::Author, Detail::Comments});

struct FormatRow
{
    PatternFormat format;
    const char *id;
    const char *name;
    const char *extensions;
    unsigned heldDetails;
};

constexpr std::array<FormatRow, 8> formatRows{{
    {PatternFormat::Rle, "rle", QT_TRANSLATE_NOOP("formats", "RLE"), "rle", everyDetail},
    {PatternFormat::Plaintext, "cells", QT_TRANSLATE_NOOP("formats", "Plaintext"), "cells",
     descriptionDetails},
    {PatternFormat::Macrocell, "mc", QT_TRANSLATE_NOOP("formats", "Macrocell"), "mc", everyDetail},
    {PatternFormat::Life105, "life105", QT_TRANSLATE_NOOP("formats", "Life 1.05"), "lif",
     descriptionDetails | detailBits({Detail::Rule, Detail::Grid, Detail::Position})},
    {PatternFormat::Life106, "life106", QT_TRANSLATE_NOOP("formats", "Life 1.06"), "life lif",
     detailBits({Detail::Position})},
    {PatternFormat::Text, "text", QT_TRANSLATE_NOOP("formats", "Text grid"), "txt", 0},
    {PatternFormat::Apgcode, "apgcode", QT_TRANSLATE_NOOP("formats", "Apgcode"), "apg", 0},
    {PatternFormat::Project, "project", QT_TRANSLATE_NOOP("formats", "Lifewright project"),
     "lifewright", everyDetail},
}};

const FormatRow &rowOf(PatternFormat format)
{
    return *std::ranges::find(formatRows, format, &FormatRow::format);
}

} // namespace

std::vector<FormatInfo> patternFormats()
{
    std::vector<FormatInfo> formats;
    formats.reserve(formatRows.size());
    for (const FormatRow &row : formatRows)
        formats.push_back(formatInfo(row.format));
    return formats;
}

FormatInfo formatInfo(PatternFormat format)
{
    const FormatRow &row = rowOf(format);
    return {format, QLatin1String(row.id), QCoreApplication::translate("formats", row.name),
            QString::fromLatin1(row.extensions).split(QLatin1Char(' '))};
}

std::optional<PatternFormat> formatWithId(const QString &id)
{
    for (const FormatRow &row : formatRows) {
        if (id.compare(QLatin1String(row.id), Qt::CaseInsensitive) == 0)
            return row.format;
    }
    return std::nullopt;
}

std::optional<PatternFormat> formatForFileName(const QString &path)
{
    const QString name = isGzipFileName(path) ? path.chopped(3) : path;
    for (const FormatInfo &info : patternFormats()) {
        for (const QString &extension : info.extensions) {
            if (name.endsWith(QLatin1Char('.') + extension, Qt::CaseInsensitive))
                return info.format;
        }
    }
    return std::nullopt;
}

bool isGzipFileName(const QString &path)
{
    return path.endsWith(QLatin1String(".gz"), Qt::CaseInsensitive);
}

std::vector<DroppedDetail> droppedDetails(const Universe &universe, PatternFormat format)
{
    std::vector<DroppedDetail> dropped;
    const auto isHeld = [format](Detail detail) {
        return (rowOf(format).heldDetails & detailBits({detail})) != 0;
    };
    const auto check = [&](Detail detail, bool isPresent, std::string text) {
        if (isPresent && !isHeld(detail))
            dropped.push_back({detail, std::move(text)});
    };
    const Description &description = *universe.description;
    check(Detail::Rule, !universe.rule.isLife(), message("the rule %1", universe.rule.toString()));
    if (isHeld(Detail::Rule) && format != PatternFormat::Rle && format != PatternFormat::Project
        && !carriedRuleText(universe.rule).empty()) {
        dropped.push_back(
            {Detail::Rule, message("the rule file %1.rule", universe.rule.toString())});
    }
    check(Detail::Grid, !universe.topology.isUnbounded(),
          message("the %1", universe.topology.inWords()));
    if (format == PatternFormat::Apgcode) {
        check(Detail::Position, !universe.cells.isEmpty(),
              message("the position, phase and orientation"));
    } else if (!isHeld(Detail::Position)) {
        check(Detail::Position, universe.cells.bounds().topLeft() != CellPos{},
              message("the position"));
    }
    check(Detail::Generation, !universe.generation.isZero(), message("the generation"));
    check(Detail::Name, !description.name.empty(), message("the name"));
    check(Detail::Author, !description.author.empty(), message("the author"));
    check(Detail::Comments, !description.comments.empty(), message("the comments"));
    check(Detail::Annotations, isWrittenWithHistory(universe),
          message("the history and marked cells"));
    if (format != PatternFormat::Project && !universe.rule.as<LifeRule>()
        && universe.annotations.hasCells())
        dropped.push_back({Detail::Annotations, message("the history and marked cells")});
    check(Detail::Labels, !universe.annotations.labels.isEmpty(), message("the labels and arrows"));
    return dropped;
}

} // namespace lifewright
