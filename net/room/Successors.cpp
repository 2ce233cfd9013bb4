#include "net/room/Successors.h"

#include "net/codec/Digest.h"

namespace hrd::net {

namespace {

/// The host and the gateway notice a broken link at different times, at most this far apart.
constexpr Millis noticeSkew{6000};
constexpr Millis returnProof{1000};

bool mayHost(const Member *member)
{
    return member->candidacy.mayHost;
}

} // namespace

Successors::Successors(const RoomOptions &options, const RoomLog &log, Peers &peers)
    : m_isMovable(options.movable)
    , m_log(log)
    , m_peers(peers)
    , m_succession{.roomId = options.id}
{
    if (!options.takeover)
        return;
    const Succession &earlier = options.takeover->succession;
    m_succession = {earlier.roomId, earlier.tenure, {}, earlier.members};
    for (Member &member : m_succession.members)
        member.link = MemberLink::NotSeen;
    // The gateway has yet to hear from this host.
    setGateway(earlier.gateway, !earlier.gateway.empty());
}

void Successors::take(const Peer &peer, const Candidacy &candidacy)
{
    const Seat *seat = m_log.state().seat(peer.player);
    if (!seat || seat->bot)
        return;
    std::vector<Member> &members = m_succession.members;
    forget(seat->id);
    if (members.size() == maxMembers)
        members.erase(std::ranges::find_if(
            members, [this](const Member &each) { return !m_log.state().seat(each.player); }));
    members.push_back({seat->id, seat->tokenHash, candidacy});
    std::ranges::sort(members, {}, &Member::player);
}

void Successors::noteReturn(const Peer &peer, const std::string &token)
{
    if (m_isMovable && !token.empty())
        m_returns[peer.id] = {digest(token), m_log.realNow()};
}

/// A member who lost their seat is no rival once they are back. They must stay for a moment, since
/// a seat can take the room over while its Join is on the way.
void Successors::forgetReturnedMembers()
{
    std::erase_if(m_returns, [this](const auto &each) {
        if (!m_peers.find(each.first))
            return true;
        if (m_log.realNow() - each.second.at < returnProof)
            return false;
        std::erase_if(m_succession.members, [&](const Member &member) {
            return member.tokenHash == each.second.tokenHash && !m_log.state().seat(member.player);
        });
        return true;
    });
}

void Successors::noteDropped(PlayerId player)
{
    for (Member &member : m_succession.members) {
        if (member.player == player) {
            member.link = MemberLink::Lost;
            m_lostAt[player] = m_log.realNow();
        }
    }
}

void Successors::forget(PlayerId player)
{
    std::erase_if(m_succession.members,
                  [player](const Member &member) { return member.player == player; });
}

void Successors::setGateway(std::string address, bool isLost)
{
    m_succession.gateway = std::move(address);
    m_gatewayLostAt =
        isLost ? std::optional(m_gatewayLostAt.value_or(m_log.realNow())) : std::nullopt;
}

void Successors::refresh()
{
    const bool isOnLan = m_succession.gateway.empty();
    forgetReturnedMembers();
    // A member that was lost stays without a seat too, since it may have moved the room.
    std::erase_if(m_succession.members, [this](const Member &member) {
        return member.link == MemberLink::Connected && !m_log.state().seat(member.player);
    });
    for (Member &member : m_succession.members) {
        const Peer *peer = m_peers.ofPlayer(member.player);
        if (peer) {
            member.link = MemberLink::Connected;
            member.address = peer->origin;
        }
        if (peer && peer->right == AccessRight::Owner && m_succession.tenure.host == nobody)
            m_succession.tenure.host = member.player;
        // Only an address on the LAN is passed on, and through a gateway none is.
        if (!isOnLan || (peer && peer->path != Path::Lan)) {
            member.address.clear();
            member.candidacy.port = 0;
        }
    }
    std::erase_if(m_lostAt, [this](const auto &loss) {
        const Member *member = m_succession.member(loss.first);
        return !member || member->link != MemberLink::Lost;
    });
    m_succession.outvoted = isOnLan && isOutvoted();
}

std::vector<const Member *> Successors::lostSince(RealTime time) const
{
    std::vector<const Member *> lost;
    for (const auto &[player, lostAt] : m_lostAt) {
        if (const Member *member = m_succession.member(player); member && lostAt >= time)
            lost.push_back(member);
    }
    return lost;
}

RealTime Successors::latestLoss() const
{
    RealTime latest{};
    for (const auto &[player, lostAt] : m_lostAt)
        latest = std::max(latest, lostAt);
    return latest;
}

bool Successors::isOutvoted() const
{
    const std::vector<const Member *> lost = lostSince(latestLoss() - votingTime);
    const auto isStillHere = [&](const Seat &seat) {
        // Someone who has only just sat down was not counted by those who were lost.
        return m_succession.member(seat.id)
               && std::ranges::count(lost, seat.id, &Member::player) == 0;
    };
    return std::ranges::any_of(lost, mayHost)
           && std::ssize(lost) > std::ranges::count_if(m_log.state().roster.players, isStillHere);
}

bool Successors::mustHoldPlay() const
{
    if (!m_isMovable)
        return false;
    if (!m_gatewayLostAt)
        return m_succession.outvoted && m_log.realNow() - latestLoss() < votingTime;
    const std::vector<const Member *> lost = lostSince(*m_gatewayLostAt - noticeSkew);
    const bool hasNoGuest =
        std::ranges::count(m_succession.members, MemberLink::Connected, &Member::link) <= 1;
    return std::ranges::any_of(lost, mayHost) || (hasNoGuest && !lost.empty());
}

void Successors::publish(const RoomSecrets &secrets)
{

    refresh();
    const Succession shared =
        m_isMovable ? m_succession : Succession{.gateway = m_succession.gateway};
    if (m_published != shared || m_publishedSecrets != secrets) {
        if (m_published != shared)
            m_peers.sendToAudience(shared);
        m_published = shared;
        m_publishedSecrets = secrets;
        m_informed.clear();
    }
    std::erase_if(m_informed, [this](PeerId id) { return !m_peers.find(id); });
    for (const auto &[id, peer] : m_peers.all()) {
        if (peer.stage != Peer::Stage::In || !m_informed.insert(id).second)
            continue;
        Succession copy = shared;
        if (const Member *member = shared.member(peer.player);
            member && mayHost(member) && (peer.path == Path::Lan || !copy.gateway.empty()))
            copy.secrets = secrets;
        m_peers.send(peer, std::move(copy));
    }
}

} // namespace hrd::net
