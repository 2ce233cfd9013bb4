#include "tests/moving/HostLossSimulation.h"

#include "tests/support/RandomPlay.h"

namespace hrd::test {

namespace {

void promise(bool holds, const char *what)
{
    if (!holds)
        throw std::runtime_error(what);
}

MovingRoom::Play playOf(Seed seed)
{
    using enum MovingRoom::Play;
    return seed % 2 == 0 ? Plain : seed % 4 == 1 ? Builds : Team;
}

} // namespace

HostLossSimulation::Counts &HostLossSimulation::Counts::operator+=(const Counts &other)
{
    for (int Counts::*count : {&Counts::moves, &Counts::splits, &Counts::playsKept,
                               &Counts::playsLostToACut, &Counts::paid, &Counts::leftWithoutHost})
        this->*count += other.*count;
    return *this;
}

HostLossSimulation::HostLossSimulation(Seed seed, bool isTraced)
    : m_random(~seed)
    , m_options{2 + m_random.below(3),           m_random.chance(0.5), seed, m_random.between(3, 8),
                Millis(1 + m_random.below(250)), playOf(seed)}
    , m_world(m_options)
    , m_sparesTheHost(m_random.chance(0.08))
    , m_machines(m_options.people + int(m_random.chance(0.2)))
{
    if (isTraced)
        m_trace.emplace();
    m_world.machine(m_options.people).watches = m_random.chance(0.5);
    if (m_random.chance(0.2))
        m_world.client(0).send(LobbyRequest(AddBot()));
}

HostLossSimulation::Counts HostLossSimulation::play()
{
    // Faults often come close together, so that they meet a room that is still moving.
    for (int faults = 1 + m_random.below(4); faults > 0; --faults) {
        for (int steps = m_random.below(m_random.chance(0.4) ? 30 : 130); steps > 0; --steps)
            advance();
        injectFault();
    }
    for (int steps = m_random.below(m_random.chance(0.1) ? 450 : 130); steps > 0; --steps)
        advance();

    m_world.network.heal();
    m_startAt = {};
    for (Node node = 0; node < m_machines; ++node)
        m_world.freeze(node, {});
    checkTheEnd();

    m_counts.moves = m_world.history.moves();
    m_counts.playsKept = m_world.history.playsKept;
    m_counts.playsLostToACut = m_world.history.playsLostToACut;
    for (Node node = 0; node < m_machines; ++node)
        m_counts.paid += m_world.machine(node).profile.runs;
    promise(!m_sparesTheHost || m_counts.moves == 0, "a guest's own cut never moves the room");
    return m_counts;
}

void HostLossSimulation::checkTheEnd()
{
    const auto holdsWithin = [this](Millis limit, const auto &condition) {
        for (const RealTime end = m_world.network.now + limit; m_world.network.now < end;
             advance()) {
            if (condition())
                return true;
        }
        return false;
    };
    // The last fault may not have been noticed yet, so a moment together proves nothing.
    RealTime apartAt = m_world.network.now;
    holdsWithin(Millis(50'000), [&] {
        apartAt = m_world.isTogether() ? apartAt : m_world.network.now;
        return m_world.network.now - apartAt > gateway::silenceLimit + Millis(1000);
    });
    promise(m_world.hosts().size() <= 1, "no room has two hosts once the network heals");
    if (m_world.hosts().empty()) {
        m_counts.leftWithoutHost = 1;
        return;
    }
    const int moves = m_world.history.moves();
    promise(holdsWithin(Millis(120'000), [this] { return !m_world.room().state().liveRun(); }),
            "the run can still end");
    promise(m_world.history.moves() == moves, "a healed room stays where it is");
}

void HostLossSimulation::advance()
{
    m_world.advance();
    actAsPeople();
    if (m_trace)
        m_trace->note(m_world);
    if (m_world.hosts().size() > 1)
        m_counts.splits = 1;
}

/// Starts whatever is due to be started, and presses the buttons that bots leave alone.
void HostLossSimulation::actAsPeople()
{
    const RealTime now = m_world.network.now;
    if (m_world.gateway && !m_world.gateway->isRunning() && now >= m_startAt.back())
        m_world.gateway->start();
    for (Node node = 0; node < m_machines; ++node) {
        MovingRoom::Machine &machine = m_world.machine(node);
        if (RealTime &startAt = m_startAt.at(std::size_t(node));
            now >= startAt && (!machine.window || machine.window->client().hasEnded())) {
            m_world.launch(node);
            startAt = now + Millis(2000);
        }
        if (!machine.window || machine.frozenUntil > now || !m_random.chance(0.1))
            continue;
        Client &client = machine.window->client();
        if (!client.room().run)
            client.send(LobbyRequest(RequestStart()));
        else if (!client.room().liveRun())
            client.send(LobbyRequest(BackToLobby()));
        else if (const Player *me = client.room().liveRun()->player(client.me());
                 me && m_options.play == MovingRoom::Play::Team)
            client.send(randomTeamCommand(*client.room().liveRun(), *me, m_random));
    }
}

void HostLossSimulation::injectFault()
{
    const Millis time(500 + m_random.below(m_random.chance(0.3) ? 40'000 : 12'000));
    const std::vector<Node> hosts = m_world.hosts();
    if (m_sparesTheHost) {
        m_world.network.isolate(1 + m_random.below(m_machines - 1), time);
    } else if (!hosts.empty() && m_random.chance(0.6)) {
        injectFaultAt(hosts.at(std::size_t(m_random.below(int(hosts.size())))), time);
    } else if (m_random.chance(0.5)) {
        partition(time);
    } else if (m_world.gateway && m_world.gateway->isRunning() && m_random.chance(0.4)) {
        m_world.gateway->kill();
        m_startAt.back() = m_world.network.now + time;
    } else {
        injectFaultAt(m_random.below(m_machines), time);
    }
}

void HostLossSimulation::injectFaultAt(Node node, Millis time)
{
    enum Fault { Crash, SecondCrash, PowerCut, NetworkCut, Freeze, Count };
    const auto fault = Fault(m_random.below(Count));
    if (fault == PowerCut || fault == NetworkCut)
        m_world.network.isolate(node, time);
    if (fault == Freeze) {
        m_world.freeze(node, time);
    } else if (fault != NetworkCut) {
        m_world.kill(node);
        m_startAt.at(std::size_t(node)) = m_world.network.now + time;
    }
}

/// Splits the machines into two sides, or cuts some pairs at random.
void HostLossSimulation::partition(Millis time)
{
    const bool isClean = m_random.chance(0.7);
    const auto sides = unsigned(m_random.below(2 << gatewayNode));
    for (Node one = 0; one <= gatewayNode; ++one) {
        for (Node other = 0; other < one; ++other) {
            const bool areApart = ((sides >> unsigned(one) ^ sides >> unsigned(other)) & 1U) != 0;
            if (isClean ? areApart : m_random.chance(0.4))
                m_world.network.cut(one, other, time);
        }
    }
}

} // namespace hrd::test
