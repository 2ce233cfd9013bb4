#include "game/run/NewRun.h"

#include "game/run/Bags.h"
#include "game/run/Dares.h"
#include "game/run/Perks.h"
#include "game/run/Shop.h"
#include "game/run/Streams.h"
#include "game/run/Turns.h"

#include <algorithm>
#include <span>

namespace hrd::game {

namespace {

constexpr int inningsPerBoss = 3;

/// The pitchers for whom `belongs` holds, shuffled but for the first `fixed` of them.
std::vector<const Pitcher *> rotation(const Content &content, auto belongs, std::size_t fixed,
                                      Random &random)
{
    std::vector<const Pitcher *> pitchers;
    for (const Pitcher &pitcher : content.pitchers) {
        if (belongs(pitcher))
            pitchers.push_back(&pitcher);
    }
    random.shuffle(std::span(pitchers).subspan(fixed));
    return pitchers;
}

/// Before the park, the pitcher and the run's modifiers have scaled it.
double goalOf(const Tuning &tuning, Difficulty difficulty, int inning)
{
    auto goal =
        double(tuning.on(difficulty).goals.at(std::size_t(std::min(inning, standardInnings) - 1)));
    for (int extra = 0; extra < inning - standardInnings; ++extra)
        goal *= tuning.extraInnings.growth + extra * tuning.extraInnings.steepening;
    return goal;
}

/// Gives a player a challenge's cards, in place of their batter's.
void giveKit(Player &player, const Content &content, const std::vector<std::string> &kit)
{
    for (const std::string &id : kit) {
        const Item *item = find(content.items, id);
        const std::optional<int> place = plainPlace(player.bag);
        if (item && item->kind == ItemKind::Bat)
            player.bat = {id};
        else if (item)
            player.items.push_back(boughtAt(*item, listPrice(content, *item)));
        else if (find(content.tricks, id))
            player.hand.held.push_back(id);
        else if (place && find(content.bagBalls, id))
            player.bag.at(*place) = {id};
    }
}

/// In the content's order.
std::vector<std::string> stockedFamilies(const Content &content, const RunSetup &setup)
{
    const Challenge *challenge = find(content.challenges, setup.rules().challengeId);
    if (challenge && !challenge->families.empty())
        return challenge->families;
    std::vector<const Family *> families;
    for (const Family &family : content.families)
        families.push_back(&family);
    streams::families(setup.seed).shuffle(families);
    families.resize(std::min(families.size(), std::size_t(content.tuning.shop.families)));
    std::ranges::sort(families);
    std::vector<std::string> ids;
    for (const Family *family : families)
        ids.push_back(family->id);
    return ids;
}

} // namespace

std::vector<Inning> buildMap(const Content &content, const RunSetup &setup, int length)
{
    Random random = streams::map(setup.seed);
    // The first pitcher in the content is the gentlest, and opens every run.
    const auto regulars =
        rotation(content, [](const Pitcher &each) { return !each.boss; }, 1, random);
    const auto bosses =
        rotation(content, [](const Pitcher &each) { return each.boss && !each.finale; }, 0, random);
    const auto finales =
        rotation(content, [](const Pitcher &each) { return each.finale; }, 0, random);
    double goalScale = findOrFirst(content.parks, setup.parkId).goalScale;
    for (const Modifier *modifier : modifiersOf(content, setup.rules()))
        goalScale *= modifier->goalScale;

    std::vector<Inning> innings;
    for (int number = 1; number <= length; ++number) {
        const std::size_t bossesSoFar = innings.size() / inningsPerBoss;
        const bool boss = number % inningsPerBoss == 0;
        const Pitcher *pitcher = boss ? bosses[bossesSoFar % bosses.size()]
                                      : regulars[(innings.size() - bossesSoFar) % regulars.size()];
        if (number == standardInnings && !finales.empty())
            pitcher = finales.front();
        const double goal = goalOf(content.tuning, setup.difficulty, number);
        const double tens = std::round(goal * goalScale * pitcher->goalScale / 10);
        innings.push_back({.goal = 10 * Points(std::clamp(tens, 1.0, double(maxPoints) / 10)),
                           .pitcherId = pitcher->id,
                           .boss = boss});
    }
    return innings;
}

StartRun newRun(const Content &content, const RunSetup &setup, const std::vector<Seat> &seats)
{
    StartRun event{.setup = setup,
                   .innings = buildMap(content, setup, setup.rules().innings),
                   .families = stockedFamilies(content, setup)};
    event.setup.ruleset = setup.rules();
    for (const Seat &seat : seats) {
        event.order.push_back(seat.id);
        event.players.push_back(newPlayer(content, setup, seat));
    }
    offerDares(event.innings, content, setup, poolFor(content, runFrom(event)));
    return event;
}

Player newPlayer(const Content &content, const RunSetup &setup, const Seat &seat)
{
    const Ruleset &rules = setup.rules();
    Player player{.seat = seat,
                  .coins = content.tuning.shop.startingCoins,
                  .bag = newBag(content, setup.seed, setup.saltOf(seat))};
    if (!rules.isOrdinary()) {
        player.seat.batterId = rules.batterId;
        player.seat.level = 1;
    }
    const Batter &batter = findOrFirst(content.batters, player.seat.batterId);
    const Challenge *challenge = find(content.challenges, rules.challengeId);
    player.bat = {batter.batId};
    giveKit(player, content, challenge ? challenge->kit : batter.kit);
    if (const std::vector<int> &sections = content.tuning.glove.sections;
        seat.slot < std::ssize(sections) && rules.multiplayer)
        player.section = sections[std::size_t(seat.slot)];
    return player;
}

std::vector<Event> lateJoin(const Content &content, const RunState &run, const Seat &seat)
{
    const ShopTuning &shop = content.tuning.shop;
    Player player = newPlayer(content, run.setup, seat);
    for (int earlier = 1; earlier < run.inning; ++earlier)
        addCapped(player.coins, shop.basePay + payForOuts(shop, run.inningAt(earlier).outsLeft));
    RunState joined = run;
    joined.players.push_back(player);
    // They had no part in the team's dare.
    joined.current().dareId.clear();
    return {PlayerJoins{player}, openShop(content, joined, player)};
}

} // namespace hrd::game
