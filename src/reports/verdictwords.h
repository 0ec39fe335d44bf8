#pragma once

#include "objectwords.h"
#include "outcome/collisions.h"
#include "outcome/outcome.h"
#include "support/json.h"

namespace lifewright {

/// Any damage, and then the reaction: "eater 1 damaged; makes 1 block". A piece that is not one
/// object is called `pieceName`, or else "piece".
[[nodiscard]] std::string describeVerdict(const Verdict &verdict, const Rule &rule,
                                          const ObjectNamer &namer,
                                          const std::string &pieceName = {});
/// For a piece in an empty document, where there is nothing to miss. It is empty for a piece that
/// stays as it is.
[[nodiscard]] std::string describeLonePiece(const Verdict &verdict, const Rule &rule,
                                            const ObjectNamer &namer, const std::string &pieceName);
/// The reaction alone: "no contact", "glider absorbed, the rest intact", "makes 4 beehives".
[[nodiscard]] std::string describeReaction(const Verdict &verdict, const Rule &rule,
                                           const ObjectNamer &namer,
                                           const std::string &pieceName = {});
[[nodiscard]] Json outcomeJson(const Outcome &outcome, const Rule &rule, const ObjectNamer &namer,
                               const std::string &pieceName = {});
/// When it happens, what it costs, and how far was looked. It may be empty.
[[nodiscard]] std::string outcomeDetail(const Outcome &outcome, const Rule &rule,
                                        const ObjectNamer &namer);

[[nodiscard]] std::string describeCollision(const Collision &collision, const Rule &rule,
                                            const ObjectNamer &namer);
/// Puts outcomes that leave the same ash in the order of their descriptions, for display.
void alphabetise(CollisionTable &table, const ObjectNamer &namer);

} // namespace lifewright
