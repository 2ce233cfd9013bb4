#include "game/bots/Appraiser.h"

#include "game/run/Shop.h"

#include <algorithm>

namespace hrd::game {

namespace {

/// Another shop comes after each inning, so a bot looks no further than this.
constexpr int inningsAhead = 4;
constexpr int shopsExpectedInExtraInnings = 1;
/// A novice judges a card by half as many swings, and so by more luck.
constexpr int noviceTurns = 8;
/// What an item of the bot's own family is worth beyond its points.
constexpr double familyWorth = 0.12;

/// Tricks in hand are valued by themselves, and must not be spent in a rehearsal.
Kit kitToRehearse(const Player &player)
{
    Kit kit = player.kit();
    kit.hand = {};
    return kit;
}

Interests interestsOfItems(const Content &content, const Player &player)
{
    Interests interests;
    const auto add = [&](const OwnedItem &owned) {
        if (const Item *item = find(content.items, owned.id))
            interests.add(item->perks);
    };
    add(player.bat);
    std::ranges::for_each(player.items, add);
    return interests;
}

} // namespace

Appraiser::Appraiser(const Content &content, const RunState &run, const Player &me, const Bot &bot)
    : m_content(content)
    , m_run(run)
    , m_bot(bot)
    , m_first(me)
    , m_ahead(content, run, m_first.seat, bot,
              {.firstInning = run.inning + 1,
               .innings = std::clamp(run.inningCount() - run.inning, 1, inningsAhead),
               .imaginesTeammates = true,
               .turns = bot.skill == Skill::Novice ? noviceTurns : RehearsalSetup().turns})
{
    const Kit kit = kitToRehearse(me);
    const Choice choice =
        improve(m_ahead, kit, me.coins, habitOf(bot), interestsOf(m_ahead, kit), bot.strategy);
    m_approach = choice.approach;
    m_known.push_back({kit, me.coins, choice});
}

const Rehearsal &Appraiser::nextInning()
{
    if (!m_nextInning)
        m_nextInning.emplace(m_content, m_run, m_first.seat, m_bot,
                             RehearsalSetup{.firstInning = m_run.inning + 1,
                                            .pitcherRules = m_bot.heedsBosses(),
                                            .imaginesTeammates = true,
                                            .turns = 12});
    return *m_nextInning;
}

double Appraiser::worthOf(const Trick &trick)
{
    // One that is for the shop is worth what it does there, which the Shopper tries.
    if (trick.use != TrickUse::Plate)
        return 0;
    const auto [entry, isNew] = m_tricks.try_emplace(&trick);
    if (isNew) {
        const Kit kit = kitToRehearse(m_first);
        const Rehearsal &rehearsal = nextInning();
        if (!m_withoutTricks)
            m_withoutTricks = {m_approach, rehearsal.play(kit, m_first.coins, m_approach)};
        // It helps one turn of four, in one inning, but in the inning that needs it most.
        const double share = m_run.inning + 1 >= m_run.inningCount() ? 0.25 : 0.1;
        entry->second = std::log1p(
            share
            * std::clamp(valueOf(trick, rehearsal, kit, m_first.coins, *m_withoutTricks).gain, 0.0,
                         3.0));
    }
    return entry->second;
}

double Appraiser::worthOf(const Player &player, const Forecast &forecast)
{
    const int shopsLeft = m_run.rules().isExtraInnings() ? shopsExpectedInExtraInnings
                                                         : m_run.inningCount() - 1 - m_run.inning;
    const int interest = interestOn(m_content.tuning.shop, player.coins);
    // Income that arrives late has few shops left to be spent in.
    const double later = player.coins * std::min(shopsLeft, 1)
                         + (interest + forecast.coinsPerInning) * 0.7 * shopsLeft;
    double worth = std::log(std::max(forecast.pointsPerOut, 1.0)) + coinWorth * later;
    for (const std::string &id : player.hand.held) {
        if (const Trick *trick = find(m_content.tricks, id))
            worth += worthOf(*trick);
    }
    for (const OwnedItem &owned : player.items) {
        const Item *item = find(m_content.items, owned.id);
        worth += item && !m_bot.family.empty() && item->family == m_bot.family ? familyWorth : 0;
    }
    return worth;
}

int Appraiser::coinsToRehearse(const Player &player) const
{
    return interestsOfItems(m_content, player).has({Fact::Coins}) ? player.coins : m_first.coins;
}

Choice Appraiser::choiceFor(const Player &player)
{
    Kit kit = kitToRehearse(player);
    const int coins = coinsToRehearse(player);
    const auto known = std::ranges::find_if(
        m_known, [&](const Known &each) { return each.coins == coins && each.kit == kit; });
    if (known != m_known.end())
        return known->choice;
    const Choice choice{m_approach, m_ahead.play(kit, coins, m_approach)};
    m_known.push_back({std::move(kit), coins, choice});
    return choice;
}

double Appraiser::worthOf(const Player &player)
{
    return worthOf(player, choiceFor(player).forecast);
}

double Appraiser::worthWith(const Player &player, const std::vector<Perk> &newPerks)
{
    Interests interests;
    interests.add(newPerks);
    Kit kit = kitToRehearse(player);
    const int coins = coinsToRehearse(player);
    const Choice choice = improve(m_ahead, kit, coins, m_approach, interests, m_bot.strategy);
    m_known.push_back({std::move(kit), coins, choice});
    return worthOf(player, choice.forecast);
}

void Appraiser::adaptTo(const Player &player)
{
    m_approach = choiceFor(player).approach;
}

bool Appraiser::bossCaresForOrder() const
{
    Interests interests;
    if (const Pitcher *pitcher =
            find(m_content.pitchers, m_run.inningAt(m_run.inning + 1).pitcherId))
        interests.add(pitcher->perks);
    return m_bot.heedsBosses() && interests.hasOrder();
}

bool Appraiser::mayGainByMoving(const Player &player, int slot, int to) const
{
    Interests own;
    if (const Item *item = find(m_content.items, player.items.at(std::size_t(slot)).id))
        own.add(item->perks);
    const bool toAnEnd = to == 0 || to + 1 == std::ssize(player.items);
    return own.hasNeighbours()
           || (toAnEnd && (interestsOfItems(m_content, player).hasEnds() || bossCaresForOrder()));
}

bool Appraiser::countsItems(const Player &player) const
{
    return interestsOfItems(m_content, player).has({Fact::Items, Fact::FreeSlots});
}

double Appraiser::worthOfOrder(const Player &player)
{
    if (!bossCaresForOrder())
        return worthOf(player);
    const Forecast forecast = nextInning().play(kitToRehearse(player), player.coins, m_approach);
    return std::log(std::max(forecast.pointsPerOut, 1.0));
}

} // namespace hrd::game
