#pragma once

#include "game/run/Grounds.h"

#include <span>

namespace hrd::game {

/// How a batter picks the direction of each hit.
enum class Steering {
    Fixed,    ///< By Approach::pushDeg
    Zigzag,   ///< To the other half from the last fair ball
    OpenLane, ///< To a third of the field that is not closed
    Target,
};

/// What a batter sets out to do at the plate, for a whole inning.
struct Approach
{
    Aim aim = Aim::Level;
    /// Where they mean to send the ball: below 0 is pulled.
    double pushDeg = 0;
    /// The batter slaps until this many runners are on base.
    int runners = 0;
    Steering steering = Steering::Fixed;
    /// They never aim the same way twice running.
    bool variesAim = false;
    /// They slap at plain balls while there is room on the bases.
    bool slapsPlainBalls = false;
    /// They charge only at a ball that has waited this many pitches in the pocket, if they can.
    int pocketWait = 0;
    /// They take pitches until they have this many strikes.
    int strikes = 0;
    bool takesFirstPitch = false;
    bool takesLastBall = false;
    bool takesBossBalls = false;
    /// How long they hold a charge beyond the usual.
    Millis overcharge{};
    bool usesPocket = true;
    bool operator==(const Approach &) const = default;
};

enum class Intent { Take, Slap, Charge };

/// What the approach calls for with the bag's next ball, before the pitch is seen.
[[nodiscard]] Intent intentOf(const Approach &approach, const Situation &now, const Bag &bag);

/// Whether to swap with the pocket: the better ball for a charge, and the worse for anything else.
[[nodiscard]] bool wantsSwap(const Content &content, const Approach &approach, const Situation &now,
                             const Bag &bag);

[[nodiscard]] Aim aimOf(const Approach &approach, const InningMemory &memory);

/// Where to send a charged hit, in degrees toward the side that the batter pushes to.
[[nodiscard]] double pushDegOf(const Approach &approach, const Situation &now,
                               const Grounds &grounds, Side side,
                               std::span<const Glove> gloves = {});

/// The moments of a turn at which a bot thinks of using a trick.
enum class TrickMoment { TurnStart, BestBall, AfterSpecialBall, LastBall };

[[nodiscard]] bool hasCome(TrickMoment moment, const Content &content, const Approach &approach,
                           const Situation &now, const Bag &bag);

} // namespace hrd::game
