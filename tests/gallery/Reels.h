#pragma once

#include "tests/gallery/Studio.h"

// Each reel walks the window through some of its states, and takes their pictures.
namespace hrd::test::gallery {

void shootMenus(Studio &studio);
void shootClubhouse(Studio &studio);
void shootSettings(Studio &studio);
void shootLesson(Studio &studio);

void shootLobby(Studio &studio);
void shootCoopRun(Studio &studio);
void shootSoloRun(Studio &studio);
void shootWaits(Studio &studio);

void shootDashboard(Studio &studio);
void shootReplays(Studio &studio);

void shootParks(Studio &studio);
void shootBatters(Studio &studio);
void shootBosses(Studio &studio);
void shootHomeRun(Studio &studio);
void shootBattersCutscenes(Studio &studio);
void shootWatchersCutscenes(Studio &studio);

/// The pictures in docs/images.
void shootManual(Studio &studio);
/// Every frame from the wind-up to the last firework.
void filmHomeRun(Studio &studio);

/// A room whose pitches are the same each time.
[[nodiscard]] inline RoomOptions seededRoom(Seed seed = 7)
{
    return {.setup = {.seed = seed}};
}

/// Everyone presses READY, and the host START RUN.
void startRun(Studio &studio);
/// Each of these in turn, by whoever is up.
void play(Studio &studio, std::initializer_list<Try> intents);
/// Each player buys whatever they can, so that builds fill up.
void goShopping(TestRoom &room);
/// Until the window has shown what became of the latest pitch.
void passToCall(Studio &studio);
/// Until the next pitch has come this share of its way, with the batter charging under it.
void passIntoPitch(Studio &studio, double share);

} // namespace hrd::test::gallery
