#pragma once

#include "game/content/Skill.h"
#include "game/core/Capped.h"
#include "game/core/Ids.h"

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
    /// The items bought with meta points, which their shop may offer.
    std::vector<std::string> unlocks;
    bool assist = false;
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
    bool operator==(const Seat &) const = default;

    /// Whether the game waits for this player: they get turns, and hold up the intro and the shop.
    [[nodiscard]] bool isIn() const
    {
        return presence == PresenceState::Here || presence == PresenceState::Reconnecting;
    }
};

/// An item or a bat that a player holds.
struct OwnedItem
{
    std::string id;
    int sellPrice = 0;
    int stacks = 0;
    bool operator==(const OwnedItem &) const = default;
};

/// An item or a bat that is for sale.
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
    bool operator==(const Pay &) const = default;

    [[nodiscard]] int total() const { return capped(std::int64_t(base) + outs + interest + perks); }
};

/// One player's offers, rerolls and gifts in the open shop.
struct Stall
{
    std::vector<Offer> offers;
    int rerolls = 0;
    int rerollPrice = 0;
    int given = 0;
    bool operator==(const Stall &) const = default;
};

/// A player's statistics over a run.
struct BoxScore
{
    int points = 0;
    int homeRuns = 0;
    int singles = 0;
    int outs = 0;
    int longestFt = 0;
    int swings = 0;
    int perfects = 0;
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
    bool operator==(const Player &) const = default;
};

} // namespace hrd::game
