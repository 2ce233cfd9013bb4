#pragma once

#include "app/launcher/GatewayChoice.h"
#include "net/gatewayclient/GatewayQuery.h"
#include "net/tcp/Announcement.h"

#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace hrd::app {

/// The rooms that need no invite, as they come and go: those on the LAN, and the gateway's public
/// ones.
class OpenRoomsModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window supplies it")
    /// RoomCards that pass the filter. One that this build cannot enter has no invite.
    Q_PROPERTY(QVariantList rooms MEMBER m_rooms NOTIFY changed)
    /// How many there are without the filter.
    Q_PROPERTY(int total MEMBER m_total NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    OpenRoomsModel(const Content &content, const GatewayChoice &gateway, const PlayerStore &store);

    /// Listens to the LAN and asks the gateway, until `viewer` is destroyed.
    Q_INVOKABLE void listenFor(QObject *viewer);
    /// Keeps the rooms whose host, park or difficulty has each of the words.
    Q_INVOKABLE void filter(const QString &words, bool openSeatsOnly);

    void list(const std::vector<LanGame> &games);
    /// `problem` says why the gateway gave none.
    void list(std::vector<PublicRoom> rooms, const QString &problem = {});
    [[nodiscard]] QString problem() const;

signals:
    void changed();

private:
    void askGateway(QObject &viewer);
    void refresh();

    const Content &m_content;
    const GatewayChoice &m_gateway;
    const PlayerStore &m_store;
    std::vector<PublicRoom> m_onLan;
    std::vector<PublicRoom> m_public;
    QStringList m_words;
    bool m_openSeatsOnly = false;

    QVariantList m_rooms;
    int m_total = 0;
    QString m_lanProblem;
    QString m_gatewayProblem;
};

} // namespace hrd::app
