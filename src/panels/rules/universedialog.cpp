#include "universedialog.h"

#include "displaytext.h"
#include "themedicon.h"
#include "ui_universedialog.h"

#include <QKeyEvent>

#include <bit>

namespace lifewright {
namespace {

/// Room for a pattern of this extent to move in.
int roomySide(Coord extent)
{
    const auto wanted = static_cast<std::uint64_t>(std::clamp<Coord>(extent, 32, 1 << 29));
    return static_cast<int>(std::bit_ceil(2 * wanted));
}

} // namespace

UniverseDialog::UniverseDialog(Jobs &jobs, const Universe &universe, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::UniverseDialog>()),
      m_cells(universe.cells.occupied()), m_rule(universe.rule), m_lossJob(jobs, Jobs::Pool::Short)
{
    m_ui->setupUi(this);
    const std::array buttonsInChoiceOrder{m_ui->unbounded, m_ui->torus,       m_ui->plane,
                                          m_ui->tube,      m_ui->kleinBottle, m_ui->crossSurface,
                                          m_ui->sphere};
    for (QRadioButton *button : buttonsInChoiceOrder)
        m_choices.addButton(button, static_cast<int>(m_choices.buttons().size()));
    m_ui->lossIcon->setPixmap(themedIcon(QStringLiteral("warning")).pixmap(QSize(20, 20)));
    m_ui->gridWidth->installEventFilter(this);
    showStart(universe.topology);

    connect(&m_choices, &QButtonGroup::idClicked, this, [this](int id) {
        refresh();
        // Arrow keys walk through the surfaces, so only the mouse moves the focus on.
        if (m_choices.button(id)->underMouse())
            firstSizeField().setFocus(Qt::TabFocusReason);
    });
    for (const QSpinBox *field : {m_ui->gridWidth, m_ui->gridHeight, m_ui->shift})
        connect(field, &QSpinBox::valueChanged, this, &UniverseDialog::refresh);
    connect(m_ui->edges, &QComboBox::currentIndexChanged, this, &UniverseDialog::refresh);
    connect(m_ui->centre, &QCheckBox::clicked, this, [this] {
        m_choosesCentring = false;
        countLoss();
    });
    refresh();
}

UniverseDialog::~UniverseDialog() = default;

UniverseChange UniverseDialog::change() const
{
    return {topology(), m_ui->centre->isEnabled() && m_ui->centre->isChecked()};
}

void UniverseDialog::accept()
{
    // The count decides whether to centre, and quick typing can outrun it.
    m_acceptsAfterCount = m_lossJob.isRunning();
    if (!m_acceptsAfterCount)
        QDialog::accept();
}

bool UniverseDialog::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::KeyPress && m_ui->gridHeight->isEnabled()) {
        const QString typed = static_cast<QKeyEvent *>(event)->text();
        if (typed.size() == 1 && QStringLiteral("xX×* ").contains(typed)) {
            m_ui->gridHeight->setFocus(Qt::TabFocusReason);
            return true;
        }
    }
    return QDialog::eventFilter(watched, event);
}

void UniverseDialog::keyPressEvent(QKeyEvent *event)
{
    const bool isDigit = event->text().size() == 1 && event->text().front().isDigit();
    if (!isDigit || !m_choices.buttons().contains(focusWidget()) || choice() == Unbounded) {
        QDialog::keyPressEvent(event);
        return;
    }
    firstSizeField().setFocus(Qt::TabFocusReason);
    QCoreApplication::sendEvent(&firstSizeField(), event);
}

QSpinBox &UniverseDialog::firstSizeField() const
{
    return m_ui->gridWidth->isEnabled() ? *m_ui->gridWidth : *m_ui->gridHeight;
}

UniverseDialog::Choice UniverseDialog::choiceFor(const Topology &topology)
{
    if (topology.isUnbounded())
        return Unbounded;
    if (topology.surface == Surface::Torus && !topology.isFinite())
        return Tube;
    constexpr std::array inSurfaceOrder{Plane, Torus, KleinBottle, CrossSurface, Sphere};
    return inSurfaceOrder.at(static_cast<std::size_t>(topology.surface));
}

UniverseDialog::Choice UniverseDialog::choice() const
{
    return static_cast<Choice>(m_choices.checkedId());
}

Topology UniverseDialog::topology() const
{
    constexpr std::array inChoiceOrder{Surface::Flat,  Surface::Torus,       Surface::Flat,
                                       Surface::Torus, Surface::KleinBottle, Surface::CrossSurface,
                                       Surface::Sphere};
    const auto valueOf = [](const QSpinBox *field) {
        return field->isEnabled() ? field->value() : 0;
    };
    const Topology entered{inChoiceOrder.at(choice()), valueOf(m_ui->gridWidth),
                           valueOf(choice() == Sphere ? m_ui->gridWidth : m_ui->gridHeight),
                           static_cast<EdgePair>(m_ui->edges->currentIndex()),
                           valueOf(m_ui->shift)};
    // The fields allow only valid grids; reading the text back gives the normal form.
    return *Topology::parse(entered.toString());
}

