#pragma once

#include "app/player/PlayerStore.h"
#include "net/gatewayclient/GatewayAddress.h"

namespace hrd::app {

/// What the command line says about a gateway.
struct GatewayFlags
{
    std::optional<GatewayAddress> address;
    QString hostSecret;
    bool isPublic = false;
    bool noShortCode = false;
};

/// The gateway that this window uses: the command line's, or else the saved one.
class GatewayChoice : public QObject
{
    Q_OBJECT

public:
    GatewayChoice(PlayerStore &store, GatewayFlags flags);

    /// For a new room, or for asking. Nothing if there is no gateway.
    [[nodiscard]] std::optional<GatewayOptions> options() const;

    /// These save the choice, and from then on it replaces the command line's.
    void choose(const std::optional<GatewayAddress> &address, const QString &hostSecret);
    void setShortCodes(bool wanted);

signals:
    void changed();

private:
    PlayerStore &m_store;
    GatewayFlags m_flags;
};

} // namespace hrd::app
