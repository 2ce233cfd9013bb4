#pragma once

#include "app/show/Director.h"
#include "app/show/Moment.h"

// Turns the state as shown into a Moment for the stage.
namespace hrd::app {

/// The park, the figures and the act, with nothing in the air.
[[nodiscard]] Moment stageRoom(const Content &content, const RoomState &room, const Shot &shot,
                               Instant now);

[[nodiscard]] Figure figureOf(const Player &player);

void stagePlay(Moment &moment, const ShownPlay &play, Instant now);

/// The same play again, from just before the swing.
void stageReplay(Moment &moment, ShownPlay play, Millis elapsed);

} // namespace hrd::app
