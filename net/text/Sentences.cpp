#include "net/text/Sentences.h"

#include "net/text/PlayerText.h"

#include <QCoreApplication>

namespace hrd::net {

namespace {

/// The context under which translators find these sentences.
struct Sentences
{
    Q_DECLARE_TR_FUNCTIONS(Sentences)
};

/// Text from the other end of a link, sanitised for display.
QString foreignText(const std::string &text)
{
    return QString::fromStdString(cleanChat(text));
}

bool isClientsFault(ReasonCode code)
{
    return code >= ReasonCode::TooManyMessages && code <= ReasonCode::ReadsTooSlowly;
}

QString wordsFor(const Reason &reason)
{
    switch (reason.code) {
    case ReasonCode::Banned:
        return Sentences::tr("you are banned from this room");
    case ReasonCode::RoomFull:
        return Sentences::tr("the room is full");
    case ReasonCode::RoomUnknown:
        return Sentences::tr("the room has not been heard from");
    case ReasonCode::SeatNotInRun:
        return Sentences::tr("that seat is not part of the run in this room");
    case ReasonCode::NoSeatForBot:
        return Sentences::tr("there is no seat for a bot");
    case ReasonCode::HostLeft:
        return Sentences::tr("The host left the game");
    case ReasonCode::HostLost:
        return Sentences::tr("The connection to the host was lost");
    case ReasonCode::Kicked:
        return Sentences::tr("The host removed you from the game");
    case ReasonCode::EveryoneLeft:
        return Sentences::tr("Every player has left the game");
    case ReasonCode::EveryoneAway:
        return Sentences::tr("Everyone was away for ten minutes");
    case ReasonCode::SeatGivenToPlayer:
        return Sentences::tr("A player took this seat");
    case ReasonCode::SeatTakenOver:
        return Sentences::tr("Your seat was taken over by another connection of yours");
    case ReasonCode::ServerShutDown:
        return Sentences::tr("The server has shut down");
    case ReasonCode::ServerPlayedOnce:
        return Sentences::tr("The server has played its one run");
    case ReasonCode::EdgeBuildDiffers:
        return Sentences::tr("this edge runs another build than the room");
    case ReasonCode::TooManyMessages:
        return Sentences::tr("it sends too many messages");
    case ReasonCode::BadHandshake:
        return Sentences::tr("it did not open with Hello and Join");
    case ReasonCode::Silent:
        return Sentences::tr("it has gone silent");
    case ReasonCode::ReadsTooSlowly:
        return Sentences::tr("it reads too slowly");
    case ReasonCode::BadMessage:
        return Sentences::tr("its message is wrong: %1").arg(foreignText(reason.detail));
    case ReasonCode::BadFrame:
        break;
    }
    return foreignText(reason.detail);
}

QString wordsFor(BuildDifference::Part part)
{
    switch (part) {
    case BuildDifference::Part::Version:
        return Sentences::tr("different game version (host %1, you %2)");
    case BuildDifference::Part::Layout:
        return Sentences::tr("different message layout (host %1, you %2)");
    case BuildDifference::Part::Content:
        break;
    }
    return Sentences::tr("different game content (host %1, you %2)");
}

} // namespace

std::string explain(const Reason &reason)
{
    const QString words = wordsFor(reason);
    return (isClientsFault(reason.code)
                ? Sentences::tr("The server dropped this connection: %1").arg(words)
                : words)
        .toStdString();
}

std::string logLineFor(const Reason &reason)
{
    return "Dropped a peer: " + wordsFor(reason).toStdString();
}

std::string explain(const BuildDifference &difference)
{
    return wordsFor(difference.part)
        .arg(foreignText(difference.host), foreignText(difference.guest))
        .toStdString();
}

std::string refusalFor(const std::string &explanation)
{
    return Sentences::tr("The host refused: %1")
        .arg(QString::fromStdString(explanation))
        .toStdString();
}

std::string explain(Standing standing)
{
    switch (standing) {
    case Standing::WatchCode:
        return Sentences::tr("This invite is for watching, and cannot take a seat").toStdString();
    case Standing::RoomFull:
        return Sentences::tr("All the seats are taken").toStdString();
    case Standing::RunBegun:
        return Sentences::tr("The run has begun: you can watch, and take a seat at the next shop")
            .toStdString();
    case Standing::Seated:
    case Standing::Watching:
        break;
    }
    return {};
}

} // namespace hrd::net
