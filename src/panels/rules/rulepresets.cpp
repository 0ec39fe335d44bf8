#include "rulepresets.h"

#include "patternio.h"

namespace lifewright {

QList<RulePreset> RulePreset::all()
{
    return {
        {"Life", "B3/S23", tr("Conway's Game of Life.")},
        {"HighLife", "B36/S23", tr("Like Life, with a small replicator.")},
        {"Day & Night", "B3678/S34678", tr("Live and dead cells behave alike.")},
        {"Seeds", "B2/S", tr("No cell survives, yet most patterns explode.")},
        {"Life without Death", "B3/S012345678", tr("No cell dies; ladders grow out of blots.")},
        {"34 Life", "B34/S34", tr("Many small oscillators, but soups explode.")},
        {"2x2", "B36/S125", tr("Patterns of 2x2 blocks stay made of blocks.")},
        {"Morley", "B368/S245", tr("Rich in slow spaceships.")},
        {"Pedestrian Life", "B38/S23", tr("Like Life, with natural guns and puffers.")},
        {"Diamoeba", "B35678/S5678", tr("Large diamonds with restless edges.")},
        {"Maze", "B3/S12345", tr("Grows into a maze.")},
        {"Coral", "B3/S45678", tr("Grows slowly, like coral.")},
        {"Anneal", "B4678/S35678", tr("A soup settles into smooth blobs.")},
        {"Replicator", "B1357/S1357", tr("Every pattern makes copies of itself.")},
        {"AntiLife", "B0123478/S01234678", tr("Life with live and dead exchanged.")},
        {"tlife", "B3/S2-i34q", tr("Like Life, with a T-shaped spaceship.")},
        {"Just Friends", "B2-a/S12", tr("Birth needs two neighbours that are apart.")},
        {"Hexagonal Life", "B2/S34H", tr("Runs on a grid of hexagons.")},
        {"Fredkin", "B13/S13V", tr("The replicator rule on four neighbours.")},
        {"Rule 30", "W30", tr("One-dimensional chaos, a row to a generation.")},
        {"Rule 110", "W110", tr("One-dimensional, and able to compute anything.")},
        {"Brian's Brain", "B2/S/3",
         tr("Cells fire once and then rest; spaceships are everywhere.")},
        {"Star Wars", "B2/S345/4", tr("Ships and guns fight among growing fortresses.")},
        {"Frogs", "B34/S12/3", tr("Chaotic, with small hopping spaceships.")},
        {"Fireworks", "B13/S2/21", tr("Bursts that fade through twenty states.")},
        {"Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM",
         tr("Large round spaceships, known as bugs.")},
        {"Majority", "R4,C0,M1,S41..81,B41..80,NM",
         tr("Each cell follows the vote of its 81 nearest.")},
        {"Waffle", "R7,C0,M1,S100..200,B75..170,NM", tr("Grows a regular lattice.")},
        {"Range 2", "R2,C2,S6-9,12,B7-8",
         tr("An HROT rule, which may list several spans of counts.")},
        {"WireWorld", "WireWorld", tr("Electrons run along wires, from which circuits are built."),
         ".BA2C$C4.9C$.4C8.C$13.C$4.10C$3.C$4.11C!"},
        {"Langton's Ant", "Langtons-Ant",
         tr("An ant turns by the colour of its cell, and flips it."), "B!"},
    };
}

QString RulePreset::label() const
{
    return name == rule ? name : QStringLiteral("%1  (%2)").arg(name, rule);
}

CellStates RulePreset::sampleCells() const
{
    if (sample.isEmpty())
        return {};
    const Result<LoadedPattern> read =
        readPattern("x = 0, y = 0, rule = //256\n" + sample.toStdString());
    return read ? read->universe.cells : CellStates();
}

} // namespace lifewright
