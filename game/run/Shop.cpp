#include "game/run/Shop.h"

#include "game/run/Perks.h"
#include "game/run/Streams.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace hrd::game {

namespace {

constexpr int maxItemOffers = 5;

/// What perks change about a player's offers.
struct ShopExtras
{
    double discount = 0;
    double freeRerolls = 0;
    double offers = 0;
};

ShopExtras shopExtrasOf(const Content &content, const RunState &run, const Player &player)
{
    ShopExtras extras;
    const auto apply = [&](ShopEffect effect, double amount, const ActivePerk &) {
        switch (effect) {
        case ShopEffect::Discount:
            extras.discount += amount;
            break;
        case ShopEffect::FreeRerolls:
            extras.freeRerolls += amount;
            break;
        case ShopEffect::Offers:
            extras.offers += amount;
            break;
        }
    };
    Perks(content, run, player).applyEach<ShopEffect>(Trigger::Shop, Facts(run, player), apply);
    return extras;
}

int payFromPerks(const Content &content, const RunState &run, const Player &player)
{
    double coins = 0;
    const auto apply = [&](PayEffect effect, double amount, const ActivePerk &) {
        switch (effect) {
        case PayEffect::Coins:
            coins += amount;
            break;
        }
    };
    Perks(content, run, player).applyEach<PayEffect>(Trigger::Pay, Facts(run, player), apply);
    return wholeAmount(coins);
}

/// The items or the bats that this player may be offered, in the content's order.
std::vector<const Item *> stockFor(const Content &content, const RunState &run,
                                   const Player &player, ItemKind kind)
{
    std::vector<std::string_view> unlocks(player.seat.unlocks.begin(), player.seat.unlocks.end());
    std::ranges::sort(unlocks);
    const bool teamItems = run.rules().teamItems && run.players.size() > 1;

    std::vector<const Item *> stock;
    stock.reserve(content.items.size());
    for (const Item &item : content.items) {
        if (item.kind == kind && item.sold && (teamItems || !item.team)
            && (item.unlockCost == 0
                || std::ranges::binary_search(unlocks, std::string_view(item.id))))
            stock.push_back(&item);
    }
    std::erase(stock, find(content.items, player.bat.id));
    for (const OwnedItem &owned : player.items)
        std::erase(stock, find(content.items, owned.id));
    return stock;
}

/// Takes one item out of `stock`. Each rarity has a fixed share of the draws, so that adding
/// commons makes rares no rarer.
const Item *drawItem(std::vector<const Item *> &stock, const ShopTuning &shop, Random &random)
{
    if (stock.empty())
        return nullptr;
    std::array<int, 3> ofRarity{};
    for (const Item *item : stock)
        ofRarity.at(std::size_t(item->rarity)) += 1;
    std::array<double, 3> weights{};
    for (std::size_t rarity = 0; rarity < weights.size(); ++rarity)
        weights.at(rarity) = shop.rarityWeights[rarity] / std::max(ofRarity.at(rarity), 1);
    const Item *drawn =
        random.pick(stock, [&](const Item *item) { return weights.at(std::size_t(item->rarity)); });
    std::erase(stock, drawn);
    return drawn;
}

Stall layOut(const Content &content, const RunState &run, const Player &player, int rerolls)
{
    const ShopTuning &shop = content.tuning.shop;
    const ShopExtras extras = shopExtrasOf(content, run, player);
    Random random = streams::shop(run.setup.seed, run.inning, player.seat.id, rerolls);

    const int paidRerolls = rerolls - wholeAmount(extras.freeRerolls);
    Stall stall{.rerolls = rerolls,
                .rerollPrice = paidRerolls < 0 ? 0 : capped(shop.rerollPrice + paidRerolls)};
    const int discount = wholeAmount(extras.discount);
    const auto offer = [&](ItemKind kind, int count) {
        std::vector<const Item *> stock = stockFor(content, run, player, kind);
        for (; count > 0; --count) {
            if (const Item *item = drawItem(stock, shop, random))
                stall.offers.push_back(
                    {item->id, std::max(1, listPrice(content, *item) - discount)});
        }
    };
    offer(ItemKind::Item,
          std::clamp(shop.itemOffers + wholeAmount(extras.offers), 1, maxItemOffers));
    offer(ItemKind::Bat, 1);
    return stall;
}

Refusal buy(const Content &content, ShopAction &deal)
{
    const auto offer = std::ranges::find(deal.stall.offers, deal.itemId, &Offer::itemId);
    const Item *item = find(content.items, deal.itemId);
    if (offer == deal.stall.offers.end() || !item)
        return Refusal::NotForSale;
    const OwnedItem bought = boughtAt(*item, offer->price);
    std::int64_t price = offer->price;
    if (item->kind == ItemKind::Bat) {
        // The old bat is traded in.
        price -= deal.bat.sellPrice;
        deal.bat = bought;
    } else if (std::ssize(deal.items) >= content.tuning.shop.itemSlots) {
        return Refusal::NoFreeSlot;
    } else {
        deal.items.push_back(bought);
    }
    deal.coins = capped(deal.coins - price);
    deal.stall.offers.erase(offer);
    return Refusal::None;
}

Refusal sell(ShopAction &deal)
{
    const auto item = std::ranges::find(deal.items, deal.itemId, &OwnedItem::id);
    if (item == deal.items.end())
        return Refusal::NotForSale;
    addCapped(deal.coins, item->sellPrice);
    deal.items.erase(item);
    return Refusal::None;
}

Refusal reroll(const Content &content, const RunState &run, const Player &player, ShopAction &deal)
{
    deal.coins -= player.stall.rerollPrice;
    deal.stall = layOut(content, run, player, capped(player.stall.rerolls + 1));
    deal.stall.given = player.stall.given;
    return Refusal::None;
}

Refusal give(const Content &content, const RunState &run, const ShopRequest &command,
             ShopAction &deal)
{
    const Player *receiver = run.player(command.to);
    if (!receiver || command.to == deal.player || receiver->seat.presence == PresenceState::Left
        || command.gift < 1)
        return Refusal::Stale;
    deal.to = command.to;
    deal.gift = command.gift;
    deal.coins -= command.gift;
    addCapped(deal.stall.given, command.gift);
    return deal.stall.given > content.tuning.shop.maxGift ? Refusal::GiftLimit : Refusal::None;
}

} // namespace

