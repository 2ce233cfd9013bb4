#pragma once

#include "game/content/Tuning.h"
#include "game/physics/Flight.h"
#include "game/physics/Pitch.h"

namespace hrd::game {

enum class Aim { Low, Level, High };
enum class Zone { Miss, Sour, Nice, Perfect };

/// The batter's input for one swing, rounded as it is in messages.
struct Swing
{
    static constexpr Millis maxHeld{60'000};

    /// When the key moved, counted from the start of the wind-up.
    Millis at{};
    bool slap = false;
    /// Where the bat's sweet spot is, from −1 (third-base side) to 1.
    Thousandths position;
    Thousandths charge;
    Aim aim = Aim::Level;
    /// How long the charge was held.
    Millis held{};
    bool operator==(const Swing &) const = default;
};

/// Where and when the bat met the ball.
struct Contact
{
    Zone zone = Zone::Miss;
    /// Below 0 is early.
    Millis timing{};
    /// The ball's distance from the sweet spot, in bat lengths, toward the first-base side.
    double offset = 0;
    double directionDeg = 0;
};

/// What a batter's build adds to a hit.
struct Boost
{
    double power = 0;
    double launchDeg = 0;
    double gravity = 0;
    double curveAccel = 0;
};

/// The moment for a swing that sends the ball straight to centre field.
[[nodiscard]] Millis idealSwingAt(const Pitch &pitch);

/// How strong a charge is after being held that long, from 0 to 1.
[[nodiscard]] double chargeAfter(const SwingTuning &tuning, Millis held);

/// The seconds that a charge has been held beyond full, if the pitch allows an overcharge.
[[nodiscard]] double overchargeSeconds(const SwingTuning &tuning, const Leeway &leeway,
                                       Millis held);

/// The timing window of a charge that has been held that long.
[[nodiscard]] Millis chargeWindowAfter(const SwingTuning &tuning, const Leeway &leeway,
                                       Millis held);

/// `help` is the share of the placing error that ASSIST takes away.
[[nodiscard]] Contact meet(const SwingTuning &tuning, const Pitch &pitch, const Swing &swing,
                           Side side, double help);

/// How the ball leaves the bat. `contact` must not be a miss.
[[nodiscard]] Launch launchOf(const SwingTuning &tuning, const Pitch &pitch, const Swing &swing,
                              const Contact &contact, Side side, const Boost &boost);

} // namespace hrd::game
