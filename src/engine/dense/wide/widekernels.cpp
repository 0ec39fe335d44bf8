#include "widekernels.h"

#include "logic/simdtargets.h"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dense/wide/widekernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lifewright::dense::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template<typename Sum>
using SumTag = hn::CappedTag<Sum, WideJob::mostLanes>;

template<typename Tag>
HWY_INLINE hn::Vec<Tag> loadStates(Tag tag, const std::uint8_t *states)
{
    if constexpr (sizeof(hn::TFromD<Tag>) == 1)
        return hn::LoadU(tag, states);
    else
        return hn::PromoteTo(tag, hn::LoadU(hn::Rebind<std::uint8_t, Tag>(), states));
}

template<typename Tag>
HWY_INLINE void storeStates(hn::Vec<Tag> values, Tag tag, std::uint8_t *states)
{
    const hn::Rebind<std::uint8_t, Tag> bytes;
    if constexpr (sizeof(hn::TFromD<Tag>) == 1)
        hn::StoreU(values, tag, states);
    else
        hn::StoreU(hn::TruncateTo(bytes, values), bytes, states);
}

/// Runs straight on from each row to the next, since only differences within a row are used.
template<typename Sum>
void sumAcross(const Sum *from, Sum *to, std::size_t count)
{
#if HWY_TARGET == HWY_SCALAR
    Sum total = 0;
    for (std::size_t i = 0; i < count; ++i)
        to[i] = total = static_cast<Sum>(total + from[i]);
#else
    // Lanes move cheaply only within 16 bytes.
    const hn::Full128<Sum> tag;
    const hn::Full128<std::uint8_t> bytes;
    const auto lastLane =
        hn::BitCast(tag, hn::Or(hn::Iota(bytes, 0),
                                hn::Set(bytes, static_cast<std::uint8_t>(16 - sizeof(Sum)))));
    auto total = hn::Zero(tag);
    for (std::size_t i = 0; i < count; i += hn::Lanes(tag)) {
        auto sums = hn::LoadU(tag, from + i);
        if constexpr (sizeof(Sum) < 2)
            sums = hn::Add(sums, hn::ShiftLeftBytes<1>(tag, sums));
        if constexpr (sizeof(Sum) < 4)
            sums = hn::Add(sums, hn::ShiftLeftBytes<2>(tag, sums));
        sums = hn::Add(sums, hn::ShiftLeftBytes<4>(tag, sums));
        sums = hn::Add(sums, hn::ShiftLeftBytes<8>(tag, sums));
        hn::StoreU(hn::Add(sums, total), tag, to + i);
        total = hn::Add(total, hn::TableLookupBytes(sums, lastLane));
    }
#endif
}

/// Sums the live cells down a vector's width of the parts in column `part`, from `x` within them.
template<typename Sum, bool ForgetsRows>
HWY_INLINE void sumDown(const WideJob &job, std::size_t part, std::size_t x, Sum *to)
{
    const SumTag<Sum> tag;
    Sum *leaving = static_cast<Sum *>(job.column);
    const std::size_t ahead = job.rowsSummed * hn::Lanes(tag);
    auto total = hn::Zero(tag);
    for (std::size_t band = 0; band < 3; ++band) {
        const std::uint8_t *const states = job.parts[3 * band + part];
        const std::size_t end = x + job.partHeights[band] * job.partStride;
        for (std::size_t at = x; at < end; at += job.partStride, to += job.stride) {
            const auto isLive = hn::Eq(loadStates(tag, states + at), hn::Set(tag, 1));
            total = hn::Sub(total, hn::VecFromMask(tag, isLive));
            if constexpr (ForgetsRows) {
                hn::StoreU(total, tag, leaving + ahead);
                hn::StoreU(hn::Sub(total, hn::LoadU(tag, leaving)), tag, to);
                leaving += hn::Lanes(tag);
            } else {
                hn::StoreU(total, tag, to);
            }
        }
    }
}

template<typename Sum>
HWY_INLINE void fillSums(const WideJob &job)
{
    const SumTag<Sum> tag;
    const std::size_t stride = job.stride;
    const std::size_t count = job.aroundHeight * stride;
    Sum *const down = static_cast<Sum *>(job.sums) + job.starts[SumPlan::Down];
    // From the left, because a part's last vector spills into the next part.
    for (std::size_t part = 0, left = 0; part < 3; left += job.partWidths[part++]) {
        for (std::size_t x = 0; x < job.partWidths[part]; x += hn::Lanes(tag)) {
            job.rowsSummed != 0 ? sumDown<Sum, true>(job, part, x, down + left + x)
                                : sumDown<Sum, false>(job, part, x, down + left + x);
        }
    }
    for (std::size_t line = 0; line < SumPlan::lineCount; ++line) {
        if (job.starts[line] == 0)
            continue;
        Sum *const sums = static_cast<Sum *>(job.sums) + job.starts[line];
        if (job.rowsSummed == 0)
            std::fill(sums - WideJob::zeroRows * stride, sums, 0);
        if (line == SumPlan::Across) {
            sumAcross(down, sums, count);
        } else if (line != SumPlan::Down) {
            const Sum *const before = sums - stride - SumPlan::steps[line].x;
            for (std::size_t i = 0; i < count; i += hn::Lanes(tag))
                hn::StoreU(hn::Add(hn::LoadU(tag, before + i), hn::LoadU(tag, down + i)), tag,
                           sums + i);
        }
    }
}

