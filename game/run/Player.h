#pragma once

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

struct Seat : Entrant
{
    PlayerId id = nobody;
    /// From 0 to 3: gives the player's colour and shape.
    int slot = 0;
    PresenceState presence = PresenceState::Here;
    /// Added by the host, and played by the server.
    bool bot = false;
    /// In the lobby.
    bool ready = false;
    std::string vote;
    /// Lets any copy of the state recognise a returning player, without holding their secret.
    std::string tokenHash;
    bool operator==(const Seat &) const = default;

    /// Turns and gates wait for this player.
    [[nodiscard]] bool isIn() const
    {
        return presence == PresenceState::Here || presence == PresenceState::Reconnecting;
    }
};

struct OwnedItem
{
    std::string id;
    int sellPrice = 0;
    int stacks = 0;
    bool operator==(const OwnedItem &) const = default;
};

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

    [[nodiscard]] int total() const { return base + outs + interest + perks; }
};

/// One player's side of the shop.
struct Stall
{
    std::vector<Offer> offers;
    int rerolls = 0;
    int rerollPrice = 0;
    int given = 0;
    bool operator==(const Stall &) const = default;
};

/// A player's numbers over a run.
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

/// Someone in a run. They stay in it after leaving, for the results.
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
