#pragma once

#include "game/content/Content.h"
#include "game/run/Commands.h"
#include "game/run/Perks.h"
#include "game/run/RunState.h"

// The rules of turns: who bats, what they may send, and when an inning ends.
namespace hrd::game {

inline constexpr int maxBucket = 99;
/// After this many pitches of a turn, perks put no more balls back in the bucket.
inline constexpr int maxPitchesWithRefills = 200;
/// The longest turn there can be: those pitches, the bucket that they leave, and a second life's.
inline constexpr int maxPitchesPerTurn = maxPitchesWithRefills + 2 * maxBucket;

/// How many balls come with each of this player's outs.
[[nodiscard]] int fullBucket(const Content &content, const Perks &perks, const Facts &facts);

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

/// The part of CoopRules::followUp() for an inning in progress.
[[nodiscard]] std::vector<Event> followUpBatting(const Content &content, const RunState &run);

} // namespace hrd::game
