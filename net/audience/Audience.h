#pragma once

#include "net/audience/RoomMirror.h"
#include "net/crowd/CrowdSources.h"
#include "net/peer/AudienceFeed.h"
#include "net/peer/Handshake.h"
#include "net/peer/PeerTimeouts.h"

#include <map>
#include <set>

namespace hrd::net {

/// Messages addressed to many spectators, so that they are encoded only once.
struct AudienceBatch
{
    std::vector<PeerId> to;
    std::vector<Message> messages;
    bool hangsUp = false;
    /// With `hangsUp`, how long the link waits for the spectator to close first. A busy spectator
    /// would otherwise lose what it had not yet read.
    Millis lingerTime{};
};

/// What an Audience has produced for its owner to send or log.
struct AudienceOutput
{
    std::vector<AudienceBatch> batches;
    /// For Room::receiveFromAudience: cheers, chat, head counts and crowd totals.
    std::vector<Message> toRoom;
    /// Why peers were dropped, for the server's own log.
    std::vector<std::string> logLines;
};

/// The spectators of one room who can never take a seat. It reads the room's feed, from another
/// thread or through NATS, so the room never waits for it. Like Room, it holds no socket and no
/// clock.
class Audience
{
public:
    /// Nobody waits for a spectator, so an admitted one may be silent for longer than a player.
    static constexpr Millis silenceLimit{15'000};

    explicit Audience(int maxSpectators);

    void read(const AudienceFeed &audienceFeed, RealTime now);

    /// With `isShortOfFiles` (few file descriptors are left), the joiner is told that the room is
    /// full.
    void connect(PeerId id, std::string origin, bool isShortOfFiles, RealTime now);
    void receive(PeerId id, const Message &message, RealTime now);
    void disconnect(PeerId id);
    /// The same, for a peer that has broken the protocol.
    void expel(PeerId id, Reason reason);
    void noteBacklog(PeerId id, std::size_t bytes, RealTime now);

    /// Returns the output queued since the last call.
    [[nodiscard]] AudienceOutput takeOutput(RealTime now);

private:
    /// A spectator's connection, and what it still has to be sent.
    struct Spectator : Peer
    {
        bool isShortOfFiles = false;
        bool feedsPage = false;
        bool isOwedWelcome = false;
        bool isOwedSnapshot = false;
    };

    /// What a spectator needs before they can follow the log.
    struct CatchUp
    {
        std::optional<Standing> welcome;
        bool missedTheEnding = false;
        auto operator<=>(const CatchUp &) const = default;
    };

    void join(Spectator &spectator, const Join &join);
    void take(Spectator &spectator, const Notice &notice, RealTime now);
    void reject(PeerId id, Rejection rejection);
    void reportAttendance(RealTime now);
    void reportCrowd(RealTime now);
    [[nodiscard]] bool noteCrowd(const Message &message);
    void sendNews(RealTime now);
    void sendEveryoneAway(RealTime now);
    [[nodiscard]] CatchUp takeCatchUp(Spectator &spectator) const;
    [[nodiscard]] std::vector<Message> messagesOf(const CatchUp &catchUp, RealTime now) const;

    int m_maxSpectators;
    RoomMirror m_room;
    std::set<std::string> m_banned;
    int m_guests = 0;

    std::map<PeerId, Spectator> m_spectators;
    int m_admitted = 0;
    /// How many of those only feed a watch page.
    int m_pageFeeds = 0;
    std::vector<Message> m_news;
    AudienceOutput m_output;
    /// The last event that has been sent.
    std::int64_t m_sentSeq = 0;
    PeerTimeouts m_timeouts{silenceLimit};
    RealTime m_nextReport{};
    int m_reportedCount = 0;
    RateLimit m_talk = spectatorTalkLimit;

    /// The room's sum, as spectators last heard it.
    CrowdTotals m_crowd;
    CrowdSources<PeerId> m_spectatorCrowds{maxSpectatorSources};
    RealTime m_nextCrowdReport{};
    bool m_hasReportedCrowd = false;
};

} // namespace hrd::net
