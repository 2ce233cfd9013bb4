#include "net/migration/Election.h"

#include <utility>

namespace hrd::net {

namespace {

using Role = SeatReport::Role;

/// Members report to each other until each has been heard, which opens their firewalls to each
/// other and shows that reports get through.
constexpr int maxGreetings = 50;
constexpr Millis offerInterval{1000};

bool meansOwnMachine(const std::string &address)
{
    return address.empty() || address.starts_with("127.") || address == "::1";
}

bool saysSearching(const SeatReport *report)
{
    return report && report->role == Role::Searching;
}

} // namespace

Election::Election(const Client &client)
    : m_client(client)
{
}

bool Election::isSearching() const
{
    return m_client.succession() && !m_client.link().isUp() && !m_client.hasEnded() && !isHosting()
           && !m_newTenure;
}

bool Election::mayHost() const
{
    return m_offered.mayHost && m_client.succession()->secrets;
}

Tenure Election::tenure() const
{
    return m_newTenure.value_or(m_client.succession()->tenure);
}

MemberLink Election::linkOf(const Member &member) const
{
    return m_newTenure ? MemberLink::NotSeen : member.link;
}

int Election::peopleAtHost() const
{
    return int(std::ranges::count_if(m_client.succession()->members, [this](const Member &each) {
        return linkOf(each) == MemberLink::Connected;
    }));
}

/// The later epoch wins. Of two hosts in one epoch, the one with more people has more play to lose.
bool Election::losesTo(const SeatReport &report) const
{
    if (report.tenure.epoch == tenure().epoch && report.people != peopleAtHost())
        return report.people > peopleAtHost();
    return report.tenure.outranks(tenure());
}

/// A host gives way only to a member that could have had evidence against it. Otherwise any guest
/// could take the room by saying so.
bool Election::yieldsTo(const Member &member) const
{
    return linkOf(member) == MemberLink::NotSeen
           || (linkOf(member) == MemberLink::Lost && m_client.succession()->outvoted);
}

Place Election::placeOf(const Member &member) const
{
    const bool isWithHost = meansOwnMachine(member.address) && !m_host.address.empty();
    return {isWithHost ? m_host.address : member.address, member.candidacy.port};
}

void Election::tick(const Candidacy &own, RealTime now)
{
    // Evidence from before a stall of this process is out of date.
    if (now - std::exchange(m_lastTick, now) > evidenceLife) {
        m_evidenceSince.reset();
        m_quietUntil = now + wakingTime;
    }
    const std::optional<Succession> &succession = m_client.succession();
    if (!succession || m_client.me() == nobody || m_client.hasEnded())
        return;
    if (m_client.link().isUp()) {
        if (m_newTenure == succession->tenure) {
            m_newTenure.reset();
            m_host = {};
        }
        m_refusedAt.reset();
        m_evidenceSince.reset();
        if (!isHosting())
            m_leads.clear();
        offer(own, now);
    }

    const bool isOnLan = succession->gateway.empty();
    if (isOnLan && now < m_quietUntil)
        return;
    if (now >= m_nextReport) {
        m_nextReport = now + reportInterval;
        if (isOnLan)
            sendReports();
        else if (isSearching() && mayHost())
            m_output.claim = {succession->roomId, tenure().epoch, m_client.room().seq};
    }
    if (isOnLan && isSearching() && mayHost())
        considerTakingOver(now);
}

void Election::offer(const Candidacy &own, RealTime now)
{
    const Member *listed = m_client.succession()->member(m_client.me());
    const bool isListed = listed && listed->candidacy.publicKey == own.publicKey;
    if (own == m_offered && (isListed || now < m_nextOffer))
        return;
    m_output.candidacy = m_offered = own;
    m_nextOffer = now + offerInterval;
}

void Election::sendReports()
{
    for (const Member &member : m_client.succession()->members) {
        const bool isNeeded =
            isSearching() || (isHosting() && linkOf(member) != MemberLink::Connected);
        if (isNeeded
            || (!m_heard.contains(member.player) && ++m_greetings[member.player] <= maxGreetings))
            sendReport(member.player, placeOf(member), yieldsTo(member), true);
    }
}

void Election::sendReport(PlayerId to, const Place &place, bool yields, bool wantsReply)
{
    // Between a takeover and noteHosting() there is no port to name.
    if (to == m_client.me() || place.port == 0 || (m_newTenure && !isHosting()))
        return;
    const Role role = isHosting()     ? Role::Hosting
                      : isSearching() ? Role::Searching
                                      : Role::Following;
    m_output.reports.emplace_back(
        place.address.empty() ? Place{"127.0.0.1", place.port} : place,
        SeatReport{m_client.succession()->roomId, m_client.me(), to, role, tenure(),
                   isHosting() ? Place{{}, *m_hostingPort} : m_host, m_client.room().seq,
                   peopleAtHost(), yields, wantsReply});
}

bool Election::accepts(const SeatReport &report, RealTime now) const
{
    const std::optional<Succession> &succession = m_client.succession();
    const bool isAwake = now - m_lastTick <= evidenceLife && now >= m_quietUntil;
    return isAwake && succession && succession->gateway.empty()
           && report.roomId == succession->roomId && report.to == m_client.me()
           && !m_client.hasEnded();
}

void Election::answerStranger(const SeatReport &report, const Place &source, RealTime now)
{
    if (accepts(report, now) && report.wantsReply)
        sendReport(report.from, source, false, false);
}

void Election::hear(const SeatReport &report, const Place &source, RealTime now)
{
    const Member *sender =
        accepts(report, now) ? m_client.succession()->member(report.from) : nullptr;
    if (!sender)
        return;
    m_heard[report.from] = {report, now};
    if (m_newTenure && now - m_tookOverAt < latenessLimit)
        m_output.lateSeats.push_back(report.from);
    // A game that was started again has another port than an older Succession gives.
    if (report.wantsReply)
        sendReport(report.from, source, yieldsTo(*sender), false);
    if (report.role == Role::Searching || report.tenure == tenure())
        return;

    if (!report.yields || report.tenure.epoch >= tenure().epoch)
        m_leads[report.from] = {meansOwnMachine(report.host.address) ? source.address
                                                                     : report.host.address,
                                report.host.port};
    // One that follows an earlier tenure of this very process is only out of date.
    if (isHosting() && report.tenure.host != m_client.me())
        considerRival(*sender, report, now);
}

void Election::considerRival(const Member &rival, const SeatReport &report, RealTime now)
{
    if (!yieldsTo(rival))
        return;
    if (losesTo(report)) {
        m_output.isReplaced = true;
    } else if (report.role == Role::Hosting && !report.yields) {
        // The earlier host still has its guests, so the move was a mistake.
        if (now - std::exchange(m_rivalHeardAt, now) > evidenceLife)
            m_rivalrySince = now;
        m_output.isReplaced =
            now - m_rivalrySince.value_or(now) > (peopleAtHost() > 1 ? rivalryLimit : evidenceLife);
    }
}

const SeatReport *Election::freshReportOf(PlayerId player, RealTime now) const
{
    const auto heard = m_heard.find(player);
    return heard != m_heard.end() && now - heard->second.at < evidenceLife ? &heard->second.report
                                                                           : nullptr;
}

Election::Evidence Election::evidence(RealTime now) const
{
    const Succession &succession = *m_client.succession();
    for (const Member &member : succession.members) {
        const SeatReport *report = freshReportOf(member.player, now);
        // A host that is alive stands, unless it has been replaced and will give way.
        if (report && report->role != Role::Searching
            && !(report->yields && tenure().epoch > report->tenure.epoch)
            && !(report->tenure == tenure()
                 && (succession.hostLeft || hasRefusedSince(member.player))))
            return Evidence::None;
        // A log that has missed a whole tenure has left the room's, and cannot be extended.
        if (report && member.candidacy.mayHost && report->role == Role::Searching
            && report->tenure.epoch > tenure().epoch)
            return Evidence::None;
    }
    int people = 0;
    int agreeing = 1;
    for (const Seat &seat : m_client.room().roster.players) {
        people += int(!seat.bot);
        agreeing += int(saysSearching(freshReportOf(seat.id, now)));
    }
    // A player who lost their seat while cut off does not know it, and counts this seat's vote. So
    // this seat counts theirs, or they alone would have a majority, with the shorter log.
    for (const Member &member : succession.members) {
        if (saysSearching(freshReportOf(member.player, now))
            && !m_client.room().seat(member.player)) {
            people += 1;
            agreeing += 1;
        }
    }
    // A client that has never heard a report may be behind a tunnel, whose own end refuses.
    const bool isRefused = m_refusedAt && now - *m_refusedAt < evidenceLife && !m_heard.empty();
    if (succession.hostLeft || isRefused)
        return Evidence::Direct;
    return 2 * agreeing > people ? Evidence::Agreement : Evidence::None;
}

/// Whether the host's port has refused a connection since this player's latest report was new.
bool Election::hasRefusedSince(PlayerId player) const
{
    return m_refusedAt && *m_refusedAt - m_heard.at(player).at > 2 * reportInterval;
}

void Election::considerTakingOver(RealTime now)
{
    const Evidence found = evidence(now);
    if (found == Evidence::None) {
        m_evidenceSince.reset();
        return;
    }
    m_evidenceSince = m_evidenceSince.value_or(now);

    const auto rank = [](int epoch, std::int64_t seq, PlayerId player) {
        return std::tuple(epoch, seq, -int(player));
    };
    // A seat that agrees may be about to get its own link back.
    Millis wait = found == Evidence::Direct ? leastWait : waitWhenUnsure;
    Millis waitForBetter{};
    int epoch = tenure().epoch;
    for (const Member &member : m_client.succession()->members) {
        if (member.player == m_client.me() || member.player == tenure().host
            || !m_client.room().seat(member.player))
            continue;
        const SeatReport *report = freshReportOf(member.player, now);
        if (!report && member.candidacy.mayHost)
            wait = waitWhenUnsure;
        if (!report)
            continue;
        epoch = std::max(epoch, report->tenure.epoch);
        if (member.candidacy.mayHost
            && rank(report->tenure.epoch, report->seq, member.player)
                   > rank(tenure().epoch, m_client.room().seq, m_client.me()))
            waitForBetter += waitForBetterSeat;
    }
    if (now - *m_evidenceSince >= wait + waitForBetter)
        takeOver(epoch + 1, now);
}

void Election::noteGrant(int epoch, RealTime now)
{
    if (isSearching() && mayHost())
        takeOver(epoch, now);
}

void Election::takeOver(int epoch, RealTime now)
{
    const GameClock &clock = m_client.clock();
    Takeover takeover = m_client.log().takeover();
    takeover.clock = {clock.at(now), Hundredths::of(clock.scale)};
    takeover.succession = *m_client.succession();
    takeover.lostHost = tenure().host;
    takeover.succession.tenure = {epoch, clock.at(now), m_client.me()};
    for (Member &member : takeover.succession.members) {
        member.address = takeover.succession.gateway.empty() ? placeOf(member).address : "";
        // It may have come back after this seat was cut off. The new room must wait for its log.
        if (saysSearching(freshReportOf(member.player, now)))
            member.link = MemberLink::Connected;
    }
    m_newTenure = takeover.succession.tenure;
    m_tookOverAt = now;
    m_leads.clear();
    m_output.takeover = std::move(takeover);
}

void Election::noteHosting(int port)
{
    m_hostingPort = port;
    m_nextReport = {};
}

void Election::noteReplaced()
{
    m_hostingPort.reset();
    m_newTenure.reset();
    m_refusedAt.reset();
    m_evidenceSince.reset();
}

std::vector<Place> Election::otherPlaces() const
{
    std::vector<Place> places;
    const auto add = [&](const Place &place) {
        if (place.port != 0 && std::ranges::count(places, place) == 0)
            places.push_back({place.address.empty() ? "127.0.0.1" : place.address, place.port});
    };
    for (const auto &[player, lead] : m_leads)
        add(lead);
    if (!m_client.succession())
        return places;
    // A member that had no link may be an earlier host that has yet to learn of the move. A seat
    // hears from it if it is to be followed.
    for (const Member &member : m_client.succession()->members) {
        const bool isTrusted = member.link == MemberLink::Connected
                               || (member.link == MemberLink::Lost && m_client.me() == nobody);
        if (member.candidacy.mayHost && isTrusted && member.player != m_client.me()
            && member.player != m_client.succession()->tenure.host && placeOf(member) != m_host)
            add(placeOf(member));
    }
    return places;
}

Election::Output Election::takeOutput()
{
    return std::exchange(m_output, {});
}

} // namespace hrd::net
