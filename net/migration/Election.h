#pragma once

#include "net/client/Client.h"
#include "net/gateway/GatewayMessages.h"
#include "net/migration/SeatReport.h"

#include <map>

namespace hrd::net {

/// One client's part in keeping a room at exactly one host. While the client's link is down, it
/// says where to look for the room, and whether to take it over. While this process hosts, it
/// notices a rival on the LAN. It holds no socket and no clock. docs/moving.md has the rules.
class Election
{
public:
    static constexpr Millis reportInterval{200};
    /// How long a report, or a refusal by the host's port, counts.
    static constexpr Millis evidenceLife{1500};
    /// How long a seat with evidence listens for a better one: at least; if any has not answered,
    /// or the evidence is only agreement; and for each that has more of the log.
    static constexpr Millis leastWait{500};
    static constexpr Millis waitWhenUnsure{1500};
    static constexpr Millis waitForBetterSeat{2500};
    /// How long an earlier host may refuse to yield before a later one does. It is longer than the
    /// earlier one needs to notice that its guests have gone. A host with no guest waits
    /// only for evidenceLife.
    static constexpr Millis rivalryLimit{8000};

    /// After a stall, how long a process neither sends nor reads reports. A host needs it to learn
    /// that its guests have gone.
    static constexpr Millis wakingTime{1000};

    /// How long after a takeover a seat that is still heard can keep the room waiting.
    static constexpr Millis latenessLimit{6000};

    /// What the owner is to do.
    struct Output
    {
        /// For the room.
        std::optional<Candidacy> candidacy;
        std::vector<std::pair<Place, SeatReport>> reports;
        /// For the gateway.
        std::optional<gateway::Claim> claim;
        /// Open the room in this process, and call noteHosting().
        std::optional<Takeover> takeover;
        /// For the room just opened, which should wait for these: they are alive, and not in yet.
        std::vector<PlayerId> lateSeats;
        /// Close this process's room with no Goodbye, and call noteReplaced().
        bool isReplaced = false;
    };

    /// `client` must outlive it.
    explicit Election(const Client &client);

    /// Call it often. `own` is what this process offers for its present seat.
    void tick(const Candidacy &own, RealTime now);
    /// Only with a signature that fits the sender's key in the Succession.
    void hear(const SeatReport &report, const Place &source, RealTime now);
    /// For any other report. Its sender may have joined under another host, so it is told where the
    /// room is, and not believed.
    void answerStranger(const SeatReport &report, const Place &source, RealTime now);
    /// The client has been admitted by another process, at this numeric address.
    void noteAdmitted(const Place &host) { m_host = host; }
    /// The port of the last host that admitted the client has refused a connection.
    void noteRefusal(RealTime now) { m_refusedAt = now; }
    void noteGrant(int epoch, RealTime now);
    /// This process holds the room, on this TCP port.
    void noteHosting(int port);
    void noteReplaced();

    [[nodiscard]] bool isSearching() const;
    /// Where on the LAN the room may have gone.
    [[nodiscard]] std::vector<Place> otherPlaces() const;
    [[nodiscard]] Output takeOutput();

private:
    /// That the host is gone: over half of the people say so, or the host or its port does.
    enum class Evidence { None, Agreement, Direct };

    /// A seat's latest report.
    struct Heard
    {
        SeatReport report;
        RealTime at{};
    };

    void offer(const Candidacy &own, RealTime now);
    void sendReports();
    void sendReport(PlayerId to, const Place &place, bool yields, bool wantsReply);
    void considerTakingOver(RealTime now);
    void considerRival(const Member &rival, const SeatReport &report, RealTime now);
    void takeOver(int epoch, RealTime now);

    [[nodiscard]] bool isHosting() const { return m_hostingPort.has_value(); }
    [[nodiscard]] bool mayHost() const;
    [[nodiscard]] Tenure tenure() const;
    [[nodiscard]] MemberLink linkOf(const Member &member) const;
    [[nodiscard]] bool accepts(const SeatReport &report, RealTime now) const;
    [[nodiscard]] int peopleAtHost() const;
    [[nodiscard]] bool losesTo(const SeatReport &report) const;
    [[nodiscard]] bool yieldsTo(const Member &member) const;
    [[nodiscard]] Place placeOf(const Member &member) const;
    [[nodiscard]] const SeatReport *freshReportOf(PlayerId player, RealTime now) const;
    [[nodiscard]] Evidence evidence(RealTime now) const;
    [[nodiscard]] bool hasRefusedSince(PlayerId player) const;

    const Client &m_client;
    Output m_output;
    Place m_host;
    std::optional<int> m_hostingPort;
    /// From a takeover until the client has been sent it by its own room.
    std::optional<Tenure> m_newTenure;

    Candidacy m_offered;
    RealTime m_nextOffer{};
    RealTime m_nextReport{};
    RealTime m_lastTick{};
    RealTime m_quietUntil{};
    RealTime m_tookOverAt{};
    std::map<PlayerId, Heard> m_heard;
    /// How many reports each member has left unanswered, before it was ever heard.
    std::map<PlayerId, int> m_greetings;
    /// Where other seats have said that the room is.
    std::map<PlayerId, Place> m_leads;
    std::optional<RealTime> m_refusedAt;
    std::optional<RealTime> m_evidenceSince;
    std::optional<RealTime> m_rivalrySince;
    RealTime m_rivalHeardAt{};
};

} // namespace hrd::net
