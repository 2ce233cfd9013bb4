#pragma once

#include "game/run/CoopRules.h"
#include "game/run/NewRun.h"
#include "tests/support/TestContent.h"

namespace hrd::test {

/// A RoomState that is driven by CoopRules alone, with no server. Player 0 is the host.
struct RoomFold
{
    explicit RoomFold(int players, const RunSetup &setup = {})
    {
        Roster roster{.host = PlayerId(0)};
        for (int id = 0; id < players; ++id)
            roster.players.push_back(seatOf(id));
        log({roster, newRun(testContent(), setup, roster.players)});
    }

    [[nodiscard]] static Seat seatOf(int id)
    {
        return {{.name = "Player " + std::to_string(id), .unlocks = {"scrapbook"}}, PlayerId(id)};
    }

    /// Folds the events, and then all that follows from them.
    void log(std::vector<Event> events)
    {
        while (!events.empty()) {
            for (const Event &event : events)
                apply(room, {room.seq + 1, {}, event});
            events = rules.followUp(run());
        }
    }

    /// False if the rules refuse it.
    bool send(int sender, const Command &command)
    {
        const Decision decision = rules.decide(room, PlayerId(sender), command);
        log(decision.events);
        return decision.refusal == Refusal::None;
    }

    [[nodiscard]] RunState &run() { return room.run.value(); }

    CoopRules rules{testContent()};
    RoomState room;
};

} // namespace hrd::test
