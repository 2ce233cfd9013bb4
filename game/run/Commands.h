#pragma once

#include "game/run/Events.h"

// What a player asks of a run. Each names the inning, turn or pitch that it is meant for, so that a
// stale one can be ignored.
namespace hrd::game {

struct PlayBall
{
    int inning = 1;
    bool operator==(const PlayBall &) const = default;
};

struct IntroDone
{
    bool operator==(const IntroDone &) const = default;
};

struct AtBatTake
{
    int turn = 0;
    int pitch = 0;
    bool operator==(const AtBatTake &) const = default;
};

struct ShopRequest
{
    int inning = 1;
    Deal action = Deal::Buy;
    std::string itemId;
    PlayerId to = nobody;
    int gift = 0;
    bool operator==(const ShopRequest &) const = default;
};

struct ShopReady
{
    int inning = 1;
    bool operator==(const ShopReady &) const = default;
};

using Command = std::variant<PlayBall, IntroDone, AtBatBegin, AtBatPitch, AtBatSwing, AtBatTake,
                             TurnEnd, CallShot, ShopRequest, ShopReady, TimeCall>;

enum class Refusal { None, Stale, TooFewCoins, NoFreeSlot, NotForSale, GiftLimit };

/// What the room does about a command: the events that follow from it, or why not.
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
