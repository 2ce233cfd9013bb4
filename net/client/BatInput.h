#pragma once

#include "game/content/Tuning.h"
#include "net/protocol/Messages.h"

#include <deque>

namespace hrd::net {

/// Where the bat is, how it is aimed and how long it has been charged. Every change comes with the
/// time of its input event and recent ones are kept, so a swing is the same whichever frame notices
/// it.
class BatInput
{
public:
    explicit BatInput(const SwingTuning &tuning);

    /// Puts the sweet spot at a position from −1 to 1, as a mouse or a stick does.
    void place(double position, Instant at);
    /// Slides it left (−1) or right (1) until told otherwise (0), as a key does.
    void steer(double direction, Instant at);
    void setAim(Aim aim) { m_aim = aim; }
    /// One step up (1) or down (−1).
    void stepAim(int steps);
    void startCharge(Instant at) { m_chargeSince = at; }
    /// Cancels the charge without swinging.
    void dropCharge() { m_chargeSince.reset(); }

    [[nodiscard]] bool isCharging() const { return m_chargeSince.has_value(); }
    [[nodiscard]] Aim aim() const { return m_aim; }
    [[nodiscard]] double positionAt(Instant at) const;
    [[nodiscard]] Millis heldAt(Instant at) const;
    [[nodiscard]] double chargeAt(Instant at) const;
    [[nodiscard]] AtBatPose poseAt(Instant at) const;

private:
    /// The bat's position and direction of travel from one instant on.
    struct Move
    {
        Instant at{};
        double position = 0;
        double direction = 0;
    };

    void remember(Move move);

    const SwingTuning *m_tuning;
    std::deque<Move> m_moves{Move()};
    Aim m_aim = Aim::Level;
    std::optional<Instant> m_chargeSince;
};

} // namespace hrd::net
