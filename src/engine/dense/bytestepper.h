#pragma once

#include "densestepper.h"

namespace lifewright::dense {

/// For the rules whose tiles are a byte a cell, row after row.
class ByteStepper : public DenseStepper
{
public:
    /// The widest vector, in bytes. A kernel may read this far past the end of any buffer.
    static constexpr std::size_t slack = 64;

    ByteStepper(const Rule &rule, int level);

    void store(const StateTiles &states, CellPos corner, std::uint64_t *tile) const final;
    void fetch(const std::uint64_t *tile, CellPos corner, StateTiles &states) const final;

protected:
    /// Copies the cells of `window` to rows `stride` apart, which last until the next call.
    [[nodiscard]] const std::uint8_t *gather(const CellRect &window, std::size_t stride,
                                             std::span<const Source> sources);
    [[nodiscard]] const std::uint8_t *cellAt(const std::uint64_t *tile, Coord x, Coord y) const
    {
        return reinterpret_cast<const std::uint8_t *>(tile) + (y << layout.level) + x;
    }
    [[nodiscard]] std::uint8_t *cellAt(std::uint64_t *tile, Coord x, Coord y) const
    {
        return reinterpret_cast<std::uint8_t *>(tile) + (y << layout.level) + x;
    }

    const std::size_t side;

private:
    std::vector<std::uint8_t> m_around;
};

} // namespace lifewright::dense
