#include "net/peer/Peer.h"

#include <QCoreApplication>

namespace hrd::net {

bool Peer::hears(const Message &message, RealTime now)
{
    lastHeard = now;
    return (std::holds_alternative<Notice>(message) ? notices : commands).allows(now);
}

bool Peer::noteBacklog(std::size_t bytes, std::int64_t seq, RealTime now)
{
    backlog = bytes;
    if (!behindSince && bytes > backlogWithoutLog) {
        behindSince = now;
        behindAfterSeq = seq;
    } else if (behindSince && bytes < backlogWithoutPoses) {
        behindSince.reset();
        return true;
    }
    return false;
}

std::optional<std::string> Peer::check(Millis patience, RealTime deaf, RealTime now)
{
    lastHeard = std::min(now, lastHeard + deaf);
    // A link inside this process cannot break, however long a frame takes.
    if (right < Right::Bot && now - lastHeard > patience)
        return "it has gone silent";
    if (now - behindSince.value_or(now) > behindLimit)
        return "it reads too slowly";
    return std::nullopt;
}

RealTime deafTime(RealTime sinceLastCheck)
{
    return sinceLastCheck > Millis(1000) ? sinceLastCheck : RealTime();
}

Goodbye expulsion(const std::string &why)
{
    return {QCoreApplication::translate("Room", "The server dropped this connection: %1")
                .arg(QString::fromStdString(why).left(200))
                .toStdString()};
}

} // namespace hrd::net
