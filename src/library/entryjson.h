#pragma once

#include "catalogue/libraryentry.h"
#include "support/json.h"

namespace lifewright {

/// What `library list --json` and the Python module say of an entry.
[[nodiscard]] Json libraryEntryJson(const LibraryEntry &entry);

} // namespace lifewright
