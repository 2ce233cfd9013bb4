#pragma once

#include "net/Namespace.h"

#include <string>

namespace hrd::net {

/// A new code goes last, with its name in MessageLayouts.h and its sentence in net/text.
enum class ReasonCode {
    Banned,
    RoomFull,
    RoomUnknown,
    SeatNotInRun,
    NoSeatForBot,
    HostLeft,
    HostLost,
    Kicked,
    EveryoneLeft,
    EveryoneAway,
    SeatGivenToPlayer,
    SeatTakenOver,
    ServerShutDown,
    ServerPlayedOnce,
    EdgeBuildDiffers,
    TooManyMessages,
    BadHandshake,
    BadMessage, ///< `detail` names the field and what is wrong with it
    BadFrame,   ///< `detail` says what the link found
    Silent,
    ReadsTooSlowly,
};

/// Why a server turns a client away or ends its connection. The receiver turns it into text, in its
/// own language.
struct Reason
{
    static constexpr std::size_t maxDetailBytes = 1000;

    ReasonCode code = ReasonCode::HostLeft;
    std::string detail;

    bool operator==(const Reason &) const = default;
};

} // namespace hrd::net
