#pragma once

#include <QString>

#include <optional>

namespace hrd::net {

inline constexpr quint16 defaultPort = 27420;

/// The longest text that is searched for an invite. Chat programs allow about 4,000.
inline constexpr qsizetype maxPastedCharacters = 10'000;

/// hrd://ADDRESS:PORT/CODE. The code alone picks the room, and whether its holder may play.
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

/// An invite, or why there is none.
struct ParsedInvite
{
    std::optional<Invite> invite;
    /// A sentence, if there is none. It never repeats the code.
    QString problem;
};

/// Finds the invite in what someone has pasted or typed.
[[nodiscard]] ParsedInvite parseInvite(const QString &typed);

/// A code as it was typed, in capitals, with no dashes and with look-alikes put right.
[[nodiscard]] QString plainCode(QString typed);
/// The same with a dash after every `groupLength` characters.
[[nodiscard]] QString groupedCode(const QString &code, qsizetype groupLength = 4);

/// A new code: 80 bits from the system's randomness. Seat tokens and run ids are drawn the same
/// way.
[[nodiscard]] QString drawCode();

} // namespace hrd::net
