#include "game/run/Situation.h"

namespace hrd::game {

Situation situationOf(const RunState &run)
{
    const Turn &turn = run.turnOrNone();
    const std::size_t team = run.turn ? turn.start.lineup.size() : run.playersIn().size();
    return {.inning = run.inning,
            .boss = run.current().boss,
            .score = run.current().score,
            .goal = run.current().goal,
            .pool = run.pool,
            .outsLeft = run.outsLeft,
            .strikes = run.strikes,
            .bucket = run.bucket,
            .runners = run.runners,
            .inheritedRunners = turn.inheritedRunners,
            .streak = turn.streak,
            .turnHomeRuns = turn.homeRuns,
            .turnPitches = turn.pitches - int(turn.pitch.has_value()),
            .inningHomeRuns = run.inningHomeRuns,
            .previousBatterHomeRuns = run.lastTurn.homeRuns,
            .teammates = std::max(int(team) - 1, 0),
            .lastHitBearingDeg = run.hits.empty() ? Hundredths() : run.hits.back().bearingDeg,
            .secondLife = turn.hasSecondLife(),
            .assist = turn.start.assist,
            .memory = run.memory,
            .fullBucket = run.fullBucket};
}

} // namespace hrd::game
