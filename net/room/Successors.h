#pragma once

#include "net/room/RoomLog.h"
#include "net/room/RoomOptions.h"

#include <set>

namespace hrd::net {

/// Keeps a room's Succession and sends it to everyone. It also says when the host must hold play,
/// because another may have taken the room over.
class Successors
{
public:
    /// A seat dials for 30 s once it has noticed a silence, and can vote for that long.
    static constexpr Millis votingTime{35'000};

    Successors(const RoomOptions &options, const RoomLog &log, Peers &peers);

    void take(const Peer &peer, const Candidacy &candidacy);
    /// A client is joining with this token, so it has not gone to another host.
    void noteReturn(const Peer &peer, const std::string &token);
    void noteDropped(PlayerId player);
    void forget(PlayerId player);
    void noteHandOver() { m_succession.hostLeft = true; }

    /// `address` is empty for no gateway.
    void setGateway(std::string address, bool isLost);
    [[nodiscard]] bool hasLostGateway() const { return m_gatewayLostAt.has_value(); }

    /// Sends the Succession to each client that lacks its present form.
    void publish(const RoomSecrets &secrets);
    [[nodiscard]] bool mustHoldPlay() const;
    /// Without its secrets.
    [[nodiscard]] const Succession &current() const { return m_succession; }

private:
    /// A connection that showed the token of a member.
    struct Return
    {
        std::string tokenHash;
        RealTime at{};
    };

    void forgetReturnedMembers();
    void refresh();
    [[nodiscard]] std::vector<const Member *> lostSince(RealTime time) const;
    [[nodiscard]] RealTime latestLoss() const;
    [[nodiscard]] bool isOutvoted() const;

    bool m_isMovable;
    const RoomLog &m_log;
    Peers &m_peers;
    Succession m_succession;
    std::map<PeerId, Return> m_returns;
    std::map<PlayerId, RealTime> m_lostAt;
    std::optional<RealTime> m_gatewayLostAt;

    std::optional<Succession> m_published;
    RoomSecrets m_publishedSecrets;
    /// The peers that have been sent both.
    std::set<PeerId> m_informed;
};

} // namespace hrd::net
