#pragma once

#include "game/run/RunState.h"
#include "tests/content/Scene.h"

namespace hrd::test {

/// What a step of a scene did to the cards.
struct CardChange
{
    RunState before;
    RunState after;
    KitChange kit;
};

/// What the rules made of a scene.
struct Account
{
    int pool = 0;
    int itemSlots = 0;
    int trickSlots = 0;
    TurnStart turn;
    /// The card was a trick, and could not be used.
    bool refused = false;
    /// Of a trick, and of the errand.
    CardChange trick;
    CardChange errand;
    /// Absent in the shop.
    std::optional<Pitch> pitch;
    AtBatResult result;
    PlayFeed play;
    CardChange played;
    ShopOpen shop;
    CardChange paid;
};

inline constexpr PlayerId sceneBatter{int(Holder::Batter)};
/// The price of each item in a scene's shop.
inline constexpr int scenePrice = 4;

/// Without the card, everything else is as it would be with it.
[[nodiscard]] Account accountOf(const Content &content, const std::string &id, const Scene &scene,
                                bool withTheCard);

} // namespace hrd::test
