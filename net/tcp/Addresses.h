#pragma once

#include <QHostAddress>

namespace hrd::net {

/// As text, with an IPv4 address that came through an IPv6 socket in its usual form.
[[nodiscard]] inline QString plainAddress(const QHostAddress &address)
{
    bool isVersion4 = false;
    const quint32 version4 = address.toIPv4Address(&isVersion4);
    return (isVersion4 && version4 != 0 ? QHostAddress(version4) : address).toString();
}

} // namespace hrd::net
