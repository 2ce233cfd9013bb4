#include "app/models/ShopModel.h"

#include <algorithm>

namespace hrd {

void ShopModel::refresh(const Vantage &vantage)
{
    m_inning = vantage.run()->inning;
    const auto hasAPlace = [this](const Offer &offer) {
        return std::ranges::count(m_laidOut.offers, offer.itemId, &Offer::itemId) > 0;
    };
    if (const Player *me = vantage.player(vantage.me);
        me && !std::ranges::all_of(me->stall.offers, hasAPlace))
        m_laidOut = me->stall;
    publish(this, m_view, shopView(vantage, m_laidOut), &ShopModel::viewChanged);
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
