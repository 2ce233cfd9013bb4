#include "app/cli/Commands.h"
#include "app/cli/GatewayQuestions.h"
#include "app/process/Flags.h"
#include "app/process/JsonLines.h"
#include "app/process/Output.h"
#include "app/storage/ContentLoader.h"
#include "net/codec/Protocol.h"
#include "net/gatewayclient/GatewayQuery.h"
#include "net/tcp/Lan.h"

#include <QEventLoop>

#include <fmt/core.h>

namespace hrd::app {

namespace {

/// `line` has the fields that only this kind of list has.
void printRoom(const Flags &flags, Json line, const PublicRoom &listed)
{
    const gateway::Listing &room = listed.room;
    const std::string invite = listed.invite.toString().toStdString();
    line.update({{"invite", invite},
                 {"host", room.hostName},
                 {"parkId", room.parkId},
                 {"difficulty", room.difficulty},
                 {"seats", room.seats},
                 {"inning", room.inning},
                 {"obstacle", listed.obstacle}});
    if (flags.has("json"))
        printJsonLine(line);
    else
        printLine(fmt::format(
            "{}  {} in {}, {} of {} seats, {}  {}", invite,
            room.hostName.empty() ? "Nobody yet" : room.hostName, room.parkId, room.seats,
            maxPlayers, room.inning == 0 ? "in the lobby" : fmt::format("inning {}", room.inning),
            listed.obstacle));
}

} // namespace

ExitStatus roomsCommand(const QStringList &arguments)
{
    Flags flags("hrd rooms --gateway ADDRESS [FLAGS]", "Lists a gateway's public rooms.");
    flags.addGatewayFlag();
    if (!flags.parse(arguments))
        return ExitStatus::Done;
    const std::optional<GatewayAddress> address = flags.gateway();
    if (!address)
        throw UsageError("A gateway is needed: give --gateway ADDRESS, or set HRD_GATEWAY.");

    const Hello build = helloFor(contentHash(*flags.content()));
    const gateway::Reply reply = askGateway(*address, gateway::ListRooms{build});
    const std::vector<PublicRoom> rooms = publicRoomsIn(reply, *address, build);
    for (const PublicRoom &listed : rooms)
        printRoom(flags, {{"event", "publicRoom"}, {"spectators", listed.room.spectators}}, listed);
    if (rooms.empty() && !flags.has("json"))
        printLine("The gateway has no public room.");
    return ExitStatus::Done;
}

ExitStatus lanCommand(const QStringList &arguments)
{
    Flags flags(
        "hrd lan [FLAGS]",
        "Listens for games that are open on this network, and lists them. It sends nothing.");
    flags.add("seconds", "Listen for this long (2)", "X");
    if (!flags.parse(arguments))
        return ExitStatus::Done;
    const Millis time =
        scaled(std::chrono::seconds(1), flags.number("seconds", 0.1, 3600).value_or(2));

    const LanFinder finder(helloFor(contentHash(*flags.content())));
    if (!finder.problem().isEmpty())
        throw UsageError(finder.problem());
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();

    for (const LanGame &game : finder.games())
        printRoom(flags, {{"event", "lanGame"}}, asListed(game));
    if (finder.games().empty() && !flags.has("json"))
        printLine("No game was heard.");
    return ExitStatus::Done;
}

} // namespace hrd::app
