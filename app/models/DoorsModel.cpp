#include "app/models/DoorsModel.h"

#include "app/runtime/HostedRoom.h"

namespace hrd {

void DoorsModel::attach(HostedRoom *room)
{
    m_room = room;
    if (!room) {
        publish(this, m_view, {}, &DoorsModel::viewChanged);
        return;
    }
    connect(room, &HostedRoom::doorsChanged, this, &DoorsModel::show);
    show(room->doors());
}

void DoorsModel::show(const Doors &doors)
{
    const Opening::State state = doors.internet.state;
    const bool opened = state == Opening::State::Opened;
    const bool asking = state == Opening::State::Asking;
    publish(this, m_view,
            {.held = true,
             .openOnLan = doors.openOnLan,
             .toInternet = opened || asking,
             .portOpened = opened,
             .reach = opened   ? tr("PORT OPENED")
                      : asking ? tr("ASKING…")
                               : tr("LAN ONLY"),
             .advice = doors.internet.advice,
             .address = doors.play.address,
             .addresses = doors.addresses},
            &DoorsModel::viewChanged);
    emit invitesChanged(doors.play.toString(), doors.watch.toString());
}

void DoorsModel::setOpenOnLan(bool open)
{
    if (m_room)
        m_room->setOpenOnLan(open);
}

void DoorsModel::setOpenToInternet(bool open)
{
    if (m_room)
        m_room->setOpenToInternet(open);
}

void DoorsModel::useNextAddress()
{
    const QStringList &all = m_view.addresses;
    if (m_room)
        m_room->useAddress(all.at((all.indexOf(m_view.address) + 1) % all.size()));
}

void DoorsModel::renew(bool watchCode)
{
    if (m_room)
        m_room->renew(watchCode ? Right::Watch : Right::Play);
}

} // namespace hrd
