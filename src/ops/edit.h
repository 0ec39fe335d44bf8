#pragma once

#include "support/progress.h"
#include "support/result.h"
#include "tree/patternops.h"
#include "universe.h"

#include <functional>
#include <string>

namespace lifewright {

/// How the result of an edit came to be, for a script that both edits and runs.
struct EditPast
{
    /// The universe as it was edited in earlier generations, oldest first.
    std::vector<Universe> earlierEdits;
    /// Whether the result has been run on from the last of those.
    bool endsInRun = false;
    /// Whether the document's own past does not lead to any of it.
    bool startsAfresh = false;
};

/// One undoable change. It is a function, not a result, because during a run it applies to
/// whichever generation the run has reached.
struct Edit
{
    /// Pure: it may run on another thread, so it captures values only.
    using Change = std::function<Result<Universe>(const Universe &, Progress &)>;

    /// The undo entry's name, translated, in UTF-8: "Draw Line".
    std::string name;
    Change change;
    /// Set if the cost is tiny whatever the universe holds; it then needs no background job.
    bool isInstant = false;
    EditPast past;

    /// `stamp` and `footprint` are in place on the unrolled plane, and wrap over any seams.
    /// Only Copy and And use the footprint.
    [[nodiscard]] static Edit paste(std::string name, CellStates stamp,
                                    PasteMode mode = PasteMode::Or, Pattern footprint = {});
    /// Kills the cells of `mask`, which wraps over any seams.
    [[nodiscard]] static Edit erase(std::string name, Pattern mask);
    /// For a change of rule, description or the like, which never looks at the cells.
    [[nodiscard]] static Edit instant(std::string name, std::function<void(Universe &)> modify);
    /// Each of `edits` in turn, as one entry. If any fails, none is made.
    [[nodiscard]] static Edit sequence(std::string name, std::vector<Edit> edits);
    /// Installs cells that were worked out from `basis`, provided that it is still what is there.
    [[nodiscard]] static Edit prepared(std::string name, const Universe &basis,
                                       const CellStates &cells);
};

/// `after`, with the cells that it has in common with `before` shared, so that they take no memory.
[[nodiscard]] Universe sharingCells(Universe after, const Universe &before);

/// Whether an edit that touches only `box` counts as instant.
[[nodiscard]] constexpr bool isQuickToEdit(const CellRect &box)
{
    return box.width() <= 256 && box.height() <= 256;
}

} // namespace lifewright
