#pragma once

#include "app/audio/Track.h"

// How each sound is made. A recipe settles the balance within its sound; the catalogue settles how
// loud the whole is.
namespace hrd::app::synth {

// Chimes.cpp
[[nodiscard]] Track focusTick();
[[nodiscard]] Track buttonPress();
[[nodiscard]] Track refusal();
[[nodiscard]] Track yourTurnChime();
[[nodiscard]] Track countdownTick();
[[nodiscard]] Track tallyStep(int step);
[[nodiscard]] Track coinClink();
[[nodiscard]] Track till();

// Impacts.cpp
[[nodiscard]] Track sourHit();
[[nodiscard]] Track niceHit();
[[nodiscard]] Track perfectHit();
[[nodiscard]] Track slapHit();
[[nodiscard]] Track swingWhoosh();
[[nodiscard]] Track pitchWhoosh();
[[nodiscard]] Track mittPop();
[[nodiscard]] Track wallThud();
[[nodiscard]] Track fireworkBurst(int variant);

// Crowd.cpp
[[nodiscard]] Track murmurLoop();
[[nodiscard]] Track roarLoop();
[[nodiscard]] Track crowdCheer();
[[nodiscard]] Track bigCrowdCheer();
[[nodiscard]] Track crowdGroan();
[[nodiscard]] Track teammateCheer();

// Tunes.cpp
[[nodiscard]] Track inningClearedSting();
[[nodiscard]] Track bossDownSting();
[[nodiscard]] Track mapBeatenSting();
[[nodiscard]] Track gameOverSting();
[[nodiscard]] Track menuTune();
[[nodiscard]] Track shopTune();

} // namespace hrd::app::synth
