#pragma once

#include "support/result.h"

#include <QString>

namespace lifewright {

/// An error as a sentence for the user, with its line if it has one.
[[nodiscard]] QString errorSentence(const Error &error);
/// With commas between thousands, or as 1.2346e+30 once that is too long to read.
[[nodiscard]] QString countText(const BigInt &count);
/// Users' text for a tooltip, which would otherwise read it as markup.
[[nodiscard]] QString plainToolTip(const QString &text);
/// Users' text for a menu item, tab or button, which would otherwise swallow an ampersand.
[[nodiscard]] QString plainLabel(QString text);

struct Topology;
/// Such as "Infinite plane" or "Torus 30 × 20".
[[nodiscard]] QString surfaceText(const Topology &topology);

class Rule;
/// Such as "3: Wire". It holds users' text.
[[nodiscard]] QString stateText(const Rule &rule, int state);

} // namespace lifewright
