#include "app/views/ShopView.h"

#include "app/views/Words.h"
#include "game/run/CoopRules.h"

#include <algorithm>

namespace hrd::app {

namespace {

/// The row of offers is padded to this, since a save does not record where bought cards were.
constexpr int leastPlaces = 4;

Refusal refusalOf(const ViewContext &view, ShopRequest request)
{
    request.inning = view.run()->inning;
    return CoopRules(view.content).decide(*view.run(), view.me, request).refusal;
}

QString payslipOf(const Pay &pay)
{
    QStringList lines;
    const auto add = [&](int coins, const QString &line) {
        if (coins != 0)
            lines << line.arg(coins);
    };
    add(pay.base, Words::tr("%1 for the win"));
    add(pay.outs, Words::tr("%1 for outs left"));
    add(pay.interest, Words::tr("%1 interest"));
    add(pay.perks, Words::tr("%1 from your build"));
    return lines.join(" · ");
}

void addStall(const ViewContext &view, const Player &me, const Stall &laidOut, ShopView &shop)
{
    shop.customer = true;
    shop.ready = std::ranges::count(view.run()->shop.ready, view.me) > 0;
    shop.coins = me.coins;
    shop.payslip = payslipOf(me.pay);
    shop.paid = me.pay.total();
    shop.offers = viewsOf(laidOut.offers, [&](const Offer &place) {
        const auto offer = std::ranges::find(me.stall.offers, place.itemId, &Offer::itemId);
        if (offer == me.stall.offers.end())
            return ItemCard();
        ItemCard card = itemCard(view.content, {offer->itemId, offer->price});
        card.refusal = Words::of(refusalOf(view, {.itemId = offer->itemId}));
        return card;
    });
    while (shop.offers.size() < leastPlaces)
        shop.offers << QVariant::fromValue(ItemCard());
    shop.itemCount = int(me.items.size());
    shop.itemSlots = view.content.tuning.shop.itemSlots;
    shop.build = playerCard(view, view.me).build;
    while (shop.build.size() <= shop.itemSlots)
        shop.build << QVariant::fromValue(ItemCard());
    shop.rerollPrice = me.stall.rerollPrice;
    shop.mayReroll = refusalOf(view, {.action = Deal::Reroll}) == Refusal::None;
}

} // namespace

ShopView shopView(const ViewContext &view, const Stall &laidOut)
{
    ShopView shop;
    shop.team = viewsOf(teamCards(view), [&](const QVariant &card) {
        const auto player = card.value<PlayerCard>();
        const ShopRequest gift{.action = Deal::Give, .to = PlayerId(player.playerId), .gift = 1};
        return TeammateCard{player, refusalOf(view, gift) == Refusal::None};
    });
    if (const Player *me = view.player(view.me))
        addStall(view, *me, laidOut, shop);
    return shop;
}

} // namespace hrd::app
