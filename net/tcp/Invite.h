#pragma once

#include <QString>

#include <optional>

namespace hrd::net {

inline constexpr quint16 defaultPort = 27420;

/// hrd://ADDRESS:PORT/CODE. Only the code picks the room and the right.
struct Invite
{
    /// A name, IPv4 or IPv6, without brackets.
    QString address;
    quint16 port = defaultPort;
    /// In capitals, without dashes.
    QString code;
    bool operator==(const Invite &) const = default;

    [[nodiscard]] QString toString() const;
    /// ADDRESS:PORT
    [[nodiscard]] QString place() const;
};

struct ParsedInvite
{
    std::optional<Invite> invite;
    /// A sentence, if there is none. It never repeats the code.
    QString problem;
};

/// Reads an invite as people paste or type it.
[[nodiscard]] ParsedInvite parseInvite(const QString &typed);

/// 80 bits from the system's randomness. Seat tokens and run ids are drawn the same way.
[[nodiscard]] QString drawCode();

} // namespace hrd::net
