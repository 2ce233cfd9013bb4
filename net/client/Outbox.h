#pragma once

#include "net/protocol/Update.h"

namespace hrd::net {

/// What a client has to say, to the server and to its own side, since it was last asked.
struct Outbox
{
    std::vector<Message> messages;
    std::vector<Update> updates;
    /// What to do with the link, after sending the messages: hang up first, if both.
    bool hangUp = false;
    bool dial = false;
};

} // namespace hrd::net
