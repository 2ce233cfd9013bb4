#include "app/views/CountView.h"

#include "app/views/Words.h"
#include "game/run/Tally.h"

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

} // namespace

CountView countView(const ViewContext &context)
{
    const RunState &run = *context.run();
    const Turn &turn = run.turnOrNone();
    const PlayerId batterId = run.turn ? run.batter() : run.lastTurn.batter;
    const Player *batter = run.player(batterId);
    const Player *me = run.player(context.me);
    return {.batter = playerCard(context, batterId),
            .nextUp = Words::names(context.room, {run.nextUp(batterId)}),
            .turnsToGo = me ? turnsBefore(run, batterId, context.me) : 0,
            .outsLeft = run.outsLeft,
            .pool = run.pool,
            .strikes = run.strikes,
            .bucket = run.bucket,
            .fullBucket = std::max(turn.start.bucket, context.content.tuning.bucket),
            .runners = run.runners,
            .runnerMult =
                batter ? runnerFactor(context.content.tuning, Perks(context.content, run, *batter),
                                      Facts(run, *batter))
                       : 1,
            .secondLife = turn.hasSecondLife(),
            .turnPoints = turn.scoreGained,
            .calledLane = me && me->call.lane ? int(*me->call.lane) : -1,
            .callPaid = me && me->call.paid};
}

} // namespace hrd::app
