#include "tilekernels.h"

#include "logic/simdtargets.h"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tiles/kernel/tilekernels.cpp"
#include <hwy/foreach_target.h>

#include "logic/rulelogic-inl.h"

HWY_BEFORE_NAMESPACE();
namespace lifewright::tiles::HWY_NAMESPACE {
namespace {

using namespace logic::HWY_NAMESPACE;
using Tag = hn::ScalableTag<Row>;
using Vector = hn::Vec<Tag>;
constexpr int lanes = HWY_LANES(Row);

HWY_INLINE Vector load(const Row *rows)
{
    return hn::LoadU(Tag(), rows);
}

/// Whole vectors of a tile's own rows.
struct RowSpan
{
    int first;
    int end;
};

HWY_INLINE RowSpan spanOf(RowSet awake)
{
    const int top = std::countr_zero(awake);
    const int length = (64 - std::countl_zero(awake) - top + lanes - 1) & -lanes;
    const int first = std::min(top, margin + side - length);
    return {first, first + length};
}

/// With the side margins filled in from the tile's neighbours.
HWY_INLINE Vector rowsAt(const TileTask &task, std::ptrdiff_t row)
{
    return hn::Or3(load(task.centre + row), hn::ShiftRight<side>(load(task.west + row)),
                   hn::ShiftLeft<side>(load(task.east + row)));
}

/// Where one tile's rows end in so many empty ones and the next tile's begin with them, as they do
/// around a glider, the two share those rows of the column.
constexpr int sharedRows = 2 * margin;

HWY_INLINE bool startsWithSharedRows(const TileTask &task, int first, const Row *columnEnd)
{
    Vector cells = hn::Zero(Tag());
    HWY_UNROLL(2)
    for (int row = 0; row < sharedRows; row += lanes)
        cells = hn::Or3(cells, rowsAt(task, first + row), load(columnEnd - sharedRows + row));
    return hn::AllTrue(Tag(), hn::Eq(cells, hn::Zero(Tag())));
}

HWY_INLINE Row *gather(TileTask task, int first, int end, Row *column)
{
    for (std::ptrdiff_t row = first; row < end; row += lanes, column += lanes)
        hn::Store(rowsAt(task, row), Tag(), column);
    return column;
}

template<int Stride>
HWY_INLINE Change commit(TileTask task, RowSpan span, const Row *column)
{
    Change change;
    for (std::ptrdiff_t row = span.first; row < span.end; row += lanes, column += lanes) {
        const Vector own = load(column) & load(task.allowed + row);
        const Vector difference = own ^ load(task.result + row);
        hn::StoreU(own, Tag(), task.result + row);
        change.rows |= lanesFrom<margin>(difference) << row;
        change.west |= lanesFrom<margin>(difference & hn::Set(Tag(), Change::westColumns(Stride)))
                       << row;
        change.east |= lanesFrom<margin + side - Stride>(difference) << row;
    }
    return change;
}

/// The awake rows of all the tiles go into one column, so the rule's loop has no other work to do
/// and no branch to guess. Where one tile's rows meet the next one's, only their margins suffer.
template<int Stride>
void runBatchOfStride(const KernelRules &rules, std::span<const TileTask> tasks, Change *changes,
                      const BatchExtras &extras)
{
    constexpr int extraRows = std::max(Stride, lanes / 2);
    alignas(RowKernel::padding) Row column[tilesPerBatch * 64 + RowKernel::padding / sizeof(Row)];
    std::array<RowSpan, tilesPerBatch> spans;
    std::array<const Row *, tilesPerBatch> starts;
    Row *end = column;
    for (std::size_t i = 0; i < tasks.size(); ++i) {
        spans[i] = spanOf(tasks[i].awake);
        const int first = spans[i].first - extraRows;
        // The rows at the ends of a tile that is all awake are seldom empty.
        if (Stride == margin && i > 0 && spans[i].end - spans[i].first < side)
            end -= sharedRows & -static_cast<int>(startsWithSharedRows(tasks[i], first, end));
        starts[i] = end;
        end = gather(tasks[i], first, spans[i].end + extraRows, end);
    }
    std::fill_n(end, RowKernel::padding / sizeof(Row), 0);
    for (int generation = 0; generation < Stride; ++generation)
        rules[generation & 1]->step(column, end, lanes);
    for (std::size_t i = 0; i < tasks.size(); ++i) {
        const Row *const rows = starts[i] + extraRows - Stride;
        if (i < extras.upcoming.size()) {
            for (std::size_t offset = 0; offset < extras.upcomingBytes; offset += 64)
                __builtin_prefetch(static_cast<const char *>(extras.upcoming[i]) + offset, 0, 2);
        }
        for (int row = spans[i].first; extras.changedCells && row < spans[i].end; ++row) {
            *extras.changedCells +=
                __builtin_popcountll((rows[row - spans[i].first] & ownBits) ^ tasks[i].result[row]);
        }
        changes[i] = commit<Stride>(tasks[i], spans[i], rows);
    }
}

} // namespace

auto batchFunction(int stride)
{
    return stride == 1 ? runBatchOfStride<1> : runBatchOfStride<margin>;
}

int countOwnCells(const Rows &rows)
{
    int count = 0;
    for (int row = margin; row < margin + side; ++row)
        count += __builtin_popcountll(rows[row]);
    return count;
}

} // namespace lifewright::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifewright::tiles {

void runBatch(const KernelRules &rules, int stride, std::span<const TileTask> tasks,
              Change *changes, const BatchExtras &extras)
{
    const auto choose = LIFEWRIGHT_VERSION_FOR(rules[0]->instructionSet(), batchFunction);
    choose(stride)(rules, tasks, changes, extras);
}

int countCells(const Rows &rows)
{
    return LIFEWRIGHT_DISPATCH(countOwnCells)(rows);
}

} // namespace lifewright::tiles
#endif
