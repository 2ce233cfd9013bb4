#include "tests/support/TestRoom.h"

#include "net/codec/Encoding.h"
#include "net/codec/Protocol.h"

#include <ranges>
#include <stdexcept>

namespace hrd::test {

namespace {

RoomOptions seeded(RoomOptions options)
{
    options.setup.seed = options.setup.seed.value_or(7);
    return options;
}

} // namespace

TestRoom::TestRoom(Content content, const RoomOptions &options, const RoomState &saved)
    : m_content(std::move(content))
    , m_hello(helloFor("test-content"))
    , m_secrets(int(saved.seq) * 100)
    , m_server(
          m_content, m_hello, options, [this] { return "secret-" + std::to_string(++m_secrets); },
          m_now, saved)
    , m_audience(options.maxSpectators)
{
    m_audience.read(m_server.opening(m_now), m_now);
    settle();
}

TestRoom::TestRoom(const Names &players, Stage stage, const RoomOptions &options)
    : TestRoom(testContentWithGoal(300), seeded(options))
{
    for (const std::string &name : players)
        join(name).pressReady();
    playTo(stage);
}

TestPeer &TestRoom::join(const Join &join, AccessRight right, const std::optional<Hello> &hello)
{
    TestPeer &peer =
        m_peers
            .emplace_back(std::piecewise_construct, std::tuple(join.entrant.name),
                          std::forward_as_tuple(*this, right, hello.value_or(m_hello), join))
            .second;
    peer.origin = "address of " + join.entrant.name;
    peer.tick();
    settle();
    return peer;
}

TestPeer &TestRoom::player(const std::string &name)
{
    for (auto &[joinedAs, peer] : std::views::reverse(m_peers)) {
        if (joinedAs == name)
            return peer;
    }
    throw std::logic_error("Nobody is called " + name);
}

TestPeer &TestRoom::holder(PlayerId player)
{
    for (auto &[name, peer] : m_peers) {
        if (peer.id() == player && !peer.client().hasEnded())
            return peer;
    }
    throw std::logic_error("Nobody holds that seat");
}

TestPeer &TestRoom::batter()
{
    runUntil([this] { return run().turn && !run().turn->over; });
    return holder(run().batter());
}

void TestRoom::playTo(Stage stage)
{
    if (stage >= Stage::Map && !state().run)
        host().send(LobbyRequest(RequestStart()));
    if (stage == Stage::Lobby)
        return;
    if (phase() == Phase::Shop) {
        for (const PlayerId shopper : std::vector(run().shop.shopping))
            holder(shopper).pressReady();
    }
    if (stage >= Stage::Intro && phase() == Phase::Map)
        host().send(Command(PlayBall{run().inning}));
    if (stage >= Stage::Batting) {
        for (const PlayerId reader : std::vector(run().reading))
            holder(reader).send(Command(IntroDone()));
    }
    if (stage == Stage::Shop)
        finishInning(Try::HomeRun);
}

void TestRoom::clearInning()
{
    playTo(Stage::Shop);
}

void TestRoom::loseInning()
{
    playTo(Stage::Batting);
    finishInning(Try::FlyOut);
}

void TestRoom::finishInning(Try intent)
{
    while (phase() == Phase::Batting) {
        batter().bat(intent);
        // Between two turns, the room may be waiting for a catch.
        runUntil([this] { return phase() != Phase::Batting || (run().turn && !run().turn->over); });
    }
}

PeerId TestRoom::accept(TestPeer &peer)
{
    const auto id = PeerId(m_links.size());
    m_links.push_back(&peer);
    if (isInAudience(id))
        m_audience.connect(id, peer.origin, false, m_now);
    else
        m_server.connect(id, peer.m_right, peer.origin, m_now);
    return id;
}

bool TestRoom::isInAudience(PeerId link) const
{
    return m_links.at(std::size_t(link))->m_right == AccessRight::Watch;
}

void TestRoom::deliver(PeerId link, const std::optional<Message> &message)
{
    if (isInAudience(link) && message)
        m_audience.receive(link, *message, m_now);
    else if (isInAudience(link))
        m_audience.disconnect(link);
    else if (message)
        m_server.receive(link, *message, m_now);
    else
        m_server.disconnect(link, m_now);
}

void TestRoom::noteBacklog(PeerId link, std::size_t bytes)
{
    if (isInAudience(link))
        m_audience.noteBacklog(link, bytes, m_now);
    else
        m_server.noteBacklog(link, bytes);
}

void TestRoom::post(PeerId link, const std::optional<Message> &message)
{
    TestPeer &peer = *m_links.at(std::size_t(link));
    peer.post(peer.m_toClient, link, message);
}

Message TestRoom::overTheWire(const Message &message)
{

    const Decoded decoded = decode(encode(message));
    if (decoded.message != message)
        throw std::logic_error("A message does not survive the wire: " + decoded.problem);
    return message;
}

bool TestRoom::flushServer()
{
    RoomOutput output = m_server.takeOutput();
    for (const Delivery &delivery : output.deliveries) {
        for (const PeerId link : delivery.to)
            post(link, delivery.message);
    }
    if (relay)
        relay(output.audienceFeed);
    m_audience.read(output.audienceFeed, m_now);
    std::ranges::move(output.entries, std::back_inserter(m_log));
    std::ranges::move(output.logLines, std::back_inserter(m_logLines));
    for (const Skill skill : output.botsWanted)
        join(Join{.entrant = {"Bot"}, .botSkill = skill}, AccessRight::Bot).autoplay({skill});
    return !output.deliveries.empty();
}

bool TestRoom::flushAudience()
{
    AudienceOutput output = m_audience.takeOutput(m_now);
    for (const AudienceBatch &batch : output.batches) {
        for (const PeerId link : batch.to) {
            for (const Message &message : batch.messages)
                post(link, message);
            if (batch.hangsUp)
                post(link, std::nullopt);
        }
    }
    for (const Message &message : output.toRoom)
        m_server.receiveFromAudience({}, message, m_now);
    std::ranges::move(output.logLines, std::back_inserter(m_logLines));
    return !output.batches.empty() || !output.toRoom.empty();
}

void TestRoom::settle()
{
    for (bool moved = true; moved;) {
        moved = flushServer();
        moved = flushAudience() || moved;
        for (auto &[name, peer] : m_peers)
            moved = peer.pump() || moved;
    }
}

void TestRoom::advance(Millis real)
{
    for (const RealTime end = m_now + real; m_now < end;) {
        m_now = std::min(end, m_now + step);
        m_server.tick(m_now);
        for (auto &[name, peer] : m_peers)
            peer.tick();
        settle();
        if (afterStep)
            afterStep();
    }
}

void TestRoom::runUntil(const std::function<bool()> &condition, Millis limit)
{
    for (const RealTime end = m_now + limit; !condition(); advance(step)) {
        if (m_now > end)
            throw std::runtime_error("What the test waited for did not happen");
    }
}

} // namespace hrd::test
