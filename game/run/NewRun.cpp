#include "game/run/NewRun.h"

#include "game/run/Shop.h"
#include "game/run/Streams.h"

#include <algorithm>

namespace hrd::game {

namespace {

constexpr int inningsPerBoss = 3;

std::vector<const Pitcher *> rotation(const Content &content, bool bosses, Random &random)
{
    std::vector<const Pitcher *> pitchers;
    for (const Pitcher &pitcher : content.pitchers) {
        if (pitcher.boss == bosses)
            pitchers.push_back(&pitcher);
    }
    // The first pitcher in the content is the gentlest, and opens every run.
    const int fixed = bosses ? 0 : 1;
    for (int last = int(pitchers.size()) - 1; last > fixed; --last) {
        const int other = fixed + random.below(last - fixed + 1);
        std::swap(pitchers[std::size_t(last)], pitchers[std::size_t(other)]);
    }
    return pitchers;
}

std::vector<Inning> buildMap(const Content &content, const RunSetup &setup)
{
    Random random = streams::map(setup.seed);
    const auto regulars = rotation(content, false, random);
    const auto bosses = rotation(content, true, random);
    const double goalScale = findOrFirst(content.parks, setup.parkId).goalScale;

    std::vector<Inning> innings;
    for (const int goal : content.tuning.on(setup.difficulty).goals) {
        if (std::ssize(innings) == setup.rules().innings)
            break;
        const std::size_t bossesSoFar = innings.size() / inningsPerBoss;
        const bool boss = (innings.size() + 1) % inningsPerBoss == 0;
        const Pitcher *pitcher = boss ? bosses[bossesSoFar % bosses.size()]
                                      : regulars[(innings.size() - bossesSoFar) % regulars.size()];
        const int tens = std::max(1, int(std::lround(goal * goalScale / 10)));
        innings.push_back({.goal = 10 * tens, .pitcherId = pitcher->id, .boss = boss});
    }
    return innings;
}

} // namespace

StartRun newRun(const Content &content, const RunSetup &setup, const std::vector<Seat> &seats)
{
    StartRun event{.setup = setup, .innings = buildMap(content, setup)};
    event.setup.ruleset = setup.rules();
    for (const Seat &seat : seats) {
        event.order.push_back(seat.id);
        event.players.push_back(newPlayer(content, seat));
    }
    return event;
}

Player newPlayer(const Content &content, const Seat &seat)
{
    const Batter &batter = findOrFirst(content.batters, seat.batterId);
    Player player{.seat = seat, .bat = {batter.batId}, .coins = content.tuning.shop.startingCoins};
    for (const std::string &id : batter.kit) {
        const Item &item = findOrFirst(content.items, id);
        player.items.push_back(boughtAt(item, listPrice(content, item)));
    }
    return player;
}

std::vector<Event> lateJoin(const Content &content, const RunState &run, const Seat &seat)
{
    const ShopTuning &shop = content.tuning.shop;
    Player player = newPlayer(content, seat);
    for (int earlier = 1; earlier < run.inning; ++earlier)
        addCapped(player.coins, shop.basePay + payForOuts(shop, run.inningAt(earlier).outsLeft));
    RunState joined = run;
    joined.players.push_back(player);
    return {PlayerJoins{player}, openShop(content, joined, player)};
}

} // namespace hrd::game
