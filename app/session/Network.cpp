#include "app/session/Network.h"

#include "app/connection/Connection.h"

namespace hrd::app {

SocketNetwork::SocketNetwork(std::shared_ptr<const Content> content)
    : m_content(std::move(content))
{
}

Route SocketNetwork::routeTo(const Destination &destination)
{
    if (const std::optional<Invite> &invite = destination.invite)
        return {.playInvite = destination.join.wantsSeat ? invite->toString() : QString()};

    Route route{std::make_unique<HostedRoom>(m_content, destination.options, destination.endpoint,
                                             destination.saved, destination.registration)};
    route.dialer = route.room->dialer();
    route.couchDialer = route.room->dialer(AccessRight::Play);
    route.listens = destination.endpoint.has_value();
    if (route.listens && rulesetFor(destination.options.mode).multiplayer) {
        route.playInvite = route.room->invite(AccessRight::Play).toString();
        route.watchInvite = route.room->invite(AccessRight::Watch).toString();
    }
    return route;
}

std::unique_ptr<ClientDriver> SocketNetwork::connect(const Dialer &dialer,
                                                     const Destination &destination)
{
    return std::make_unique<Connection>(m_content, dialer, destination.join, destination.botPlayer);
}

} // namespace hrd::app
