#include "tracedecoration.h"

#include "circuitwords.h"

#include <algorithm>

namespace lifewright {
namespace {

constexpr std::size_t mostLegsDrawn = 200;

void addFlight(Decoration &decoration, const Leg &leg, bool leaves)
{
    const CellPos from = leg.signal.centre();
    const CellPos to = leg.signal.slid(std::max<Coord>((leg.last - leg.first) / 4, 1)).centre();
    using Extent = Decoration::Line::Extent;
    decoration.lines.push_back({from, to, &Theme::guide, leaves ? Extent::Ray : Extent::Segment});
}

} // namespace

Decoration traceDecoration(const Trace &trace, const BigInt &now)
{
    Decoration decoration{.depth = 12};
    // The envelope of a wreck would hide the way there.
    if (trace.isIntact() && trace.circuit.hasBackground())
        decoration.cells.push_back({trace.run.envelope.toPattern(), &Theme::guide, 60});

    std::vector<Leg> path = trace.path();
    path.resize(std::min(path.size(), mostLegsDrawn));
    for (auto leg = path.begin(); leg != path.end(); ++leg) {
        const Signal &signal = leg->signal;
        const auto isSamePlace = [&signal](const Leg &other) {
            return lagOf(other.signal, signal).has_value();
        };
        const CellRect box = signal.cells().bounds();
        if (signal.isShip())
            addFlight(decoration, *leg, std::ranges::any_of(trace.run.exits, isSamePlace));
        else
            decoration.boxes.push_back({box.grown(1), &Theme::guide});
        // Later signals on the same way would write over the first one's times.
        const auto hasSameTimes = [&](const Leg &other) {
            return isSamePlace(other)
                   && (leg->first == 0 || box.grown(4).contains(other.signal.centre()));
        };
        // A Herschel's first glider leaves from its very box, where its time would mislead.
        const auto isItsSource = [&](const Leg &other) {
            return signal.isShip() && !other.signal.isShip()
                   && other.signal.cells().bounds().grown(4).contains(signal.centre());
        };
        if (std::none_of(path.begin(), leg, hasSameTimes) && std::ranges::none_of(path, isItsSource)
            && std::ranges::find(trace.strays, signal) == trace.strays.end()) {
            decoration.labels.push_back(
                {{box.centre().x, box.top - 1},
                 QString::fromStdString((now + signal.generation).toGroupedString())});
        }
    }
    if (trace.fault) {
        const CellRect box = trace.fault->cells.bounds().grown(2);
        decoration.boxes.push_back({box, &Theme::deaths, Decoration::Box::Style::Bold});
    }
    return decoration;
}

Decoration openSignalsDecoration(const SnapTargets &targets, const Part &part)
{
    Decoration decoration{.depth = 12};
    for (const auto &[signal, until] : targets.open) {
        const auto takesIt = [kind = signal.kind](const Passage &passage) {
            return passage.inputs.front().kind == kind;
        };
        if (std::ranges::none_of(part.passages, takesIt))
            continue;
        if (signal.isShip())
            addFlight(decoration, {signal, signal.generation, until.value_or(0)}, !until);
        else
            decoration.boxes.push_back({signal.cells().bounds().grown(1), &Theme::guide});
    }
    return decoration;
}

} // namespace lifewright
