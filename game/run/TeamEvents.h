#pragma once

#include "game/content/Tuning.h"
#include "game/run/Player.h"

#include <optional>
#include <string>
#include <vector>

// The events of what a team does together. Players send most of them as commands too, and the
// server fills in who sent each and what came of it.
namespace hrd::game {

inline constexpr double sectionWidthDeg = 10;

[[nodiscard]] constexpr double bearingOfSection(int section)
{
    return (section - (sectionCount - 1) / 2.0) * sectionWidthDeg;
}

/// A waiting player's glove, as it stood at one wind-up.
struct Glove
{
    PlayerId player = nobody;
    int section = 0;
    bool operator==(const Glove &) const = default;
};

/// A home run that has gone into a glove, and that its holder may still catch.
struct CatchChance
{
    PlayerId player = nobody;
    int turn = 0;
    int pitch = 0;
    bool operator==(const CatchChance &) const = default;
};

/// A player's try at a CatchChance.
struct Catch
{
    CatchChance chance;
    /// From the landing on their own screen to their press. Absent if they did not press.
    std::optional<Millis> timing;
    bool caught = false;
    /// The place in their bag of the ball that the catch improves.
    std::optional<int> place;
    bool operator==(const Catch &) const = default;
};

/// Offers a teammate one item for one of theirs. It replaces the player's earlier offer, and one
/// to nobody only withdraws that.
struct SwapOffer
{
    int inning = 1;
    PlayerId player = nobody;
    PlayerId to = nobody;
    /// The ids of what the player gives, and of what they get.
    std::string give;
    std::string take;
    bool operator==(const SwapOffer &) const = default;
};

/// Answers an offer, which it repeats so that it cannot be taken for a later one.
struct SwapAnswer
{
    SwapOffer offer;
    bool accepted = false;
    bool operator==(const SwapAnswer &) const = default;
};

/// The ballpark works of this shop, of which the team may pay for one.
struct WorksOffer
{
    std::vector<Offer> works;
    bool operator==(const WorksOffer &) const = default;
};

/// All that a player has put toward a work. It replaces their earlier pledge, which they get back.
struct Pledge
{
    int inning = 1;
    PlayerId player = nobody;
    std::string workId;
    int coins = 0;
    bool operator==(const Pledge &) const = default;
};

/// Closes the offer of works as the shop closes. Pledges for any other work are paid back.
struct WorkBuilt
{
    /// Empty if none was paid for.
    std::string workId;
    bool operator==(const WorkBuilt &) const = default;
};

/// A player's vote on the dares of the inning that the map shows.
struct DareVote
{
    int inning = 1;
    PlayerId player = nobody;
    /// Empty for no dare.
    std::string dareId;
    bool operator==(const DareVote &) const = default;
};

/// A new batting order, set on the map. The first of it leads off.
struct OrderChange
{
    int inning = 1;
    std::vector<PlayerId> order;
    bool operator==(const OrderChange &) const = default;
};

/// A player has done the deeds of these feats once more, other than by a play.
struct FeatProgress
{
    PlayerId player = nobody;
    std::vector<std::string> feats;
    bool operator==(const FeatProgress &) const = default;
};

/// After a win, a player wants extra innings.
struct PlayOn
{
    PlayerId player = nobody;
    bool operator==(const PlayOn &) const = default;
};

} // namespace hrd::game
