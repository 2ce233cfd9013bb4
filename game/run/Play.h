#pragma once

#include "game/content/Content.h"
#include "game/run/Commands.h"
#include "game/run/RunState.h"

// Asks an AtBat about one pitch of a run, and words its answer as events.
namespace hrd::game {

/// The next pitch of the turn in progress. It comes from the seed and the pitch's number, so every
/// machine works out the same one.
[[nodiscard]] Pitch nextPitch(const Content &content, const RunState &run, const Player &batter);

/// Judges a swing at `pitch`, as an AtBatSwing, an AtBatResult and a PlayFeed.
[[nodiscard]] Decision judgeSwing(const Content &content, const RunState &run, const Player &batter,
                                  const Pitch &pitch, const Swing &input);
/// Returns only a PlayFeed.
[[nodiscard]] Decision judgeTake(const Content &content, const RunState &run, const Player &batter,
                                 const Pitch &pitch);

/// How the field must change before the next pitch, if it must. The batter's machine predicts this
/// as it does a play.
[[nodiscard]] std::optional<FieldChange> nextField(const Content &content, const RunState &run);

/// What a home run off the next ball is multiplied by, whatever the pitch and the swing.
struct StandingMult
{
    double total = 1;
    /// The runners' part of that.
    double runners = 1;
};

[[nodiscard]] StandingMult standingMult(const Content &content, const RunState &run,
                                        const Player &batter);

} // namespace hrd::game
