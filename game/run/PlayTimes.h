#pragma once

#include "game/content/Pacing.h"
#include "game/run/RunState.h"

// When the parts of a turn happen on screen.
namespace hrd::game {

/// From the swing's input to the ball leaving the bat.
[[nodiscard]] inline Millis timeToLaunch(const AtBatResult &result)
{
    return pacing::batLag + (result.zone == Zone::Perfect ? pacing::hitStop : Millis(0));
}

[[nodiscard]] inline Millis timeInFlight(const AtBatResult &result)
{
    return pacing::shownFlight(result.hang, result.verdict == Verdict::HomeRun);
}

/// From the start of the wind-up to the call of a pitch that nobody swung at.
[[nodiscard]] inline Millis timeOfTake(const Pitch &pitch)
{
    return arrivalOf(pitch) + pacing::takeCall;
}

/// From the start of the wind-up to the call of a swing: when the ball lands, or is caught after a
/// miss.
[[nodiscard]] inline Millis timeOfCall(const Pitch &pitch, const Swing &swing,
                                       const AtBatResult &result)
{
    return result.zone == Zone::Miss ? timeOfTake(pitch)
                                     : swing.at + timeToLaunch(result) + timeInFlight(result);
}

/// From the call until the play has been counted and seen.
[[nodiscard]] inline Millis restAfter(const PlayFeed &play)
{
    return pacing::rest(play.outcome == Outcome::HomeRun ? int(play.tally.size()) + 1 : 0,
                        play.turnOver == TurnReason::Goal);
}

/// From the call to the batter's next command.
[[nodiscard]] inline Millis timeAfterCall(const PlayFeed &play)
{
    return play.turnOver ? restAfter(play) + pacing::turnOver : restAfter(play);
}

/// From the end of the walk-up, if there is one, to the first wind-up.
[[nodiscard]] inline Millis timeOfPreRoll(const RunState &run)
{
    // The first encore also waits for INNING CLEARED!
    if (run.isInEncores())
        return pacing::encorePreRoll
               + (run.lastTurn.reason == TurnReason::Goal ? pacing::inningBanner : Millis(0));
    const bool batsAgain =
        !run.rules().multiplayer && run.outsLeft < run.pool && run.turn && run.turn->pitches == 0;
    return batsAgain ? pacing::soloPreRoll : pacing::preRoll;
}

} // namespace hrd::game
