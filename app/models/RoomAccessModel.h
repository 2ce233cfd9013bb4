#pragma once

#include "app/views/View.h"

#include <QObject>
#include <QPointer>

namespace hrd::app {

class HostedRoom;
struct RoomAccess;

/// Who can reach this window's room.
struct RoomAccessView
{
    HRD_VIEW(RoomAccessView, roomAccessView)
    /// This window hosts a room that others can reach. If false, ignore the other fields.
    HRD_FIELD(bool, held)
    HRD_FIELD(bool, openOnLan)
    /// The router has been asked to forward the port, and has not refused.
    HRD_FIELD(bool, toInternet)
    HRD_FIELD(bool, portOpened)
    /// LAN ONLY, PORT OPENED and so on.
    HRD_FIELD(QString, reach)
    HRD_FIELD(QString, advice)
    /// The address used in the invites, and all the addresses to choose from.
    HRD_FIELD(QString, address)
    HRD_FIELD(QStringList, addresses)
};

/// The host's controls for who can reach their room.
class RoomAccessModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("LobbyModel holds it")
    Q_PROPERTY(hrd::app::RoomAccessView view MEMBER m_view NOTIFY viewChanged)

public:
    /// Null for a room that is someone else's, or that nobody else can reach.
    void attach(HostedRoom *room);

    Q_INVOKABLE void setOpenOnLan(bool open);
    Q_INVOKABLE void setOpenToInternet(bool open);
    Q_INVOKABLE void useNextAddress();
    Q_INVOKABLE void renew(bool watchCode);

signals:
    void viewChanged();
    void invitesChanged(const QString &play, const QString &watch);

private:
    void show(const RoomAccess &access);

    QPointer<HostedRoom> m_room;
    RoomAccessView m_view;
};

} // namespace hrd::app
