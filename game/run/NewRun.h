#pragma once

#include "game/content/Content.h"
#include "game/run/RunState.h"

namespace hrd::game {

/// Builds the innings from the seed, and gives each seat its starting kit. A `setup` with no
/// ruleset gets that of its mode.
[[nodiscard]] StartRun newRun(const Content &content, const RunSetup &setup,
                              const std::vector<Seat> &seats);

/// The map of a run that is that many innings long, without its dares. A longer one begins as a
/// shorter one does.
[[nodiscard]] std::vector<Inning> buildMap(const Content &content, const RunSetup &setup,
                                           int length);

/// A player with their starting kit and coins.
[[nodiscard]] Player newPlayer(const Content &content, const RunSetup &setup, const Seat &seat);

/// Brings a seat into the open shop, with the pay of every inning so far.
[[nodiscard]] std::vector<Event> lateJoin(const Content &content, const RunState &run,
                                          const Seat &seat);

} // namespace hrd::game