int listPrice(const Content &content, const Item &item)
{
    return content.tuning.shop.prices.at(std::size_t(item.rarity));
}

OwnedItem boughtAt(const Item &item, int price)
{
    return {item.id, price / 2};
}

int payForOuts(const ShopTuning &shop, int outsLeft)
{
    return std::min(outsLeft, shop.maxPayForOuts);
}

int interestOn(const ShopTuning &shop, int coins)
{
    return std::min(coins / shop.coinsPerInterest, shop.maxInterest);
}

ShopOpen openShop(const Content &content, const RunState &run, const Player &player)
{
    const ShopTuning &shop = content.tuning.shop;
    const Pay pay{.base = shop.basePay,
                  .outs = payForOuts(shop, run.outsLeft),
                  .interest = interestOn(shop, player.coins),
                  .perks = payFromPerks(content, run, player)};
    int coins = player.coins;
    addCapped(coins, pay.total());
    return {player.seat.id, pay, coins, layOut(content, run, player, 0)};
}

Decision decide(const Content &content, const RunState &run, PlayerId sender,
                const ShopRequest &command)
{
    if (run.phase != Phase::Shop || command.inning != run.inning)
        return Decision::refuse();
    const Player &player = *run.player(sender);
    const bool namesAnItem = command.action == Deal::Buy || command.action == Deal::Sell;
    ShopAction deal{.player = sender,
                    .action = command.action,
                    .itemId = namesAnItem ? command.itemId : "",
                    .coins = player.coins,
                    .bat = player.bat,
                    .items = player.items,
                    .stall = player.stall};

    Refusal refusal = Refusal::None;
    switch (command.action) {
    case Deal::Buy:
        refusal = buy(content, deal);
        break;
    case Deal::Sell:
        refusal = sell(deal);
        break;
    case Deal::Reroll:
        refusal = reroll(content, run, player, deal);
        break;
    case Deal::Give:
        refusal = give(content, run, command, deal);
        break;
    }
    if (refusal == Refusal::None && deal.coins < 0)
        refusal = Refusal::TooFewCoins;
    return refusal == Refusal::None ? Decision::log(std::move(deal)) : Decision::refuse(refusal);
}

} // namespace hrd::game
