#include "catalystshape.h"

namespace lifewright {

CatalystShape::CatalystShape(const SparseCells &cells)
    : m_cells(cells.translated({1, 1})), m_width(static_cast<int>(cells.bounds().width()) + 2),
      m_height(static_cast<int>(cells.bounds().height()) + 2),
      m_population(static_cast<int>(cells.population()))
{
    const Board alone(m_cells);
    const Board zone = alone.dilated();
    for (int row = 0; row < maxZoneSide; row += 4) {
        m_packedCells[wordOf(row)] = packedRows(alone, 0, row);
        m_packedZone[wordOf(row)] = packedRows(zone, 0, row);
        m_packedInside[wordOf(row)] = packedRows(alone, 0, row + 1);
    }
}

} // namespace lifewright
