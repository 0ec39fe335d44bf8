#pragma once

#include "cells/labrule.h"
#include "lifeobject.h"

#include <unordered_map>

namespace lifewright {

/// Takes patterns apart into objects, as Catagolue counts them: things that are close but do not
/// need each other are separate, so a bi-block is two blocks and a pulsar is one pulsar.
///
/// It remembers the clusters that it has met, so keep one for a series of questions; the answers
/// never depend on what it remembers. It belongs to one thread at a time.
class ObjectFinder
{
public:
    static constexpr std::int64_t defaultMaxPeriod = 64;

    explicit ObjectFinder(const LabRule &rule = {}, const Topology &topology = {});

    /// Steps whole patterns, on the finder's surface.
    [[nodiscard]] Stepper &stepper() { return m_surface; }
    /// Steps single objects, on the infinite plane.
    [[nodiscard]] Stepper &planeStepper() { return m_plane; }
    /// The small tiles that both have stepped, apart from what its memory can save.
    [[nodiscard]] std::int64_t work() const
    {
        return m_surface.work() + m_plane.work() - m_uncountedWork;
    }

    /// Every cell goes to exactly one object. Objects are taken as they are now, so a glider that
    /// is about to hit a block is still a glider. If cancelled, more is left as not periodic.
    [[nodiscard]] std::vector<LifeObject> split(const SparseCells &cells,
                                                std::int64_t maxPeriod = defaultMaxPeriod,
                                                const Progress *progress = nullptr);

    /// The objects of `cells` on the plane, if they can be shown to be all periodic, with periods
    /// up to `maxPeriod`, and never to meet.
    [[nodiscard]] std::optional<std::vector<LifeObject>>
    splitIfSettled(const SparseCells &cells, std::int64_t maxPeriod,
                   const Progress *progress = nullptr);

    /// The objects of a group that recurs as a whole on the plane within `maxPeriod`; else none.
    [[nodiscard]] std::vector<LifeObject> splitIfPeriodic(const SparseCells &group,
                                                          std::int64_t maxPeriod,
                                                          const Progress *progress = nullptr);

private:
    struct Group;
    [[nodiscard]] std::shared_ptr<const Group>
    groupOf(const SparseCells &normalised, std::int64_t maxPeriod, const Progress *progress);
    [[nodiscard]] std::vector<LifeObject>
    splitOnPlane(const SparseCells &cells, std::int64_t maxPeriod, const Progress *progress);

    Stepper m_surface;
    Stepper m_plane;
    std::unordered_map<SparseCells, std::shared_ptr<const Group>> m_groups;
    std::int64_t m_rememberedWeight = 0;
    std::int64_t m_uncountedWork = 0;
};

/// The object with a live cell at `cell`, or else the nearest within `reach` cells. It looks only
/// at the surroundings, so the size of the universe does not matter; it takes a few milliseconds
/// at most in a crowd. On a bounded grid `cell` and the answer are on the unrolled plane.
/// Neither this nor `subjectAt` finds anything unless the rule is a `LabRule`.
[[nodiscard]] std::optional<LifeObject> objectAt(const Universe &universe, CellPos cell,
                                                 int reach = 2);

/// What someone who points at `cell` wants identified: the periodic object there, or else all of
/// the gun, puffer or reaction that the cell is part of. Slower, and more thorough, than
/// `objectAt`. Empty if no live cell is within `reach`.
[[nodiscard]] SparseCells subjectAt(const Universe &universe, CellPos cell, int reach,
                                    const Progress &progress);

} // namespace lifewright
