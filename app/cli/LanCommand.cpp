#include "app/cli/Commands.h"
#include "app/process/Flags.h"
#include "app/process/JsonLines.h"
#include "app/process/Output.h"
#include "app/storage/ContentLoader.h"
#include "net/codec/Protocol.h"
#include "net/protocol/ContentNames.h"
#include "net/tcp/Lan.h"

#include <QEventLoop>

#include <fmt/core.h>

namespace hrd::app {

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

    for (const LanGame &game : finder.games()) {
        const Announcement &room = game.room;

        if (flags.has("json"))
            printJsonLine({{"event", "lanGame"},
                           {"invite", game.invite.toString().toStdString()},
                           {"host", room.hostName},
                           {"parkId", room.parkId},
                           {"difficulty", nameOf(room.difficulty)},
                           {"seats", room.seats},
                           {"inning", room.inning},
                           {"obstacle", game.obstacle}});
        else
            printLine(fmt::format(
                "{}  {} in {}, {} of {} seats, {}  {}", game.invite.toString().toStdString(),
                room.hostName.empty() ? "Nobody yet" : room.hostName, room.parkId, room.seats,
                maxPlayers,
                room.inning == 0 ? "in the lobby" : fmt::format("inning {}", room.inning),
                game.obstacle));
    }
    if (finder.games().empty() && !flags.has("json"))
        printLine("No game was heard.");
    return ExitStatus::Done;
}

} // namespace hrd::app
