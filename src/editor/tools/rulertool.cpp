#include "rulertool.h"

#include "cells/labrule.h"
#include "design/lanedecoration.h"
#include "displaytext.h"
#include "document/workspace.h"
#include "objects/objectfinder.h"
#include "objecttool.h"
#include "partwords.h"
#include "run/playback.h"

namespace lifewright {

RulerTool::RulerTool(Workspace &workspace) : m_job(workspace.jobs(), Jobs::Pool::Short)
{
    // The ships at its ends may have been moved or retimed.
    connect(&workspace, &Workspace::universeChanged, this,
            [this, &workspace] { measure(workspace.current()); });
}

void RulerTool::hover(Document &document, const Pointer &pointer)
{
    if (m_awaitsEnd)
        drag(document, pointer);
}

void RulerTool::press(Document &document, const Pointer &pointer)
{
    if (!m_awaitsEnd)
        m_from = pointer;
    drag(document, pointer);
}

void RulerTool::drag(Document &document, const Pointer &pointer)
{
    m_to = pointer;
    measure(document);
}

void RulerTool::release(Document & /*document*/, const Pointer &pointer)
{
    m_awaitsEnd = !m_awaitsEnd && m_from && m_from->cell == pointer.cell;
}

void RulerTool::reset()
{
    m_job.cancel();
    m_from.reset();
    m_awaitsEnd = false;
    Tool::reset();
}

void RulerTool::measure(const Document &document)
{
    m_job.cancel();
    if (!m_from)
        return;
    show({});
    if (document.model().playback().isPlaying())
        return;
    m_job.start(
        [universe = document.universe(),
         ends = std::array{*m_from, m_to}](Progress &) -> Result<std::vector<Trajectory>> {
            const Result<LabRule> rule = LabRule::of(universe.rule);
            if (!rule)
                return rule.error();
            Stepper stepper(*rule);
            std::vector<Trajectory> ships;
            for (const Pointer &end : ends) {
                const std::optional<LifeObject> object = objectAt(universe, end.cell, reachOf(end));
                if (!object || !object->isShip())
                    continue;
                ships.push_back(Trajectory::of(object->cells, object->orbit->motion, stepper));
            }
            return ships;
        },
        [this](const Result<std::vector<Trajectory>> &ships) {
            if (ships)
                show(*ships);
        });
}

void RulerTool::show(const std::vector<Trajectory> &ships)
{
    if (!m_from)
        return;
    const CellPos from = m_from->cell;
    const CellPos offset = m_to.cell - from;
    QString text = tr("offset (%1, %2)").arg(countText(offset.x), countText(offset.y));
    if (ships.size() == 2 && ships[0].anchor != ships[1].anchor)
        text = tr("%1  ·  %2").arg(text, describeRelation(relationOf(ships[0], ships[1])).c_str());
    Decoration decoration{.lines = {{from, m_to.cell}},
                          .boxes = {{CellRect::spanning(from, from), &Theme::guide},
                                    {CellRect::spanning(m_to.cell, m_to.cell), &Theme::guide}},
                          .verdict = text};
    for (const Trajectory &ship : ships)
        addLane(decoration, ship);
    setDecoration(std::move(decoration));
}

} // namespace lifewright
