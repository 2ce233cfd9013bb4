#include "app/models/CouchModel.h"

namespace hrd::app {

CouchModel::CouchModel(QObject *parent)
    : QObject(parent)
    , m_bySlot(maxPlayers, QVariant::fromValue(CouchCard()))
{
}

void CouchModel::setLauncher(RoomLauncher *launcher)
{
    if (m_launcher)
        m_launcher->disconnect(this);
    m_launcher = launcher;
    if (launcher)
        connect(launcher, &RoomLauncher::sessionChanged, this, &CouchModel::setSession);
    setSession(launcher ? launcher->session() : nullptr);
    emit launcherChanged();
}

void CouchModel::setSession(Session *session)
{
    if (m_session) {
        m_session->disconnect(this);
        m_session->couch().disconnect(this);
    }
    m_session = session;
    if (session) {
        connect(session, &Session::updated, this, &CouchModel::refresh);
        connect(&session->couch(), &Couch::changed, this, &CouchModel::refresh);
    }
    refresh();
}

void CouchModel::refresh()
{
    QVariantList seats;
    QVariantList bySlot(maxPlayers, QVariant::fromValue(CouchCard()));
    if (m_session) {
        for (const CouchSeat &seat : m_session->couch().seats()) {
            const Seat *seated = m_session->client().room().seat(seat.id());
            if (!seated)
                continue;
            seats << QVariant::fromValue(CouchCard{.here = true,
                                                   .number = seat.number,
                                                   .playerId = int(seat.id()),
                                                   .name = QString::fromStdString(seat.player.name),
                                                   .assist = seat.player.assist,
                                                   .hasPad = seat.pad.has_value(),
                                                   .awaitsPad = seat.awaitsPad});
            bySlot[seated->slot] = seats.back();
        }
    }
    m_seats = seats;
    publish(this, m_bySlot, bySlot, &CouchModel::seatsChanged);
    publish(this, m_mayAdd, m_session && m_session->couch().mayAdd(), &CouchModel::offerChanged);
    publish(this, m_hasSparePad, m_session && m_session->couch().hasSparePad(),
            &CouchModel::offerChanged);
}

void CouchModel::add()
{
    if (m_session)
        m_session->couch().add();
}

void CouchModel::remove(int number)
{
    if (m_session)
        m_session->couch().remove(number);
}

void CouchModel::rename(int number, const QString &typed)
{
    if (m_session)
        m_session->couch().edit(number,
                                [&](CouchPlayer &player) { player.name = typed.toStdString(); });
}

void CouchModel::stepBatter(int number, int step)
{
    if (m_session)
        m_session->couch().stepBatter(number, step);
}

void CouchModel::setAssist(int number, bool on)
{
    if (m_session)
        m_session->couch().edit(number, [on](CouchPlayer &player) { player.assist = on; });
}

void CouchModel::setOwnPad(int number, bool on)
{
    if (m_session)
        m_session->couch().setOwnPad(number, on);
}

} // namespace hrd::app
