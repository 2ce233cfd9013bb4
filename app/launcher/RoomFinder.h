#pragma once

#include "app/Namespace.h"
#include "net/gatewayclient/GatewayQuery.h"

#include <QPointer>

namespace hrd::app {

/// Asks a gateway for a room, by its short code or for QUICK PLAY. One question is open at a time,
/// and each ends in one signal.
class RoomFinder : public QObject
{
    Q_OBJECT

public:
    explicit RoomFinder(Hello build);

    void lookUp(const GatewayOptions &gateway, const QString &shortCode);
    void quickPlay(const GatewayOptions &gateway);
    void cancel();

signals:
    void found(const hrd::net::Invite &invite);
    /// No seat is open, so this player is to open a public room.
    void foundNone();
    void failed(const QString &reason);

private:
    void ask(const GatewayOptions &gateway, const gateway::Request &request);

    /// With the rooms that it has led to lately, since a player who asks again wants another.
    gateway::QuickPlay m_quickPlay;
    QPointer<GatewayQuery> m_query;
};

} // namespace hrd::app
