#include "trackpieces.h"

#include <algorithm>
#include <array>

namespace lifewright {
namespace {

/// More would make the search shallower.
constexpr std::size_t mostTrackPieces = 40;
/// In half diagonals to each side of the middle of a glider.
constexpr Coord strayLaneReach = 6;
/// So long after its Herschel has left, a conduit is whole again and its strays are out of it.
constexpr std::int64_t conduitRecoveryTime = 200;

TrackPiece trackPieceOf(const NamedPart &conduit)
{
    const Passage &passage = conduit.part.passages.front();
    const Placement home = Placement::joining(passage.inputs.front(), {SignalKind::Herschel});
    TrackPiece piece{
        .name = conduit.name,
        .body = conduit.part.body.transformed(home.transform),
        .sample = passage.sample.transformed(home.transform),
        .lead = -home.delay,
        .space = (conduit.part.body | passage.envelope).dilated(1).transformed(home.transform),
        .output = home.map(passage.outputs.front())};
    for (const Signal &stray : passage.strays) {
        piece.strayLanes.push_back({home.map(stray).centre(), home.map(stray).heading(),
                                    lagOf(firstGliderOf(passage.inputs.front()), stray) == 0});
    }
    piece.bodyCells = piece.body.cells();
    piece.bodyBox = piece.body.bounds();
    piece.spaceBox = piece.space.bounds();
    return piece;
}

bool standsInSpaceOf(const TrackPiece &guest, const Transform &toHost, const TrackPiece &host,
                     bool losesFirstGlider, StrayLanes lanes)
{
    const CellRect box = toHost.map(guest.bodyBox);
    const auto anyCell = [&](const auto &test) {
        return std::ranges::any_of(guest.bodyCells,
                                   [&](CellPos cell) { return test(toHost.map(cell)); });
    };
    const auto standsOnLane = [&](const TrackPiece::Lane &lane) {
        if (lanes == StrayLanes::Ignored || (lane.isFirstGlider && losesFirstGlider))
            return false;
        const auto isNear = [&lane](CellPos cell, Coord margin) {
            const CellPos apart = cell - lane.start;
            return std::abs(apart.x * lane.heading.y - apart.y * lane.heading.x)
                       <= strayLaneReach + margin
                   && apart.x * lane.heading.x + apart.y * lane.heading.y >= -margin;
        };
        return isNear(box.centre(), (box.width() + box.height()) / 2 + 1)
               && anyCell([&](CellPos cell) { return isNear(cell, 0); });
    };
    return (box.intersects(host.spaceBox)
            && anyCell([&](CellPos cell) { return host.space.isAlive(cell); }))
           || std::ranges::any_of(host.strayLanes, standsOnLane);
}

/// `cells` hold `herschel` in its standard phase. This takes it out at the first age from
/// `youngest` on at which it stands clear, and runs the rest until the conduits have had time to
/// recover.
std::optional<SparseCells> recoveredWithout(SparseCells cells, const Signal &herschel,
                                            std::int64_t youngest, Stepper &stepper)
{
    constexpr std::int64_t agesTried = 24;
    cells = stepper.advanced(std::move(cells), youngest);
    for (std::int64_t age = youngest; age <= youngest + agesTried; ++age, stepper.step(cells)) {
        const SparseCells grown = herschelAfter(herschel, age);
        if ((cells & grown.dilated(1)) == grown)
            return stepper.advanced(cells - grown, conduitRecoveryTime - age);
    }
    return std::nullopt;
}

/// A conduit that needs its Herschel for longer cannot be followed by most others.
bool letsGoInTime(const TrackPiece &piece, Stepper &stepper)
{
    const Signal end = piece.output.moved({}, piece.lead);
    const SparseCells arrived = stepper.advanced(piece.body | piece.sample, end.generation);
    return std::ranges::any_of(
        std::array<std::int64_t, 2>{0, firstGliderAge + 3}, [&](std::int64_t age) {
            const std::optional<SparseCells> left = recoveredWithout(arrived, end, age, stepper);
            return left && left->contains(piece.body);
        });
}

bool isOnlyShips(const SparseCells &cells)
{
    SparseCells rest = cells;
    for (const Sighting &seen : findSignals(cells, cells, 0)) {
        if (seen.signal.isShip())
            rest = rest - seen.cells;
    }
    return rest.isEmpty();
}

} // namespace

bool deliversHerschel(const Circuit &circuit, const Signal &herschel, const Progress &progress)
{
    // Most tracks that fail have lost the Herschel by then, or a catalyst soon after. Those are far
    // cheaper to see than a run that watches every generation.
    Stepper stepper;
    const SparseCells arrived = stepper.advanced(circuit.start, herschel.generation);
    if (!arrived.contains(herschel.cells()))
        return false;
    const SparseCells &whole = circuit.backgroundAt(herschel.generation + conduitRecoveryTime);
    const std::int64_t work = fullTraceWork + (herschel.generation + 600) * circuit.start.weight();
    return std::ranges::any_of(std::array{false, true}, [&](bool leavesFirstGlider) {
        if (circuit.inputs.size() == 1) {
            const std::optional<SparseCells> left = recoveredWithout(
                arrived, herschel, leavesFirstGlider ? firstGliderAge + 3 : 0, stepper);
            if (!left || !left->contains(whole))
                return false;
        }
        // These are the runs in which a trace would find it.
        using enum OutputChoice::Stay;
        const SignalRun run =
            runSignals(circuit, {true, std::nullopt, leavesFirstGlider ? UntilFirstGlider : None},
                       work, progress);
        return run.isIntact()
               && std::ranges::find(run.exits, herschel, &Leg::signal) != run.exits.end();
    });
}

TrackPieces::TrackPieces(std::span<const NamedPart> conduits)
{
    for (const NamedPart &conduit : conduits) {
        if (partFactsOf(conduit.part).isStableFrom(SignalKind::Herschel, SignalKind::Herschel))
            m_pieces.push_back(trackPieceOf(conduit));
    }
    std::erase_if(m_pieces,
                  [this](const TrackPiece &piece) { return !letsGoInTime(piece, m_stepper); });
    std::ranges::stable_sort(m_pieces, {},
                             [](const TrackPiece &piece) { return piece.bodyCells.size(); });
    // Of the variants of one conduit, the smallest is kept.
    for (auto piece = m_pieces.begin(); piece != m_pieces.end();) {
        const bool isVariant =
            std::ranges::find(m_pieces.begin(), piece, piece->output, &TrackPiece::output) != piece;
        piece = isVariant ? m_pieces.erase(piece) : piece + 1;
    }
    // A drawing of two conduits in a row adds nothing.
    std::vector<Signal> pairs;
    for (const TrackPiece &a : m_pieces) {
        for (const TrackPiece &b : m_pieces)
            pairs.push_back(b.output.moved(a.output.place, a.output.generation));
    }
    std::erase_if(m_pieces, [&pairs](const TrackPiece &piece) {
        return std::ranges::find(pairs, piece.output) != pairs.end();
    });
    m_pieces.resize(std::min(m_pieces.size(), mostTrackPieces));
    m_fits.resize(size() * size());
}

/// A search asks of a thousand pairs, so this looks only at the end, where a trace would watch
/// every generation. A whole track is traced before it is offered.
TrackPieces::Fit TrackPieces::runPair(const TrackPiece &a, const TrackPiece &b)
{
    const SparseCells both = a.body | b.body.transformed(a.output.place);
    if (m_stepper.advanced(both, 1) != both)
        return Fit::None;
    const Signal middle = a.output.moved({}, a.lead);
    const Signal end = b.output.moved(middle.place, middle.generation);
    const SparseCells arrived = m_stepper.advanced(both | a.sample, end.generation);
    if (!arrived.contains(end.cells()))
        return Fit::None;
    // Some conduits need the first glider of their output, and others are broken by it.
    for (const std::int64_t age : {firstGliderAge + 3, std::int64_t{0}}) {
        const std::optional<SparseCells> left = recoveredWithout(arrived, end, age, m_stepper);
        if (!left || !left->contains(both) || !isOnlyShips(*left - both))
            continue;
        return left->contains(firstGliderOf(middle).cellsAt(end.generation + conduitRecoveryTime))
                   ? Fit::Works
                   : Fit::EatsFirstGlider;
    }
    return Fit::None;
}

bool TrackPieces::clash(const LaidPiece &a, const LaidPiece &b, StrayLanes lanes) const
{
    const Transform toB = a.place.then(b.place.inverted());
    const TrackPiece &first = m_pieces[a.piece];
    const TrackPiece &second = m_pieces[b.piece];
    return standsInSpaceOf(first, toB, second, b.losesFirstGlider, lanes)
           || standsInSpaceOf(second, toB.inverted(), first, a.losesFirstGlider, lanes);
}

} // namespace lifewright
