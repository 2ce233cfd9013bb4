#pragma once

#include "app/views/SavesView.h"
#include "net/gatewayclient/GatewayQuery.h"

namespace hrd::app {

/// A room on the LAN, or with `isPublic` on a gateway.
[[nodiscard]] RoomCard openRoomCard(const Content &content, const PublicRoom &listed,
                                    bool isPublic);

} // namespace hrd::app
