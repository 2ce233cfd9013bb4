#pragma once

#include "game/core/Ids.h"
#include "game/core/Random.h"

// Every draw of a run has a stream of its own, so that none depends on how many came before it.
namespace hrd::game::streams {

[[nodiscard]] inline Random map(Seed seed)
{
    return Random(seed).branch(1);
}

[[nodiscard]] inline Random pitch(Seed seed, int inning, int turn, int pitch)
{
    return Random(seed).branch(2).branch(inning).branch(turn).branch(pitch);
}

/// The player's ShopSalt gives each of them other offers from the same seed.
[[nodiscard]] inline Random shop(Seed seed, int inning, PlayerId player, int rerolls)
{
    const int shopSalt = int(player) + 1;
    return Random(seed).branch(3).branch(inning).branch(shopSalt).branch(rerolls);
}

} // namespace hrd::game::streams
