#pragma once

#include "game/content/Content.h"
#include "game/run/Commands.h"
#include "game/run/RunState.h"

// Turn keeping: who bats, what they may send, and when an inning ends.
namespace hrd::game {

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
[[nodiscard]] Decision decide(const Content &content, const RunState &run, PlayerId sender,
                              const CallShot &command);

/// What happens by itself while an inning is played.
[[nodiscard]] std::vector<Event> followUpBatting(const Content &content, const RunState &run);

} // namespace hrd::game
