#pragma once

#include "game/core/GameClock.h"
#include "game/run/RoomState.h"
#include "net/Namespace.h"

#include <map>

namespace hrd::net {

/// How long a room waits for a person or a network, in real time.
namespace limits {

inline constexpr Millis introReading{90'000};
/// For each player at the machine that has the most, since they shop one after another.
inline constexpr Millis shop{90'000};
inline constexpr Millis batter{30'000};
/// How late a batter's command may be before the wait for them begins.
inline constexpr Millis batterGrace{2000};
inline constexpr Millis reconnect{10'000};
inline constexpr Millis host{60'000};
inline constexpr Millis catching{3000};
inline constexpr Millis playOn{60'000};
inline constexpr Millis everyone{600'000};

} // namespace limits

/// Times whatever the room waits for, and gives the event to log when the wait changes or its limit
/// is reached.
class WaitTimers
{
public:
    explicit WaitTimers(GameClock clock);

    /// Call it with every entry, and the room as that entry left it.
    void observe(const Entry &entry, const RoomState &room);
    /// The batter has paused between pitches, or has resumed.
    void setBatterPaused(bool paused, Instant now);

    /// The next event to log, if any: the result of a timeout, or a change in whom the room waits
    /// for.
    [[nodiscard]] std::optional<Event> review(const RoomState &room, Instant now);

private:
    /// Whom the room is waiting for, and what happens if time runs out.
    struct Wait
    {
        Waiting waiting;
        /// What to log at the deadline.
        std::optional<Event> then;
    };

    /// Game time that stands still while TIME is called. Every member below is on this clock.
    [[nodiscard]] Instant limitTime(Instant now) const
    {
        return m_stoppedAt.value_or(now) - m_stoppedFor;
    }
    void expectCommandAfter(Millis time, Instant now);
    void chargeBatter(const RoomState &room, Instant now);
    [[nodiscard]] Wait forReconnecting(const RoomState &room) const;
    [[nodiscard]] Wait forRun(const RoomState &room, const RunState &run) const;
    [[nodiscard]] Wait forShoppers(const RoomState &room, const RunState &run) const;
    [[nodiscard]] Wait forPlayingOn(const RoomState &room) const;
    [[nodiscard]] Wait forHost(const RoomState &room, const RunState &run) const;

    GameClock m_clock;
    std::optional<Instant> m_stoppedAt;
    Millis m_stoppedFor{};

    std::optional<Phase> m_phase;
    Instant m_phaseSince{};
    std::optional<Instant> m_firstReady;
    std::optional<Instant> m_allAwaySince;
    std::optional<Instant> m_catchSince;
    std::optional<Instant> m_firstPlayOn;
    std::map<PlayerId, Instant> m_droppedAt;

    Millis m_batterBudget{};
    Instant m_commandDue{};
    Millis m_playLength{};
    bool m_batterPaused = false;
    std::optional<Instant> m_batterLateSince;
};

} // namespace hrd::net
