#pragma once

#include "app/server/RoomHost.h"
#include "net/tcp/ListenerThread.h"

#include <set>

namespace hrd::app {

/// Keeps the listener's TLS keys in step with the RoomKeys of a server's rooms.
class AccessCodes
{
public:
    /// What takes the links that may do `right` in a room.
    using HandlerSource = std::function<Listener::LinkHandler(RoomHost &room, AccessRight right)>;

    AccessCodes(ListenerThread &listener, HandlerSource handlerFor);

    void edit(RoomHost &room, const std::function<void(RoomKeys &)> &change);
    /// A seat's token opens the room for as long as the seat is held.
    void addSeat(RoomHost &room, const QString &token);
    void forgetLapsedSeats(RoomHost &room);

private:
    ListenerThread &m_listener;
    HandlerSource m_handlerFor;
    /// The identities that the listener has for each room.
    std::map<const RoomHost *, std::set<QByteArray>> m_allowed;
};

} // namespace hrd::app
