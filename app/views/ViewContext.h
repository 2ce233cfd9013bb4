#pragma once

#include "app/Namespace.h"
#include "game/content/Content.h"
#include "game/run/RoomState.h"

namespace hrd::app {

/// A room as shown so far, and who is looking at it.
struct ViewContext
{
    const Content &content;
    const RoomState &room;
    /// Nobody, for a spectator.
    PlayerId me = nobody;

    /// Null in the lobby.
    [[nodiscard]] const RunState *run() const { return room.run ? &*room.run : nullptr; }
    [[nodiscard]] const Player *player(PlayerId id) const
    {
        return run() ? run()->player(id) : nullptr;
    }
    [[nodiscard]] bool isHost() const { return me != nobody && me == room.roster.host; }
    [[nodiscard]] const Park &park() const
    {
        return findOrFirst(content.parks, run() ? run()->setup.parkId : room.setup.parkId);
    }
};

} // namespace hrd::app
