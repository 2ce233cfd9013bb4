#include "app/views/ShopView.h"

#include "app/views/Words.h"
#include "game/run/CoopRules.h"

#include <algorithm>

namespace hrd {

namespace {

Refusal refusalOf(const Vantage &view, ShopRequest request)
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

void addStall(const Vantage &view, const Player &me, ShopView &shop)
{
    shop.customer = true;
    shop.ready = std::ranges::count(view.run()->shop.ready, view.me) > 0;
    shop.coins = me.coins;
    shop.payslip = payslipOf(me.pay);
    shop.paid = me.pay.total();
    shop.offers = viewsOf(me.stall.offers, [&](const Offer &offer) {
        ItemCard card = itemCard(view.content, {offer.itemId, offer.price});
        card.refusal = Words::of(refusalOf(view, {.itemId = offer.itemId}));
        return card;
    });
    shop.itemCount = int(me.items.size());
    shop.itemSlots = view.content.tuning.shop.itemSlots;
    shop.build = playerCard(view, view.me).build;
    while (shop.build.size() <= shop.itemSlots)
        shop.build << QVariant::fromValue(ItemCard());
    shop.rerollPrice = me.stall.rerollPrice;
    shop.mayReroll = refusalOf(view, {.action = Deal::Reroll}) == Refusal::None;
}

} // namespace

ShopView shopView(const Vantage &view)
{
    ShopView shop;
    shop.team = viewsOf(teamCards(view), [&](const QVariant &card) {
        const auto player = card.value<PlayerCard>();
        const ShopRequest gift{.action = Deal::Give, .to = PlayerId(player.playerId), .gift = 1};
        return MateCard{player, refusalOf(view, gift) == Refusal::None};
    });
    if (const Player *me = view.player(view.me))
        addStall(view, *me, shop);
    return shop;
}

} // namespace hrd
