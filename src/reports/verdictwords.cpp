#include "verdictwords.h"

#include "labreports.h"

#include <algorithm>

namespace lifewright {

namespace {

/// "1 block and 2 gliders". A long list is cut short.
std::string shortList(const ObjectTally &objects, const Rule &rule, const ObjectNamer &namer)
{
    constexpr std::size_t mostKinds = 4;
    if (objects.counts.size() <= mostKinds)
        return describeObjects(objects.counts, rule, namer, One::AsDigit);
    std::int64_t total = 0;
    for (const ObjectCount &kind : objects.counts)
        total += kind.count;
    const auto commonest = std::span(objects.counts).first(mostKinds - 1);
    return message("%1 objects, among them %2", total,
                   describeObjects(commonest, rule, namer, One::AsDigit));
}

/// The same for objects that were there before, where one alone is "the block".
std::string definiteList(const ObjectTally &objects, const Rule &rule, const ObjectNamer &namer)
{
    return objects.counts.size() == 1 && objects.counts.front().count == 1
               ? message("the %1", objectNoun(rule, objects.counts.front().apgcode, namer))
               : shortList(objects, rule, namer);
}

std::string pieceNoun(const Verdict &verdict, const Rule &rule, const ObjectNamer &namer,
                      const std::string &pieceName)
{
    if (!verdict.pieceApgcode.empty())
        return objectNoun(rule, verdict.pieceApgcode, namer);
    return pieceName.empty() ? message("piece") : pieceName;
}

std::string joinedClauses(const std::string &first, const std::string &second)
{
    return first.empty() || second.empty() ? first + second : message("%1; %2", first, second);
}

std::string spanOfTime(std::int64_t generations)
{
    return generations == 1 ? message("1 generation") : message("%1 generations", generations);
}

/// For a reaction that makes nothing. It is empty if the damage is all there is to say.
std::string describeLosses(const Verdict &verdict, const std::string &piece, const Rule &rule,
                           const ObjectNamer &namer)
{
    const ObjectTally &lost = verdict.lost;
    const std::string active = message("the active cells that it meets");
    if (verdict.piece == PieceState::Damaged) {
        return lost.counts.empty() || !verdict.damaged.isEmpty()
                   ? std::string()
                   : message("destroys %1", definiteList(lost, rule, namer));
    }
    if (lost.isEmpty() && verdict.lostByPiece.isEmpty() && verdict.piece == PieceState::Intact)
        return message("touches, but everything stays intact");
    if (lost.isEmpty()) {
        if (verdict.piece == PieceState::Absorbed)
            return message("%1 absorbed, the rest intact", piece);
        return message("%1 absorbed, the rest intact",
                       verdict.lostByPiece.counts.empty()
                           ? message("active cells")
                           : shortList(verdict.lostByPiece, rule, namer));
    }
    if (verdict.piece == PieceState::Absorbed) {
        return message("cleanly destroys %1",
                       lost.hasUncounted ? active : definiteList(lost, rule, namer));
    }
    if (!verdict.damaged.isEmpty())
        return message("%1 intact", piece);
    if (verdict.stopsStream)
        return message("%1 intact, stops the stream", piece);
    return message("%1 intact, absorbs %2", piece,
                   lost.counts.empty() ? active : shortList(lost, rule, namer));
}

std::string describeProducts(const Verdict &verdict, const std::string &piece, const Rule &rule,
                             const ObjectNamer &namer)
{
    const std::string first = objectNoun(rule, verdict.made.counts.front().apgcode, namer);
    if (verdict.turnedTo && verdict.lost.isEmpty())
        return message("%1 turned %2, the rest intact", first, headingText(*verdict.turnedTo));
    if (verdict.turnedTo) {
        return message("%1 intact, turns %2 %3", piece, definiteList(verdict.made, rule, namer),
                       headingText(*verdict.turnedTo));
    }
    if (verdict.movedBy)
        return message("moves the %1 by (%2, %3)", first, verdict.movedBy->x, verdict.movedBy->y);
    const std::string made = shortList(verdict.made, rule, namer);
    if (verdict.piece == PieceState::Intact)
        return message("%1 intact, makes %2", piece, made);
    return verdict.lost.isEmpty() && !verdict.hasDamage()
               ? message("makes %1, the rest intact", made)
               : message("makes %1", made);
}

std::string describeCombination(const Combination &whole, const Rule &rule,
                                const ObjectNamer &namer)
{
    if (whole.kind == Combination::Kind::Loop)
        return message("closes a loop of period %1", whole.period);
    if (whole.kind == Combination::Kind::Oscillator)
        return message("makes a period-%1 oscillator", whole.period);
    const std::string output = describeObjects(whole.output, rule, namer, One::AsDigit);
    if (whole.replacesOutput)
        return message("changes the output to %1 every %2 generations", output, whole.period);
    return whole.kind == Combination::Kind::Gun
               ? message("makes a gun: %1 every %2 generations", output, whole.period)
               : message("makes a puffer of period %1", whole.period);
}

/// Whether the words for the reaction already name all that the background loses.
bool isDamageTheReaction(const Verdict &verdict)
{
    return verdict.kind == Verdict::Kind::Reaction && verdict.piece == PieceState::Absorbed
           && !verdict.combination && !verdict.lost.hasUncounted
           && (verdict.movedBy || verdict.made.isEmpty());
}

} // namespace

std::string describeVerdict(const Verdict &verdict, const Rule &rule, const ObjectNamer &namer,
                            const std::string &pieceName)
{
    std::string damage;
    if (verdict.piece == PieceState::Damaged)
        damage = message("%1 damaged", pieceNoun(verdict, rule, namer, pieceName));
    const ObjectTally &damaged = verdict.damaged;
    if (!damaged.isEmpty() && !isDamageTheReaction(verdict)) {
        damage =
            joinedClauses(damage, damaged.hasUncounted || damaged.counts.size() > 2
                                      ? message("damages the pattern")
                                      : message("damages %1", definiteList(damaged, rule, namer)));
    }
    return joinedClauses(damage, describeReaction(verdict, rule, namer, pieceName));
}

std::string describeLonePiece(const Verdict &verdict, const Rule &rule, const ObjectNamer &namer,
                              const std::string &pieceName)
{
    if (verdict.kind == Verdict::Kind::DiesOut)
        return message("it dies out");
    if (verdict.kind != Verdict::Kind::Miss)
        return describeVerdict(verdict, rule, namer, pieceName);
    return verdict.pieceBecomes.isEmpty()
               ? std::string()
               : message("it becomes %1", shortList(verdict.pieceBecomes, rule, namer));
}

std::string describeReaction(const Verdict &verdict, const Rule &rule, const ObjectNamer &namer,
                             const std::string &pieceName)
{
    switch (verdict.kind) {
    case Verdict::Kind::NoChange:
        return message("changes nothing");
    case Verdict::Kind::Miss:
        return verdict.pieceBecomes.isEmpty()
                   ? message("no contact")
                   : message("no contact; it becomes %1",
                             shortList(verdict.pieceBecomes, rule, namer));
    case Verdict::Kind::DiesOut:
        return message("no contact; it dies out");
    case Verdict::Kind::StillReacting:
        return message("still reacting");
    case Verdict::Kind::Reaction:
        break;
    }
    if (verdict.combination)
        return describeCombination(*verdict.combination, rule, namer);
    const std::string piece = pieceNoun(verdict, rule, namer, pieceName);
    return verdict.made.counts.empty() ? describeLosses(verdict, piece, rule, namer)
                                       : describeProducts(verdict, piece, rule, namer);
}

Json outcomeJson(const Outcome &outcome, const Rule &rule, const ObjectNamer &namer,
                 const std::string &pieceName)
{
    const Verdict &verdict = outcome.verdict;
    constexpr std::array pieceKeywords{"intact", "absorbed", "damaged"};
    return Json::object(
        {{"verdict", describeVerdict(verdict, rule, namer, pieceName)},
         {"contact", verdict.divergence},
         {"piece", pieceKeywords.at(static_cast<std::size_t>(verdict.piece))},
         {"document", verdict.damaged.isEmpty() ? "intact" : "damaged"},
         {"made", objectsJson(verdict.made.counts, rule, namer)},
         {"lost", objectsJson(verdict.lost.counts, rule, namer)},
         {"period", verdict.combination ? Json(verdict.combination->period) : Json()},
         {"generation", outcome.generations},
         {"final", outcome.isFinal}});
}

std::string outcomeDetail(const Outcome &outcome, const Rule &rule, const ObjectNamer &namer)
{
    std::string detail;
    const auto add = [&detail](const std::string &clause) {
        detail = joinedClauses(detail, clause);
    };
    const Verdict &verdict = outcome.verdict;
    if (!verdict.made.counts.empty() && !verdict.lost.counts.empty() && !verdict.turnedTo
        && !verdict.combination && verdict.lost.counts != verdict.damaged.counts)
        add(message("in place of %1", definiteList(verdict.lost, rule, namer)));
    if (verdict.contact)
        add(*verdict.contact == 0 ? message("they touch at once")
                                  : message("they meet in %1", spanOfTime(*verdict.contact)));
    const std::int64_t settledAt = outcome.lifespan.value_or(outcome.generations);
    if (outcome.isAtChosenTime || !outcome.isFinal)
        add(message("looked %1 ahead", spanOfTime(outcome.generations)));
    else if (outcome.lifespan && settledAt < verdict.contact)
        add(message("starts to repeat in %1", spanOfTime(settledAt)));
    else if (outcome.lifespan && settledAt > 0)
        add(message("settles in %1", spanOfTime(settledAt)));
    if (outcome.isNearPieceOnly)
        add(message("looked near the piece only"));
    return detail;
}

std::string describeCollision(const Collision &collision, const Rule &rule,
                              const ObjectNamer &namer)
{
    std::string reaction = describeReaction(collision.verdict, rule, namer, message("ship"));
    if (collision.lifespan)
        return reaction;
    // On a large torus, a ship may take too long to come back.
    return collision.verdict.kind == Verdict::Kind::Reaction ? message("%1, so far", reaction)
                                                             : message("does not settle");
}

void alphabetise(CollisionTable &table, const ObjectNamer &namer)
{
    for (auto first = table.collisions.begin(), end = first; first != table.collisions.end();
         first = end) {
        end = std::find_if_not(first, table.collisions.end(), [first](const Collision &other) {
            return haveSameAsh(*first, other);
        });
        std::ranges::stable_sort(first, end, {}, [&](const Collision &collision) {
            return describeCollision(collision, table.rule, namer);
        });
    }
}

} // namespace lifewright
