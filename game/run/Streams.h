#pragma once

#include "game/core/Ids.h"
#include "game/core/Random.h"

// Each random draw of a run has its own stream, so that none depends on how many came before it.
namespace hrd::game::streams {

[[nodiscard]] inline Random map(Seed seed)
{
    return Random(seed).branch(1);
}

[[nodiscard]] inline Random pitch(Seed seed, int inning, int turn, int pitch)
{
    return Random(seed).branch(2).branch(inning).branch(turn).branch(pitch);
}

/// The player's id salts the stream, so that each player gets different offers from one seed.
[[nodiscard]] inline Random shop(Seed seed, int inning, PlayerId player, int rerolls)
{
    const int shopSalt = int(player) + 1;
    return Random(seed).branch(3).branch(inning).branch(shopSalt).branch(rerolls);
}

[[nodiscard]] inline Random families(Seed seed)
{
    return Random(seed).branch(4);
}

[[nodiscard]] inline Random bag(Seed seed, PlayerId player, int shuffles)
{
    return Random(seed).branch(5).branch(int(player) + 1).branch(shuffles);
}

/// The free picks and a boss's rewards, which a reroll leaves as they are.
[[nodiscard]] inline Random picks(Seed seed, int inning, PlayerId player)
{
    return Random(seed).branch(6).branch(inning).branch(int(player) + 1);
}

[[nodiscard]] inline Random dares(Seed seed)
{
    return Random(seed).branch(8);
}

[[nodiscard]] inline Random works(Seed seed, int inning)
{
    return Random(seed).branch(9).branch(inning);
}

/// The seed, park, batter and twist of a daily run. Days count from 1970.
[[nodiscard]] inline Random day(int days)
{
    return Random(std::uint64_t(days)).branch(10);
}

/// A card that a perk makes.
[[nodiscard]] inline Random made(Seed seed, PlayerId player, int draws)
{
    return Random(seed).branch(7).branch(int(player) + 1).branch(draws);
}

} // namespace hrd::game::streams
