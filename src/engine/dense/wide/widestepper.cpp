#include "dense/bytestepper.h"
#include "widekernels.h"

#include <bit>

namespace lifewright::dense {

namespace {

/// A tile is wide enough for its margins to cost little, unless its step would then take so long
/// that a cancellation had to wait.
int wideTileLevel(int range, const SumPlan &plan)
{
    constexpr std::size_t mostAdditions = std::size_t{1} << 29;
    int level = std::clamp(static_cast<int>(std::bit_width(static_cast<unsigned>(range))) + 2,
                           tileLevel, 9);
    while (level > tileLevel
           && (plan.added.size() + plan.subtracted.size()) << (2 * level) > mostAdditions)
        --level;
    return level;
}

class WideStepper final : public ByteStepper
{
public:
    WideStepper(const WideRule &rule, SumPlan plan)
        : ByteStepper(rule, wideTileLevel(rule.range, plan)), m_plan(std::move(plan)),
          m_stateCount(rule.stateCount), m_birth(rule.birth)
    {
        for (const auto &[least, most] : rule.survival)
            m_survival.push_back({least + 1, most + 1});
        const int highestCount = rule.neighbourCount() + 1;
        m_bytesPerSum = highestCount <= 0xff ? 1 : highestCount <= 0xffff ? 2 : 4;
        m_column.resize((m_plan.rowsSummed + side + margins() + 1) * slack);
    }

    [[nodiscard]] CellRect step(const CellRect &area, std::span<const Source> sources,
                                const std::uint64_t *now, std::uint64_t *next) override
    {
        const CellRect window = area.grown(layout.range);
        const auto width = static_cast<std::size_t>(window.width());
        WideJob job{.parts{gather(window, width, sources)},
                    .partWidths{width},
                    .partHeights{static_cast<std::size_t>(window.height())},
                    .partStride = width};
        return run(job, area, now, next);
    }

    /// The kernel reads the tiles where they are.
    [[nodiscard]] CellRect stepAmong(const CellRect &area, const TileBlock &tiles,
                                     std::uint64_t *next) override
    {
        WideJob job{.partStride = side};
        forEachPartWithinRange(
            area, layout, [&](std::size_t tile, const CellRect &part, CellPos corner) {
                job.parts[tile] = cellAt(tiles[tile], part.left - corner.x, part.top - corner.y);
                job.partWidths[tile % 3] = static_cast<std::size_t>(part.right - part.left + 1);
                job.partHeights[tile / 3] = static_cast<std::size_t>(part.bottom - part.top + 1);
            });
        return run(job, area, tiles[middleOfBlock], next);
    }

private:
    /// `job` has only its parts so far.
    CellRect run(WideJob &job, const CellRect &area, const std::uint64_t *now, std::uint64_t *next)
    {
        job.stateCount = m_stateCount;
        job.birth = m_birth;
        job.survival = m_survival;
        job.bytesPerSum = m_bytesPerSum;
        job.width = static_cast<std::size_t>(area.width());
        job.height = static_cast<std::size_t>(area.height());
        job.aroundHeight = job.height + margins();
        job.now = cellAt(now, area.left, area.top);
        job.next = cellAt(next, area.left, area.top);
        job.tileStride = side;
        job.rowsSummed = m_plan.rowsSummed;
        job.column = aligned(m_column);
        const auto inVectors = [](std::size_t count) {
            return (count + WideJob::mostLanes - 1) & ~(WideJob::mostLanes - 1);
        };
        std::size_t left = 0;
        for (const std::size_t width : job.partWidths) {
            job.stride = std::max(job.stride, inVectors(left + inVectors(width)));
            left += width;
        }
        job.stride = std::max(job.stride, inVectors(left + 1));

        std::size_t size = 0;
        for (std::size_t line = 0; line < SumPlan::lineCount; ++line) {
            if (m_plan.usesLine[line]) {
                job.starts[line] = size + WideJob::zeroRows * job.stride;
                size = job.starts[line] + job.aroundHeight * job.stride;
            }
        }
        m_sums.resize(std::max(m_sums.size(), size * m_bytesPerSum + 2 * slack));
        job.sums = aligned(m_sums);
        job.added = indicesOf(m_plan.added, job, m_added);
        job.subtracted = indicesOf(m_plan.subtracted, job, m_subtracted);
        const CellRect changed = stepWide(job);
        return changed.isEmpty() ? changed : changed.translated({area.left, area.top});
    }

    /// A vector that straddles two cache lines is slower to store.
    [[nodiscard]] static std::uint8_t *aligned(std::vector<std::uint8_t> &buffer)
    {
        return buffer.data() + -reinterpret_cast<std::uintptr_t>(buffer.data()) % slack;
    }

    [[nodiscard]] std::size_t margins() const { return 2 * static_cast<std::size_t>(layout.range); }

    std::span<const std::size_t> indicesOf(const std::vector<SumPlan::Term> &terms,
                                           const WideJob &job,
                                           std::vector<std::size_t> &indices) const
    {
        indices.clear();
        for (const auto &[line, offset] : terms) {
            indices.push_back(static_cast<std::size_t>(static_cast<Coord>(job.starts[line])
                                                       + (layout.range + offset.y)
                                                             * static_cast<Coord>(job.stride)
                                                       + layout.range + offset.x));
        }
        return indices;
    }

    SumPlan m_plan;
    int m_stateCount;
    std::vector<CountInterval> m_birth;
    std::vector<CountInterval> m_survival;
    std::size_t m_bytesPerSum = 1;
    std::vector<std::uint8_t> m_sums;
    std::vector<std::uint8_t> m_column;
    std::vector<std::size_t> m_added;
    std::vector<std::size_t> m_subtracted;
};

} // namespace

std::unique_ptr<DenseStepper> makeWideStepper(const WideRule &rule)
{
    return std::make_unique<WideStepper>(rule, SumPlan::of(rule));
}

} // namespace lifewright::dense
