#pragma once

#include "tests/moving/MovingRoom.h"
#include "tests/moving/Trace.h"

namespace hrd::test {

/// Plays in a MovingRoom while hosts are lost and return and the network splits, and then lets
/// everything heal. It all follows from the seed. It throws std::runtime_error when a promise is
/// broken.
class HostLossSimulation
{
public:
    struct Counts
    {
        int moves = 0;
        /// Two windows held the room at some moment.
        int splits = 0;
        int playsKept = 0;
        int playsLostToACut = 0;
        int paid = 0;
        /// There was never evidence to move on, so RESUME CO-OP RUN would be needed.
        int leftWithoutHost = 0;

        Counts &operator+=(const Counts &other);
    };

    HostLossSimulation(Seed seed, bool isTraced);
    [[nodiscard]] Counts play();

private:
    void advance();
    void injectFault();
    void injectFaultAt(Node node, Millis time);
    void partition(Millis time);
    void actAsPeople();
    void checkTheEnd();

    Random m_random;
    MovingRoom::Options m_options;
    MovingRoom m_world;
    /// Only single guests lose their networks, so the room must stay where it is.
    bool m_sparesTheHost;
    int m_machines;
    /// When each machine's game, or the gateway, is next started if it is not running.
    std::array<RealTime, gatewayNode + 1> m_startAt{};
    Counts m_counts;
    std::optional<Trace> m_trace;
};

} // namespace hrd::test
