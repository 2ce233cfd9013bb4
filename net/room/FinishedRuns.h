#pragma once

#include "game/run/RoomState.h"
#include "net/Namespace.h"

#include <deque>

namespace hrd::net {

/// Keeps the final state of a room's latest runs. A player who was disconnected before a run ended
/// is sent that state when they return, so that they are paid.
class FinishedRuns
{
public:
    static constexpr std::size_t capacity = 16;

    /// The room's state when one run ended.
    struct Ending
    {
        RoomState room;
        /// The people who had a seat but no connection then, and have not come back since.
        std::vector<PlayerId> absent;
    };

    void add(const RoomState &room, std::vector<PlayerId> absent);
    void noteReturn(PlayerId player);
    /// Whether this run is the latest that was added.
    [[nodiscard]] bool endsWith(const RunState &run) const;

    /// Oldest first.
    [[nodiscard]] const std::deque<Ending> &all() const { return m_endings; }
    [[nodiscard]] bool hasAbsentPlayers() const;

private:
    std::deque<Ending> m_endings;
};

} // namespace hrd::net
