#include "collisions.h"

#include "analysis/census.h"
#include "outcome.h"
#include "parts/trajectory.h"
#include "threadteam.h"

#include <algorithm>
#include <cmath>

namespace lifewright {
namespace {

constexpr std::int64_t mostColliderSmallTiles = 1024;
constexpr std::int64_t longestColliderPeriod = 1024;
constexpr LabLimits collisionLimits{.maxGenerations = 50'000, .maxWork = 20'000'000};

Result<Periodic> asCollider(const Pattern &cells, const std::string &role, Stepper &stepper,
                            const Progress &progress)
{
    if (cells.isEmpty())
        return Error{ErrorKind::BadInput, message("the %1 has no live cells", role)};
    const Result<SparseCells> listed = SparseCells::fromUserPattern(cells);
    if (!listed || listed->weight() > mostColliderSmallTiles)
        return Error{ErrorKind::LimitReached, message("the %1 is too large to collide", role)};
    const auto motion = findMotion(*listed, stepper, longestColliderPeriod, &progress);
    if (progress.isCancelled())
        return Error::cancelled();
    if (!motion) {
        return Error{ErrorKind::BadInput,
                     message("the %1 is not a still life, oscillator or spaceship: it does not "
                             "recur within %2 generations in %3",
                             role, longestColliderPeriod, stepper.rule().toString())};
    }
    return Periodic{*listed, *motion};
}

std::int64_t laneOf(const Periodic &ship, const SparseCells &target, Stepper &stepper)
{
    const Trajectory trajectory = Trajectory::of(ship.cells, ship.motion, stepper);
    const Vector fromTarget =
        Vector::of(trajectory.anchor - target.bounds().centre()) + trajectory.centre;
    // A glider's centre is exactly between two lanes, so it must not be left to rounding.
    return static_cast<std::int64_t>(
        std::floor(Vector::of(trajectory.heading()).cross(fromTarget) + 0.25));
}

void runCollision(Collision &collision, const Periodic &target, ObjectFinder &finder)
{
    // A census reports its own progress, which is not the table's. It is too short to need
    // stopping.
    Progress progress;
    Verdict &verdict = collision.verdict;
    verdict.contact = verdict.divergence = collision.approach.contact;
    const Periodic &ship = collision.approach.ship;
    Stepper &stepper = finder.stepper();
    collision.lane = laneOf(ship, target.cells, stepper);
    Result<Census> census =
        takeCensus(target.cells | ship.cells, finder, collisionLimits, progress);
    if (!census)
        return;
    collision.ash = std::move(census->cells);
    collision.objects = tally(census->objects);
    if (!census->isSettled) {
        verdict.kind = Verdict::Kind::StillReacting;
        verdict.made = {collision.objects, true};
        return;
    }
    collision.lifespan = census->generations;
    const auto alone = [&](const Periodic &thing) {
        return LoneRun{thing.cells,
                       phaseAt(thing.cells, thing.motion, census->generations, stepper)};
    };
    JointRun joint{collision.ash, collision.approach.contact,
                   std::max(target.motion.period, ship.motion.period), true};
    for (const LifeObject &object : census->objects)
        joint.longestPeriod = std::max(joint.longestPeriod, object.orbit->motion.period);
    Effect effect = effectOf(alone(target), alone(ship), joint, &census->objects, finder, progress);
    std::ranges::move(effect.shared, std::back_inserter(effect.made.periodic));
    collision.emitsShip = std::ranges::any_of(effect.made.periodic, &LifeObject::isShip);
    recordEffect(verdict, effect);
    collision.targetSurvives = verdict.lost.isEmpty();
}

/// Whether periodic cells go on for so long on the stepper's grid as they do on the plane.
bool runsAsOnPlane(const SparseCells &cells, std::int64_t generations, ObjectFinder &finder)
{
    const Topology &topology = finder.stepper().topology();
    const SparseCells later = finder.planeStepper().advanced(cells, generations);
    const SparseCells placed = inGrid(cells, topology);
    const SparseCells placedLater = inGrid(later, topology);
    return placed.population() == cells.population()
           && placedLater.population() == later.population()
           && finder.stepper().advanced(placed, generations) == placedLater;
}

/// Whether the grid has room for the run-up, so that the two meet there as on the plane.
bool fitsGrid(const Approach &approach, const SparseCells &target, ObjectFinder &finder)
{
    const Topology &topology = finder.stepper().topology();
    if (!runsAsOnPlane(approach.ship.cells, approach.contact, finder)
        || !runsAsOnPlane(target, approach.contact, finder))
        return false;
    Encounter run(inGrid(target, topology), inGrid(approach.ship.cells, topology),
                  finder.stepper());
    while (!run.contact() && run.generation() < approach.contact)
        run.step();
    return run.contact() == approach.contact;
}

/// On a grid even the ship alone has a future that must be run, as it has in a preview.
void runCollisionOnGrid(Collision &collision, const Periodic &target, ObjectFinder &finder)
{
    Progress progress;
    const Stepper &stepper = finder.stepper();
    const Topology &topology = stepper.topology();
    const Periodic &ship = collision.approach.ship;
    collision.lane = laneOf(ship, target.cells, finder.planeStepper());
    const Result<Outcome> outcome =
        predictOutcome({{inGrid(target.cells, topology).toPattern(), stepper.rule(), topology},
                        ship.cells.toPattern()},
                       progress);
    if (!outcome)
        return;
    collision.verdict = outcome->verdict;
    collision.lifespan = outcome->lifespan;
    collision.ash = SparseCells(outcome->ghost);
    collision.objects = tally(finder.split(collision.ash));
    collision.targetSurvives = outcome->verdict.lost.isEmpty();
    collision.emitsShip = std::ranges::any_of(outcome->effect.made.periodic, &LifeObject::isShip);
}

auto ashKey(const Collision &collision)
{
    std::int64_t objects = 0;
    std::string codes;
    for (const ObjectCount &kind : collision.objects) {
        objects += kind.count;
        codes += kind.apgcode + '*' + std::to_string(kind.count) + ' ';
    }
    return std::tuple(!collision.lifespan, !collision.targetSurvives, objects, codes);
}

/// What tells apart two outcomes that leave the same ash.
auto reactionKey(const Collision &collision)
{
    const Verdict &verdict = collision.verdict;
    return std::tuple(verdict.piece == PieceState::Intact, verdict.made.counts, verdict.turnedTo,
                      verdict.movedBy);
}

} // namespace

bool Collision::makes(std::string_view apgcode) const
{
    return std::ranges::count(verdict.made.counts, apgcode, &ObjectCount::apgcode) != 0;
}

bool haveSameAsh(const Collision &a, const Collision &b)
{
    return ashKey(a) == ashKey(b);
}

bool haveSameOutcome(const Collision &a, const Collision &b)
{
    return haveSameAsh(a, b) && reactionKey(a) == reactionKey(b);
}

Result<CollisionTable> collide(const Pattern &target, const Pattern &ship, const Rule &rule,
                               int threads, Progress &progress, const Topology &topology)
{
    const Result<LabRule> labRule = LabRule::of(rule);
    if (!labRule)
        return labRule.error();
    ObjectFinder finder(*labRule, topology);
    const auto struck = asCollider(target, message("target"), finder.planeStepper(), progress);
    if (!struck)
        return struck.error();
    const auto striker = asCollider(ship, message("ship"), finder.planeStepper(), progress);
    if (!striker)
        return striker.error();
    if (!striker->motion.isMoving())
        return Error{ErrorKind::BadInput, message("the ship is not a spaceship: it does not move")};
    if (!runsAsOnPlane(struck->cells, struck->motion.period, finder)) {
        return Error{ErrorKind::BadInput,
                     message("the target does not fit the %1", topology.inWords())};
    }
    const auto approaches = distinctApproaches(*struck, *striker, *labRule, progress, topology);
    if (!approaches)
        return approaches.error();

    CollisionTable table{*labRule, struck->cells, {}, topology};
    const Verdict blank{.pieceApgcode = soleApgcode(striker->cells, finder)};
    for (const Approach &approach : *approaches) {
        if (topology.isUnbounded()
            || (!progress.isCancelled() && fitsGrid(approach, struck->cells, finder)))
            table.collisions.push_back({.approach = approach, .verdict = blank});
    }
    if (table.collisions.empty() && !approaches->empty() && !progress.isCancelled()) {
        return Error{ErrorKind::BadInput,
                     message("the %1 has no room for the ship's run-up", topology.inWords())};
    }
    const auto run = topology.isUnbounded() ? runCollision : runCollisionOnGrid;
    ThreadTeam team(threads);
    std::vector<ObjectFinder> finders(team.size(), finder);
    team.parallelFor(table.collisions.size(), [&](std::size_t index, std::size_t thread) {
        if (progress.isCancelled())
            return;
        run(table.collisions[index], *struck, finders[thread]);
        progress.report(static_cast<double>(index) / static_cast<double>(table.collisions.size()));
    });
    if (progress.isCancelled())
        return Error::cancelled();
    std::ranges::stable_sort(table.collisions, {}, [](const Collision &collision) {
        return std::tuple(ashKey(collision), reactionKey(collision), collision.lifespan);
    });
    return table;
}

Pattern inOnePiece(const Universe &universe)
{
    const Result<LabUniverse> lab = LabUniverse::of(universe);
    if (!lab || lab->topology.surface == Surface::Flat
        || lab->cells.tileCount() > mostColliderSmallTiles)
        return universe.cells.occupied();
    return cellsOf(ObjectFinder(lab->rule, lab->topology).split(SparseCells(lab->cells)))
        .toPattern();
}

Pattern standardGlider()
{
    return Pattern::fromCells(std::array<CellPos, 5>{{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}});
}

} // namespace lifewright
