#pragma once

#include "game/content/Content.h"
#include "game/run/Commands.h"
#include "game/run/RoomState.h"

namespace hrd::game {

/// The rules of a run, for one to four players. They return events and change nothing: the room
/// logs the events, and the batter's machine folds them into a copy.
class CoopRules
{
public:
    explicit CoopRules(const Content &content);

    /// Decides a command that reached a room. It adds the rules on who may send what, which depend
    /// on the host, to those of the overload below.
    [[nodiscard]] Decision decide(const RoomState &room, PlayerId sender,
                                  const Command &command) const;

    /// Decides a command where there is no room: in the batter's copy, or in a simulation.
    [[nodiscard]] Decision decide(const RunState &run, PlayerId sender,
                                  const Command &command) const;

    /// What the run does next by itself, such as starting a turn or closing the shop. Fold these
    /// and ask again, until there are none.
    [[nodiscard]] std::vector<Event> followUp(const RunState &run) const;

    /// The host may, and anyone may once the host has run out of time. They also choose the dare,
    /// and may change the batting order.
    [[nodiscard]] static bool mayPlayBall(const RoomState &room, PlayerId player);
    /// Any player who is not away may, in a multiplayer run where TIME is not on already.
    [[nodiscard]] static bool mayCallTime(const RunState &run, PlayerId player);
    /// Whoever called TIME may end it, and so may the host.
    [[nodiscard]] static bool mayEndTime(const RoomState &room, PlayerId player);

    /// What to log when the host first sits down in a resumed run: TIME, if a seat is still empty.
    /// followUp() ends it once every seat is back.
    [[nodiscard]] static std::vector<Event> resume(const RoomState &room);

private:
    [[nodiscard]] Decision playBall(const RunState &run, const PlayBall &command) const;

    const Content *m_content;
};

} // namespace hrd::game
