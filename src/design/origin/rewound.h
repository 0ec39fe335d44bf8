#pragma once

#include "support/progress.h"
#include "support/result.h"
#include "universe.h"

namespace lifewright {

/// A universe of periodic objects as it was so many generations ago. Its generation stops at 0.
[[nodiscard]] Result<Universe> rewound(Universe universe, std::int64_t generations,
                                       Progress &progress);

} // namespace lifewright