QString UniverseDialog::descriptionOf(const Topology &topology)
{
    switch (choiceFor(topology)) {
    case Unbounded:
        return tr("Patterns can grow for ever in every direction.");
    case Torus:
        return tr("What leaves by one edge comes back by the opposite edge.");
    case Plane:
        return tr("Nothing lives beyond the edges.");
    case Tube:
        return tr("One pair of edges joins, and the tube runs on for ever the other way.");
    case KleinBottle:
        return tr("Opposite edges join; what crosses the twisted pair comes back mirrored.");
    case CrossSurface:
        return tr("Opposite edges join, and what crosses any edge comes back mirrored.");
    case Sphere:
        break;
    }
    return tr("A square whose top edge joins its left edge, and whose bottom joins its right.");
}

QString UniverseDialog::description() const
{
    QString text = descriptionOf(topology());
    if (choice() == Plane)
        return tr("%1 A size of 0 is infinite.").arg(text);
    if (choice() == KleinBottle)
        return tr("%1 Only edges of even length can be shifted.").arg(text);
    return text;
}

void UniverseDialog::showStart(const Topology &topology)
{
    const CellRect box = topology.isFinite() ? CellRect() : m_cells.bounds();
    const bool keepsInfiniteSide = choiceFor(topology) == Plane;
    const auto side = [&](Coord size) {
        return size != 0 || keepsInfiniteSide ? static_cast<int>(size)
                                              : roomySide(std::max(box.width(), box.height()));
    };
    m_choices.button(choiceFor(topology))->setChecked(true);
    m_choices.checkedButton()->setFocus();
    m_ui->gridWidth->setValue(side(topology.width));
    m_ui->gridHeight->setValue(side(topology.height));
    const bool isUprightTube = choiceFor(topology) == Tube && topology.height == 0;
    m_ui->edges->setCurrentIndex(
        static_cast<int>(isUprightTube ? EdgePair::LeftAndRight : topology.specialEdges));
    enableFields();
    m_ui->shift->setValue(static_cast<int>(topology.shift));
}

void UniverseDialog::refresh()
{
    enableFields();
    m_ui->diagram->setTopology(topology());
    const QString suffix = QString::fromStdString(topology().toString());
    m_ui->description->setText(
        suffix.isEmpty()
            ? description()
            : tr("%1 Files write it after the rule, as :%2").arg(description(), suffix));
    if (const Status allowed = m_rule.allows(topology()); !allowed)
        m_ui->description->setText(errorSentence(allowed.error()));
    countLoss();
}

void UniverseDialog::enableFields()
{
    const Choice chosen = choice();
    const bool edgesAreRows = m_ui->edges->currentIndex() == 0;
    const auto setUpSize = [this, chosen](QSpinBox *field, bool isUsed) {
        const QSignalBlocker blocker(field);
        m_ui->fields->setRowVisible(field, isUsed);
        field->setEnabled(isUsed && chosen != Unbounded);
        // Each of these rewrites the text, which would upset typing.
        if (const int least = chosen == Plane ? 0 : 1; field->minimum() != least)
            field->setMinimum(least);
    };
    setUpSize(m_ui->gridWidth, chosen != Tube || !edgesAreRows);
    setUpSize(m_ui->gridHeight, chosen != Sphere && (chosen != Tube || edgesAreRows));
    m_ui->hint->setVisible(m_ui->gridWidth->isEnabled() && m_ui->gridHeight->isEnabled());
    m_ui->centre->setEnabled(chosen != Unbounded && !m_cells.isEmpty());
    m_ui->edges->setEnabled(chosen == Torus || chosen == Tube || chosen == KleinBottle);
    m_ui->edgesLabel->setText(chosen == Tube          ? tr("Joined &edges:")
                              : chosen == KleinBottle ? tr("Twisted &edges:")
                                                      : tr("Shifted &edges:"));

    const int length = (edgesAreRows ? m_ui->gridWidth : m_ui->gridHeight)->value();
    const QSignalBlocker blocker(m_ui->shift);
    m_ui->shift->setEnabled(chosen == Torus || (chosen == KleinBottle && length % 2 == 0));
    if (const int most = chosen == KleinBottle ? 1 : int{Topology::maxSize};
        m_ui->shift->maximum() != most)
        m_ui->shift->setRange(chosen == KleinBottle ? 0 : -most, most);
}

void UniverseDialog::countLoss()
{
    using Losses = std::pair<BigInt, BigInt>;
    m_acceptsAfterCount = false;
    m_lossJob.start(
        [cells = m_cells, grid = topology()](Progress &) -> Result<Losses> {
            return Losses(UniverseChange{grid, false}.cellsLost(cells),
                          UniverseChange{grid, true}.cellsLost(cells));
        },
        [this](const Result<Losses> &losses) {
            if (losses) {
                const auto &[inPlace, centred] = *losses;
                if (m_choosesCentring)
                    m_ui->centre->setChecked(centred < inPlace);
                showLoss(change().centres ? centred : inPlace);
            } else {
                m_ui->loss->setText(errorSentence(losses.error()));
            }
            if (m_acceptsAfterCount && isVisible())
                QDialog::accept();
        });
}

void UniverseDialog::showLoss(const BigInt &lost)
{
    m_ui->lossIcon->setVisible(!lost.isZero());
    m_ui->loss->setText(lost.isZero()
                            ? tr("No cells will be lost.")
                            : tr("%1 of %2 live cells will be lost. Undo brings them back.")
                                  .arg(countText(lost), countText(m_cells.population())));
}

} // namespace lifewright
