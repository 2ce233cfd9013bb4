#pragma once

#include "net/client/Outbox.h"

namespace hrd::net {

/// Notices a link that has gone silent, and dials again until its patience runs out.
class LinkMonitor
{
public:
    static constexpr Millis pingInterval{1000};
    static constexpr Millis silenceLimit{4500};
    static constexpr Millis dialLimit{8000};
    static constexpr Millis redialPause{500};
    static constexpr Millis patience{30'000};

    enum class Finding { Fine, Silent, GivenUp };

    explicit LinkMonitor(Outbox &outbox);

    [[nodiscard]] Finding tick(RealTime now);
    void admitted(RealTime now);
    void heard(RealTime now) { m_lastHeard = now; }
    void ponged(const Pong &pong, RealTime now);
    void lost(RealTime now);

    [[nodiscard]] bool isUp() const { return m_state == State::Up; }
    /// How long it will go on dialling; nothing unless a link was lost.
    [[nodiscard]] std::optional<Millis> patienceLeft(RealTime now) const;

private:
    enum class State { Resting, Dialling, Up };

    Outbox *m_outbox;
    State m_state = State::Resting;
    RealTime m_lastTick{};
    RealTime m_lastHeard{};
    /// For the next ping, or the next dial.
    RealTime m_next{};
    std::optional<RealTime> m_lostAt;
    Millis m_roundTrip{};
};

} // namespace hrd::net
