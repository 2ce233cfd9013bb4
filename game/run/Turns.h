#pragma once

#include "game/content/Content.h"
#include "game/run/Commands.h"
#include "game/run/Loadout.h"

// The rules of turns: who bats, what they may send, and when an inning ends.
namespace hrd::game {

/// The turn in progress, if it is the sender's and the one that they name.
[[nodiscard]] const Turn *turnOf(const RunState &run, PlayerId sender, int number);

/// The outs that the cards of `owner` add to the pool. Those of nobody are the park, the run's
/// modifiers and the pitcher.
[[nodiscard]] int poolAddedBy(const Loadout &loadout, PlayerId owner);

/// The outs that the team gets for the inning on the map.
[[nodiscard]] int poolFor(const Content &content, const RunState &run);

[[nodiscard]] Decision decide(const Content &content, const RunState &run, PlayerId sender,
                              const AtBatBegin &command);
[[nodiscard]] Decision decide(const Content &content, const RunState &run, PlayerId sender,
                              const AtBatPitch &command);
[[nodiscard]] Decision decide(const Content &content, const RunState &run, PlayerId sender,
                              const AtBatSwing &command);
[[nodiscard]] Decision decide(const Content &content, const RunState &run, PlayerId sender,
                              const AtBatTake &command);
[[nodiscard]] Decision decide(const Content &content, const RunState &run, PlayerId sender,
                              const TurnEnd &command);

/// The part of CoopRules::followUp() for an inning in progress.
[[nodiscard]] std::vector<Event> followUpBatting(const Content &content, const RunState &run);

} // namespace hrd::game
