#include "net/peer/PeerTimeouts.h"

#include <utility>

namespace hrd::net {

RealTime PeerTimeouts::stallBefore(RealTime now)
{
    const RealTime gap = now - std::exchange(m_lastCheck, now);
    return gap > Millis(1000) ? gap : RealTime();
}

std::optional<ReasonCode> PeerTimeouts::check(Peer &peer, RealTime stall, RealTime now) const
{
    peer.lastHeard = std::min(now, peer.lastHeard + stall);
    // A link inside this process cannot break, however long a frame takes.
    const bool isRemote = peer.right != AccessRight::Bot && peer.right != AccessRight::Owner;
    if (isRemote
        && now - peer.lastHeard > (peer.stage == Peer::Stage::In ? m_silenceOnceIn : silenceLimit))
        return ReasonCode::Silent;
    if (now - peer.behindSince.value_or(now) > behindLimit)
        return ReasonCode::ReadsTooSlowly;
    return std::nullopt;
}

} // namespace hrd::net
