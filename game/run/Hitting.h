#pragma once

#include "game/run/Landing.h"

// From the bat to the ground.
namespace hrd::game {

/// The share that a batter's level adds to their bat speed.
[[nodiscard]] double levelBonus(const Content &content, int level);

/// Works out where a ball comes down. The rules use land(); bots use a faster estimate.
using Lander = AtBatResult (*)(const Launch &, const Grounds &);

/// What perks do to a ball as it leaves the bat.
struct SwingExtras
{
    Boost boost;
    /// How many more parts it splits into, and the card that splits it.
    int fragments = 0;
    const Card *splitter = nullptr;
};

[[nodiscard]] SwingExtras swingExtrasOf(const Perks &perks, const Facts &facts,
                                        const Contact &contact);

/// Lands a ball and its fragments, which fan out to both sides. If the ball itself is no home run
/// and a fragment is, they change places.
[[nodiscard]] AtBatResult landAll(const Launch &launch, int fragments, const Grounds &grounds,
                                  Lander lander);

} // namespace hrd::game
