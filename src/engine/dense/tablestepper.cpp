#include "bytestepper.h"
#include "logic/diagramwalker.h"

#include <bit>
#include <cstring>

namespace lifewright::dense {

namespace {

/// It compares whole words, as the two buffers agree outside the area.
CellRect changesIn(const CellRect &area, const std::uint64_t *now, const std::uint64_t *next)
{
    constexpr Coord cellsPerWord = 8;
    constexpr Coord wordsPerRow = tileSize / cellsPerWord;
    const auto changesOf = [&](const CellRect &words) {
        std::uint64_t changes = 0;
        for (Coord word = words.left; word <= words.right; ++word) {
            for (Coord at = words.top * wordsPerRow + word,
                       last = words.bottom * wordsPerRow + word;
                 at <= last; at += wordsPerRow)
                changes |= now[at] ^ next[at];
        }
        return changes;
    };
    // Each edge moves inwards until it meets a change.
    CellRect box{area.left / cellsPerWord, area.top, area.right / cellsPerWord, area.bottom};
    std::uint64_t inLeft = 0;
    while (box.left <= box.right
           && (inLeft = changesOf({box.left, box.top, box.left, box.bottom})) == 0)
        ++box.left;
    if (inLeft == 0)
        return {};
    std::uint64_t inRight = 0;
    while ((inRight = changesOf({box.right, box.top, box.right, box.bottom})) == 0)
        --box.right;
    while (changesOf({box.left, box.top, box.right, box.top}) == 0)
        ++box.top;
    while (changesOf({box.left, box.bottom, box.right, box.bottom}) == 0)
        --box.bottom;
    box.left = box.left * cellsPerWord + std::countr_zero(inLeft) / 8;
    box.right = box.right * cellsPerWord + (63 - std::countl_zero(inRight)) / 8;
    return box;
}

class TableStepper final : public ByteStepper
{
public:
    explicit TableStepper(const Rule &rule) : ByteStepper(rule, tileLevel), m_walker(rule, stride)
    {}

    [[nodiscard]] CellRect step(const CellRect &area, std::span<const Source> sources,
                                const std::uint64_t *now, std::uint64_t *next) override
    {
        constexpr std::size_t group = 8;
        const auto width = static_cast<std::size_t>(area.width());
        const std::uint8_t *cells = gather(area.grown(1), stride, sources) + stride + 1;
        std::array<std::uint8_t, tileSize> row;
        for (Coord y = area.top; y <= area.bottom; ++y, cells += stride) {
            for (std::size_t x = 0; x < width; x += group)
                m_walker.step<group>(cells + x, &row[x]);
            std::memcpy(cellAt(next, area.left, y), row.data(), width);
        }
        return changesIn(area, now, next);
    }

private:
    static constexpr std::size_t stride = tileSize + 8;

    DiagramWalker m_walker;
};

} // namespace

std::unique_ptr<DenseStepper> makeTableStepper(const Rule &rule)
{
    return std::make_unique<TableStepper>(rule);
}

} // namespace lifewright::dense
