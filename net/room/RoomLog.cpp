#include "net/room/RoomLog.h"

#include <utility>

namespace hrd::net {

RoomLog::RoomLog(RoomState state, GameClock clock, Peers &peers, WaitTimers &waits)
    : m_state(std::move(state))
    , m_clock(clock)
    , m_realNow(clock.realStart)
    , m_peers(peers)
    , m_waits(waits)
{
}

ClockReading RoomLog::clockReading() const
{
    return {now(), Hundredths::of(m_clock.scale)};
}

void RoomLog::append(Event event)
{
    adopt({m_state.seq + 1, now(), std::move(event)});
}

void RoomLog::adopt(const Entry &entry)
{
    // Time in the log never runs backwards.
    m_clock.start += std::max(entry.time - now(), Millis(0));
    m_entries.push_back(entry);
    m_recent.add(entry);
    apply(m_state, entry);
    m_waits.observe(entry, m_state);
    m_peers.broadcast(entry);
}

void RoomLog::append(std::vector<Event> events)
{
    for (Event &event : events)
        append(std::move(event));
}

std::vector<Entry> RoomLog::takeEntries()
{
    return std::exchange(m_entries, {});
}

} // namespace hrd::net
