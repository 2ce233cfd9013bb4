#include "net/codec/SeatToken.h"

#include "net/codec/Digest.h"

#include <algorithm>

namespace hrd::net {

PlayerId holderOf(const RoomState &room, const std::string &token)
{
    const auto seat = std::ranges::find(room.roster.players, digest(token), &Seat::tokenHash);
    return token.empty() || seat == room.roster.players.end() ? nobody : seat->id;
}

} // namespace hrd::net
