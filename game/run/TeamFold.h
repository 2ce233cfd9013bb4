#pragma once

#include "game/run/RunState.h"

// The part of apply() for the events of TeamEvents.h.
namespace hrd::game {

void fold(RunState &run, const Catch &event);
void fold(RunState &run, const SwapOffer &event);
void fold(RunState &run, const SwapAnswer &event);
void fold(RunState &run, const WorksOffer &event);
void fold(RunState &run, const Pledge &event);
void fold(RunState &run, const WorkBuilt &event);
void fold(RunState &run, const DareVote &event);
void fold(RunState &run, const OrderChange &event);
void fold(RunState &run, const FeatProgress &event);

/// What a play means for the gloves, the dare, the feats and the run's best play.
void foldForTheTeam(RunState &run, const PlayFeed &play);
/// Takes back what a player can no longer answer for.
void foldForTheTeam(RunState &run, const Presence &event);
/// Drops the swap offers whose items are no longer held.
void dropStaleOffers(RunState &run);

} // namespace hrd::game
