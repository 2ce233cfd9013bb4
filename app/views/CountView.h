#pragma once

#include "app/views/Cards.h"
#include "app/views/StandsView.h"

namespace hrd::app {

/// The count, the bucket and the runners of the turn in progress. It changes only with an event.
struct CountView
{
    HRD_VIEW(CountView, countView)
    HRD_FIELD(hrd::app::PlayerCard, batter)
    HRD_FIELD(QString, nextUp)
    /// How many bat before this player does; 0 unless they are waiting for a turn.
    HRD_FIELD(int, turnsToGo)
    HRD_FIELD(int, outsLeft)
    HRD_FIELD(int, pool)
    HRD_FIELD(int, strikes)
    HRD_FIELD(int, bucket)
    HRD_FIELD(int, fullBucket)
    HRD_FIELD(int, runners)
    /// What the runners alone multiply the next home run by. Items, balls and targets come on top.
    HRD_FIELD(double, runnerMult)
    /// The same with every card that counts whatever the pitch and the swing.
    HRD_FIELD(double, mult)
    /// The balls that come next, and the one in the pocket. None while no swap could matter.
    HRD_FIELD(QVariantList, nextBalls)
    HRD_FIELD(hrd::app::ItemCard, pocket)
    /// The batter stands on the other side of the plate.
    HRD_FIELD(bool, switched)
    /// A card has switched the boss's rule off.
    HRD_FIELD(bool, bossOff)
    HRD_FIELD(bool, secondLife)
    HRD_FIELD(double, turnPoints)
    HRD_FIELD(hrd::app::StandsView, stands)
    /// The inning is cleared, and these balls are for coins: so many of at most so many.
    HRD_FIELD(bool, encore)
    HRD_FIELD(int, encoreCoins)
    HRD_FIELD(int, mostEncoreCoins)
};

/// Whether the batter has a special or a caught ball, or a card or a boss asks how long a ball has
/// rested.
[[nodiscard]] bool bagMatters(const Content &content, const RunState &run, const Player &batter);

/// The context must hold a run.
[[nodiscard]] CountView countView(const ViewContext &context);

} // namespace hrd::app
