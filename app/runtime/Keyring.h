#pragma once

#include "app/runtime/RoomHost.h"

namespace hrd {

/// The codes that open a server's rooms.
class Keyring
{
public:
    enum class Use {
        Play,
        Watch,
        Lan,  ///< Plays too, but is broadcast, and is withdrawn when the room becomes invite-only
        Seat, ///< A seat's token
    };

    struct Key
    {
        QString code;
        RoomHost *room = nullptr;
        Use use = Use::Watch;
    };

    void add(const Key &key);
    void withdraw(const RoomHost &room, Use use);
    /// Withdraws the tokens whose seats are gone.
    void forgetLapsedSeats(const RoomHost &room);
    void clear() { m_byIdentity.clear(); }

    /// Null if no key has that identity.
    [[nodiscard]] const Key *find(const QByteArray &identity) const;
    /// Empty if the room has none.
    [[nodiscard]] QString codeOf(const RoomHost &room, Use use) const;

private:
    std::map<QByteArray, Key> m_byIdentity;
};

} // namespace hrd
