#include "collisionmodel.h"

#include "catalogue/builtinpatterns.h"
#include "displaytext.h"
#include "thumbnailpixmap.h"
#include "verdictwords.h"

namespace lifewright {

// An index's id is 0 for an outcome, and for a way one more than its outcome's row.

bool CollisionFilter::accepts(const Collision &collision) const
{
    return (!targetSurvives || collision.targetSurvives)
           && (!isCleanKill || collision.isCleanKill()) && (!emitsShip || collision.emitsShip)
           && (makes.empty() || collision.makes(makes));
}

void CollisionModel::setTable(CollisionTable table)
{
    beginResetModel();
    m_table = std::move(table);
    regroup();
    endResetModel();
}

void CollisionModel::setFilter(const CollisionFilter &filter)
{
    beginResetModel();
    m_filter = filter;
    regroup();
    endResetModel();
}

void CollisionModel::setLook(const Theme &theme, double pixelRatio)
{
    m_theme = theme;
    m_pixelRatio = pixelRatio;
    m_pictures.clear();
    if (!m_groups.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, 0), {Qt::DecorationRole});
}

void CollisionModel::regroup()
{
    m_pictures.clear();
    m_groups.clear();
    for (const Collision &collision : m_table.collisions) {
        if (!m_filter.accepts(collision))
            continue;
        if (m_groups.empty() || !haveSameOutcome(*m_groups.back().front(), collision))
            m_groups.emplace_back();
        m_groups.back().push_back(&collision);
    }
}

int CollisionModel::collisionCount() const
{
    std::size_t count = 0;
    for (const auto &group : m_groups)
        count += group.size();
    return static_cast<int>(count);
}

const Collision *CollisionModel::collisionAt(const QModelIndex &index) const
{
    if (!index.isValid())
        return nullptr;
    const auto row = static_cast<std::size_t>(index.row());
    return index.internalId() == 0 ? m_groups[row].front() : m_groups[index.internalId() - 1][row];
}

QModelIndex CollisionModel::index(int row, int column, const QModelIndex &parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, static_cast<quintptr>(parent.row() + 1));
}

QModelIndex CollisionModel::parent(const QModelIndex &index) const
{
    return index.internalId() == 0
               ? QModelIndex()
               : createIndex(static_cast<int>(index.internalId()) - 1, 0, quintptr{0});
}

int CollisionModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_groups.size());
    return parent.internalId() == 0
               ? static_cast<int>(m_groups[static_cast<std::size_t>(parent.row())].size())
               : 0;
}

QVariant CollisionModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return textOf(index);
    case Qt::ToolTipRole:
        return plainToolTip(textOf(index));
    case Qt::DecorationRole:
        return pictureOf(index);
    default:
        return {};
    }
}

QString CollisionModel::textOf(const QModelIndex &index) const
{
    const Collision &collision = *collisionAt(index);
    if (index.internalId() == 0) {
        const int ways = rowCount(index);
        return QString::fromStdString(
                   describeCollision(collision, m_table.rule, lifewright::objectName))
               + u'\n' + (ways == 1 ? tr("1 way") : tr("%1 ways").arg(countText(ways)));
    }
    const QString heading = QString::fromStdString(headingText(collision.approach.ship.motion));
    const QString contact = countText(collision.approach.contact);
    return tr("%1, lane %2").arg(heading, countText(collision.lane)) + u'\n'
           + (collision.lifespan ? tr("hits after %1 gen, settles after %2")
                                       .arg(contact, countText(*collision.lifespan))
                                 : tr("hits after %1 gen").arg(contact));
}

QPixmap CollisionModel::pictureOf(const QModelIndex &index) const
{
    if (const QPixmap *known = m_pictures.object(index))
        return *known;
    const Collision &collision = *collisionAt(index);
    const QSize size(pictureSide, pictureSide);
    const Tint ship{collision.approach.ship.cells.toPattern(), m_theme.piece};
    QPixmap picture = index.internalId() == 0
                          ? thumbnailPixmap(Universe{collision.ash.toPattern(), m_table.rule}, size,
                                            m_pixelRatio, m_theme)
                          : thumbnailPixmap(Universe{m_table.startOf(collision), m_table.rule},
                                            size, m_pixelRatio, m_theme, {ship});
    m_pictures.insert(index, new QPixmap(picture));
    return picture;
}

} // namespace lifewright
