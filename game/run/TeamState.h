#pragma once

#include "game/run/TeamEvents.h"

#include <string>
#include <vector>

// The parts of a run's state that belong to the whole team.
namespace hrd::game {

/// Who may catch what.
struct Catches
{
    /// The oldest is dropped to make room for more.
    static constexpr std::size_t maxChances = 16;

    std::vector<CatchChance> chances;
    /// The players whose bag a catch has improved in this inning.
    std::vector<PlayerId> rewarded;
    bool operator==(const Catches &) const = default;
};

/// The deals between teammates in the open shop.
struct Table
{
    /// At most one from each player.
    std::vector<SwapOffer> offers;
    /// The players who have had their one swap.
    std::vector<PlayerId> swapped;
    std::vector<Offer> works;
    std::vector<Pledge> pledges;
    bool operator==(const Table &) const = default;

    [[nodiscard]] int pledgedFor(const std::string &workId) const;
    /// With no coins, if they have made none.
    [[nodiscard]] Pledge pledgeOf(PlayerId player) const;
    /// The work whose price has been pledged, or null.
    [[nodiscard]] const Offer *funded() const;
    [[nodiscard]] const SwapOffer *offerFrom(PlayerId player) const;
    /// The oldest one.
    [[nodiscard]] const SwapOffer *offerTo(PlayerId player) const;
};

/// How often a player has done a feat's deed in this run.
struct FeatCount
{
    PlayerId player = nobody;
    std::string featId;
    int count = 0;
    bool operator==(const FeatCount &) const = default;
};

} // namespace hrd::game
