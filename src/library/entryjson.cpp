#include "entryjson.h"

#include "circuitwords.h"

namespace lifewright {
namespace {

Json textsJson(const QStringList &texts)
{
    std::vector<Json> items;
    for (const QString &text : texts)
        items.emplace_back(text.toStdString());
    return Json::array(items);
}

} // namespace

Json libraryEntryJson(const LibraryEntry &entry)
{
    const PatternFacts &facts = entry.facts;
    const std::optional<Motion> &motion = facts.motion;
    return Json::object({{"name", entry.labels.name.toStdString()},
                         {"aliases", textsJson(entry.labels.aliases)},
                         {"tags", textsJson(entry.labels.tags)},
                         {"kind", kindKeyword(facts.kind)},
                         {"rule", facts.rule.toStdString()},
                         {"period", motion ? Json(motion->period) : Json()},
                         {"dx", motion ? Json(motion->dx) : Json()},
                         {"dy", motion ? Json(motion->dy) : Json()},
                         {"population", facts.population},
                         {"apgcode", Json::textOrNull(facts.apgcode.toStdString())},
                         {"discoverer", Json::textOrNull(entry.labels.discoverer.toStdString())},
                         {"year", entry.labels.year != 0 ? Json(entry.labels.year) : Json()},
                         {"part", facts.part ? partJson(*facts.part) : Json()}});
}

} // namespace lifewright
