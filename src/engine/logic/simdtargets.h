#pragma once

// Chooses the instruction sets for which kernels are compiled. It comes before Highway's headers.

#include "instructionset.h"

#include <array>

// Only those that `InstructionSet` names, and the scalar one even where a better is sure to be
// there. The kernels keep vectors in structs, which the scalable instruction sets do not allow.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (~(HWY_SCALAR | HWY_NEON | HWY_SSE4 | HWY_AVX2 | HWY_AVX3))
#endif
#define HWY_COMPILE_ALL_ATTAINABLE
// Highway's emulated vectors take clang many minutes; its scalar fallback does the same job.
#define HWY_BROKEN_EMU128 1

namespace lifewright {

template<typename Function, typename... Others>
[[nodiscard]] Function *versionFor(InstructionSet set, Function *scalar, Others... others)
{
    Function *const version =
        std::array<Function *, 5>{scalar, others...}[static_cast<std::size_t>(set)];
    return version ? version : scalar;
}

} // namespace lifewright

/// The version of a kernel for an instruction set, and for the one in use. Highway's own dispatch
/// would need its shared library, which spends longer starting than all the others together.
#define LIFEWRIGHT_VERSION_FOR(set, function) \
    lifewright::versionFor(set, HWY_CHOOSE_FALLBACK(function), HWY_CHOOSE_NEON(function), \
                           HWY_CHOOSE_SSE4(function), HWY_CHOOSE_AVX2(function), \
                           HWY_CHOOSE_AVX3(function))
#define LIFEWRIGHT_DISPATCH(function) LIFEWRIGHT_VERSION_FOR(lifewright::instructionSet(), function)
