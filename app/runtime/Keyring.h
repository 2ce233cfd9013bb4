#pragma once

#include "app/runtime/RoomHost.h"
#include "net/transport/Doorway.h"

namespace hrd {

/// The codes that open a server's rooms. It keeps the doorway told of them.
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

    explicit Keyring(Doorway &doorway);

    void add(const Key &key, Listener::Taker take);
    void withdraw(const RoomHost &room, Use use);
    /// Withdraws the tokens whose seats are gone.
    void forgetLapsedSeats(const RoomHost &room);

    /// Empty if the room has none.
    [[nodiscard]] QString codeOf(const RoomHost &room, Use use) const;

private:
    void withdrawIf(const RoomHost &room, const std::function<bool(const Key &)> &matches);

    Doorway &m_doorway;
    std::map<const RoomHost *, std::vector<Key>> m_keys;
};

} // namespace hrd
