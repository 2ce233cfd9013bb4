#include "app/views/CountView.h"

#include "app/views/Words.h"
#include "game/run/Loadout.h"
#include "game/run/Play.h"

namespace hrd::app {

namespace {

int turnsBefore(const RunState &run, PlayerId batter, PlayerId player)
{
    for (int turns = 1; turns < maxPlayers && batter != player; ++turns) {
        batter = run.nextUp(batter);
        if (batter == player)
            return turns;
    }
    return 0;
}

void addNextBalls(CountView &count, const Bag &bag)
{
    count.pocket = count.batter.bag.at(Bag::pocket).value<ItemCard>();
    for (int ahead = 0; ahead < Bag::shown; ++ahead) {
        if (const std::optional<int> place = bag.upcoming(ahead))
            count.nextBalls << count.batter.bag.at(*place);
    }
}

int fullBucketOf(const Content &content, const RunState &run)
{
    const TurnStart &turn = run.turnOrNone().start;
    if (run.isInEncores())
        return std::max(content.tuning.encore.balls, turn.bucket);
    return std::max(turn.bucket, run.fullBucket > 0 ? run.fullBucket : content.tuning.bucket);
}

/// Who else is owed an encore, or else the next in the order.
PlayerId batterAfter(const RunState &run, PlayerId batter)
{
    if (!run.isInEncores())
        return run.nextUp(batter);
    for (const PlayerId id : run.battingOrder()) {
        if (id != batter && run.player(id)->seat.isIn() && std::ranges::count(run.encores, id) > 0)
            return id;
    }
    return nobody;
}

} // namespace

bool bagMatters(const Content &content, const RunState &run, const Player &batter)
{
    if (run.isInEncores())
        return false;
    if (std::ranges::any_of(batter.bag.balls,
                            [](const OwnedBall &ball) { return !ball.id.empty() || ball.caught; }))
        return true;
    const auto asksForRest = [](const ActivePerk &active) {
        return active.perk->per == Fact::Rested
               || std::ranges::count(active.perk->when, Fact::Rested, &Condition::fact) > 0;
    };
    return !batter.bag.balls.empty()
           && std::ranges::any_of(Loadout(content, run, batter, Setting::Plate).perks().all(),
                                  asksForRest);
}

CountView countView(const ViewContext &context)
{
    const RunState &run = *context.run();
    const Turn &turn = run.turnOrNone();
    const PlayerId batterId = run.turn ? run.batter() : run.lastTurn.batter;
    const Player *batter = run.player(batterId);
    const Player *me = run.player(context.me);
    const StandingMult mult = batter ? standingMult(context.content, run, *batter) : StandingMult();
    const int mostEncoreCoins = context.content.tuning.encore.maxCoins;
    const bool batsAgain = !run.isInEncores() || std::ranges::count(run.encores, context.me) > 0;
    CountView count{.batter = playerCard(context, batterId),
                    .nextUp = Words::names(context.room, {batterAfter(run, batterId)}),
                    .turnsToGo = me && batsAgain ? turnsBefore(run, batterId, context.me) : 0,
                    .outsLeft = run.outsLeft,
                    .pool = run.pool,
                    .strikes = run.strikes,
                    .bucket = run.bucket,
                    .fullBucket = fullBucketOf(context.content, run),
                    .runners = run.runners,
                    .runnerMult = mult.runners,
                    .mult = mult.total,
                    .switched = run.turn && run.field.switched,
                    .bossOff = run.field.bossOff,
                    .secondLife = turn.hasSecondLife(),
                    .turnPoints = double(turn.scoreGained),
                    .stands = standsView(context),
                    .encore = run.isInEncores(),
                    .encoreCoins = turn.start.encore ? std::min(turn.homeRuns, mostEncoreCoins) : 0,
                    .mostEncoreCoins = mostEncoreCoins};
    if (batter && bagMatters(context.content, run, *batter))
        addNextBalls(count, batter->bag);
    return count;
}

} // namespace hrd::app
