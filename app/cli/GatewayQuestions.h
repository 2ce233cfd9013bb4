#pragma once

#include "app/process/Flags.h"
#include "net/gateway/GatewayMessages.h"

// Asking a gateway from the command line, which waits for the answer.
namespace hrd::app {

/// A gateway could not be reached, or refused. The text is a sentence for a player.
class GatewayError : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

/// Throws GatewayError.
[[nodiscard]] gateway::Reply askGateway(const GatewayAddress &address,
                                        const gateway::Request &request);

/// The invite that was typed, or the one that a typed short code stands for at --gateway. Throws
/// UsageError and GatewayError.
[[nodiscard]] Invite inviteOperand(const Flags &flags);

} // namespace hrd::app
