#pragma once

#include "net/protocol/Update.h"

namespace hrd::net {

/// What a Client has produced since it was last asked: for the server, and for its own program.
struct Outbox
{
    std::vector<Message> messages;
    std::vector<Update> updates;
    /// What to do with the link after sending the messages. If both are set, hang up first.
    bool hangUp = false;
    bool dial = false;
};

} // namespace hrd::net
