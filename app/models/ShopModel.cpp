#include "app/models/ShopModel.h"

#include <algorithm>
#include <utility>

namespace hrd::app {

void ShopModel::refresh(const ViewContext &context)
{
    const RunState &run = *context.run();
    if (run.inning != m_inning || run.setup.runId != m_runId)
        m_visit = {};
    m_inning = run.inning;
    m_runId = run.setup.runId;
    const auto hasAPlace = [this](const Offer &offer) {
        return std::ranges::count(m_visit.laidOut.offers, offer.itemId, &Offer::itemId) > 0;
    };
    if (const Player *me = context.player(context.me);
        me && !std::ranges::all_of(me->stall.offers, hasAPlace))
        m_visit.laidOut = me->stall;
    publish(this, m_view, shopView(context, m_visit), &ShopModel::viewChanged);
}

void ShopModel::request(const ShopRequest &deal, bool needsTarget)
{
    if (!needsTarget) {
        emit requested(Command(deal));
        return;
    }
    m_visit.pending = deal;
    emit visitChanged();
}

void ShopModel::take(const ItemCard &card)
{
    const Deal deal = m_view.step == ShopStep::Reward ? Deal::Reward
                      : m_view.step == ShopStep::Pick ? Deal::Pick
                                                      : Deal::Buy;
    request({m_inning, deal, card.itemId.toStdString()}, card.ball);
}

void ShopModel::use(const ItemCard &trick)
{
    request({m_inning, Deal::Use, trick.itemId.toStdString()}, trick.needsTarget);
}

void ShopModel::chooseTarget(int place)
{
    std::optional<ShopRequest> deal = std::exchange(m_visit.pending, std::nullopt);
    if (!deal)
        return;
    deal->place = place;
    emit requested(Command(*deal));
    emit visitChanged();
}

void ShopModel::back()
{
    if (m_visit.pending) {
        m_visit.pending.reset();
    } else {
        (m_view.step == ShopStep::Reward ? m_visit.rewardPostponed : m_visit.pickPostponed) = true;
        m_visit.leaving = false;
    }
    emit visitChanged();
}

void ShopModel::showFreeCards()
{
    m_visit.rewardPostponed = false;
    m_visit.pickPostponed = false;
    emit visitChanged();
}

void ShopModel::moveItem(const QString &itemId, int place)
{
    emit requested(Command(ShopRequest{
        .inning = m_inning, .action = Deal::Move, .itemId = itemId.toStdString(), .place = place}));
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
    if (m_view.owedACard && !m_view.ready && !m_view.leaving) {
        m_visit.leaving = true;
        showFreeCards();
        return;
    }
    m_visit.rewardPostponed = true;
    m_visit.pickPostponed = true;
    m_visit.leaving = false;
    emit requested(Command(ShopReady{m_inning}));
    emit visitChanged();
}

} // namespace hrd::app
