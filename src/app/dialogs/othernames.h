#pragma once

#include <QStringList>

namespace lifewright {

/// What people who come from other programs call a command, above all Golly's menu items and
/// scripts. They are in lower case, with a space for each hyphen.
[[nodiscard]] QStringList otherNamesOf(const QString &commandId);

} // namespace lifewright
