#pragma once

#include "app/session/CouchPredictions.h"
#include "app/session/GloveControls.h"
#include "app/storage/Settings.h"

namespace hrd::app {

/// A second, third or fourth player at a window.
struct CouchSeat
{
    /// From 0 to 2. It stays the same through reconnects, and is their place in Settings::couch.
    int number = 0;
    CouchPlayer player;
    /// Without one, they share the window's other devices.
    std::optional<PadId> pad;
    /// They have no pad now, and get the next spare one.
    bool awaitsPad = false;
    /// The seat's own token, once it has one, and the first seat's when it was brought along.
    std::string token;
    std::string broughtBy;

    /// Both are null until the first seat is in the room.
    std::unique_ptr<ClientDriver> connection;
    std::unique_ptr<GloveControls> glove;
    CouchPredictions::Position position;
    /// Where its log stood when it last followed the first seat, so that it asks only once there.
    std::int64_t followedAt = -1;
    int failedDials = 0;
    std::optional<Ended> ended;

    /// Nobody until it is seated.
    [[nodiscard]] PlayerId id() const { return connection ? connection->client().me() : nobody; }
    [[nodiscard]] InputSource source() const { return pad.value_or(sharedDevices); }
};

} // namespace hrd::app
