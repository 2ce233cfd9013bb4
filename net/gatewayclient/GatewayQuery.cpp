#include "net/gatewayclient/GatewayQuery.h"

#include "net/protocol/ContentNames.h"
#include "net/tcp/GatewayWords.h"
#include "net/text/PlayerText.h"
#include "net/text/Sentences.h"

namespace hrd::net {

namespace {

constexpr std::chrono::milliseconds askAgainPause{250};

} // namespace

GatewayQuery::GatewayQuery(const GatewayOptions &gateway, gateway::Request request)
    : m_request(std::move(request))
    , m_link(GatewayLink::dial(gateway.address, gateway.hostSecret))
{
    connect(m_link.get(), &GatewayLink::received, this, &GatewayQuery::take);
    connect(m_link.get(), &GatewayLink::closed, this, &GatewayQuery::fail);
    QTimer::singleShot(timeLimit, this, [this] { fail(explain(gateway::Cause::AskAgain)); });
    m_link->send(m_request);
}

void GatewayQuery::take(const gateway::Reply &reply)
{
    const auto *refused = std::get_if<gateway::Refused>(&reply);
    if (!refused) {
        m_link.reset();
        emit answered(reply);
    } else if (refused->cause != gateway::Cause::AskAgain) {
        fail(explain(refused->cause));
    } else {
        QTimer::singleShot(askAgainPause, this, [this] {
            if (m_link)
                m_link->send(m_request);
        });
    }
}

void GatewayQuery::fail(const QString &reason)
{
    if (std::exchange(m_link, {}))
        emit failed(reason);
}

std::optional<Invite> inviteIn(const gateway::Reply &reply, const GatewayAddress &gateway)
{
    const auto *found = std::get_if<gateway::Found>(&reply);
    const Invite invite =
        gateway.inviteFor(found ? QString::fromStdString(found->code) : QString());
    // A code that holds another invite would send a player to any address.
    return parseInvite(invite.toString()).invite == invite ? std::optional(invite) : std::nullopt;
}

PublicRoom asListed(const LanGame &game)
{
    const Announcement &room = game.room;
    return {{room.build, room.code, room.hostName, room.parkId, nameOf(room.difficulty), room.seats,
             room.inning},
            game.invite,
            game.obstacle,
            game.compatible};
}

std::vector<PublicRoom> publicRoomsIn(const gateway::Reply &reply, const GatewayAddress &gateway,
                                      const Hello &build)
{
    std::vector<PublicRoom> rooms;
    const auto *list = std::get_if<gateway::RoomList>(&reply);
    if (!list)
        return rooms;
    for (gateway::Listing room : list->rooms) {
        // Anyone can list a room, and all of its text may end up on a screen.
        for (std::string *text : {&room.code, &room.parkId, &room.difficulty})
            *text = cleanChat(*text);
        if (!room.hostName.empty())
            room.hostName = cleanName(room.hostName);
        const std::optional<BuildDifference> difference = compareBuilds(room.build, build);
        const std::optional<Invite> invite = inviteIn(gateway::Found{room.code}, gateway);
        std::string obstacle;
        if (difference)
            obstacle = explain(*difference);
        else if (room.seats >= maxPlayers)
            obstacle = QObject::tr("all the seats are taken").toStdString();
        if (invite)
            rooms.push_back({std::move(room), *invite, std::move(obstacle), !difference});
    }
    return rooms;
}

} // namespace hrd::net
