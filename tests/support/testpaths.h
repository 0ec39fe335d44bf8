#pragma once

#include <QString>

namespace lifewright {

/// A file of the source tree, such as "tests/cases/cases.tsv".
[[nodiscard]] QString sourcePath(const QString &relative);
/// A program built beside the running test, such as "lifewright-cli".
[[nodiscard]] QString builtProgram(const QString &name);
/// A file under the patterns of Debian's golly package, such as "Life/Guns".
[[nodiscard]] QString gollyPattern(const QString &relative);

} // namespace lifewright

/// A missing Golly fails a test, unless the run has been told to do without it.
#define SKIP_WITHOUT_GOLLY() \
    if (qEnvironmentVariableIsSet("TEST_WITHOUT_GOLLY")) \
    QSKIP("This needs Golly's program or files.")
