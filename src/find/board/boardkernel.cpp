#include "board.h"

#include "logic/simdtargets.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "board/boardkernel.cpp"
#include <hwy/foreach_target.h>

#include "logic/rulelogic-inl.h"

HWY_BEFORE_NAMESPACE();
namespace lifewright::boardkernel::HWY_NAMESPACE {
namespace {

using namespace logic::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint64_t, 8>;
using Vector = hn::Vec<Tag>;
constexpr int lanes = static_cast<int>(hn::MaxLanes(Tag()));

/// `before` and `after` are the bands on either side of `own`. An unaligned load would have to wait
/// for the stores of the last generation.
HWY_INLINE Band<Vector> bandOf(Vector before, Vector own, Vector after)
{
#if LIFEWRIGHT_AVX512
    return {Vector{_mm512_maskz_alignr_epi64(0xFF, own.raw, before.raw, 7)}, own,
            Vector{_mm512_maskz_alignr_epi64(0xFF, after.raw, own.raw, 1)}};
#elif HWY_TARGET == HWY_AVX2
    return {hn::CombineShiftRightBytes<8>(Tag(), own, hn::ConcatLowerUpper(Tag(), own, before)),
            own,
            hn::CombineShiftRightBytes<8>(Tag(), hn::ConcatLowerUpper(Tag(), after, own), own)};
#elif HWY_TARGET == HWY_SCALAR
    return {before, own, after};
#else
    static_assert(lanes == 2);
    return {hn::CombineShiftRightBytes<8>(Tag(), own, before), own,
            hn::CombineShiftRightBytes<8>(Tag(), after, own)};
#endif
}

template<bool IsLife>
HWY_INLINE Vector nextOf(const Band<Vector> &band, const RuleCircuit &circuit)
{
    return IsLife ? nextInLife(band) : nextInCircuit(circuit, blockOf(band));
}

template<bool IsLife>
bool stepRows(std::uint64_t *rows, RowSpan &active, const RuleCircuit &circuit)
{
    const int begin = active.begin & -lanes;
    const int end = (active.end + lanes - 1) & -lanes;
    Vector before = hn::Zero(Tag());
    Vector own = hn::Load(Tag(), rows + begin);
    Vector columns = before;
    // Working through an empty band costs less than a wrong guess about skipping it.
    for (int y = begin; y < end; y += lanes) {
        const Vector after = hn::Load(Tag(), rows + y + lanes);
        const Vector next = nextOf<IsLife>(bandOf(before, own, after), circuit);
        hn::Store(next, Tag(), rows + y);
        columns = hn::Or(columns, next);
        before = own;
        own = after;
    }
    if (rows[begin] != 0)
        active.begin = std::max(begin - 1, 0);
    if (rows[end - 1] != 0)
        active.end = std::min(end + 1, Board::side);
    return (lanesTouching(columns, 0x8000000000000001) | rows[0] | rows[Board::side - 1]) == 0;
}

/// While the rim is empty, the two rows in a word cannot affect each other.
template<bool IsLife>
bool advanceSmall(SmallBoard &board, int generations, const RuleCircuit &circuit)
{
    constexpr std::size_t count = SmallBoard::wordCount / lanes;
    constexpr std::uint64_t rimColumns = 0x8000000180000001;
    // With each word in the band after that of the word before, most bands need no shuffle.
    const auto placeOf = [](std::size_t word) { return word % count * lanes + word / count; };
    SmallBoard dealt;
    HWY_UNROLL(16)
    for (std::size_t word = 0; word < board.words.size(); ++word)
        dealt.words[placeOf(word)] = board.words[word];
    Vector bands[count];
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < count; ++i)
        bands[i] = hn::Load(Tag(), &dealt.words[i * lanes]);
    Vector all = hn::Zero(Tag());
    Vector first = all;
    Vector last = all;
    for (; generations > 0; --generations) {
        const Vector top = bands[0];
        const Vector bottom = bands[count - 1];
        Vector before = bandOf(hn::ShiftLeft<SmallBoard::side>(bottom), bottom, bottom).above;
        const Vector afterLast = bandOf(top, top, hn::ShiftRight<SmallBoard::side>(top)).below;
        HWY_UNROLL(4)
        for (std::size_t i = 0; i < count; ++i) {
            const Vector own = bands[i];
            bands[i] =
                nextOf<IsLife>({before, own, i + 1 < count ? bands[i + 1] : afterLast}, circuit);
            all = hn::Or(all, bands[i]);
            before = own;
        }
        first = hn::Or(first, bands[0]);
        last = hn::Or(last, bands[count - 1]);
    }
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < count; ++i)
        hn::Store(bands[i], Tag(), &dealt.words[i * lanes]);
    HWY_UNROLL(16)
    for (std::size_t word = 0; word < board.words.size(); ++word)
        board.words[word] = dealt.words[placeOf(word)];
    return (lanesTouching(all, rimColumns) | (lanesTouching(first, 0xFFFFFFFF) & 1)
            | lanesTouching(last, 0xFFFFFFFF00000000) >> (lanes - 1))
           == 0;
}

BoardStepper::Kernels kernelsFor(bool isLife)
{
    using Kernels = BoardStepper::Kernels;
    return isLife ? Kernels{stepRows<true>, advanceSmall<true>}
                  : Kernels{stepRows<false>, advanceSmall<false>};
}

} // namespace
} // namespace lifewright::boardkernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifewright {
namespace boardkernel {
namespace {

auto bestKernels(bool isLife)
{
    return LIFEWRIGHT_DISPATCH(kernelsFor)(isLife);
}

} // namespace
} // namespace boardkernel

BoardStepper::BoardStepper(const LifeRule &rule)
    : m_circuit(RuleCircuit::of(rule)), m_kernels(boardkernel::bestKernels(rule.isLife()))
{}

} // namespace lifewright
#endif
