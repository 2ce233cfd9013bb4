#include "game/bots/Shopper.h"

#include "game/run/Shop.h"

#include <algorithm>
#include <cmath>

namespace hrd::game {

namespace {

// A worth is the logarithm of the points that a build scores, so 0.1 is about 10% more.

/// What a coin that is kept will buy in a later shop.
constexpr double coinWorth = 0.018;
/// What a fresh set of offers is expected to bring.
constexpr double rerollWorth = 0.1;
/// Keeps a bot from trading for a difference that is smaller than its forecast's error.
constexpr double leastGain = 0.02;
/// Content may make any number of rerolls free, and the team waits while a bot takes them.
constexpr int mostRerolls = 30;

} // namespace

Shopper::Shopper(const Content &content, const RunState &run, const Player &me, const Bot &bot,
                 std::optional<std::string> keptId)
    : m_content(content)
    , m_run(run)
    , m_me(me)
    , m_strategy(bot.strategy)
    , m_keptId(std::move(keptId))
    , m_forecaster(content, run, me, bot, Horizon::RestOfRun)
{
}

std::optional<ShopRequest> Shopper::nextDeal()
{
    if (m_strategy == Strategy::NoBuy || m_run.phase != Phase::Shop || isBroke())
        return std::nullopt;
    takeStock();
    Prospect best{std::nullopt, worthOf(m_now, m_me.coins) + leastGain};
    const bool maySell = slotsAreFull() || m_build.asksAbout({Fact::Items});
    const OwnedItem *spare = maySell ? leastMissed() : nullptr;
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

/// A perk that works on teammates is valued as if each of them were like this bot.
void Shopper::add(Build &build, const auto *definition, int stacks) const
{
    if (!definition)
        return;
    const auto teammates = double(m_run.players.size() - 1);
    const std::array battersReached{1.0, teammates, teammates + 1, std::min(teammates, 1.0)};
    for (const Perk &perk : definition->perks)
        build.perks.push_back(
            {&perk, definition, stacks, battersReached.at(std::size_t(perk.reach))});
}

void Shopper::takeStock()
{
    m_build = {.items = int(m_me.items.size()), .coins = m_me.coins};
    add(m_build, find(m_content.batters, m_me.seat.batterId), 0);
    add(m_build, find(m_content.parks, m_run.setup.parkId), 0);
    add(m_build, find(m_content.items, m_me.bat.id), m_me.bat.stacks);
    for (const OwnedItem &item : m_me.items)
        add(m_build, find(m_content.items, item.id), item.stacks);
    m_now = m_forecaster.best(m_build);
}

Build Shopper::without(const OwnedItem &owned) const
{
    Build build = m_build;
    std::erase_if(build.perks,
                  [&](const WeighedPerk &each) { return each.source->id == owned.id; });
    build.items -= int(&owned != &m_me.bat);
    build.coins += owned.sellPrice;
    return build;
}

double Shopper::worthOf(const Forecast &forecast, int coins) const
{
    const int shopsLeft = m_run.inningCount() - 1 - m_run.inning;
    const int interest = interestOn(m_content.tuning.shop, coins);
    // Income that arrives late has few shops left to be spent in.
    const double later =
        coins * std::min(shopsLeft, 1) + (interest + forecast.coinsPerInning) * 0.7 * shopsLeft;
    return std::log(std::max(forecast.pointsPerOut, 1.0)) + coinWorth * later;
}

double Shopper::worthOf(const Build &build) const
{
    return worthOf(m_forecaster.with(build, m_now.approach), build.coins);
}

/// True if, even after a sale, the bot can afford neither a current offer nor one after a reroll.
bool Shopper::isBroke() const
{
    int sale = m_me.bat.sellPrice;
    for (const OwnedItem &item : m_me.items)
        sale = std::max(sale, item.sellPrice);
    return !couldBuyAfterReroll()
           && std::ranges::all_of(m_me.stall.offers, [&](const Offer &offer) {
                  return offer.price > m_me.coins + sale;
              });
}

bool Shopper::couldBuyAfterReroll() const
{
    return m_me.stall.rerolls < mostRerolls
           && m_me.coins - m_me.stall.rerollPrice >= m_content.tuning.shop.prices.front();
}

bool Shopper::slotsAreFull() const
{
    return m_build.items >= m_content.tuning.shop.itemSlots;
}

const OwnedItem *Shopper::leastMissed() const
{
    const OwnedItem *spare = nullptr;
    double most = 0;
    for (const OwnedItem &item : m_me.items) {
        if (item.id == m_keptId)
            continue;
        if (const double worth = worthOf(without(item)); !spare || worth > most) {
            spare = &item;
            most = worth;
        }
    }
    return spare;
}

/// If `spare` must go to make room, the deal is to sell it, and the next call buys the offer.
Shopper::Prospect Shopper::buying(const Offer &offer, const OwnedItem *spare) const
{
    const Item *item = find(m_content.items, offer.itemId);
    if (!item)
        return {};
    const bool bat = item->kind == ItemKind::Bat;
    if (bat ? m_me.bat.id == m_keptId : slotsAreFull() && !spare)
        return {};
    Build build = bat ? without(m_me.bat) : spare ? without(*spare) : m_build;
    build.coins -= offer.price;
    if (build.coins < 0)
        return {};
    build.items += int(!bat);
    add(build, item, 0);
    return {spare && !bat ? request(Deal::Sell, spare->id) : request(Deal::Buy, item->id),
            worthOf(m_forecaster.best(build, m_now.approach, item->perks), build.coins)};
}

bool Shopper::rerollPays() const
{
    Build poorer = m_build;
    poorer.coins -= m_me.stall.rerollPrice;
    return couldBuyAfterReroll() && worthOf(poorer) + rerollWorth > worthOf(m_now, m_me.coins);
}

ShopRequest Shopper::request(Deal action, const std::string &itemId) const
{
    return {.inning = m_run.inning, .action = action, .itemId = itemId};
}

} // namespace hrd::game
