#pragma once

#include "app/connection/Connection.h"
#include "app/connection/SeatChannel.h"
#include "net/gatewayclient/GatewayLink.h"
#include "net/migration/Election.h"

namespace hrd::app {

/// Where a room can be found.
struct Whereabouts
{
    /// Where this client joined it last. Nothing if this process holds it.
    std::optional<Invite> invite;
    /// Where it may be if it has moved since.
    std::vector<Invite> others;

    bool operator==(const Whereabouts &) const = default;
};

/// Keeps a connection with its room when the room moves. It runs an Election over real sockets,
/// and its dialer tries every place that the room may be in.
class RoomFollower : public QObject
{
    Q_OBJECT

public:
    /// How this process takes part.
    struct Options
    {
        /// For the port that it takes on a LAN.
        QHostAddress bind = QHostAddress::Any;
        bool mayHost = false;
        Purpose purpose = Purpose::AsTheCodeAllows;
    };

    RoomFollower(Whereabouts start, Options options);

    /// Must not be used after this is gone.
    [[nodiscard]] Dialer dialer();
    /// The same for another seat of this process, which takes no part in the election.
    [[nodiscard]] Dialer couchDialer() const;
    /// Call it once. `connection` must outlive the follower's last turn of the event loop.
    void follow(ClientDriver &connection);

    [[nodiscard]] const Whereabouts &whereabouts() const { return m_whereabouts; }
    /// The gateway that has the room, if any.
    [[nodiscard]] std::optional<GatewayAddress> gateway() const;
    /// Whether another seat could take the room over.
    [[nodiscard]] bool hasSuccessor() const;

    /// The room is now at that invite.
    void noteJoining(const Invite &invite);
    /// This process now holds the room, on that port.
    void noteHosting(quint16 port);
    /// This process no longer holds the room, or could not open it. False if it knows of nowhere
    /// to look for it.
    bool noteReplaced();

signals:
    /// This process is to open the room, on `port` if that is free.
    void elected(const hrd::net::Takeover &takeover, quint16 port);
    /// Another host on the LAN has the room that this process holds.
    void replaced();
    /// The room that this process has just taken over should wait for that player.
    void seatIsLate(hrd::game::PlayerId player);
    /// Also when hasSuccessor() changes.
    void whereaboutsChanged();

private:
    void tick();
    void noteAdmitted();
    void claim(const gateway::Claim &claim);
    void refreshWhereabouts();
    [[nodiscard]] Candidacy candidacy();
    [[nodiscard]] QString code() const;
    [[nodiscard]] std::vector<Invite> invites() const;
    [[nodiscard]] RacingLink *dial(const std::vector<Invite> &invites, const QString &token) const;
    [[nodiscard]] std::vector<Invite> otherInvites() const;
    [[nodiscard]] const Succession *succession() const;

    Whereabouts m_whereabouts;
    Options m_options;
    bool m_hadSuccessor = false;
    ClientDriver *m_connection = nullptr;
    std::optional<Election> m_election;
    /// The place whose link has opened, and its numeric address, until the client is admitted.
    std::optional<std::pair<Invite, QString>> m_answered;

    /// These three belong to the present seat.
    std::string m_token;
    std::optional<SigningKey> m_key;
    std::string m_publicKey;

    std::unique_ptr<SeatChannel> m_channel;
    GatewayLink::Handle m_claimLink;
    QTimer m_timer{this};
};

} // namespace hrd::app
