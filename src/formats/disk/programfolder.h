#pragma once

#include <QString>

namespace lifewright {

/// Where the running program lies, with links followed; empty if that cannot be told. It needs no
/// QCoreApplication. `startedAs` is `argv[0]`, for systems without /proc.
[[nodiscard]] QString programFolder(const char *startedAs = "");

} // namespace lifewright
