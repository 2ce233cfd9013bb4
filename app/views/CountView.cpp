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

} // namespace

bool bagMatters(const Content &content, const RunState &run, const Player &batter)
{
    if (std::ranges::any_of(batter.bag.balls,
                            [](const OwnedBall &ball) { return !ball.id.empty(); }))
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
    CountView count{.batter = playerCard(context, batterId),
                    .nextUp = Words::names(context.room, {run.nextUp(batterId)}),
                    .turnsToGo = me ? turnsBefore(run, batterId, context.me) : 0,
                    .outsLeft = run.outsLeft,
                    .pool = run.pool,
                    .strikes = run.strikes,
                    .bucket = run.bucket,
                    .fullBucket = std::max(turn.start.bucket, context.content.tuning.bucket),
                    .runners = run.runners,
                    .runnerMult = mult.runners,
                    .mult = mult.total,
                    .switched = run.turn && run.field.switched,
                    .bossOff = run.field.bossOff,
                    .secondLife = turn.hasSecondLife(),
                    .turnPoints = double(turn.scoreGained),
                    .calledLane = me && me->call.lane ? int(*me->call.lane) : -1,
                    .callPaid = me && me->call.paid};
    if (batter && bagMatters(context.content, run, *batter))
        addNextBalls(count, batter->bag);
    return count;
}

} // namespace hrd::app
