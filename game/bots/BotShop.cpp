#include "game/bots/BotShop.h"

#include "game/bots/Forecast.h"

#include <algorithm>
#include <cmath>

namespace hrd {

namespace {

// A worth is the logarithm of the points that a build scores, so 0.1 is about 10% more.

/// What a coin that is kept will buy in a later shop.
constexpr double coinWorth = 0.018;
/// What a fresh set of offers is expected to bring.
constexpr double rerollWorth = 0.1;
/// Keeps a bot from trading for a difference that is smaller than its forecast's error.
constexpr double leastGain = 0.02;

/// A deal, and what the bot expects to be worth after it.
struct Prospect
{
    std::optional<ShopRequest> request;
    double worth = 0;
};

/// One look at the stall.
class Shopper
{
public:
    Shopper(const Content &content, const RunState &run, const Player &me, const Bot &bot)
        : m_content(content)
        , m_run(run)
        , m_me(me)
        , m_forecaster(content, run, me, bot, Horizon::RestOfRun)
        , m_build{.items = int(me.items.size()), .coins = me.coins}
    {
        add(m_build, find(content.batters, me.seat.batterId), 0);
        add(m_build, find(content.parks, run.setup.parkId), 0);
        add(m_build, find(content.items, me.bat.id), me.bat.stacks);
        for (const OwnedItem &item : me.items)
            add(m_build, find(content.items, item.id), item.stacks);
        m_now = m_forecaster.best(m_build);
    }

    [[nodiscard]] std::optional<ShopRequest> nextDeal() const
    {
        Prospect best{std::nullopt, worthOf(m_now, m_me.coins) + leastGain};
        const bool crowded = slotsAreFull() || m_build.asksAbout({Fact::Items});
        const OwnedItem *spare = crowded ? leastMissed() : nullptr;
        const auto consider = [&](const Prospect &each) {
            if (each.worth > best.worth)
                best = each;
        };
        for (const Offer &offer : m_me.stall.offers) {
            consider(buying(offer, spare));
            if (spare && !slotsAreFull())
                consider(buying(offer, nullptr));
        }
        if (!best.request && rerollPays())
            return request(Deal::Reroll, {});
        return best.request;
    }

private:
    /// What a perk does for others counts as if they were all like this bot.
    void add(Build &build, const auto *definition, int stacks) const
    {
        if (!definition)
            return;
        const auto teammates = double(m_run.players.size() - 1);
        const std::array battersReached{1.0, teammates, teammates + 1, std::min(teammates, 1.0)};
        for (const Perk &perk : definition->perks)
            build.perks.push_back(
                {&perk, definition, stacks, battersReached.at(std::size_t(perk.reach))});
    }

    [[nodiscard]] Build without(const OwnedItem &owned) const
    {
        Build build = m_build;
        std::erase_if(build.perks,
                      [&](const WeighedPerk &each) { return each.source->id == owned.id; });
        build.items -= int(&owned != &m_me.bat);
        build.coins += owned.sellPrice;
        return build;
    }

    [[nodiscard]] double worthOf(const Forecast &forecast, int coins) const
    {
        const ShopTuning &shop = m_content.tuning.shop;
        const int shopsLeft = inningsPerRun - 1 - m_run.inning;
        const int interest = std::min(coins / shop.coinsPerInterest, shop.maxInterest);
        // Income that arrives late has few shops left to be spent in.
        const double later =
            coins * std::min(shopsLeft, 1) + (interest + forecast.coinsPerInning) * 0.7 * shopsLeft;
        return std::log(std::max(forecast.pointsPerOut, 1.0)) + coinWorth * later;
    }

    [[nodiscard]] double worthOf(const Build &build) const
    {
        return worthOf(m_forecaster.with(build, m_now.approach), build.coins);
    }

    [[nodiscard]] bool slotsAreFull() const
    {
        return m_build.items >= m_content.tuning.shop.itemSlots;
    }

    [[nodiscard]] const OwnedItem *leastMissed() const
    {
        const OwnedItem *spare = nullptr;
        double most = 0;
        for (const OwnedItem &item : m_me.items) {
            if (const double worth = worthOf(without(item)); !spare || worth > most) {
                spare = &item;
                most = worth;
            }
        }
        return spare;
    }

    /// With a `spare` in the way, the deal is to sell it: the next look at the stall buys.
    [[nodiscard]] Prospect buying(const Offer &offer, const OwnedItem *spare) const
    {
        const Item *item = find(m_content.items, offer.itemId);
        if (!item)
            return {};
        const bool bat = item->kind == ItemKind::Bat;
        Build build = bat ? without(m_me.bat) : spare ? without(*spare) : m_build;
        build.coins -= offer.price;
        if (build.coins < 0)
            return {};
        build.items += int(!bat);
        add(build, item, 0);
        return {spare && !bat ? request(Deal::Sell, spare->id) : request(Deal::Buy, item->id),
                worthOf(m_forecaster.best(build, m_now.approach, item->perks), build.coins)};
    }

    [[nodiscard]] bool rerollPays() const
    {
        Build poorer = m_build;
        poorer.coins -= m_me.stall.rerollPrice;
        const bool couldBuy = poorer.coins >= m_content.tuning.shop.prices.front();
        return couldBuy && worthOf(poorer) + rerollWorth > worthOf(m_now, m_me.coins);
    }

    [[nodiscard]] ShopRequest request(Deal action, const std::string &itemId) const
    {
        return {.inning = m_run.inning, .action = action, .itemId = itemId};
    }

    const Content &m_content;
    const RunState &m_run;
    const Player &m_me;
    Forecaster m_forecaster;
    Build m_build;
    Forecast m_now;
};

} // namespace

std::optional<ShopRequest> nextDeal(const Content &content, const RunState &run, const Player &me,
                                    const Bot &bot)
{
    if (bot.strategy == Strategy::NoBuy || run.phase != Phase::Shop)
        return std::nullopt;
    return Shopper(content, run, me, bot).nextDeal();
}

} // namespace hrd
