#include "app/views/TableView.h"

#include "app/views/FirstRun.h"
#include "app/views/Words.h"
#include "game/run/Swaps.h"

namespace hrd::app {

namespace {

QString refusalOfSwap(const ViewContext &view, const SwapOffer &offer)
{
    const RunState &run = *view.run();
    const Refusal refusal = obstacleTo(view.content, run, offer);
    if (refusal == Refusal::SwapLimit)
        return std::ranges::count(run.table.swapped, view.me) > 0
                   ? Words::tr("You have had your swap in this shop")
                   : Words::tr("They have had their swap in this shop");
    if (refusal != Refusal::CannotSwap)
        return Words::of(refusal);
    const auto isLegendary = [&](const std::string &id) {
        const Item *item = find(view.content.items, id);
        return item && item->rarity == Rarity::Legendary;
    };
    return isLegendary(offer.give) || isLegendary(offer.take)
               ? Words::tr("Legendary items do not move")
               : Words::tr("Nobody may hold two of an item");
}

ItemCard heldCard(const ViewContext &view, PlayerId owner, const std::string &id)
{
    if (const Player *player = view.player(owner)) {
        const auto item = std::ranges::find(player->items, id, &OwnedItem::id);
        if (item != player->items.end())
            return itemCard(view.content, *item);
    }
    return anyCard(view.content, id);
}

SwapCard swapCard(const ViewContext &view, const SwapOffer *offer)
{
    if (!offer)
        return {};
    const bool isMine = offer->player == view.me;
    const PlayerId partner = isMine ? offer->to : offer->player;
    return {.partner = playerCard(view, partner),
            .give = heldCard(view, view.me, isMine ? offer->give : offer->take),
            .get = heldCard(view, partner, isMine ? offer->take : offer->give),
            .refusal = refusalOfSwap(view, *offer)};
}

WorkOfferCard workOfferCard(const ViewContext &view, const Offer &offer)
{
    const RunState &run = *view.run();
    const Table &table = run.table;
    WorkOfferCard card{.work = workCard(view.content, offer.itemId),
                       .pledged = table.pledgedFor(offer.itemId),
                       .funded = table.funded() == &offer,
                       .open = table.funded() == nullptr};
    card.work.price = offer.price;
    for (const Pledge &pledge : table.pledges) {
        const Player *player = view.player(pledge.player);
        if (player && pledge.workId == offer.itemId)
            card.pledges << QVariant::fromValue(PledgeCard{player->seat.slot, pledge.coins});
    }
    if (const Player *me = view.player(view.me)) {
        // A pledge for another work comes back when this one is made.
        const Pledge mine = table.pledgeOf(view.me);
        const int players = std::max(int(run.playersIn().size()), 1);
        card.mine = mine.workId == offer.itemId ? mine.coins : 0;
        card.most = std::min(me->coins + mine.coins, offer.price - card.pledged + card.mine);
        card.share = std::min(card.most, (offer.price + players - 1) / players);
    }
    return card;
}

/// Empty if one of this player's items can be given for it.
QString refusalToSwapFor(const ViewContext &view, PlayerId teammate, const ItemCard &wanted)
{
    const QList<ItemCard> items = itemsToGive(view, teammate, wanted.itemId.toStdString());
    if (items.empty())
        return Words::tr("You have no item to give");
    const bool isPossible =
        std::ranges::any_of(items, [](const ItemCard &item) { return item.refusal.isEmpty(); });
    return isPossible ? QString() : items.front().refusal;
}

} // namespace

TableView tableView(const ViewContext &view)
{
    const RunState &run = *view.run();
    const bool isSeatedInATeam = run.rules().multiplayer && view.player(view.me) != nullptr;
    TableView table{.mayChat = isSeatedInATeam && isIntroduced(run, TeamFeature::Chat),
                    .mayLook = isSeatedInATeam && isIntroduced(run, TeamFeature::Pointing),
                    .maySwap = isSeatedInATeam && isIntroduced(run, TeamFeature::Swap)};
    if (table.maySwap) {
        table.incoming = swapCard(view, run.table.offerTo(view.me));
        table.outgoing = swapCard(view, run.table.offerFrom(view.me));
    }
    const auto lack = [](const WorkOfferCard &card) { return card.work.price - card.pledged; };
    for (const Offer &offer : run.table.works) {
        const WorkOfferCard card = workOfferCard(view, offer);
        table.works << QVariant::fromValue(card);
        if (card.pledged > 0
            && (table.leadingWork.pledged == 0 || lack(card) < lack(table.leadingWork)))
            table.leadingWork = card;
    }
    return table;
}

TeammateShopView teammateShopView(const ViewContext &view, const Player &teammate,
                                  bool wantsFreeCards, const std::vector<Point> &pointers)
{
    const PlayerId id = teammate.seat.id;
    const Stall &stall = teammate.stall;
    const std::vector<std::string> &free = stall.rewards.empty() ? stall.picks : stall.rewards;
    TeammateShopView shop{.player = playerCard(view, id),
                          .hasFreeCards = !free.empty(),
                          .showsFreeCards = wantsFreeCards && !free.empty()};
    if (shop.showsFreeCards) {
        shop.offers =
            viewsOf(free, [&](const std::string &card) { return anyCard(view.content, card); });
    } else {
        shop.offers = viewsOf(stall.offers, [&](const Offer &offer) {
            ItemCard card = anyCard(view.content, offer.itemId);
            card.price = offer.price;
            return card;
        });
    }
    shop.held = viewsOf(shop.player.build + shop.player.extras, [&](const QVariant &held) {
        auto card = held.value<ItemCard>();
        if (!card.bat && !card.ball && !card.trick)
            card.refusal = refusalToSwapFor(view, id, card);
        return card;
    });
    markPointers(view, pointers, id, shop.offers);
    markPointers(view, pointers, id, shop.held);
    return shop;
}

QList<ItemCard> itemsToGive(const ViewContext &view, PlayerId teammate, const std::string &wanted)
{
    QList<ItemCard> items;
    for (const QVariant &held : playerCard(view, view.me).build.mid(1)) {
        auto card = held.value<ItemCard>();
        card.refusal = refusalOfSwap(
            view, {view.run()->inning, view.me, teammate, card.itemId.toStdString(), wanted});
        items << card;
    }
    return items;
}

void markPointers(const ViewContext &view, const std::vector<Point> &pointers, PlayerId owner,
                  QVariantList &cards)
{
    if (!isIntroduced(*view.run(), TeamFeature::Pointing))
        return;
    for (const Point &point : pointers) {
        const Seat *seat = view.room.seat(point.player);
        if (!seat || point.owner != owner || point.cardId.empty())
            continue;
        for (QVariant &each : cards) {
            if (auto card = each.value<ItemCard>(); card.itemId == text(point.cardId)) {
                card.pointerSlots << seat->slot;
                each = QVariant::fromValue(card);
            }
        }
    }
}

} // namespace hrd::app
