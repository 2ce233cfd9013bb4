#include "game/run/Stalls.h"

#include "game/run/Stock.h"
#include "game/run/Streams.h"

#include <algorithm>

namespace hrd::game {

namespace {

constexpr int maxItemOffers = 5;

/// In the order of ShopTuning::wildWeights.
enum class WildCard { Bat, Ball, Trick };

WildCard drawWildCard(const Content &content, Random random)
{
    constexpr std::array kinds{WildCard::Bat, WildCard::Ball, WildCard::Trick};
    return random.pick(kinds, [&](WildCard kind) {
        const bool exists =
            kind == WildCard::Bat
            || (kind == WildCard::Ball ? !content.bagBalls.empty() : !content.tricks.empty());
        return exists ? content.tuning.shop.wildWeights.at(std::size_t(kind)) : 0;
    });
}

} // namespace

ShopExtras shopExtrasOf(const Loadout &loadout)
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
    loadout.perks().applyEach<ShopEffect>(Trigger::Shop, loadout.facts(), apply);
    return extras;
}

Stall layOut(const Content &content, const RunState &run, const Seat &seat, const Loadout &loadout,
             int rerolls)
{
    const ShopTuning &shop = content.tuning.shop;
    const ShopExtras extras = shopExtrasOf(loadout);
    Random random = streams::shop(run.setup.seed, run.inning, run.setup.saltOf(seat), rerolls);
    const WildCard wildCard = drawWildCard(content, random.branch(1));

    const int paidRerolls = rerolls - wholeAmount(extras.freeRerolls);
    Stall stall{.rerolls = rerolls,
                .rerollPrice = paidRerolls < 0 ? 0 : capped(shop.rerollPrice + paidRerolls)};
    const auto offer = [&]<typename Definition>(Stock<Definition> stock, int count) {
        for (; count > 0; --count) {
            const Definition *card = stock.draw(random);
            if (!card)
                return;
            const auto &prices = std::same_as<Definition, Item> ? shop.prices : shop.wildPrices;
            const int price = prices.at(std::size_t(card->rarity)) - wholeAmount(extras.discount);
            stall.offers.push_back({card->id, std::max(price, 1)});
        }
    };
    offer(itemStock(content, run, seat, loadout.kit(), ItemKind::Item),
          std::clamp(shop.itemOffers + wholeAmount(extras.offers), 1, maxItemOffers));
    switch (wildCard) {
    case WildCard::Bat:
        offer(itemStock(content, run, seat, loadout.kit(), ItemKind::Bat), 1);
        break;
    case WildCard::Ball:
        offer(ballStock(content, run, seat), 1);
        break;
    case WildCard::Trick:
        offer(trickStock(content, run, seat), 1);
        break;
    }
    return stall;
}

void addFreeCards(Stall &stall, const Content &content, const RunState &run, const Seat &seat,
                  const Kit &kit)
{
    Random random = streams::picks(run.setup.seed, run.inning, run.setup.saltOf(seat));
    const auto add = [](std::vector<std::string> &ids, const Card *card) {
        if (card)
            ids.push_back(card->id);
    };
    Stock<BagBall> balls = ballStock(content, run, seat);
    Stock<Trick> tricks = trickStock(content, run, seat);
    // The first is a ball and the second a trick, so that there is always that choice.
    for (int pick = 0; pick < content.tuning.shop.picks; ++pick) {
        const bool wantsBall = pick == 0 || (pick > 1 && random.chance(0.5));
        if (tricks.isEmpty() || (wantsBall && !balls.isEmpty()))
            add(stall.picks, balls.draw(random));
        else
            add(stall.picks, tricks.draw(random));
    }

    if (!run.current().boss)
        return;
    Stock<Item> items = itemStock(content, run, seat, kit, ItemKind::Item, Range::AllFamilies);
    add(stall.rewards, items.draw(random, Rarity::Legendary));
    // Content with no legendary items has no rewards.
    if (stall.rewards.empty())
        return;
    add(stall.rewards, items.draw(random, Rarity::Rare));
    add(stall.rewards, balls.draw(random, Rarity::Rare));
}

} // namespace hrd::game
