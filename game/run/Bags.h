#pragma once

#include "game/content/Content.h"
#include "game/core/Ids.h"
#include "game/run/Kit.h"

// Dealing a player's bag.
namespace hrd::game {

/// Plain balls, dealt. It is empty if the content has no other kind.
[[nodiscard]] Bag newBag(const Content &content, Seed seed, PlayerId owner);

/// Takes the next ball off the order, which is dealt again before anyone can see its end.
void spendBall(Bag &bag, Seed seed, PlayerId owner);

/// Makes the last ball that was pitched the next one again.
void returnBall(Bag &bag);

/// Where a new ball goes unless its owner says: over a plain one, and into the pocket last.
[[nodiscard]] std::optional<int> plainPlace(const Bag &bag);

} // namespace hrd::game
