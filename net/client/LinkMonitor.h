#pragma once

#include "net/client/Outbox.h"

namespace hrd::net {

/// Pings the server, notices a link that has gone silent, and dials again for `redialLimit`.
class LinkMonitor
{
public:
    static constexpr Millis pingInterval{1000};
    static constexpr Millis silenceLimit{4500};
    static constexpr Millis dialLimit{8000};
    static constexpr Millis redialPause{500};
    static constexpr Millis redialLimit{30'000};

    enum class Finding { Fine, Silent, GivenUp };

    explicit LinkMonitor(Outbox &outbox);

    [[nodiscard]] Finding tick(RealTime now);
    void admitted(RealTime now);
    void heard(RealTime now) { m_lastHeard = now; }
    void notePong(const Pong &pong, RealTime now);
    void lost(RealTime now);
    /// Hangs up, redials at once, and restarts the `redialLimit` countdown.
    void restart(RealTime now);

    [[nodiscard]] bool isUp() const { return m_state == State::Up; }
    /// How long it will go on dialling; nothing unless a link was lost.
    [[nodiscard]] std::optional<Millis> patienceLeft(RealTime now) const;

private:
    enum class State { Waiting, Dialling, Up };

    Outbox *m_outbox;
    State m_state = State::Waiting;
    RealTime m_lastTick{};
    RealTime m_lastHeard{};
    /// When the next ping or dial is due.
    RealTime m_next{};
    std::optional<RealTime> m_lostAt;
    Millis m_roundTrip{};
};

} // namespace hrd::net
