#include "net/tcp/GatewayWords.h"

#include <QCoreApplication>

namespace hrd::net {

namespace {

/// The context under which translators find these sentences.
struct GatewayWords
{
    Q_DECLARE_TR_FUNCTIONS(GatewayWords)
};

} // namespace

QString explainAlert(int alert, const QString &place)
{
    switch (gateway::Alert(alert)) {
    case gateway::Alert::TooManyFromAddress:
        return GatewayWords::tr("The gateway at %1 has too many connections from your address")
            .arg(place);
    case gateway::Alert::Full:
        return GatewayWords::tr("The gateway at %1 is full").arg(place);
    case gateway::Alert::HostAbsent:
        return GatewayWords::tr("The room's host is not connected to the gateway at %1").arg(place);
    case gateway::Alert::UnknownRoute:
        return GatewayWords::tr("The gateway at %1 has no room with that code: the room has "
                                "closed, or the code is wrong or has been renewed")
            .arg(place);
    }
    return {};
}

QString explain(gateway::Cause cause)
{
    using enum gateway::Cause;
    switch (cause) {
    case Replaced:
        return GatewayWords::tr("Another host holds this room at the gateway");
    case NotListed:
        return GatewayWords::tr("The gateway does not let this player hold the room");
    case Full:
        return GatewayWords::tr("The gateway is full, and takes no more rooms");
    case TooManyRooms:
        return GatewayWords::tr("The gateway has too many rooms from your address");
    case WrongSecret:
        return GatewayWords::tr("The gateway takes rooms only from those who know its host secret");
    case UnknownCode:
        return GatewayWords::tr("The gateway has no room with that short code. Check the code, and "
                                "that the host uses the same gateway");
    case ExpiredCode:
        return GatewayWords::tr("That short code has expired: its run has begun, or its room has "
                                "closed. Ask the host to show the code, or for the invite");
    case HostAbsent:
        return GatewayWords::tr("The room's host is not connected to the gateway");
    case TooManyGuesses:
        return GatewayWords::tr("Too many wrong short codes have been tried. Wait a minute, or ask "
                                "the host for the invite");
    case NoOpenSeat:
        return GatewayWords::tr("No public room has an open seat, and opening one needs the "
                                "gateway's host secret");
    case AskAgain:
        break;
    }
    return GatewayWords::tr("The gateway is busy. Try again in a moment");
}

} // namespace hrd::net
