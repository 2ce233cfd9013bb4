#pragma once

#include "net/migration/Election.h"
#include "tests/moving/SimulatedHost.h"

namespace hrd::test {

class MovingRoom;

/// What a window keeps in its checkpoint to find its seat again.
struct LastSeat
{
    SeatClaim claim;
    /// Nothing if it held the room itself.
    std::optional<Place> place;
    std::vector<Place> others;
};

/// One running game, with a real Election. It does what Session, RoomFollower and RacingLink do
/// with sockets.
class SimulatedWindow
{
public:
    /// With nowhere to look in `last`, it opens the room.
    SimulatedWindow(MovingRoom &world, Node node, const Join &join, LastSeat last);
    ~SimulatedWindow();
    SimulatedWindow(const SimulatedWindow &) = delete;
    SimulatedWindow &operator=(const SimulatedWindow &) = delete;

    void tick();
    /// A datagram has arrived. It waits while the process is frozen.
    void receive(const Datagram &datagram, int port);

    [[nodiscard]] Client &client() { return m_connection.client; }
    [[nodiscard]] SimulatedClient &connection() { return m_connection; }
    /// Null unless it holds the room.
    [[nodiscard]] SimulatedHost *host() { return m_host ? &*m_host : nullptr; }
    [[nodiscard]] int hostingPort() const { return m_hostingPort; }
    [[nodiscard]] LastSeat lastSeat() const;

private:
    /// The dialling of one place.
    struct Attempt
    {
        Place place;
        RealTime since{};
        bool isHostAbsent = false;
        bool isFinal = false;
    };

    void openRoom(const RoomOptions &options, int port);
    void standDown();
    void startDialling();
    void dial();
    void follow();
    void claim(const gateway::Claim &claim);
    void take(const Update &update);
    [[nodiscard]] std::vector<Place> otherPlaces() const;
    [[nodiscard]] std::string publicKey() const;

    MovingRoom &m_world;
    SimulatedNetwork &m_network;
    Node m_node;
    int m_port;
    int m_hostingPort = 0;
    LastSeat m_last;
    SimulatedClient m_connection;
    Election m_election{m_connection.client};
    std::optional<SimulatedHost> m_host;
    std::vector<Attempt> m_attempts;
    RealTime m_dialledAt{};
    /// Until the next snapshot: where the link opened, and which of the room's hosts answered.
    std::optional<std::pair<std::optional<Place>, int>> m_answered;
    std::shared_ptr<ControlWire> m_claimWire;
    std::vector<Datagram> m_datagrams;
};

} // namespace hrd::test
