#pragma once

#include "topology/topology.h"

#include <QDialog>

class QLineEdit;

namespace lifewright {

/// Asks for a cell of `topology`, and cannot be accepted without one.
class CoordinateDialog : public QDialog
{
    Q_OBJECT

public:
    CoordinateDialog(CellPos start, const Topology &topology, QWidget *parent);

    [[nodiscard]] Result<CellPos> cell() const;

private:
    Topology m_topology;
    QLineEdit *m_x;
    QLineEdit *m_y;
};

} // namespace lifewright
