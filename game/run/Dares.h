#pragma once

#include "game/content/Content.h"
#include "game/run/Commands.h"
#include "game/run/RunState.h"

#include <span>

// The rules of dares: which are on offer, the vote, and what they pay.
namespace hrd::game {

inline constexpr std::size_t daresOnOffer = 2;

/// Puts dares before each ordinary inning. None comes twice until all have come, and none that a
/// team with `pool` outs could not lose.
void offerDares(std::span<Inning> innings, const Content &content, const RunSetup &setup, int pool);

/// Whether the id is empty, or that of a dare on offer before the inning.
[[nodiscard]] bool isAChoice(const Inning &inning, const std::string &dareId);

/// Whether the inning's dare would be won if the inning were cleared now.
[[nodiscard]] bool isDareMet(const Content &content, const Inning &inning);

/// What the dare of a cleared inning adds to each player's pay, or takes from it.
[[nodiscard]] int payForDare(const Content &content, const Inning &inning);

[[nodiscard]] Decision decide(const Content &content, const RunState &run, PlayerId sender,
                              const DareVote &command);

} // namespace hrd::game
