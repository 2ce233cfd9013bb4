#pragma once

#include <cstdint>
#include <optional>

// What differs between systems about a TCP socket, or what Qt does not know of one.
namespace hrd::platform {

/// The bytes received, plus those sent and acknowledged. Nothing once the socket is closed.
[[nodiscard]] std::optional<std::int64_t> tcpBytesCarried(std::intptr_t socket);

/// The bytes written that the other end has not yet acknowledged.
[[nodiscard]] std::int64_t tcpBytesUnacknowledged(std::intptr_t socket);

/// Call it before binding a listener. It may then take its port again at once after a restart, but
/// not one on which another program listens.
void allowRebinding(std::intptr_t socket);

} // namespace hrd::platform
