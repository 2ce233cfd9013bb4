#pragma once

#include "app/launcher/RoomLauncher.h"

#include <QtQml/qqmlregistration.h>

namespace hrd::app {

/// The gateway that this window uses, and the choice of another.
class GatewayModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window supplies it")
    /// Both are empty if there is none.
    Q_PROPERTY(QString address READ address NOTIFY changed)
    Q_PROPERTY(QString hostSecret READ hostSecret NOTIFY changed)
    /// The player has none, and is in a room that has one.
    Q_PROPERTY(bool isOffered MEMBER m_isOffered NOTIFY changed)

public:
    explicit GatewayModel(RoomLauncher &launcher);

    [[nodiscard]] QString address() const;
    [[nodiscard]] QString hostSecret() const;

    /// Saves an address as it was typed, and registers a room that this window holds there.
    /// Returns what is wrong with it, if anything.
    Q_INVOKABLE QString choose(const QString &typed, const QString &hostSecret);
    Q_INVOKABLE void forget();
    Q_INVOKABLE void acceptOffer();
    Q_INVOKABLE static bool isAddress(const QString &typed)
    {
        return parseGateway(typed).gateway.has_value();
    }

    // These are for the room that this window holds.
    Q_INVOKABLE void setRoomRegistered(bool registered);
    Q_INVOKABLE void setRoomPublic(bool listed);
    /// It is remembered for later rooms.
    Q_INVOKABLE void setShortCodes(bool wanted);

signals:
    void changed();

private:
    void refreshOffer();
    /// Null unless this window holds a room that others can reach.
    [[nodiscard]] HostedRoom *ownRoom() const;
    void editRegistration(const std::function<void(GatewayOptions &)> &edit);

    RoomLauncher &m_launcher;
    bool m_isOffered = false;
};

} // namespace hrd::app
