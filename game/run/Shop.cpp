#include "game/run/Shop.h"

#include "game/run/Dares.h"
#include "game/run/Feats.h"
#include "game/run/Stalls.h"
#include "game/run/Works.h"

#include <algorithm>

namespace hrd::game {

namespace {

/// Carries out one request on a copy of the player's kit and stall.
class Dealer
{
public:
    Dealer(const Content &content, const RunState &run, const Player &player,
           const ShopRequest &request)
        : m_content(content)
        , m_run(run)
        , m_player(player)
        , m_request(request)
        , m_loadout(content, run, player, Setting::Shop)
        , m_deal{.player = player.seat.id,
                 .action = request.action,
                 .itemId = namesACard(request.action) ? request.itemId : "",
                 .stall = player.stall,
                 .place = namesACard(request.action) ? request.place : std::nullopt}
    {
    }

    [[nodiscard]] Decision decide() &&
    {
        if (const Refusal refusal = carryOut(); refusal != Refusal::None)
            return Decision::refuse(refusal);
        m_deal.coins = m_loadout.coins();
        m_deal.bat = m_loadout.kit().bat;
        m_deal.items = m_loadout.kit().items;
        m_deal.kit = m_loadout.changeFrom(m_player);
        m_deal.kit.bat.reset();
        m_deal.kit.items.reset();
        return Decision::log(std::move(m_deal));
    }

private:
    Refusal carryOut()
    {
        switch (m_request.action) {
        case Deal::Buy:
            return buy();
        case Deal::Sell:
            return sell();
        case Deal::Reroll:
            return reroll();
        case Deal::Give:
            return give();
        case Deal::Pick:
            return takeOneOf(m_deal.stall.picks);
        case Deal::Reward:
            return takeOneOf(m_deal.stall.rewards);
        case Deal::Move:
            return move();
        case Deal::Use:
            break;
        }
        return use();
    }

    Refusal pay(std::int64_t price)
    {
        if (price > m_loadout.coins())
            return Refusal::TooFewCoins;
        m_loadout.addCoins(-price);
        return Refusal::None;
    }

    [[nodiscard]] std::optional<int> slotOfItem() const
    {
        const auto item = std::ranges::find(m_player.items, m_request.itemId, &OwnedItem::id);
        return item == m_player.items.end() ? std::nullopt
                                            : std::optional(int(item - m_player.items.begin()));
    }

    Refusal buy()
    {
        std::vector<Offer> &offers = m_deal.stall.offers;
        const auto offer = std::ranges::find(offers, m_request.itemId, &Offer::itemId);
        if (offer == offers.end())
            return Refusal::NotForSale;
        // What is bought does not answer its own purchase.
        std::vector<Firing> firings;
        m_loadout.collect(Trigger::Buy, firings);
        const Item *item = find(m_content.items, offer->itemId);
        const bool isBat = item && item->kind == ItemKind::Bat;
        std::erase_if(firings, [&](const Firing &each) {
            return isBat && each.active.originSlot == batSlot;
        });

        Refusal refusal = m_loadout.gain(offer->itemId, offer->price, m_request.place);
        // The old bat is traded in.
        if (refusal == Refusal::None)
            refusal = pay(std::int64_t(offer->price) - (isBat ? m_player.bat.sellPrice : 0));
        offers.erase(offer);
        m_loadout.apply(firings);
        return refusal;
    }

    Refusal sell()
    {
        if (const std::optional<int> slot = slotOfItem()) {
            m_loadout.addCoins(m_player.items[std::size_t(*slot)].sellPrice);
            m_loadout.remove(*slot);
        } else if (m_loadout.discardTrick(m_request.itemId)) {
            m_loadout.addCoins(trickSellPrice);
        } else {
            return Refusal::NotForSale;
        }
        m_loadout.fire(Trigger::Sell);
        return Refusal::None;
    }

    Refusal reroll()
    {
        const Stall &old = m_player.stall;
        Stall &stall = m_deal.stall;
        stall = layOut(m_content, m_run, m_player.seat, m_loadout, capped(old.rerolls + 1));
        stall.given = old.given;
        stall.picks = old.picks;
        stall.rewards = old.rewards;
        const Refusal refusal = pay(old.rerollPrice);
        m_loadout.fire(Trigger::Reroll);
        return refusal;
    }

