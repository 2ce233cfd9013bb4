#pragma once

#include "net/gateway/GatewayMessages.h"

namespace hrd::net::gateway {

/// What the first bytes of a connection to a gateway say.
struct Opening
{
    enum class Kind {
        Incomplete, ///< More bytes are needed
        Invalid,
        ClientHello, ///< `name` is its server name, or empty if it has none
        Ticket,      ///< `name` is the ticket
    };

    /// No opening is longer than this.
    static constexpr std::size_t maxBytes = 16 * 1024UL;

    Kind kind = Kind::Incomplete;
    std::string name;

    bool operator==(const Opening &) const = default;
};

[[nodiscard]] Opening readOpening(std::string_view bytes);

/// A TLS record with that alert.
[[nodiscard]] std::string alertRecord(Alert alert);

} // namespace hrd::net::gateway
