#pragma once

#include "game/core/Units.h"

#include <algorithm>

/// How long things last, in game time. The batter's machine, the screens that watch it, the room's
/// time limits and the balance simulation all use these.
namespace hrd::game::pacing {

using namespace std::chrono_literals;

inline constexpr Millis introPark = 4s;
inline constexpr Millis introBatter = 1500ms;
inline constexpr Millis introPitcher = 2s;
inline constexpr Millis introFaceOff = 1500ms;
inline constexpr Millis walkUp = 3s;
/// YOUR TURN! and the 3-2-1.
inline constexpr Millis preRoll = 3s;
/// Replaces preRoll between a solo player's own turns.
inline constexpr Millis soloPreRoll = 600ms;
/// Replaces it before an encore.
inline constexpr Millis encorePreRoll = 1500ms;

inline constexpr Millis windUp = 900ms;
/// From the input to the bat crossing the plate.
inline constexpr Millis batLag = 70ms;
/// From the ball crossing the plate to the call of a take.
inline constexpr Millis takeCall = 300ms;
/// Time stands still on perfect contact.
inline constexpr Millis hitStop = 110ms;
inline constexpr Millis tallyStep = 220ms;
inline constexpr Millis afterPlay = 750ms;
inline constexpr Millis afterPause = 1500ms;
/// The next wind-up waits at least this long after a swap or a trick.
inline constexpr Millis afterMove = 900ms;
inline constexpr Millis turnOver = 1200ms;

inline constexpr Millis inningBanner = 2200ms;
inline constexpr Millis bossDown = 4500ms;
inline constexpr Millis outro = 5s;

inline constexpr Millis poseInterval = 33ms;

/// The length of the intro's camera moves, without the pauses for reading.
[[nodiscard]] constexpr Millis introCameraTime(int batters)
{
    return introPark + batters * introBatter + introPitcher + introFaceOff;
}

/// A hit plays faster than life, and one that earns nothing faster still.
[[nodiscard]] inline Millis shownFlight(Millis hang, bool homeRun)
{
    return homeRun ? scaled(hang, 0.45) : std::clamp(scaled(hang, 0.33), Millis(700), Millis(1700));
}

/// From a play's call to the next wind-up. A long tally counts faster, to fit in 1.5 s, or in 4 s
/// for the hit that reaches the goal.
[[nodiscard]] constexpr Millis rest(int tallySteps, bool reachesGoal = false)
{
    return std::min(afterPlay + tallySteps * tallyStep, Millis(reachesGoal ? 4000 : 1500));
}

} // namespace hrd::game::pacing
