#pragma once

#include "game/content/Definitions.h"

#include <string>
#include <vector>

// Things that players set out to do: for coins in one inning, or to open cards for good.
namespace hrd::game {

/// When a deed is looked for. docs/content.md explains each.
enum class Occasion {
    HomeRun,
    Single,
    Strike,
    Out,
    Play,
    // Not a play
    Cleared,
    Won,
    Buy,
    Sell,
    Reroll,
    Trick, ///< One that is used in the shop
    Catch,
    Swap,
    Work,
    Dare,
};

[[nodiscard]] constexpr bool isAPlay(Occasion occasion)
{
    return occasion <= Occasion::Play;
}

/// Something that happens in a run, and how often it must.
struct Deed
{
    Occasion on = Occasion::HomeRun;
    std::vector<Condition> when;
    int count = 1;
    /// The id of the park, pitcher, batter, challenge or bag's ball that it must happen with.
    std::string with;
};

/// A bet on what the team will do in one inning. Its deed is a play, and anyone's counts.
struct Dare : Card
{
    Deed deed;
    /// The dare is won if the deed happens less often than its count.
    bool avoid = false;
    /// What each player's pay loses if it fails, and gains if it is won.
    int stake = 0;
    int prize = 0;
};

/// Something that a player does once, which opens the cards that name it.
struct Feat : Card
{
    Deed deed;
    /// The count goes on from run to run. Otherwise it must be reached in one.
    bool career = false;
};

} // namespace hrd::game
