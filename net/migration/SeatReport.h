#pragma once

#include "net/crypto/SigningKey.h"
#include "net/protocol/Succession.h"

namespace hrd::net {

/// Where a server or a seat can be reached.
struct Place
{
    std::string address;
    int port = 0;

    bool operator==(const Place &) const = default;
};

/// What one seat of a room on a LAN tells another, directly, so that they can agree on a host.
struct SeatReport
{
    enum class Role { Following, Searching, Hosting };

    std::string roomId;
    PlayerId from = nobody;
    PlayerId to = nobody;
    Role role = Role::Following;
    /// Of the host that it is, follows or has lost.
    Tenure tenure;
    /// Where that host is. With no address, on the sender's machine.
    Place host;
    /// How much of the log it has.
    std::int64_t seq = 0;
    /// How many people are connected to that host.
    int people = 0;
    /// That host would give the room up to a later one at the receiver.
    bool yields = false;
    bool wantsReply = false;

    bool operator==(const SeatReport &) const = default;
};

/// A report as it travels, in one UDP datagram.
struct SignedReport
{
    SeatReport report;
    /// It rises from one report to the next, so that an old one cannot be sent again.
    std::int64_t serial = 0;
    std::string signedBytes;
    std::string signature;
};

[[nodiscard]] std::string toDatagram(const SeatReport &report, std::int64_t serial,
                                     const SigningKey &key);
/// The signature is not checked yet, since the report says whose key to check it with.
[[nodiscard]] std::optional<SignedReport> readReport(std::string_view datagram);

} // namespace hrd::net