/// Sets the lanes of `isIn` whose counts lie in any of the intervals.
template<std::size_t Rows, typename Vector>
HWY_INLINE void markWithin(std::span<const CountInterval> intervals, const Vector *counts,
                           Vector *isIn)
{
    const hn::DFromV<Vector> tag;
    for (const CountInterval &interval : intervals) {
        const Vector least = hn::Set(tag, static_cast<hn::TFromV<Vector>>(interval.least));
        const Vector most = hn::Set(tag, static_cast<hn::TFromV<Vector>>(interval.most));
        HWY_UNROLL(4)
        for (std::size_t i = 0; i < Rows; ++i) {
            const Vector nearest = hn::Min(hn::Max(counts[i], least), most);
            isIn[i] = hn::Or(isIn[i], hn::VecFromMask(tag, hn::Eq(nearest, counts[i])));
        }
    }
}

/// Steps a vector of each of `Rows` rows, which share the work of reading each term. The lanes of
/// the result are not 0 where any of the rows changed.
template<typename Sum, std::size_t Rows>
HWY_INLINE hn::Vec<SumTag<Sum>> stepVectors(const WideJob &job, std::size_t x, std::size_t y)
{
    const SumTag<Sum> tag;
    using Vector = hn::Vec<SumTag<Sum>>;
    const Sum *const sums = static_cast<const Sum *>(job.sums) + y * job.stride + x;
    Vector counts[Rows];
    Vector isBorn[Rows];
    Vector survives[Rows];
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < Rows; ++i)
        counts[i] = isBorn[i] = survives[i] = hn::Zero(tag);
    for (const std::size_t term : job.added) {
        HWY_UNROLL(4)
        for (std::size_t i = 0; i < Rows; ++i)
            counts[i] = hn::Add(counts[i], hn::LoadU(tag, sums + term + i * job.stride));
    }
    for (const std::size_t term : job.subtracted) {
        HWY_UNROLL(4)
        for (std::size_t i = 0; i < Rows; ++i)
            counts[i] = hn::Sub(counts[i], hn::LoadU(tag, sums + term + i * job.stride));
    }
    markWithin<Rows>(job.birth, counts, isBorn);
    markWithin<Rows>(job.survival, counts, survives);

    const Vector one = hn::Set(tag, 1);
    const Vector lastState = hn::Set(tag, static_cast<Sum>(job.stateCount - 1));
    const Vector isInArea =
        hn::VecFromMask(tag, hn::FirstN(tag, std::min(job.width - x, hn::Lanes(tag))));
    Vector changes = hn::Zero(tag);
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < Rows; ++i) {
        const std::size_t at = (y + i) * job.tileStride + x;
        const Vector state = loadStates(tag, job.now + at);
        const Vector stays =
            hn::Or(hn::AndNot(isBorn[i], hn::VecFromMask(tag, hn::Eq(state, hn::Zero(tag)))),
                   hn::And(survives[i], hn::VecFromMask(tag, hn::Eq(state, one))));
        const Vector later = hn::IfThenZeroElse(hn::Eq(state, lastState), hn::Add(state, one));
        const Vector change = hn::And(hn::Xor(state, later), hn::AndNot(stays, isInArea));
        storeStates(hn::Xor(state, change), tag, job.next + at);
        changes = hn::Or(changes, change);
    }
    return changes;
}

/// Steps a vector's width of all the rows, and returns a box round what changed there.
template<typename Sum>
HWY_INLINE CellRect stepStrip(const WideJob &job, std::size_t x)
{
    constexpr std::size_t group = 4;
    const SumTag<Sum> tag;
    auto changes = hn::Zero(tag);
    std::size_t top = job.height;
    std::size_t end = 0;
    const auto note = [&](hn::Vec<SumTag<Sum>> inRows, std::size_t y, std::size_t rows) HWY_ATTR {
        const std::size_t ifChanged =
            hn::AllTrue(tag, hn::Eq(inRows, hn::Zero(tag))) ? 0 : SIZE_MAX;
        top = std::min(top, y | ~ifChanged);
        end = std::max(end, (y + rows) & ifChanged);
        changes = hn::Or(changes, inRows);
    };
    std::size_t y = 0;
    for (; y + group <= job.height; y += group)
        note(stepVectors<Sum, group>(job, x, y), y, group);
    for (; y < job.height; ++y)
        note(stepVectors<Sum, 1>(job, x, y), y, 1);
    if (end == 0)
        return {};
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(tag, hn::Ne(changes, hn::Zero(tag)), bits.data());
    const auto lanes = std::uint32_t{bits[0]} | std::uint32_t{bits[1]} << 8
                       | std::uint32_t{bits[2]} << 16 | std::uint32_t{bits[3]} << 24;
    const auto left = static_cast<Coord>(x);
    return {left + std::countr_zero(lanes), static_cast<Coord>(top),
            left + 31 - std::countl_zero(lanes), static_cast<Coord>(end) - 1};
}

/// The job is a copy, so that the compiler knows that no store changes it.
template<typename Sum>
CellRect stepWithSums(const WideJob job) // NOLINT(performance-unnecessary-value-param)
{
    fillSums<Sum>(job);
    CellRect changed;
    for (std::size_t x = 0; x < job.width; x += hn::Lanes(SumTag<Sum>()))
        changed = changed.united(stepStrip<Sum>(job, x));
    return changed;
}

CellRect wideKernel(const WideJob &job)
{
    return job.bytesPerSum == 1   ? stepWithSums<std::uint8_t>(job)
           : job.bytesPerSum == 2 ? stepWithSums<std::uint16_t>(job)
                                  : stepWithSums<std::uint32_t>(job);
}

} // namespace
} // namespace lifewright::dense::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifewright::dense {

CellRect stepWide(const WideJob &job)
{
    return LIFEWRIGHT_DISPATCH(wideKernel)(job);
}

} // namespace lifewright::dense
#endif
