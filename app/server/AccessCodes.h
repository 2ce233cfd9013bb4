#pragma once

#include "app/server/RoomHost.h"
#include "net/tcp/ListenerThread.h"

namespace hrd::app {

/// The codes that open a server's rooms. It keeps the listener's copy up to date.
class AccessCodes
{
public:
    enum class Use {
        Play,
        Watch,
        Lan,  ///< Plays too, but is broadcast, and is withdrawn when the room becomes invite-only
        Seat, ///< A seat's token
    };

    /// One code, the room that it opens and what it allows.
    struct Key
    {
        QString code;
        RoomHost *room = nullptr;
        Use use = Use::Watch;
    };

    explicit AccessCodes(ListenerThread &listener);

    void add(const Key &key, Listener::LinkHandler take);
    void withdraw(const RoomHost &room, Use use);
    /// Withdraws the tokens whose seats are gone.
    void forgetLapsedSeats(const RoomHost &room);

    /// Empty if the room has none.
    [[nodiscard]] QString codeOf(const RoomHost &room, Use use) const;

private:
    void withdrawIf(const RoomHost &room, const std::function<bool(const Key &)> &matches);

    ListenerThread &m_listener;
    std::map<const RoomHost *, std::vector<Key>> m_keys;
};

} // namespace hrd::app
