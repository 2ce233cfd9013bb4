#include "tests/moving/SimulatedWindow.h"

#include "tests/moving/MovingRoom.h"

namespace hrd::test {

namespace {

// As in RacingLink and SocketLink.
constexpr Millis retryPause{200};
constexpr Millis dialPatience{6000};
constexpr Millis handshakeLimit{5000};

} // namespace

SimulatedWindow::SimulatedWindow(MovingRoom &world, Node node, const Join &join, LastSeat last)
    : m_world(world)
    , m_network(world.network)
    , m_node(node)
    , m_port(m_network.drawPort())
    , m_last(std::move(last))
    , m_connection(world.content, m_network, join,
                   {{Skill(m_network.random.below(3)), Seed(m_network.random.next())}})
{
    m_connection.onDial = [this] { startDialling(); };
    m_connection.onUpdate = [this](const Update &update) { take(update); };
    if (!m_last.place && m_last.others.empty())
        openRoom(world.roomOptions, m_network.drawPort());
}

SimulatedWindow::~SimulatedWindow()
{
    m_connection.crash();
    if (m_claimWire)
        m_claimWire->up.breakOff(m_network.random);
}

std::string SimulatedWindow::publicKey() const
{
    return "key of " + m_connection.client.claim().token;
}

LastSeat SimulatedWindow::lastSeat() const
{
    const Client &client = m_connection.client;
    return {client.claim(), m_last.place, client.succession() ? otherPlaces() : m_last.others};
}

std::vector<Place> SimulatedWindow::otherPlaces() const
{
    std::vector<Place> places = m_election.otherPlaces();
    if (const auto &succession = m_connection.client.succession();
        succession && !succession->gateway.empty())
        places.insert(places.begin(), gatewayPlace);
    std::erase(places, m_last.place);
    return places;
}

void SimulatedWindow::openRoom(const RoomOptions &options, int port)
{
    m_host.emplace(m_world.content, m_network, m_world.gateway ? &*m_world.gateway : nullptr,
                   m_node, options, publicKey());
    m_host->onEntry =
        m_world.history.noteHost(m_node, options.takeover ? options.takeover->state.seq : 0);
    m_hostingPort = port;
    m_answered.reset();
    m_last.place.reset();
    m_election.noteHosting(port);
}

void SimulatedWindow::standDown()
{
    m_election.noteReplaced();
    const std::vector<Place> others = otherPlaces();
    if (others.empty())
        throw std::runtime_error("a replaced host knows where the room has gone");
    m_last.place = others.front();
    m_host.reset();
    client().changeServer(m_network.now);
    m_connection.flush();
}

void SimulatedWindow::tick()
{
    for (const auto &[report, source, key] : std::exchange(m_datagrams, {})) {
        const Member *sender =
            client().succession() ? client().succession()->member(report.from) : nullptr;
        if (sender && sender->candidacy.publicKey == key)
            m_election.hear(report, source, m_network.now);
        else
            m_election.answerStranger(report, source, m_network.now);
    }
    if (m_host)
        m_host->tick();
    if (m_host && m_host->isReplaced())
        standDown();
    m_connection.tick();
    if (m_connection.isDialling)
        dial();
    if (client().succession())
        follow();
}

void SimulatedWindow::receive(const Datagram &datagram, int port)
{
    if (port == m_port)
        m_datagrams.push_back(datagram);
}

void SimulatedWindow::startDialling()
{
    m_last = lastSeat();
    m_dialledAt = m_network.now;
    m_attempts.clear();
    if (m_last.place)
        m_attempts.push_back({*m_last.place, m_network.now});
    for (const Place &place : m_last.others)
        m_attempts.push_back({place, m_network.now});
}

void SimulatedWindow::dial()
{
    using Answer = MovingRoom::Answer;
    const RealTime now = m_network.now;
    if (m_host) {
        m_answered = {std::nullopt, m_world.history.hostAt(m_node)};
        m_connection.open(m_host->accept(m_node, AccessRight::Owner, Path::Lan));
        return;
    }
    const bool hasPatience = now - m_dialledAt < dialPatience;
    bool isWorthWaiting = false;
    for (Attempt &attempt : m_attempts) {
        isWorthWaiting = isWorthWaiting || (attempt.isHostAbsent && hasPatience);
        if (attempt.since > now)
            continue;
        const Answer answer = m_world.dial(m_node, attempt.place);
        if (answer.wire) {
            m_answered = {attempt.place, m_world.history.hostAt(answer.wire->server)};
            m_connection.open(answer.wire);
            return;
        }
        if (answer.kind == Answer::Silence && now - attempt.since < handshakeLimit) {
            isWorthWaiting = true;
            continue;
        }
        if (answer.kind == Answer::Refused && &attempt == &m_attempts.front())
            m_election.noteRefusal(now);
        attempt = {attempt.place, hasPatience ? now + retryPause : RealTime::max(),
                   answer.kind == Answer::HostAbsent, answer.kind == Answer::UnknownRoom};
        isWorthWaiting = isWorthWaiting || (attempt.isHostAbsent && hasPatience);
    }
    if (isWorthWaiting)
        return;
    client().linkClosed("There is no answer", std::ranges::all_of(m_attempts, &Attempt::isFinal),
                        now);
    m_connection.flush();
}

void SimulatedWindow::follow()
{
    const bool isOnLan = client().succession()->gateway.empty();
    const bool isSeated = !client().claim().token.empty();
    m_election.tick(isSeated ? Candidacy{publicKey(), true, isOnLan ? m_port : 0} : Candidacy(),
                    m_network.now);
    Election::Output output = m_election.takeOutput();
    if (output.candidacy)
        client().send(Notice(*output.candidacy));
    for (const auto &[place, report] : output.reports)
        m_world.sendDatagram(m_node, place, {report, {addressOf(m_node), m_port}, publicKey()});
    for (const PlayerId player : output.lateSeats) {
        if (m_host)
            m_host->room.awaitLateSeat(player);
    }
    if (output.claim)
        claim(*output.claim);
    if (m_claimWire && !m_election.isSearching())
        std::exchange(m_claimWire, nullptr)->up.close();
    if (m_claimWire && m_network.carries(*m_claimWire, m_node)) {
        while (const std::optional<gateway::Reply> reply = m_claimWire->down.take(m_network.now)) {
            if (const auto *granted = std::get_if<gateway::Granted>(&*reply))
                m_election.noteGrant(granted->epoch, m_network.now);
        }
        if (m_claimWire->down.hasEnded())
            m_claimWire.reset();
    }

    if (output.takeover) {
        openRoom({.timeScale = output.takeover->clock.timeScale.value(),
                  .movable = true,
                  .takeover = std::make_shared<const Takeover>(std::move(*output.takeover))},
                 m_port);
        client().changeServer(m_network.now);
    } else if (output.isReplaced) {
        standDown();
    }
    m_connection.flush();
}

void SimulatedWindow::claim(const gateway::Claim &claim)
{
    if (!m_claimWire)
        m_claimWire = m_world.gateway->dial(m_node, publicKey());
    if (m_claimWire)
        m_claimWire->up.send(claim, m_network.now + m_claimWire->delay);
}

void SimulatedWindow::take(const Update &update)
{
    if (std::holds_alternative<Resync>(update) && m_answered) {
        auto [place, host] = *std::exchange(m_answered, std::nullopt);
        if (place) {
            m_election.noteAdmitted(*place);
            m_last.place = place;
        }
        m_world.history.noteAdmitted(m_node, host, client().me() != nobody);
    }
    m_world.take(m_node, update);
}

} // namespace hrd::test
