#pragma once

#include "app/connection/Connection.h"
#include "net/link/WorkerThread.h"

#include <QElapsedTimer>

/// A bot in a seat, which also times its round trip to the room 40 times a second. It has a thread
/// of its own, so that nothing else that the benchmark does is timed.
class Probe
{
public:
    explicit Probe(const hrd::net::Invite &invite);
    ~Probe();
    Q_DISABLE_COPY_MOVE(Probe)

    /// The 99th percentile since the last call.
    [[nodiscard]] double takeRoundTripMs();

private:
    void start(const hrd::net::Invite &invite);

    std::optional<hrd::app::Connection> m_connection;
    QElapsedTimer m_clock;
    /// When each ping left. Its number stands in for its time on the wire.
    std::vector<qint64> m_sentNs;
    std::vector<double> m_roundTripsMs;
    hrd::net::WorkerThread m_worker{"probe"};
};
