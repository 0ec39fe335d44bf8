#include "sumplan.h"

namespace lifewright::dense {
namespace {

/// 1 on the bottom edge of a neighbourhood, -1 just above its top edge, and 0 elsewhere.
class ShapeEdges
{
public:
    explicit ShapeEdges(const WideRule &rule)
        : m_box{-rule.range, -rule.range - 1, rule.range, rule.range}
    {
        const auto counts = [&rule](int x, int y) {
            return rule.isNeighbour(x, y) || (x == 0 && y == 0) ? 1 : 0;
        };
        for (int y = -rule.range - 1; y <= rule.range; ++y) {
            for (int x = -rule.range; x <= rule.range; ++x)
                m_signs.push_back(static_cast<std::int8_t>(counts(x, y) - counts(x, y + 1)));
        }
    }

    /// Uses up the edges. Returns how many terms each line has spared.
    std::array<Coord, SumPlan::lineCount> addTermsTo(SumPlan &plan) &&
    {
        std::array<Coord, SumPlan::lineCount> spared{};
        for (std::size_t i = 0; i < m_signs.size(); ++i) {
            if (m_signs[i] == 0)
                continue;
            const auto index = static_cast<Coord>(i);
            const CellPos first{m_box.left + index % m_box.width(),
                                m_box.top + index / m_box.width()};
            auto &same = m_signs[i] > 0 ? plan.added : plan.subtracted;
            auto &opposite = m_signs[i] > 0 ? plan.subtracted : plan.added;
            const auto [line, length] = longestStretch(first, plan);
            CellPos cell = first - SumPlan::steps[line];
            if (line != SumPlan::Down)
                opposite.push_back({line, cell});
            for (Coord taken = 0; taken < length; ++taken) {
                cell = cell + SumPlan::steps[line];
                signAt(cell) = 0;
            }
            same.push_back({line, cell});
            spared[line] += length - 2;
        }
        return spared;
    }

private:
    std::int8_t &signAt(CellPos cell)
    {
        return m_signs[static_cast<std::size_t>((cell.y - m_box.top) * m_box.width() + cell.x
                                                - m_box.left)];
    }

    /// One cell by itself, unless a line has more than two.
    std::pair<SumPlan::Line, Coord> longestStretch(CellPos first, const SumPlan &plan)
    {
        std::pair<SumPlan::Line, Coord> longest{SumPlan::Down, 1};
        for (const auto line : {SumPlan::Across, SumPlan::DownRight, SumPlan::DownLeft}) {
            Coord length = 0;
            for (CellPos cell = first;
                 plan.usesLine[line] && m_box.contains(cell) && signAt(cell) == signAt(first);
                 cell = cell + SumPlan::steps[line])
                ++length;
            if (length > std::max<Coord>(longest.second, 2))
                longest = {line, length};
        }
        return longest;
    }

    CellRect m_box;
    std::vector<std::int8_t> m_signs;
};

SumPlan planOfSquare(Coord range)
{
    // Up to this range, adding all the columns is quicker than keeping a second running sum.
    constexpr Coord shortRange = 10;
    SumPlan plan{.usesLine{true, range > shortRange, false, false},
                 .rowsSummed = static_cast<std::size_t>(2 * range + 1)};
    if (plan.usesLine[SumPlan::Across]) {
        plan.added = {{SumPlan::Across, {range, range}}};
        plan.subtracted = {{SumPlan::Across, {-range - 1, range}}};
        return plan;
    }
    for (Coord x = -range; x <= range; ++x)
        plan.added.push_back({SumPlan::Down, {x, range}});
    return plan;
}

} // namespace

SumPlan SumPlan::of(const WideRule &rule)
{
    if (rule.shape == WideShape::Square)
        return planOfSquare(rule.range);
    // Keeping a running sum costs about as much as this many terms.
    constexpr std::array<Coord, lineCount> costs{0, 10, 3, 3};
    const ShapeEdges edges(rule);
    SumPlan trial;
    const auto spared = ShapeEdges(edges).addTermsTo(trial);
    SumPlan plan;
    for (const Line line : {Across, DownRight, DownLeft})
        plan.usesLine[line] = spared[line] > costs[line];
    ShapeEdges(edges).addTermsTo(plan);
    return plan;
}

} // namespace lifewright::dense
