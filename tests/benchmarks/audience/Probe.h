#pragma once

#include "app/runtime/Session.h"

#include <QElapsedTimer>

/// A bot in a seat, which also times its round trip to the room 40 times a second.
class Probe
{
public:
    explicit Probe(const hrd::Invite &invite);

    /// The 99th percentile since the last call.
    [[nodiscard]] double takeRoundTripMs();

private:
    hrd::Session m_session;
    QTimer m_timer;
    QElapsedTimer m_clock;
    /// When each ping left. Its number stands in for its time on the wire.
    std::vector<qint64> m_sentNs;
    std::vector<double> m_roundTripsMs;
};
