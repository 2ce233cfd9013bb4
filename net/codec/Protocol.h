#pragma once

#include "net/protocol/Messages.h"

#include <string_view>

namespace hrd::net {

/// What the QtNetwork transport opens with. A change of payload does not touch it.
inline constexpr std::string_view transportName = "HRD-LOCAL-1";

/// Describes one message type of the protocol.
struct MessageInfo
{
    int id = 0;
    std::string name;
    std::vector<std::string> fields;
    /// It is an event of the log, whether or not a client sends it too.
    bool logged = false;
    /// Every name, type and limit in it.
    std::string shape;
};

/// In the order of their ids.
[[nodiscard]] std::vector<MessageInfo> messageCatalogue();

[[nodiscard]] std::string_view gameVersion();

/// The Hello that identifies this build.
[[nodiscard]] Hello helloFor(const std::string &contentHash);

/// The same on every machine that has folded the same run, and in every later build.
[[nodiscard]] std::string stateHash(const RunState &run);

} // namespace hrd::net
