#include "app/shell/MomentSource.h"

namespace hrd::app {

MomentSource::MomentSource(const PlayerStore &store, const BroadcastModel &broadcast,
                           const RoomModel &room, const BackdropModel &backdrop)
    : m_store(store)
    , m_broadcast(broadcast)
    , m_room(room)
    , m_backdrop(backdrop)
{
    m_age.start();
}

Moment MomentSource::moment() const
{
    std::optional<Moment> inRoom = m_broadcast.moment();
    if (!inRoom)
        inRoom = m_room.moment();
    Moment moment = inRoom ? std::move(*inRoom) : m_backdrop.moment();
    if (m_backdrop.hidesFigure() && moment.act == Act::Backdrop)
        moment.lineup.clear();
    moment.ambientSeconds = toSeconds(Millis(m_age.elapsed()));
    moment.shake = m_store.settings().shake;
    return moment;
}

} // namespace hrd::app
