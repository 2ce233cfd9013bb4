#pragma once

#include "app/session/LocalSeats.h"

namespace hrd::app {

/// Turns the input of the players at a window who are not batting into moves of their gloves,
/// catches, cheers and thrown tricks.
class FielderControls : public QObject
{
    Q_OBJECT

public:
    /// All the references must outlive it.
    FielderControls(LocalSeats &seats, const Show &show, const PlayerInput &input,
                    const PlayerStore &store);

    /// Call it once a frame.
    void advance();
    /// Moves the active seat's glove, or that of the shared devices while a local seat bats.
    void placeGlove(int section);

private:
    void take(InputSource source, InputAction action, bool down, InputTime at);
    void passSharedDevices();
    void tryToCatch(InputSource source, InputTime at);
    /// What was on screen at that time, by the player's calibration.
    [[nodiscard]] Instant seenAt(InputTime time) const;

    LocalSeats &m_seats;
    const Show &m_show;
    const PlayerInput &m_input;
    const PlayerStore &m_store;
};

} // namespace hrd::app
