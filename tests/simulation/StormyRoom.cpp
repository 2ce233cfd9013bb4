#include "tests/simulation/StormyRoom.h"

#include "game/run/Rewards.h"

#include <stdexcept>

namespace hrd::test {

using namespace std::chrono_literals;

namespace {

void require(bool holds, const char *promise)
{
    if (!holds)
        throw std::runtime_error(promise);
}

} // namespace

StormyRoom::StormyRoom(Seed seed)
    : m_random(seed)
    , m_options{.setup = {.seed = seed},
                .timeScale = m_random.between(3, 12),
                .startAt = 1 + m_random.below(maxPlayers)}
{
}

StormyRoom::Story StormyRoom::play()
{
    open({});
    for (int count = 0; count <= m_options.startAt; ++count)
        launch(m_machines.emplace_back(Machine{"Machine " + std::to_string(count), count == 0}),
               Right::Play);

    for (int steps = 200 + m_random.below(500); steps > 0 && !m_isOver; --steps) {
        if (m_random.chance(0.04))
            strike();
        calm(false);
        m_room->advance(m_room->step);
        checkAgreement();
    }
    for (int steps = 0; !m_isOver; ++steps) {
        require(steps < 20'000, "the run can still end");
        calm(true);
        m_room->advance(m_room->step);
        checkAgreement();
    }
    calm(true);
    m_room->advance(6s);
    checkAgreement();
    checkTheEnd();
    return m_story;
}

void StormyRoom::open(const RoomState &saved)
{
    Content content = testContentWithGoal(700);
    content.tuning.pool = 3;
    m_room = std::make_unique<TestRoom>(std::move(content), m_options, saved);
    m_room->step = 100ms;
    m_room->usesWire = m_options.setup.seed.value() % 16 == 0;
    m_folded = saved;
    m_history.clear();
    m_entriesChecked = 0;
}

/// Starts the game on a machine, which claims the seat in its checkpoint.
void StormyRoom::launch(Machine &machine, Right right)
{
    machine.peer = &m_room->join(Join{{machine.name, m_random.chance(0.5) ? "pip" : "sunny"},
                                      !machine.watches,
                                      machine.claim},
                                 machine.watches ? Right::Watch : right);
    machine.peer->autoplay({Skill(m_random.below(3)), Seed(m_random.next())});
    machine.peer->onUpdate = [this, &machine](const Update &update) { take(machine, update); };
    for (const Update &update : machine.peer->updates())
        take(machine, update);
}

void StormyRoom::take(Machine &machine, const Update &update)
{
    const std::vector<Entry> &log = m_room->log();
    if (const auto *logged = std::get_if<Logged>(&update)) {
        require(log.at(std::size_t(logged->entry.seq - log.front().seq)) == logged->entry,
                "all machines agree on every event");
        m_story.lateJoins +=
            int(machine.watches && std::holds_alternative<PlayerJoins>(logged->entry.event));
    } else if (const auto *link = std::get_if<LinkChanged>(&update)) {
        m_story.reconnects += int(link->up);
    } else if (const auto *over = std::get_if<RunOver>(&update)) {
        checkAgreement();
        if (m_result && over->run.setup.runId == m_result->setup.runId) {
            require(over->run == *m_result, "all machines end on the same state");
            m_story.paid +=
                int(payOut(m_room->content(), machine.profile, over->run, over->me).has_value());
            require(machine.profile.runs <= 1, "nobody is paid twice");
        }
    }
}

void StormyRoom::strike()
{
    if (m_random.chance(0.02)) {
        loseTheServer();
    } else if (m_random.chance(0.12) && m_machines.size() < 9) {
        launch(m_machines.emplace_back(
                   Machine{"Machine " + std::to_string(m_machines.size()), m_random.chance(0.3)}),
               Right::Play);
    } else if (Machine &machine =
                   *std::next(m_machines.begin(), m_random.below(int(m_machines.size())));
               !machine.hasLeft) {
        trouble(machine);
    }
}

void StormyRoom::trouble(Machine &machine)
{
    TestPeer &peer = *machine.peer;
    machine.troubleEnds =
        m_room->now() + Millis(m_random.below(m_random.chance(0.3) ? 40'000 : 6000));
    switch (m_random.below(12)) {
    case 0:
    case 1:
        peer.cut();
        break;
    case 2:
        peer.setStalled(true);
        break;
    case 3:
    case 4:
        peer.reset();
        break;
    case 5:
    case 6:
        peer.setDelay(Millis(m_random.below(700)));
        break;
    case 7:
        peer.client().setPaused(true);
        break;
    case 8:
        peer.send(Command(TimeCall{.called = true}));
        break;
    case 9:
        // The game crashes, and is started again.
        peer.cut();
        peer.setStalled(true);
        launch(machine, Right::Play);
        break;
    case 10:
        peer.send(Command(
            CallShot{.turn = m_room->state().run ? m_room->run().turnOrNone().start.turn : 0}));
        break;
    default:
        machine.hasLeft = m_random.chance(0.5);
        if (machine.hasLeft)
            peer.leave();
    }
}

void StormyRoom::loseTheServer()
{
    const auto heir = std::ranges::find_if(
        m_machines, [](const Machine &each) { return !each.hasLeft && each.saved.liveRun(); });
    if (heir == m_machines.end())
        return;
    m_story.resumes += 1;
    open(RoomState(heir->saved));
    launch(*heir, Right::Play);
    for (Machine &machine : m_machines) {
        machine.peer = machine.hasLeft ? nullptr : machine.peer;
        if (&machine != &*heir && !machine.hasLeft)
            launch(machine, Right::Play);
    }
}

/// Ends the troubles whose time is up, and does what a person would who was thrown out.
void StormyRoom::calm(bool everything)
{
    for (Machine &machine : m_machines) {
        if (!machine.peer || (!everything && m_room->now() < machine.troubleEnds))
            continue;
        TestPeer &peer = *machine.peer;
        peer.mend();
        peer.setStalled(false);
        peer.client().setPaused(false);
        if (peer.room().liveRun() && peer.run().timeCaller != nobody && m_random.chance(0.2))
            peer.send(Command(TimeCall{.called = false}));
        if (peer.client().hasEnded() && !machine.hasLeft) {
            if (peer.client().room().seq == 0)
                machine.claim = {};
            launch(machine, Right::Play);
        }
    }
}

void StormyRoom::checkAgreement()
{
    for (; m_entriesChecked < m_room->log().size(); ++m_entriesChecked) {
        const Entry &entry = m_room->log()[m_entriesChecked];
        const bool wasLive = m_folded.liveRun() != nullptr;
        apply(m_folded, entry);
        m_history.emplace(entry.seq, m_folded);
        if (wasLive && !m_folded.liveRun() && !m_isOver) {
            m_isOver = true;
            m_result = m_folded.run;
        }
        const RunState *run = m_folded.liveRun();
        require(!run
                    || (run->outsLeft >= 0 && run->strikes < 3
                        && run->inningsCleared() >= run->inning - 1),
                "the count stays sound");
    }
    for (Machine &machine : m_machines) {
        if (!machine.peer || machine.peer->room().seq == machine.checkedSeq)
            continue;
        const RoomState &room = machine.peer->room();
        machine.checkedSeq = room.seq;
        require(room.seq == 0 || m_history.at(room.seq) == room,
                "all machines fold the same state");
        if (room.seat(machine.peer->id())) {
            machine.saved = room;
            machine.claim = machine.peer->client().claim();
        }
    }
}

void StormyRoom::checkTheEnd()
{
    m_story.finished = m_result.has_value();
    if (!m_result)
        return;
    for (const Machine &machine : m_machines) {
        const bool playedToTheEnd =
            std::ranges::any_of(m_result->players, [&](const Player &player) {
                return player.seat.name == machine.name
                       && player.seat.presence == PresenceState::Here;
            });
        require(!playedToTheEnd || machine.hasLeft || machine.profile.runs == 1,
                "whoever played to the end is paid");
    }
}

} // namespace hrd::test
