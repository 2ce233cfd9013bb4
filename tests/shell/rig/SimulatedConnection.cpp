#include "tests/shell/rig/SimulatedConnection.h"

namespace hrd::test {

namespace {

bool holdsRoom(const Destination &destination)
{
    return !destination.invite && destination.join.couchToken.empty();
}

} // namespace

SimulatedConnection::SimulatedConnection(RoomSource rooms, const Destination &destination)
    : m_rooms(std::move(rooms))
    , m_room(&m_rooms())
    , m_peer(&m_room->join(destination.join,
                           holdsRoom(destination) ? AccessRight::Owner : AccessRight::Play))
    , m_join(destination.join)
    , m_holdsRoom(holdsRoom(destination))
{
    if (destination.botPlayer)
        m_peer->autoplay(destination.botPlayer->bot);
}

SimulatedConnection::~SimulatedConnection()
{
    m_peer->onUpdate = nullptr;
    if (m_holdsRoom)
        m_room->server().shutDown(ReasonCode::HostLeft);
}

void SimulatedConnection::act(const std::function<void(Client &)> &action)
{
    action(m_peer->client());
}

void SimulatedConnection::tick()
{
    if (m_peer->onUpdate)
        return;
    // The peer was admitted before anyone could listen, so its first updates are repeated.
    m_peer->onUpdate = [this](const Update &update) { emit updated(update); };
    for (const Update &update : m_peer->updates())
        emit updated(update);
}

void SimulatedConnection::changeServer(Dialer /*dialer*/)
{
    m_join.claim = client().claim();
    m_peer->onUpdate = nullptr;
    m_peer->cut();
    m_room = &m_rooms();
    m_peer = &m_room->join(m_join);
}

} // namespace hrd::test
