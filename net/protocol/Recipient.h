#pragma once

#include "net/Namespace.h"

#include <variant>

namespace hrd::net {

/// Who acts on a notice. Each notice lists its recipients in a constant `to`.
enum Recipient : unsigned {
    ToHandshake = 1U << 0U,        ///< A server, from a client that is not in yet
    ToRoom = 1U << 1U,             ///< A room, from a client that is in
    ToAudience = 1U << 2U,         ///< An audience, from a spectator who is in
    ToClient = 1U << 3U,           ///< A client, from its server
    ToMirror = 1U << 4U,           ///< A RoomMirror, from the room's feed
    ToRoomFromAudience = 1U << 5U, ///< A room, from one of its audiences
    /// Passed on to every spectator as it is. The mirror needs no handler for it.
    ToSpectators = 1U << 6U,
};

/// Calls `handle` with the notice if it is addressed to `Self`, and ignores it otherwise. It does
/// not compile unless `handle` takes every notice that is addressed to `Self`.
template <Recipient Self, typename... Notices>
void dispatch(const std::variant<Notices...> &notice, auto handle)
{
    std::visit(
        [&]<typename T>(const T &each) {
            if constexpr ((T::to & Self) != 0)
                handle(each);
        },
        notice);
}

} // namespace hrd::net
