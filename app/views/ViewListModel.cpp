#include "app/views/ViewListModel.h"

namespace hrd::app {

void ViewListModel::setOf(const QVariantList &cards)
{
    const int kept = int(std::min(cards.size(), m_cards.size()));
    if (m_cards.size() > kept) {
        beginRemoveRows({}, kept, int(m_cards.size()) - 1);
        m_cards.resize(kept);
        endRemoveRows();
    }
    for (int row = 0; row < kept; ++row) {
        if (m_cards.at(row) != cards.at(row)) {
            m_cards[row] = cards.at(row);
            emit dataChanged(index(row), index(row));
        }
    }
    if (cards.size() > kept) {
        beginInsertRows({}, kept, int(cards.size()) - 1);
        m_cards = cards;
        endInsertRows();
    }
    emit ofChanged();
}

int ViewListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_cards.size());
}

QVariant ViewListModel::data(const QModelIndex &index, int /*role*/) const
{
    return m_cards.value(index.row());
}

QHash<int, QByteArray> ViewListModel::roleNames() const
{
    return {{Qt::UserRole, "card"}};
}

} // namespace hrd::app
