#include "game/run/Encore.h"

#include <algorithm>

namespace hrd::game {

std::vector<PlayerId> encoresFor(const Content &content, const RunState &run)
{
    const std::vector<PlayerId> players = run.playersIn();
    const bool hasEncore = run.rules().encore && content.tuning.encore.balls > 0
                           && players.size() > 1 && !run.isLastInning();
    return hasEncore ? players : std::vector<PlayerId>();
}

std::optional<TurnStart> nextEncore(const Content &content, const RunState &run)
{
    for (const PlayerId id : run.battingOrder()) {
        const Seat &seat = run.player(id)->seat;
        if (seat.isIn() && std::ranges::count(run.encores, id) > 0)
            return TurnStart{.batter = id,
                             .turn = capped(run.lastTurn.turn + 1),
                             .teamScore = run.current().score,
                             .outsLeft = run.outsLeft,
                             .pool = run.pool,
                             .bucket = std::max(content.tuning.encore.balls, 1),
                             .assist = seat.assist,
                             .lineup = run.playersIn(),
                             .encore = true};
    }
    return std::nullopt;
}

Kit encoreKit(const Player &batter)
{
    Kit kit = batter.kit();
    std::ranges::fill(kit.bag.balls, OwnedBall());
    kit.hand = {};
    return kit;
}

PlayFeed encorePlay(const Content &content, const RunState &run, const PlayFeed &judged)
{
    const bool pays = judged.outcome == Outcome::HomeRun
                      && run.turnOrNone().homeRuns < content.tuning.encore.maxCoins;
    const int bucket = std::max(run.bucket - 1, 0);
    return {.batter = judged.batter,
            .outcome = judged.outcome,
            .verdict = judged.verdict,
            .distanceFt = judged.distanceFt,
            .bearingDeg = judged.bearingDeg,
            .coins = int(pays),
            .bucket = bucket,
            .teamScore = run.current().score,
            .outsLeft = run.outsLeft,
            .turnOver = bucket == 0 ? std::optional(TurnReason::Encore) : std::nullopt};
}

} // namespace hrd::game
