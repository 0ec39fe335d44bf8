#include "coordinatedialog.h"

#include "displaytext.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace lifewright {
namespace {

Result<Coord> typedCoordinate(const char *axis, const QLineEdit &field, Coord least, Coord most)
{
    const QString text = field.text().trimmed();
    const bool isNegative = text.startsWith(u'-') || text.startsWith(u'−');
    const std::optional<BigInt> size =
        BigInt::fromCount(text.mid(isNegative ? 1 : 0).toStdString());
    if (!size)
        return Error{ErrorKind::BadInput, message("type a whole number for %1", axis)};
    const BigInt value = isNegative ? -*size : *size;
    if (value < least || value > most)
        return Error{ErrorKind::BadInput, message("here %1 runs from %2 to %3", axis, least, most)};
    return value.clamped();
}

} // namespace

CoordinateDialog::CoordinateDialog(CellPos start, const Topology &topology, QWidget *parent)
    : QDialog(parent), m_topology(topology), m_x(new QLineEdit(QString::number(start.x))),
      m_y(new QLineEdit(QString::number(start.y)))
{
    setWindowTitle(tr("Go to Coordinate"));
    m_x->setObjectName("coordinateX");
    m_y->setObjectName("coordinateY");
    m_x->setAccessibleName(tr("X"));
    m_y->setAccessibleName(tr("Y"));
    m_x->selectAll();
    auto *note = new QLabel;
    note->setObjectName("coordinateNote");
    note->setWordWrap(true);
    note->setAlignment(Qt::AlignTop);
    note->setMinimumSize(fontMetrics().averageCharWidth() * 48, fontMetrics().lineSpacing() * 2);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton *go = buttons->button(QDialogButtonBox::Ok);
    go->setText(tr("Go"));
    auto *layout = new QFormLayout(this);
    layout->addRow(tr("&X, to the right:"), m_x);
    layout->addRow(tr("&Y, downwards:"), m_y);
    layout->addRow(note);
    layout->addRow(buttons);

    const auto check = [this, note, go] {
        const Result<CellPos> typed = cell();
        go->setEnabled(static_cast<bool>(typed));
        note->setText(typed ? tr("You can type numbers such as -250, 1e6 or 2^40.")
                            : errorSentence(typed.error()));
    };
    connect(m_x, &QLineEdit::textChanged, this, check);
    connect(m_y, &QLineEdit::textChanged, this, check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
}

Result<CellPos> CoordinateDialog::cell() const
{
    const CellRect area = m_topology.area().intersected(editableArea);
    const Result<Coord> x = typedCoordinate("x", *m_x, area.left, area.right);
    const Result<Coord> y = typedCoordinate("y", *m_y, area.top, area.bottom);
    if (!x || !y)
        return x ? y.error() : x.error();
    return CellPos{*x, *y};
}

} // namespace lifewright
