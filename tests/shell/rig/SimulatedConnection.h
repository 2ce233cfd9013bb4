#pragma once

#include "app/session/Network.h"
#include "tests/support/TestRoom.h"

namespace hrd::test {

/// A window's connection to a TestRoom, on that room's fake clock.
class SimulatedConnection : public ClientDriver
{
    Q_OBJECT

public:
    /// Gives the room that a new connection, or a change of server, leads to.
    using RoomSource = std::function<TestRoom &()>;

    SimulatedConnection(RoomSource rooms, const Destination &destination);
    ~SimulatedConnection() override;
    Q_DISABLE_COPY_MOVE(SimulatedConnection)

    [[nodiscard]] const Client &client() const override { return m_peer->client(); }
    [[nodiscard]] const Content &content() const override { return m_room->content(); }
    [[nodiscard]] RealTime realNow() const override { return m_room->now(); }
    /// The room hears of it when it next settles.
    void act(const std::function<void(Client &)> &action) override;
    void tick() override;
    void changeServer(Dialer dialer) override;

    [[nodiscard]] TestPeer &peer() { return *m_peer; }

private:
    RoomSource m_rooms;
    TestRoom *m_room;
    TestPeer *m_peer;
    Join m_join;
    bool m_holdsRoom;
};

} // namespace hrd::test
