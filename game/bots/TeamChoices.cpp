#include "game/bots/TeamChoices.h"

#include "game/bots/Appraiser.h"
#include "game/bots/ApproachSearch.h"
#include "game/run/NewRun.h"
#include "game/run/Turns.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace hrd::game {

namespace {

constexpr int turnsForADare = 16;
constexpr int turnsForAWork = 24;

/// The chance of at least `count` events, where `expected` are.
double chanceOfAtLeast(int count, double expected)
{
    double fewer = 0;
    double exactly = std::exp(-expected);
    for (int events = 0; events < count; ++events) {
        fewer += exactly;
        exactly *= expected / (events + 1);
    }
    return 1 - fewer;
}

/// The logarithm of what a player with their starting kit scores in the run's park, with its coins.
double worthOfPark(const Content &content, const RunState &run)
{
    const Player plain = newPlayer(content, run.setup, {{}, PlayerId(0)});
    const Rehearsal rehearsal(
        content, run, plain.seat, {},
        {.firstInning = run.inning + 1, .imaginesTeammates = true, .turns = turnsForAWork});
    const Kit kit = plain.kit();
    const Forecast forecast = rehearsal.play(kit, 0, {.runners = 1});
    // A plain kit has no use for a slot, which a build fills with an item like its others.
    const int slots = Perks(rehearsal.scope(), kit).itemSlots();
    const int shopsLeft = std::max(run.rules().innings - 1 - run.inning, 0);
    return std::log(std::max(forecast.pointsPerOut, 1.0) * slots)
           + coinWorth * forecast.coinsPerInning * shopsLeft;
}

} // namespace

std::vector<double> chancesOfDares(const Content &content, const RunState &run, const Player &me,
                                   const Bot &bot)
{
    std::vector<const Deed *> deeds;
    std::vector<const Dare *> dares;
    for (const std::string &id : run.current().dares) {
        dares.push_back(&findOrFirst(content.dares, id));
        deeds.push_back(&dares.back()->deed);
    }
    const Rehearsal rehearsal(
        content, run, me.seat, bot,
        {.firstInning = run.inning, .pitcherRules = true, .turns = turnsForADare});
    const Kit kit = me.kit();
    const Choice choice =
        improve(rehearsal, kit, me.coins, habitOf(bot), interestsOf(rehearsal, kit), bot.strategy);
    const double outs = double(run.current().goal) / std::max(choice.forecast.pointsPerOut, 1.0);
    const double pool = poolFor(content, run);

    std::vector<double> chances = rehearsal.deedsPerOut(kit, me.coins, choice.approach, deeds);
    for (std::size_t index = 0; index < chances.size(); ++index) {
        // The inning may well be shorter or longer than it expects.
        constexpr std::array lengths{0.7, 1.05, 1.4};
        double reached = 0;
        for (const double length : lengths)
            reached +=
                chanceOfAtLeast(deeds[index]->count, chances[index] * std::min(outs * length, pool))
                / lengths.size();
        chances[index] = dares[index]->avoid ? 1 - reached : reached;
    }
    return chances;
}

std::string chooseDare(const Content &content, const RunState &run, const Player &me,
                       const Bot &bot)
{
    const std::vector<std::string> &ids = run.current().dares;
    if (ids.empty() || content.dares.empty() || bot.strategy == Strategy::Careless)
        return {};
    const std::vector<double> chances = chancesOfDares(content, run, me, bot);
    std::string best;
    double mostCoins = 0;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const Dare &dare = findOrFirst(content.dares, ids[index]);
        const double coins = std::lerp(-dare.stake, dare.prize, chances[index]);
        if (coins > mostCoins) {
            best = ids[index];
            mostCoins = coins;
        }
    }
    return best;
}

std::string favouriteWork(const Content &content, const RunState &run)
{
    if (run.table.works.empty())
        return {};
    const double without = worthOfPark(content, run);
    RunState built = run;
    built.works.emplace_back();
    for (const Offer &offer : run.table.works) {
        const Work *work = find(content.works, offer.itemId);
        built.works.back() = offer.itemId;
        if (work && worthOfPark(content, built) - without > coinWorth * work->share)
            return work->id;
    }
    return {};
}

std::optional<Pledge> nextPledge(const Content &content, const RunState &run, const Player &me,
                                 const Bot &bot, const std::string &favourite)
{
    const Table &table = run.table;
    if (table.works.empty() || table.funded() || bot.strategy == Strategy::NoBuy)
        return std::nullopt;
    // No bot picks another work than the favourite by itself, so such a pledge began with a person.
    Pledge lead{.workId = favourite};
    for (const Pledge &pledge : table.pledges) {
        const Player *backer = run.player(pledge.player);
        if (backer && pledge.player != me.seat.id && !backer->seat.bot && pledge.workId != favourite
            && pledge.coins > lead.coins)
            lead = pledge;
    }
    const Pledge own = table.pledgeOf(me.seat.id);
    if (lead.workId.empty() && own.coins > 0)
        return Pledge{run.inning, me.seat.id, own.workId, 0};
    const Work *work = find(content.works, lead.workId);
    const int coins = work ? std::min(work->share, me.coins + own.coins) : 0;
    return coins > 0 && own.workId != lead.workId
               ? std::optional(Pledge{run.inning, me.seat.id, lead.workId, coins})
               : std::nullopt;
}

} // namespace hrd::game
