#include "app/connection/RoomFollower.h"

#include "net/tcp/PortLease.h"

namespace hrd::app {

namespace {

constexpr std::chrono::milliseconds followInterval{50};

} // namespace

RoomFollower::RoomFollower(Whereabouts start, Options options)
    : m_whereabouts(std::move(start))
    , m_options(std::move(options))
{
    m_timer.callOnTimeout(this, &RoomFollower::tick);
}

void RoomFollower::follow(ClientDriver &connection)
{
    m_connection = &connection;
    m_election.emplace(connection.client());
    connect(&connection, &ClientDriver::updated, this, [this](const Update &update) {
        if (std::holds_alternative<Resync>(update))
            noteAdmitted();
    });
    m_timer.start(followInterval);
}

const Succession *RoomFollower::succession() const
{
    return m_connection && m_connection->client().succession()
               ? &*m_connection->client().succession()
               : nullptr;
}

std::vector<Invite> RoomFollower::invites() const
{
    std::vector<Invite> all = m_whereabouts.others;
    if (m_whereabouts.invite)
        all.insert(all.begin(), *m_whereabouts.invite);
    return all;
}

RacingLink *RoomFollower::dial(const std::vector<Invite> &invites, const QString &token) const
{
    std::vector<RacingLink::Dials> places;
    places.reserve(invites.size());
    for (const Invite &invite : invites)
        places.push_back(dialsFor(invite, token, m_options.purpose));
    return new RacingLink(std::move(places));
}

Dialer RoomFollower::couchDialer() const
{
    return [this](const QString &token) { return LinkHandle(dial(invites(), token)); };
}

Dialer RoomFollower::dialer()
{
    return [this](const QString &token) {
        refreshWhereabouts();
        const std::vector<Invite> tried = invites();
        RacingLink *link = dial(tried, token);
        connect(link, &Link::opened, this,
                [this, link, tried] { m_answered = {tried.at(link->winner()), link->origin()}; });
        connect(link, &RacingLink::placeFailed, this, [this](std::size_t place, Link::Fault fault) {
            if (place == 0 && fault == Link::Fault::Refused && m_election)
                m_election->noteRefusal(m_connection->realNow());
        });
        return LinkHandle(link);
    };
}

void RoomFollower::noteAdmitted()
{
    const auto answered = std::exchange(m_answered, std::nullopt);
    if (!answered)
        return;
    const auto &[invite, address] = *answered;
    m_election->noteAdmitted({address.toStdString(), invite.port});
    noteJoining(invite);
}

void RoomFollower::noteJoining(const Invite &invite)
{
    if (std::exchange(m_whereabouts.invite, invite) != invite)
        emit whereaboutsChanged();
}

void RoomFollower::noteHosting(quint16 port)
{
    m_answered.reset();
    m_whereabouts.invite.reset();
    m_election->noteHosting(port);
    emit whereaboutsChanged();
}

bool RoomFollower::noteReplaced()
{
    m_election->noteReplaced();
    if (const std::vector<Invite> others = otherInvites(); !m_whereabouts.invite && !others.empty())
        noteJoining(others.front());
    return m_whereabouts.invite.has_value();
}

std::optional<GatewayAddress> RoomFollower::gateway() const
{
    return m_connection && !m_connection->client().gateway().empty()
               ? parseGateway(QString::fromStdString(m_connection->client().gateway())).gateway
               : std::nullopt;
}

bool RoomFollower::hasSuccessor() const
{
    const Succession *room = succession();
    return room && std::ranges::any_of(room->members, [&](const Member &member) {
               return member.player != m_connection->client().me() && member.candidacy.mayHost
                      && member.link == MemberLink::Connected
                      && (member.candidacy.port != 0 || !room->gateway.empty());
           });
}

QString RoomFollower::code() const
{
    if (m_whereabouts.invite)
        return m_whereabouts.invite->code;
    return succession() && succession()->secrets
               ? QString::fromStdString(succession()->secrets->keys.playCode)
               : QString();
}

std::vector<Invite> RoomFollower::otherInvites() const
{
    std::vector<Invite> invites;
    if (const std::optional<GatewayAddress> address = gateway())
        invites.push_back(address->inviteFor(code()));
    for (const Place &place : m_election->otherPlaces()) {
        // As in SeatChannel, a host may name only places on the LAN.
        const QHostAddress address(QString::fromStdString(place.address));
        if (address.isLoopback() || isPrivate(address))
            invites.push_back({address.toString(), quint16(place.port), code()});
    }
    std::erase_if(invites, [this](const Invite &each) {
        return each == m_whereabouts.invite || each.code.isEmpty();
    });
    return invites;
}

void RoomFollower::refreshWhereabouts()
{
    // Until a room has said where it may go, those given at the start stand.
    if (!succession())
        return;
    std::vector<Invite> others = otherInvites();
    if (std::exchange(m_hadSuccessor, hasSuccessor()) != hasSuccessor()
        || others != m_whereabouts.others) {
        m_whereabouts.others = std::move(others);
        emit whereaboutsChanged();
    }
}

Candidacy RoomFollower::candidacy()
{
    const std::string token = m_connection->client().claim().token;
    if (token.empty())
        return {};
    if (std::exchange(m_token, token) != token)
        m_publicKey = m_key.emplace(token).publicKey();
    if (!m_channel && succession()->gateway.empty()) {
        m_channel = std::make_unique<SeatChannel>(m_options.bind, [this](PlayerId player) {
            const Member *member = succession()->member(player);
            return member ? member->candidacy.publicKey : std::string();
        });
        connect(m_channel.get(), &SeatChannel::heard, this,
                [this](const SeatReport &report, const Place &source) {
                    m_election->hear(report, source, m_connection->realNow());
                });
        connect(m_channel.get(), &SeatChannel::heardStranger, this,
                [this](const SeatReport &report, const Place &source) {
                    m_election->answerStranger(report, source, m_connection->realNow());
                });
    }
    return {m_publicKey, m_options.mayHost, m_channel ? m_channel->port() : 0};
}

void RoomFollower::tick()
{
    if (!succession())
        return;
    const Candidacy own = candidacy();
    m_election->tick(own, m_connection->realNow());
    const Election::Output output = m_election->takeOutput();
    if (output.candidacy)
        m_connection->send(Notice(*output.candidacy));
    for (const auto &[place, report] : output.reports) {
        if (m_channel && m_key)
            m_channel->send(place, report, *m_key);
    }
    for (const PlayerId player : output.lateSeats)
        emit seatIsLate(player);
    if (output.claim)
        claim(*output.claim);
    if (!m_election->isSearching())
        m_claimLink.reset();
    refreshWhereabouts();
    if (output.takeover)
        emit elected(*output.takeover, quint16(own.port));
    else if (output.isReplaced)
        emit replaced();
}

void RoomFollower::claim(const gateway::Claim &claim)
{
    if (m_claimLink && !m_claimLink->isOpen())
        return;
    if (const std::optional<GatewayAddress> address = gateway(); address && !m_claimLink) {
        m_claimLink = GatewayLink::dial(*address, {}, m_key);
        connect(m_claimLink.get(), &GatewayLink::closed, this, [this] { m_claimLink.reset(); });
        connect(m_claimLink.get(), &GatewayLink::received, this,
                [this](const gateway::Reply &reply) {
                    if (const auto *granted = std::get_if<gateway::Granted>(&reply))
                        m_election->noteGrant(granted->epoch, m_connection->realNow());
                });
    }
    if (m_claimLink)
        m_claimLink->send(claim);
}

} // namespace hrd::app
