#include "app/runtime/Keyring.h"

#include "net/transport/Tls.h"
#include "net/wire/Digest.h"

namespace hrd {

void Keyring::add(const Key &key)
{
    m_byIdentity.insert_or_assign(identityOf(key.code), key);
}

void Keyring::withdraw(const RoomHost &room, Use use)
{
    m_byIdentity.erase(identityOf(codeOf(room, use)));
}

void Keyring::forgetLapsedSeats(const RoomHost &room)
{
    std::erase_if(m_byIdentity, [&room](const auto &each) {
        const Key &key = each.second;
        return key.room == &room && key.use == Use::Seat
               && std::ranges::count(room.state().roster.players, digest(key.code.toStdString()),
                                     &Seat::tokenHash)
                      == 0;
    });
}

const Keyring::Key *Keyring::find(const QByteArray &identity) const
{
    const auto found = m_byIdentity.find(identity);
    return found == m_byIdentity.end() ? nullptr : &found->second;
}

QString Keyring::codeOf(const RoomHost &room, Use use) const
{
    for (const auto &[identity, key] : m_byIdentity) {
        if (key.room == &room && key.use == use)
            return key.code;
    }
    return {};
}

} // namespace hrd
