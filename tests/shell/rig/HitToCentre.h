#pragma once

#include "game/physics/Contact.h"
#include "tests/support/TestRoom.h"

namespace hrd::test {

/// Whoever is up hits their next pitch into the middle section of the stands. Side spin carries
/// Try::HomeRun some six degrees past it, so this swings a little earlier.
inline void hitToCentre(TestRoom &room)
{
    constexpr double pullDeg = 3.7;
    Client &client = room.batter().client();
    room.runUntil([&] { return client.turn() && client.turn()->pitch(); });
    const Pitch pitch = *client.turn()->pitch();
    const Millis early = scaled(pitch.leeway.chargeWindow,
                                pullDeg / (2 * room.content().tuning.swing.edgeDirectionDeg));
    const Instant at = client.turn()->windUpStart() + idealSwingAt(pitch) - early;
    client.batInput().place(pitch.spot.x.value(), client.turn()->windUpStart());
    room.runUntil([&] { return client.clock().at(room.now()) >= at; });
    client.batInput().startCharge(at - Millis(900));
    client.releaseCharge(at);
    room.settle();
}

} // namespace hrd::test
