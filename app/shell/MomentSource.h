#pragma once

#include "app/models/BackdropModel.h"
#include "app/models/BroadcastModel.h"

#include <QElapsedTimer>

namespace hrd::app {

/// Chooses what the stage draws: the dashboard's picture, or else the room, or else the backdrop.
class MomentSource
{
public:
    MomentSource(const PlayerStore &store, const BroadcastModel &broadcast, const RoomModel &room,
                 const BackdropModel &backdrop);

    [[nodiscard]] Moment moment() const;

private:
    const PlayerStore &m_store;
    const BroadcastModel &m_broadcast;
    const RoomModel &m_room;
    const BackdropModel &m_backdrop;
    QElapsedTimer m_age;
};

} // namespace hrd::app
