#include "app/models/ShopModel.h"

namespace hrd {

void ShopModel::refresh(const Vantage &vantage)
{
    m_inning = vantage.run()->inning;
    publish(this, m_view, shopView(vantage), &ShopModel::viewChanged);
}

void ShopModel::buy(const QString &itemId)
{
    emit requested(Command(ShopRequest{m_inning, Deal::Buy, itemId.toStdString()}));
}

void ShopModel::sell(const QString &itemId)
{
    emit requested(Command(ShopRequest{m_inning, Deal::Sell, itemId.toStdString()}));
}

void ShopModel::reroll()
{
    emit requested(Command(ShopRequest{m_inning, Deal::Reroll}));
}

void ShopModel::give(int playerId)
{
    emit requested(Command(ShopRequest{m_inning, Deal::Give, {}, PlayerId(playerId), 1}));
}

void ShopModel::ready()
{
    emit requested(Command(ShopReady{m_inning}));
}

} // namespace hrd
