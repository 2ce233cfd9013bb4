#pragma once

#include "net/protocol/RecentEntries.h"
#include "net/room/Peers.h"
#include "net/room/WaitTimers.h"

namespace hrd::net {

/// A room's one log: it numbers each event, folds it, and sends it to everyone.
class RoomLog
{
public:
    RoomLog(RoomState state, GameClock clock, Peers &peers, WaitTimers &waits);

    void setTime(RealTime now) { m_realNow = now; }
    [[nodiscard]] RealTime realNow() const { return m_realNow; }
    [[nodiscard]] Instant now() const { return m_clock.at(m_realNow); }
    [[nodiscard]] const GameClock &clock() const { return m_clock; }
    [[nodiscard]] const RoomState &state() const { return m_state; }
    [[nodiscard]] ClockReading clockReading() const;

    void append(Event event);
    void append(std::vector<Event> events);
    /// Logs an entry that an earlier host has numbered and timed.
    void adopt(const Entry &entry);
    /// Keeps an earlier host's entry that the state already holds.
    void remember(const Entry &entry) { m_recent.add(entry); }
    [[nodiscard]] const RecentEntries &recent() const { return m_recent; }
    /// Logs a Roster, if `edit` changes it.
    void editRoster(auto edit)
    {
        Roster roster = m_state.roster;
        edit(roster);
        if (roster != m_state.roster)
            append(std::move(roster));
    }

    [[nodiscard]] std::vector<Entry> takeEntries();

private:
    RoomState m_state;
    GameClock m_clock;
    RealTime m_realNow;
    Peers &m_peers;
    WaitTimers &m_waits;
    std::vector<Entry> m_entries;
    RecentEntries m_recent;
};

} // namespace hrd::net
