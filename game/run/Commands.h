#pragma once

#include "game/run/Events.h"

// The commands that a player sends during a run. Each names the inning, turn or pitch that it is
// meant for, so that a stale one can be ignored.
namespace hrd::game {

/// Starts the inning that the map shows.
struct PlayBall
{
    int inning = 1;
    /// One of the inning's dares, or empty for none.
    std::string dareId;
    bool operator==(const PlayBall &) const = default;
};

/// The player has read the match intro.
struct IntroDone
{
    bool operator==(const IntroDone &) const = default;
};

/// The batter let the pitch go by.
struct AtBatTake
{
    int turn = 0;
    int pitch = 0;
    bool operator==(const AtBatTake &) const = default;
};

/// The batter uses a trick of their own, or one that was thrown to them.
struct UseTrick
{
    int turn = 0;
    int move = 0;
    std::string trickId;
    bool thrown = false;
    bool operator==(const UseTrick &) const = default;
};

/// Asks for a deal in the shop.
struct ShopRequest
{
    int inning = 1;
    Deal action = Deal::Buy;
    std::string itemId;
    PlayerId to = nobody;
    int gift = 0;
    /// The bag's ball that a new one replaces (without it, a plain one), the slot that an item
    /// moves to, or the item or ball that a trick is used on.
    std::optional<int> place;
    bool operator==(const ShopRequest &) const = default;
};

/// The player has finished shopping.
struct ShopReady
{
    int inning = 1;
    bool operator==(const ShopReady &) const = default;
};

using Command =
    std::variant<PlayBall, IntroDone, AtBatBegin, AtBatPitch, AtBatSwing, AtBatTake, TurnEnd,
                 CallShot, ShopRequest, ShopReady, TimeCall, PocketSwap, UseTrick, TrickThrown,
                 Catch, SwapOffer, SwapAnswer, Pledge, DareVote, OrderChange>;

enum class Refusal {
    None,
    Stale,
    TooFewCoins,
    NoFreeSlot,
    NotForSale,
    GiftLimit,
    HandFull,
    NeedsPlace, ///< The request must say which item or ball
    NoEffect,   ///< The trick would change nothing, or lacks the neighbour that it needs
    SwapLimit,  ///< One of the two has had their swap in this shop
    CannotSwap, ///< An item is legendary, or its new owner holds one already
};

/// The answer to a command: the events to log, or why it is refused.
struct Decision
{
    std::vector<Event> events;
    Refusal refusal = Refusal::None;

    [[nodiscard]] static Decision refuse(Refusal why = Refusal::Stale) { return {{}, why}; }

    [[nodiscard]] static Decision log(auto... events)
    {
        Decision decision;
        decision.events.reserve(sizeof...(events));
        (decision.events.emplace_back(std::move(events)), ...);
        return decision;
    }
};

} // namespace hrd::game
