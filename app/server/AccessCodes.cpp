#include "app/server/AccessCodes.h"

#include "net/codec/Digest.h"

namespace hrd::app {

AccessCodes::AccessCodes(ListenerThread &listener)
    : m_listener(listener)
{
}

void AccessCodes::add(const Key &key, Listener::LinkHandler take)
{
    withdrawIf(*key.room, [&key](const Key &held) { return held.code == key.code; });
    m_keys[key.room].push_back(key);
    m_listener.allow(tlsKeyOf(key.code), std::move(take));
}

void AccessCodes::withdraw(const RoomHost &room, Use use)
{
    withdrawIf(room, [use](const Key &key) { return key.use == use; });
}

void AccessCodes::forgetLapsedSeats(const RoomHost &room)
{
    withdrawIf(room, [&room](const Key &key) {
        return key.use == Use::Seat
               && std::ranges::count(room.state().roster.players, digest(key.code.toStdString()),
                                     &Seat::tokenHash)
                      == 0;
    });
}

void AccessCodes::withdrawIf(const RoomHost &room, const std::function<bool(const Key &)> &matches)
{
    std::erase_if(m_keys[&room], [&](const Key &key) {
        const bool goes = matches(key);
        if (goes)
            m_listener.revoke(tlsKeyOf(key.code).identity);
        return goes;
    });
}

QString AccessCodes::codeOf(const RoomHost &room, Use use) const
{
    const std::vector<Key> &keys = m_keys.at(&room);
    const auto key = std::ranges::find(keys, use, &Key::use);
    return key == keys.end() ? QString() : key->code;
}

} // namespace hrd::app
