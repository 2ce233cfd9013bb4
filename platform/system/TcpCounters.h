#pragma once

#include <cstdint>
#include <optional>

// What the system knows about a TCP socket, and Qt does not.
namespace hrd::platform {

/// The bytes received, plus those sent and acknowledged. Nothing once the socket is closed.
[[nodiscard]] std::optional<std::int64_t> tcpBytesCarried(std::intptr_t socket);

/// The bytes written that the other end has not yet acknowledged.
[[nodiscard]] std::int64_t tcpBytesUnacknowledged(std::intptr_t socket);

} // namespace hrd::platform
