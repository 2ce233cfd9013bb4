#pragma once

#include "net/peer/Peer.h"

#include <map>

namespace hrd::net {

/// Finds the peers that have gone silent, or have been too far behind for too long.
class PeerTimeouts
{
public:
    /// For a player, and for any peer that has not been admitted yet.
    static constexpr Millis silenceLimit{4500};
    static constexpr Millis behindLimit{20'000};

    /// A peer to drop, and why.
    struct Expired
    {
        PeerId peer{};
        Reason reason;
    };

    /// `silenceOnceIn` is the limit for a peer that has been let in.
    explicit PeerTimeouts(Millis silenceOnceIn)
        : m_silenceOnceIn(silenceOnceIn)
    {
    }

    /// Call it several times a second.
    template <std::derived_from<Peer> AnyPeer>
    [[nodiscard]] std::vector<Expired> check(std::map<PeerId, AnyPeer> &peers, RealTime now)
    {
        const RealTime stall = stallBefore(now);
        std::vector<Expired> expired;
        for (auto &[id, peer] : peers) {
            if (const std::optional<ReasonCode> code = check(peer, stall, now))
                expired.push_back({id, {*code}});
        }
        return expired;
    }

private:
    /// How long this process was stalled just before `now`. That time does not count as a peer's
    /// silence.
    [[nodiscard]] RealTime stallBefore(RealTime now);
    [[nodiscard]] std::optional<ReasonCode> check(Peer &peer, RealTime stall, RealTime now) const;

    Millis m_silenceOnceIn;
    RealTime m_lastCheck{};
};

} // namespace hrd::net