    Refusal give()
    {
        const Player *receiver = m_run.player(m_request.to);
        if (!receiver || m_request.to == m_deal.player
            || receiver->seat.presence == PresenceState::Left || m_request.gift < 1)
            return Refusal::Stale;
        m_deal.to = m_request.to;
        m_deal.gift = m_request.gift;
        addCapped(m_deal.stall.given, m_request.gift);
        return m_deal.stall.given > m_content.tuning.shop.maxGift ? Refusal::GiftLimit
                                                                  : pay(m_request.gift);
    }

    Refusal takeOneOf(std::vector<std::string> &ids)
    {
        if (std::ranges::count(ids, m_request.itemId) == 0)
            return Refusal::NotForSale;
        ids.clear();
        const Item *item = find(m_content.items, m_request.itemId);
        return m_loadout.gain(m_request.itemId, item ? listPrice(m_content, *item) : 0,
                              m_request.place);
    }

    Refusal move()
    {
        const std::optional<int> slot = slotOfItem();
        if (!slot || m_request.place == slot)
            return Refusal::Stale;
        if (!m_request.place || *m_request.place >= std::ssize(m_player.items))
            return Refusal::NeedsPlace;
        m_loadout.moveItem(*slot, *m_request.place);
        return Refusal::None;
    }

    Refusal use()
    {
        const Trick *trick = find(m_content.tricks, m_request.itemId);
        if (!trick || !m_loadout.discardTrick(trick->id))
            return Refusal::Stale;
        if (trick->use == TrickUse::Plate)
            return Refusal::NoEffect;
        const Kit before = m_loadout.kit();
        std::vector<Firing> firings;
        if (const Refusal refusal = m_loadout.startTrick(*trick, m_request.place, firings);
            refusal != Refusal::None)
            return refusal;
        m_loadout.apply(firings);
        if (m_loadout.kit() == before && m_loadout.coins() == m_player.coins)
            return Refusal::NoEffect;
        m_loadout.fire(Trigger::Trick);
        return Refusal::None;
    }

    const Content &m_content;
    const RunState &m_run;
    const Player &m_player;
    const ShopRequest &m_request;
    Loadout m_loadout;
    ShopAction m_deal;
};

std::optional<Occasion> occasionOf(Deal deal)
{
    switch (deal) {
    case Deal::Buy:
        return Occasion::Buy;
    case Deal::Sell:
        return Occasion::Sell;
    case Deal::Reroll:
        return Occasion::Reroll;
    case Deal::Use:
        return Occasion::Trick;
    case Deal::Give:
    case Deal::Pick:
    case Deal::Reward:
    case Deal::Move:
        break;
    }
    return std::nullopt;
}

} // namespace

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
    Pay pay{.base = shop.basePay,
            .outs = payForOuts(shop, run.outsLeft),
            .interest = interestOn(shop, player.coins),
            .dare = payForDare(content, run.current())};
    // Perks read the coins from before the pay, and may take from the pay as well.
    Loadout loadout(content, run, player, Setting::Shop);
    std::vector<Firing> firings;
    loadout.collect(Trigger::Pay, firings);
    loadout.addCoins(pay.total());
    const int paid = loadout.coins();
    loadout.apply(firings);
    pay.perks = wholeAmount(loadout.coins() - paid);
    loadout.facts().set(Fact::Coins, player.coins);

    Stall stall = layOut(content, run, player.seat, loadout, 0);
    addFreeCards(stall, content, run, player.seat, loadout.kit());
    return {player.seat.id, pay, loadout.coins(), std::move(stall), loadout.changeFrom(player)};
}

std::vector<Event> openShops(const Content &content, const RunState &run)
{
    std::vector<Event> events;
    for (const Player &player : run.players) {
        if (player.seat.presence != PresenceState::Left)
            events.emplace_back(openShop(content, run, player));
    }
    // The works come first, so that whoever sees their own shop open has seen them too.
    if (std::optional<WorksOffer> works = offerWorks(content, run); works && !events.empty())
        events.emplace(events.begin(), std::move(*works));
    return events;
}

Decision decide(const Content &content, const RunState &run, PlayerId sender,
                const ShopRequest &command)
{
    if (run.phase != Phase::Shop || command.inning != run.inning)
        return Decision::refuse();
    const Player &player = *run.player(sender);
    Decision decision = decideDeal(content, run, player, command);
    const std::optional<Occasion> occasion = occasionOf(command.action);
    if (decision.refusal == Refusal::None && occasion)
        addFeatProgress(decision.events, content, run, player, *occasion);
    return decision;
}

Decision decideDeal(const Content &content, const RunState &run, const Player &player,
                    const ShopRequest &command)
{
    return Dealer(content, run, player, command).decide();
}

} // namespace hrd::game
