#include "net/client/LinkMonitor.h"

#include <algorithm>
#include <utility>

namespace hrd::net {

LinkMonitor::LinkMonitor(Outbox &outbox)
    : m_outbox(&outbox)
{
}

LinkMonitor::Finding LinkMonitor::tick(RealTime now)
{
    // Time that this process spent stalled does not count as the server's silence.
    if (const RealTime gap = now - std::exchange(m_lastTick, now); gap > pingInterval)
        m_lastHeard = std::min(now, m_lastHeard + gap);

    if (patienceLeft(now) == Millis(0))
        return Finding::GivenUp;
    if (m_state != State::Waiting
        && now - m_lastHeard > (m_state == State::Up ? silenceLimit : dialLimit))
        return Finding::Silent;
    if (now < m_next)
        return Finding::Fine;

    if (m_state == State::Waiting) {
        m_state = State::Dialling;
        m_lastHeard = now;
        m_outbox->dial = true;
    } else if (m_state == State::Up) {
        m_next = now + pingInterval;
        m_outbox->messages.emplace_back(Notice(Ping{std::chrono::floor<Millis>(now), m_roundTrip}));
    }
    return Finding::Fine;
}

void LinkMonitor::admitted(RealTime now)
{
    m_state = State::Up;
    m_lostAt.reset();
    m_next = now;
}

void LinkMonitor::notePong(const Pong &pong, RealTime now)
{
    m_roundTrip = std::clamp(std::chrono::floor<Millis>(now) - pong.sentAt, Millis(0), redialLimit);
}

void LinkMonitor::lost(RealTime now)
{
    m_next = m_state == State::Up ? now : now + redialPause;
    m_state = State::Waiting;
    m_lostAt = m_lostAt.value_or(now);
    m_outbox->hangUp = true;
}

void LinkMonitor::restart(RealTime now)
{
    lost(now);
    m_lostAt = m_next = now;
}

std::optional<Millis> LinkMonitor::patienceLeft(RealTime now) const
{
    if (!m_lostAt)
        return std::nullopt;
    return std::max(std::chrono::ceil<Millis>(*m_lostAt + redialLimit - now), Millis(0));
}

} // namespace hrd::net
