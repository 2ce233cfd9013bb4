#include "game/run/NewRun.h"

#include "game/run/Bags.h"
#include "game/run/Shop.h"
#include "game/run/Streams.h"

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

std::vector<Inning> buildMap(const Content &content, const RunSetup &setup)
{
    Random random = streams::map(setup.seed);
    // The first pitcher in the content is the gentlest, and opens every run.
    const auto regulars =
        rotation(content, [](const Pitcher &each) { return !each.boss; }, 1, random);
    const auto bosses =
        rotation(content, [](const Pitcher &each) { return each.boss && !each.finale; }, 0, random);
    const auto finales =
        rotation(content, [](const Pitcher &each) { return each.finale; }, 0, random);
    const double goalScale = findOrFirst(content.parks, setup.parkId).goalScale;

    std::vector<Inning> innings;
    for (const Points goal : content.tuning.on(setup.difficulty).goals) {
        if (std::ssize(innings) == setup.rules().innings)
            break;
        const std::size_t bossesSoFar = innings.size() / inningsPerBoss;
        const bool boss = (innings.size() + 1) % inningsPerBoss == 0;
        const Pitcher *pitcher = boss ? bosses[bossesSoFar % bosses.size()]
                                      : regulars[(innings.size() - bossesSoFar) % regulars.size()];
        if (innings.size() + 1 == standardInnings && !finales.empty())
            pitcher = finales.front();
        const double tens = std::round(double(goal) * goalScale * pitcher->goalScale / 10);
        innings.push_back({.goal = 10 * Points(std::clamp(tens, 1.0, double(maxPoints) / 10)),
                           .pitcherId = pitcher->id,
                           .boss = boss});
    }
    return innings;
}

/// In the content's order.
std::vector<std::string> stockedFamilies(const Content &content, Seed seed)
{
    std::vector<const Family *> families;
    for (const Family &family : content.families)
        families.push_back(&family);
    streams::families(seed).shuffle(families);
    families.resize(std::min(families.size(), std::size_t(content.tuning.shop.families)));
    std::ranges::sort(families);
    std::vector<std::string> ids;
    for (const Family *family : families)
        ids.push_back(family->id);
    return ids;
}

} // namespace

StartRun newRun(const Content &content, const RunSetup &setup, const std::vector<Seat> &seats)
{
    StartRun event{.setup = setup,
                   .innings = buildMap(content, setup),
                   .families = stockedFamilies(content, setup.seed)};
    event.setup.ruleset = setup.rules();
    for (const Seat &seat : seats) {
        event.order.push_back(seat.id);
        event.players.push_back(newPlayer(content, setup.seed, seat));
    }
    return event;
}

Player newPlayer(const Content &content, Seed seed, const Seat &seat)
{
    const Batter &batter = findOrFirst(content.batters, seat.batterId);
    Player player{.seat = seat,
                  .bat = {batter.batId},
                  .coins = content.tuning.shop.startingCoins,
                  .bag = newBag(content, seed, seat.id)};
    for (const std::string &id : batter.kit) {
        const Item &item = findOrFirst(content.items, id);
        player.items.push_back(boughtAt(item, listPrice(content, item)));
    }
    return player;
}

std::vector<Event> lateJoin(const Content &content, const RunState &run, const Seat &seat)
{
    const ShopTuning &shop = content.tuning.shop;
    Player player = newPlayer(content, run.setup.seed, seat);
    for (int earlier = 1; earlier < run.inning; ++earlier)
        addCapped(player.coins, shop.basePay + payForOuts(shop, run.inningAt(earlier).outsLeft));
    RunState joined = run;
    joined.players.push_back(player);
    return {PlayerJoins{player}, openShop(content, joined, player)};
}

} // namespace hrd::game
