#pragma once

#include "cells/sparsecells.h"
#include "topology/transform.h"

#include <optional>
#include <string_view>
#include <vector>

namespace lifewright {

/// What the circuits of Life carry: four ships, and seven small reactions that conduits pass on.
enum class SignalKind : std::uint8_t {
    Glider,
    Lwss,
    Mwss,
    Hwss,
    Herschel,
    BHeptomino,
    RPentomino,
    PiHeptomino,
    Century,
    Wing,
    UTurner,
};
inline constexpr SignalKind lastSignalKind = SignalKind::UTurner;

/// As the command line prints it, never translated: "glider", "Herschel".
[[nodiscard]] std::string_view signalKeyword(SignalKind kind);
/// In any letter case.
[[nodiscard]] std::optional<SignalKind> signalNamed(std::string_view keyword);

/// A signal's place in space and time: at `generation`, its standard form stands at `place`.
struct Signal
{
    SignalKind kind = SignalKind::Glider;
    Transform place;
    std::int64_t generation = 0;

    [[nodiscard]] bool isShip() const { return kind <= SignalKind::Hwss; }
    /// A reaction other than the Herschel. These also turn up in sparks and in rotors.
    [[nodiscard]] bool isMinor() const { return kind > SignalKind::Herschel; }
    /// How far a ship goes in four generations; for the others, one cell ahead.
    [[nodiscard]] CellPos heading() const;
    [[nodiscard]] SparseCells cells() const;
    /// The top-left corner of `cells()`.
    [[nodiscard]] CellPos corner() const { return cells().bounds().topLeft(); }
    [[nodiscard]] CellPos centre() const { return cells().bounds().centre(); }

    [[nodiscard]] Signal moved(const Transform &by, std::int64_t delay = 0) const
    {
        return {kind, place.then(by), generation + delay};
    }

    // For ships alone.

    /// The same flight, so many periods on.
    [[nodiscard]] Signal slid(Coord periods) const;
    /// The same flight two generations on, when it is its own mirror image.
    [[nodiscard]] Signal mirrored() const;
    [[nodiscard]] SparseCells cellsAt(std::int64_t time) const;

    friend bool operator==(const Signal &, const Signal &) = default;
};

/// How many generations `second` is behind `first`, if they are alike and are in one place or,
/// for ships, on one lane.
[[nodiscard]] std::optional<std::int64_t> lagOf(const Signal &first, const Signal &second);

/// Whether two ships will come near enough to touch, from `time` on.
[[nodiscard]] bool mayCollide(const Signal &a, const Signal &b, std::int64_t time);

/// The glider that a Herschel lets go 21 generations after its standard phase.
[[nodiscard]] Signal firstGliderOf(const Signal &herschel);
inline constexpr std::int64_t firstGliderAge = 21;

/// The oldest Herschel that `herschelAfter` knows.
inline constexpr std::int64_t herschelLookahead = 100;
/// What a Herschel becomes in empty space, without its first glider.
[[nodiscard]] SparseCells herschelAfter(const Signal &herschel, std::int64_t age);
/// All that `herschelAfter` covers, with the cells that can act on it.
[[nodiscard]] SparseCells spaceAheadOf(const Signal &herschel);

/// A signal, and its cells at the generation in which it was seen.
struct Sighting
{
    Signal signal;
    SparseCells cells;

    [[nodiscard]] bool isShip() const { return signal.isShip(); }
    [[nodiscard]] bool isMinor() const { return signal.isMinor(); }
};

/// Reactions are known in their first few phases. A drawn Herschel may be in any phase from six
/// generations before its standard one up to its first glider.
enum class SignalPhases : std::uint8_t { Early, Drawn };

/// The signals among `active` that no other cell of `all` touches.
[[nodiscard]] std::vector<Sighting> findSignals(const SparseCells &active, const SparseCells &all,
                                                std::int64_t generation,
                                                SignalPhases phases = SignalPhases::Early);

} // namespace lifewright
