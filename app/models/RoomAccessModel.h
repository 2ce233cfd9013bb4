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
    /// LAN ONLY, PORT OPENED, ONLINE and so on.
    HRD_FIELD(QString, reach)
    /// Whom the invite works for, or what to do so that it works for more.
    HRD_FIELD(QString, worksFor)
    HRD_FIELD(bool, worksAnywhere)

    HRD_FIELD(bool, usesGateway)
    /// Why the gateway does not have the room, with no address in it.
    HRD_FIELD(QString, gatewayProblem)
    HRD_FIELD(bool, isPublic)
    HRD_FIELD(bool, wantsShortCode)
    /// Empty while none works.
    HRD_FIELD(QString, shortCode)

    /// What the router has said.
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

    void show(const RoomAccess &access);
    [[nodiscard]] const RoomAccessView &view() const { return m_view; }

    Q_INVOKABLE void setOpenOnLan(bool open);
    Q_INVOKABLE void setOpenToInternet(bool open);
    Q_INVOKABLE void useNextAddress();
    /// Keeps the short code working during a run.
    Q_INVOKABLE void setShortCodeShown(bool shown);
    Q_INVOKABLE void renew(bool watchCode);

signals:
    void viewChanged();
    void invitesChanged(const QString &play, const QString &watch);

private:
    QPointer<HostedRoom> m_room;
    RoomAccessView m_view;
};

} // namespace hrd::app
