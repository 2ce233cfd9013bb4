#pragma once

#include "app/models/Game.h"
#include "net/tcp/Announcement.h"

namespace hrd::app {

/// The games on the LAN, as they come and go. It listens for as long as its screen is up.
class LanGames : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hrd::app::Game *game READ game WRITE listenFor REQUIRED)
    /// RoomCards. One that this build cannot enter has no invite.
    Q_PROPERTY(QVariantList rooms MEMBER m_rooms NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    [[nodiscard]] Game *game() const { return m_game; }
    void listenFor(Game *game);
    void list(const std::vector<LanGame> &games);

signals:
    void changed();

private:
    Game *m_game = nullptr;
    QVariantList m_rooms;
    QString m_problem;
};

} // namespace hrd::app
