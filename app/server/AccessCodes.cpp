#include "app/server/AccessCodes.h"

#include "net/codec/Digest.h"
#include "net/gateway/RoomSummary.h"

namespace hrd::app {

AccessCodes::AccessCodes(ListenerThread &listener, HandlerSource handlerFor)
    : m_listener(listener)
    , m_handlerFor(std::move(handlerFor))
{
}

void AccessCodes::edit(RoomHost &room, const std::function<void(RoomKeys &)> &change)
{
    RoomKeys keys = room.room().keys();
    change(keys);

    std::set<QByteArray> lapsed = std::exchange(m_allowed[&room], {});
    const auto allow = [&](const TlsKey &tlsKey, AccessRight right) {
        m_allowed[&room].insert(tlsKey.identity);
        if (lapsed.erase(tlsKey.identity) == 0)
            m_listener.allow(tlsKey, m_handlerFor(room, right));
    };
    for (const std::string *code : {&keys.playCode, &keys.watchCode, &keys.lanCode}) {
        if (!code->empty())
            allow(tlsKeyOf(QString::fromStdString(*code)),
                  code == &keys.watchCode ? AccessRight::Watch : AccessRight::Play);
    }
    // Other seats know these keys, so a link that comes with one cannot take a new seat.
    for (const SeatKey &seat : keys.seats)
        allow({QByteArray::fromStdString(seat.identity),
               QByteArray::fromHex(QByteArray::fromStdString(seat.key))},
              AccessRight::Return);
    for (const QByteArray &identity : lapsed)
        m_listener.revoke(identity);

    if (keys != room.room().keys())
        room.setKeys(keys);
}

void AccessCodes::addSeat(RoomHost &room, const QString &token)
{
    const TlsKey tlsKey = tlsKeyOf(token);
    const SeatKey seat{digest(token.toStdString()), tlsKey.identity.toStdString(),
                       tlsKey.key.toHex().toStdString(), routeOf(token.toStdString())};
    edit(room, [&seat](RoomKeys &keys) {
        if (std::ranges::count(keys.seats, seat) == 0)
            keys.seats.push_back(seat);
    });
    forgetLapsedSeats(room);
}

void AccessCodes::forgetLapsedSeats(RoomHost &room)
{
    edit(room, [&room](RoomKeys &keys) {
        std::erase_if(keys.seats, [&room](const SeatKey &seat) {
            return std::ranges::count(room.state().roster.players, seat.tokenHash, &Seat::tokenHash)
                   == 0;
        });
    });
}

} // namespace hrd::app
