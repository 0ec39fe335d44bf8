#pragma once

#include "signalrun.h"

namespace lifewright {

/// Where a circuit first goes wrong.
struct Fault
{
    /// The catalyst that is lost first, or else the debris that is left.
    SparseCells cells;
    bool isDebris = false;
    /// The first generation from which the catalyst is never whole, or by which the debris is left.
    std::int64_t generation = 0;
};

/// What a circuit does with its signals.
struct Trace
{
    Circuit circuit;
    SignalRun run;
    /// In the order of their generations. Each of a loop's comes again in every period.
    std::vector<Signal> outputs;
    /// Gliders that are let go on the way: all ships if a reaction comes out, and otherwise the
    /// first glider of an input Herschel, unless it is all that comes out.
    std::vector<Signal> strays;
    std::optional<Fault> fault;

    [[nodiscard]] bool isIntact() const { return run.isIntact(); }
    [[nodiscard]] bool isLoop() const { return run.ending == Ending::Loop; }
    /// The ships and Herschels on the way, up to the fault or for one lap of a loop.
    [[nodiscard]] std::vector<Leg> path() const;
};

/// In small tiles stepped, for each of a trace's few runs: about a second, and a tenth of that.
inline constexpr std::int64_t fullTraceWork = 30'000'000;
inline constexpr std::int64_t quickTraceWork = 3'000'000;

/// If it is cancelled, it is `Unfinished`.
[[nodiscard]] Trace traceCircuit(Circuit circuit, std::int64_t maxWork, const Progress &progress);

/// The passages of a period multiplier or a toggle. Its one input comes again whenever the last has
/// settled, until the circuit is as it was. There are none if a few of them do not bring that
/// about.
[[nodiscard]] std::vector<Trace> tracePulses(Circuit circuit, std::int64_t maxWork,
                                             const Progress &progress);

/// Follows all signals, or only those with a cell in `chosen` if that is not empty. It is an error
/// if there are none.
[[nodiscard]] Result<Trace> traceSignals(const Universe &universe, const Pattern &chosen,
                                         const Progress &progress);

/// The least time from which on the inputs may come again at any interval that suits the circuit's
/// own period, with the same result. Every shorter interval that could matter is run. None unless
/// the circuit is restored, or if that would take more than `maxWork`.
[[nodiscard]] std::optional<std::int64_t> repeatTimeOf(const Trace &trace, std::int64_t maxWork,
                                                       const Progress &progress);
/// The same for the passages of `tracePulses`, which take their turns.
[[nodiscard]] std::optional<std::int64_t>
repeatTimeOf(std::span<const Trace> pulses, std::int64_t maxWork, const Progress &progress);

} // namespace lifewright
