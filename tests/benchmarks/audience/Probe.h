#pragma once

#include "app/runtime/Session.h"
#include "net/transport/Worker.h"

#include <QElapsedTimer>

/// A bot in a seat, which also times its round trip to the room 40 times a second. It has a thread
/// of its own, so that nothing else that the benchmark does is timed.
class Probe
{
public:
    explicit Probe(const hrd::Invite &invite);
    ~Probe();
    Q_DISABLE_COPY_MOVE(Probe)

    /// The 99th percentile since the last call.
    [[nodiscard]] double takeRoundTripMs();

private:
    void start(const hrd::Invite &invite);

    std::optional<hrd::Session> m_session;
    QElapsedTimer m_clock;
    /// When each ping left. Its number stands in for its time on the wire.
    std::vector<qint64> m_sentNs;
    std::vector<double> m_roundTripsMs;
    hrd::Worker m_worker{"probe"};
};
