#pragma once

#include "game/content/Skill.h"
#include "game/core/Capped.h"
#include "game/core/Ids.h"
#include "game/run/Kit.h"

#include <optional>
#include <string>
#include <vector>

namespace hrd::game {

enum class PresenceState { Here, Away, Reconnecting, Left };

/// A third of the outfield.
enum class Lane { Left, Centre, Right };

/// What a player brings from their own profile.
struct Entrant
{
    std::string name;
    std::string batterId;
    int level = 1;
    std::vector<std::string> cosmetics;
    /// The ids of the cards that they have opened, which their shop may offer, and of their feats.
    std::vector<std::string> unlocks;
    bool assist = false;
    /// They have never finished a run.
    bool newcomer = false;
    bool operator==(const Entrant &) const = default;
};

/// A player's place in a room.
struct Seat : Entrant
{
    PlayerId id = nobody;
    /// From 0 to 3: gives the player's colour and shape.
    int slot = 0;
    PresenceState presence = PresenceState::Here;
    /// Added by the host, and played by the server.
    bool bot = false;
    /// Has pressed READY in the lobby.
    bool ready = false;
    /// The id of the park that they voted for.
    std::string vote;
    /// Lets any copy of the state recognise a returning player, without holding their secret.
    std::string tokenHash;
    /// A bot's skill, so that a resumed run can bring the same bot back.
    std::optional<Skill> botSkill;
    /// The player whose machine this seat shares, and who brought it along.
    PlayerId couchOf = nobody;
    bool operator==(const Seat &) const = default;

    /// Whether the game waits for this player: they get turns, and hold up the intro and the shop.
    [[nodiscard]] bool isIn() const
    {
        return presence == PresenceState::Here || presence == PresenceState::Reconnecting;
    }
};

/// An item, a bat, a ball or a trick that is for sale.
struct Offer
{
    std::string itemId;
    int price = 0;
    bool operator==(const Offer &) const = default;
};

/// What a cleared inning paid, line by line.
struct Pay
{
    int base = 0;
    int outs = 0;
    int interest = 0;
    int perks = 0;
    /// The dare's prize, or below 0 its stake.
    int dare = 0;
    bool operator==(const Pay &) const = default;

    [[nodiscard]] int total() const
    {
        return capped(std::int64_t(base) + outs + interest + perks + dare);
    }
};

/// One player's offers, rerolls and gifts in the open shop.
struct Stall
{
    std::vector<Offer> offers;
    int rerolls = 0;
    int rerollPrice = 0;
    int given = 0;
    /// The ids of the balls and tricks of which one is free. Empty once one is taken.
    std::vector<std::string> picks;
    /// The same for the reward after a boss.
    std::vector<std::string> rewards;
    bool operator==(const Stall &) const = default;
};

/// A player's statistics over a run.
struct BoxScore
{
    Points points = 0;
    int homeRuns = 0;
    int singles = 0;
    int outs = 0;
    int longestFt = 0;
    int swings = 0;
    int perfects = 0;
    int catches = 0;
    bool operator==(const BoxScore &) const = default;
};

/// A player's call of where the next hit will leave the park.
struct ShotCall
{
    std::optional<Lane> lane;
    /// It came true, and its coin is due.
    bool won = false;
    /// This inning's coin has been paid.
    bool paid = false;
    bool operator==(const ShotCall &) const = default;
};

/// A player in a run. They stay in the list after leaving, for the results.
struct Player
{
    Seat seat;
    OwnedItem bat;
    std::vector<OwnedItem> items;
    int coins = 0;
    Pay pay;
    Stall stall;
    BoxScore box;
    ShotCall call;
    int extraOutsSpent = 0;
    Bag bag;
    Hand hand;
    int draws = 0;
    /// Tricks that teammates have thrown to this player, whose machine uses them between pitches.
    /// No rule of a play reads them, so a throw never changes a swing that is already judged.
    std::vector<std::string> thrown;
    /// Where they stand with their glove while others bat.
    std::optional<int> section;
    bool operator==(const Player &) const = default;

    [[nodiscard]] Kit kit() const { return {bat, items, bag, hand, draws}; }
};

} // namespace hrd::game
