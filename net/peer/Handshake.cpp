#include "net/peer/Handshake.h"

#include "game/core/Overloaded.h"
#include "net/text/PlayerText.h"
#include "net/text/Sentences.h"

#include <utility>

namespace hrd::net {

Rejection expulsion(Reason reason)
{
    // The detail may quote the peer, and must fit a Goodbye.
    reason.detail = cleanText(reason.detail, maxChatLength, Reason::maxDetailBytes);
    return {{Goodbye{reason}}, logLineFor(reason)};
}

HandshakeStep advanceHandshake(Peer &peer, const Message &message, const Hello &build, RealTime now)
{
    const auto *notice = std::get_if<Notice>(&message);
    peer.lastHeard = now;
    if (!(notice ? peer.notices : peer.commands).allows(now))
        return expulsion({ReasonCode::TooManyMessages});
    if (peer.stage == Peer::Stage::In)
        return AlreadyIn();

    std::optional<HandshakeStep> step;
    const auto takeHello = [&](const Hello &hello) {
        if (std::exchange(peer.stage, Peer::Stage::AwaitingJoin) != Peer::Stage::AwaitingHello)
            return;
        if (const std::optional<BuildDifference> difference = compareBuilds(build, hello))
            step = Rejection{{build, Refuse{explain(*difference)}}};
        else
            step = AwaitingJoin();
    };
    const auto takeJoin = [&](const Join &join) {
        if (peer.stage == Peer::Stage::AwaitingJoin)
            step = join;
    };
    if (notice)
        dispatch<ToHandshake>(*notice, Overloaded{takeHello, takeJoin});
    return step ? std::move(*step) : expulsion({ReasonCode::BadHandshake});
}

} // namespace hrd::net
