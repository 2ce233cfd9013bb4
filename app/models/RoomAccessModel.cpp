#include "app/models/RoomAccessModel.h"

#include "app/server/HostedRoom.h"

namespace hrd::app {

void RoomAccessModel::attach(HostedRoom *room)
{
    m_room = room;
    if (!room) {
        publish(this, m_view, {}, &RoomAccessModel::viewChanged);
        return;
    }
    connect(room, &HostedRoom::accessChanged, this, &RoomAccessModel::show);
    show(room->access());
}

void RoomAccessModel::show(const RoomAccess &access)
{
    const MappingStatus::State state = access.internet.state;
    const bool opened = state == MappingStatus::State::Opened;
    const bool asking = state == MappingStatus::State::Asking;
    publish(this, m_view,
            {.held = true,
             .openOnLan = access.openOnLan,
             .toInternet = opened || asking,
             .portOpened = opened,
             .reach = opened   ? tr("PORT OPENED")
                      : asking ? tr("ASKING…")
                               : tr("LAN ONLY"),
             .advice = access.internet.advice,
             .address = access.play.address,
             .addresses = access.addresses},
            &RoomAccessModel::viewChanged);
    emit invitesChanged(access.play.toString(), access.watch.toString());
}

void RoomAccessModel::setOpenOnLan(bool open)
{
    if (m_room)
        m_room->setOpenOnLan(open);
}

void RoomAccessModel::setOpenToInternet(bool open)
{
    if (m_room)
        m_room->setOpenToInternet(open);
}

void RoomAccessModel::useNextAddress()
{
    const QStringList &all = m_view.addresses;
    if (m_room)
        m_room->useAddress(all.at((all.indexOf(m_view.address) + 1) % all.size()));
}

void RoomAccessModel::renew(bool watchCode)
{
    if (m_room)
        m_room->renew(watchCode ? AccessRight::Watch : AccessRight::Play);
}

} // namespace hrd::app
