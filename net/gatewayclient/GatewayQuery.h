#pragma once

#include "net/gatewayclient/GatewayLink.h"
#include "net/tcp/Announcement.h"

namespace hrd::net {

/// Asks a gateway one question, and repeats it until the answer is known. It emits one signal.
/// Delete it with deleteLater() from inside that.
class GatewayQuery : public QObject
{
    Q_OBJECT

public:
    static constexpr std::chrono::seconds timeLimit{15};

    GatewayQuery(const GatewayOptions &gateway, gateway::Request request);

signals:
    /// Never with a refusal.
    void answered(const hrd::net::gateway::Reply &reply);
    void failed(const QString &reason);

private:
    void take(const gateway::Reply &reply);
    void fail(const QString &reason);

    gateway::Request m_request;
    GatewayLink::Handle m_link;
};

/// Nothing unless the reply is Found, with a valid code.
[[nodiscard]] std::optional<Invite> inviteIn(const gateway::Reply &reply,
                                             const GatewayAddress &gateway);

/// A public room, and the invite that joins it. Its text has been cleaned.
struct PublicRoom
{
    gateway::Listing room;
    Invite invite;
    /// Why this build cannot get in at all, or why it could only watch; empty if neither.
    std::string obstacle;
    bool compatible = true;

    bool operator==(const PublicRoom &) const = default;
};

/// So that one list can show both kinds. An announcement does not count spectators.
[[nodiscard]] PublicRoom asListed(const LanGame &game);

[[nodiscard]] std::vector<PublicRoom>
publicRoomsIn(const gateway::Reply &reply, const GatewayAddress &gateway, const Hello &build);

} // namespace hrd::net
