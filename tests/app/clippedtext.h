#pragma once

#include <QStringList>

class QWidget;

namespace lifewright {

/// A line for each shown text under `root` that is cut off, shortened or pushed out of sight.
[[nodiscard]] QStringList clippedText(const QWidget &root);

} // namespace lifewright
