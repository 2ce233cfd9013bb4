#pragma once

#include "game/run/ActivePerk.h"
#include "game/run/Situation.h"

#include <vector>

// How a pitch is called, and what the call does to the count.
namespace hrd::game {

inline constexpr int bases = 3;
inline constexpr int strikesPerOut = 3;

/// The verdict that stands once the `call` perks in `firings` have had their say. A perk whose call
/// does not stand has not fired, and is taken out, so that it keeps its use.
[[nodiscard]] Verdict verdictByPerks(const AtBatResult &result, int runners,
                                     std::vector<Firing> &firings);

/// Sets a play's outcome and count from its verdict, before any perk changes them.
void countPlay(PlayFeed &play, const Situation &now);

/// Does to the situation what folding the play does to the run.
void moveOn(Situation &now, const PlayFeed &play);

} // namespace hrd::game
