#include "rewound.h"

#include "outcome/collisions.h"
#include "parts/retime.h"

namespace lifewright {

Result<Universe> rewound(Universe universe, std::int64_t generations, Progress &progress)
{
    if (generations > 0 && !universe.cells.isEmpty()) {
        const Result<Retimed> past =
            retimed(universe, inOnePiece(universe), -generations, progress);
        if (!past)
            return past.error();
        universe.cells = past->cells;
    }
    universe.generation = std::max(universe.generation - generations, BigInt());
    return universe;
}

} // namespace lifewright
