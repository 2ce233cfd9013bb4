#pragma once

#include "game/content/Definitions.h"

#include <optional>
#include <string>
#include <vector>

// The cards that a player holds during a run.
namespace hrd::game {

inline constexpr int maxItemSlots = 8;
inline constexpr int maxTrickSlots = 4;
inline constexpr int maxBagSize = 16;
inline constexpr int maxStacks = 1'000'000;

/// An item or a bat that a player holds.
struct OwnedItem
{
    std::string id;
    int sellPrice = 0;
    int stacks = 0;
    /// How often its perks that have a limit have fired in this inning.
    int uses = 0;
    /// It works twice.
    bool engraved = false;
    bool operator==(const OwnedItem &) const = default;
};

/// One ball of a bag.
struct OwnedBall
{
    /// Empty for a plain ball.
    std::string id;
    int stacks = 0;
    int uses = 0;
    /// The pitches that it has spent in the pocket since it was last pitched.
    int rested = 0;
    /// Its owner's catch has improved it, until it is next pitched.
    bool caught = false;
    bool operator==(const OwnedBall &) const = default;
};

/// A player's balls, and the order in which they will be pitched.
struct Bag
{
    static constexpr int pocket = 0;
    /// Everyone sees this many balls ahead.
    static constexpr int shown = 3;
    static constexpr std::size_t maxOrder = 48;

    /// The first lies in the pocket. Empty if the content has no balls for a bag.
    std::vector<OwnedBall> balls;
    /// Places in `balls`, next first. A ball stays first until its play is over.
    std::vector<int> order;
    int shuffles = 0;
    /// How many have broken in this run.
    int broken = 0;
    /// The place of the last ball that was pitched.
    std::optional<int> last;
    bool operator==(const Bag &) const = default;

    /// The place of the ball that comes after `ahead` others, if there is one.
    [[nodiscard]] std::optional<int> upcoming(int ahead = 0) const
    {
        if (ahead >= std::ssize(order) || order[std::size_t(ahead)] >= std::ssize(balls))
            return std::nullopt;
        return order[std::size_t(ahead)];
    }

    [[nodiscard]] OwnedBall &at(int place) { return balls.at(std::size_t(place)); }
    [[nodiscard]] const OwnedBall &at(int place) const { return balls.at(std::size_t(place)); }

    /// Exchanges the next ball with the one in the pocket.
    void swapPocket()
    {
        if (const std::optional<int> next = upcoming())
            std::swap(at(*next), at(pocket));
    }
};

/// A trick that has been used at the plate, and still works.
struct TrickInPlay
{
    std::string id;
    Duration lasts = Duration::Pitch;
    bool operator==(const TrickInPlay &) const = default;
};

/// A player's tricks.
struct Hand
{
    static constexpr std::size_t maxInPlay = 12;

    std::vector<std::string> held;
    std::vector<TrickInPlay> inPlay;
    bool operator==(const Hand &) const = default;

    /// Ends the tricks that last no longer than `span`.
    void expire(Duration span)
    {
        std::erase_if(inPlay, [span](const TrickInPlay &trick) { return trick.lasts <= span; });
    }
};

/// All of a player's cards.
struct Kit
{
    OwnedItem bat;
    std::vector<OwnedItem> items;
    Bag bag;
    Hand hand;
    /// How many cards its perks have drawn at random. Each draw has a stream of its own.
    int draws = 0;
    bool operator==(const Kit &) const = default;
};

/// Lets the perks that have a limit fire again, as an inning starts. `holder` is a Kit or a Player.
void renewUses(auto &holder)
{
    holder.bat.uses = 0;
    for (OwnedItem &item : holder.items)
        item.uses = 0;
    for (OwnedBall &ball : holder.bag.balls)
        ball.uses = 0;
}

/// What an event changed in a player's kit. A part that is absent is as it was.
struct KitChange
{
    static constexpr std::size_t maxListed = 32;

    std::optional<OwnedItem> bat;
    std::optional<std::vector<OwnedItem>> items;
    std::optional<Bag> bag;
    std::optional<Hand> hand;
    std::optional<int> draws;
    /// The ids of the cards that perks made, and of those that perks broke, ate or wore out.
    std::vector<std::string> gained;
    std::vector<std::string> lost;
    bool operator==(const KitChange &) const = default;
};

} // namespace hrd::game
