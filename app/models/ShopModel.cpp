#include "app/models/ShopModel.h"

#include <algorithm>

namespace hrd::app {

void ShopModel::refresh(const ViewContext &context)
{
    m_inning = context.run()->inning;
    const auto hasAPlace = [this](const Offer &offer) {
        return std::ranges::count(m_laidOut.offers, offer.itemId, &Offer::itemId) > 0;
    };
    if (const Player *me = context.player(context.me);
        me && !std::ranges::all_of(me->stall.offers, hasAPlace))
        m_laidOut = me->stall;
    publish(this, m_view, shopView(context, m_laidOut), &ShopModel::viewChanged);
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

} // namespace hrd::app
