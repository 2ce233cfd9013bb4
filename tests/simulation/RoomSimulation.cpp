#include "tests/simulation/RoomSimulation.h"

#include "app/connection/RunAutosave.h"
#include "game/core/Overloaded.h"
#include "game/run/ExtraInnings.h"
#include "game/run/Rewards.h"
#include "net/codec/Digest.h"
#include "tests/support/RandomPlay.h"
#include "tests/support/TeamContent.h"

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

RoomSimulation::RoomSimulation(Seed seed)
    : m_random(seed)
    , m_options{.setup = {.seed = seed},
                .timeScale = m_random.between(3, 12),
                .startAt = 1 + m_random.below(maxPlayers)}
    , m_hasBuilds(seed % 2 == 1)
{
    m_options.setup.league = seed % 6 == 3 ? 1 : 0;
    m_options.setup.daily = seed % 14 == 5;
    m_options.setup.challengeId = seed % 14 == 7 ? "glass-house" : "";
}

RoomSimulation::Counts &RoomSimulation::Counts::operator+=(const Counts &other)
{
    for (int Counts::*each :
         {&Counts::finished, &Counts::paid, &Counts::reconnects, &Counts::lateJoins,
          &Counts::resumes, &Counts::paidLater, &Counts::swaps, &Counts::tricks,
          &Counts::thrownTricks, &Counts::fieldChanges, &Counts::newDeals, &Counts::pitchesAhead,
          &Counts::catches, &Counts::encores, &Counts::itemSwaps, &Counts::works, &Counts::dares,
          &Counts::extraInnings})
        this->*each += other.*each;
    return *this;
}

void RoomSimulation::launchEveryone()
{
    open({});
    for (int count = 0; count <= m_options.startAt; ++count)
        launch(m_machines.emplace_back(Machine{"Machine " + std::to_string(count), count == 0}),
               AccessRight::Play);
}

RoomSimulation::Counts RoomSimulation::playOnSlowLinks()
{
    m_hasOnlyDelay = m_hasBuilds = true;
    launchEveryone();
    for (Machine &machine : m_machines)
        machine.peer->setDelay(Millis(m_random.below(700)));
    playUntil([this] { return m_isOver; });
    m_room->advance(6s);
    checkTheEnd();
    return m_counts;
}

/// Presses the buttons for the pocket and for tricks at any moment, and makes any deal.
void RoomSimulation::makeMoves()
{
    for (Machine &machine : m_machines) {
        if (!m_hasBuilds || !machine.peer || !m_random.chance(0.15))
            continue;
        Client &client = machine.peer->client();
        const RunState *run = client.room().liveRun();
        const Player *me = run ? run->player(client.me()) : nullptr;
        const Instant now = client.clock().at(m_room->now());
        const TurnDriver *turn = client.turn();
        if (me && !turn && m_random.chance(0.5)) {
            client.send(randomTeamCommand(*run, *me, m_random));
        } else if (me && run->phase == Phase::Shop) {
            client.send(Command(randomDeal(*run, *me, m_random)));
        } else if (!turn || m_random.chance(0.4)) {
            client.useTrick(m_random.below(maxTrickSlots), now);
        } else {
            const bool isDue = turn->isBetweenPitches(now) && !turn->waitingMoves().swap
                               && turn->run().turnOrNone().isBetweenPitches()
                               && !turn->run().isInEncores();
            const int moves = turn->run().turnOrNone().moves;
            client.swapPocket(now);
            require(!isDue || turn->run().turnOrNone().moves > moves, "a swap is made at once");
        }
    }
}

RoomSimulation::Counts RoomSimulation::play()
{
    launchEveryone();
    for (int steps = 200 + m_random.below(500); steps > 0 && !m_isOver; --steps) {
        if (m_random.chance(0.04))
            injectFault();
        endFaults(false);
        makeMoves();
        m_room->advance(m_room->step);
        checkAgreement();
    }
    Machine *absent = m_random.chance(0.4) ? cutSomeoneOff() : nullptr;
    playUntil([this] { return m_isOver; });
    if (absent)
        bringBack(*absent);
    endFaults(true);
    m_room->advance(6s);
    checkAgreement();
    checkTheEnd();
    if (m_hasBuilds && offersExtraInnings(m_room->state()))
        playExtraInnings();
    return m_counts;
}

/// People ask for them one by one, and faults go on meanwhile.
void RoomSimulation::playExtraInnings()
{
    for (int steps = 50 + m_random.below(200); steps > 0; --steps) {
        for (Machine &machine : m_machines) {
            if (machine.peer && m_random.chance(0.04))
                machine.peer->client().send(LobbyRequest(PlayOn()));
        }
        if (m_random.chance(0.04))
            injectFault();
        endFaults(false);
        makeMoves();
        m_room->advance(m_room->step);
        checkAgreement();
    }
    playUntil([this] { return !m_room->state().liveRun() && m_room->state().playingOn.empty(); });
}

void RoomSimulation::playUntil(const std::function<bool()> &condition)
{
    for (int steps = 0; !condition(); ++steps) {
        require(steps < 20'000, "the run can still end");
        endFaults(true);
        makeMoves();
        m_room->advance(m_room->step);
        checkAgreement();
    }
}

/// Null unless someone else is left to finish the run.
RoomSimulation::Machine *RoomSimulation::cutSomeoneOff()
{
    std::vector<Machine *> seated;
    for (Machine &machine : m_machines) {
        if (!machine.hasLeft && machine.saved && m_room->state().seat(seatOf(*machine.saved)))
            seated.push_back(&machine);
    }
    if (m_isOver || seated.size() < 2)
        return nullptr;
    Machine *machine = seated[std::size_t(m_random.below(int(seated.size())))];
    machine->missesTheEnd = true;
    machine->peer->cut();
    machine->peer->setStalled(true);
    return machine;
}

void RoomSimulation::playAnotherRun()
{
    const auto everyoneSends = [this](const LobbyRequest &request) {
        for (Machine &machine : m_machines) {
            if (machine.peer && !machine.missesTheEnd)
                machine.peer->client().send(request);
        }
    };
    playUntil([&] {
        everyoneSends(m_room->state().run ? LobbyRequest(BackToLobby()) : RequestStart());
        return m_room->state().liveRun() || m_room->state().roster.players.empty();
    });
    playUntil([this] { return !m_room->state().liveRun(); });
}

/// The process was only frozen, or is started again from its save.
void RoomSimulation::bringBack(Machine &machine)
{
    if (m_random.chance(0.15))
        playAnotherRun();
    m_room->advance(Millis(m_random.below(8000)));
    machine.missesTheEnd = false;
    if (m_random.chance(0.5))
        launch(machine, AccessRight::Play);
    const RealTime end = m_room->now() + 15s;
    playUntil([&] { return m_room->now() > end; });
    m_counts.paidLater += machine.profile.runs;
}

std::optional<SavedRun> RoomSimulation::throughAFile(const SavedRun &saved) const
{
    const DataFolder folder(m_dataFolders.path());
    folder.save(saved);
    std::optional<SavedRun> loaded = folder.checkpoint();
    require(loaded == saved, "a checkpoint opens as it was saved");
    folder.forget(saved.room.run->setup);
    return loaded;
}

void RoomSimulation::open(const RoomState &saved)
{
    Content content = m_hasBuilds ? teamContent(700) : testContentWithGoal(700);
    content.tuning.pool = 3;
    for (TeamTuning &team : content.tuning.teams)
        team.pool = 3;
    // Most teams win, so half of them meet a fourth inning that they cannot clear.
    if (m_options.setup.seed.value_or(0) % 4 == 3)
        content.tuning.rookie.goals.at(3) = content.tuning.pro.goals.at(3) = 100'000'000;
    m_room = std::make_unique<TestRoom>(std::move(content), m_options, saved);
    m_room->step = 100ms;

    m_folded = saved;
    m_history.clear();
    m_entriesChecked = 0;
}

/// Starts the game on a machine, which claims the seat in its checkpoint.
void RoomSimulation::launch(Machine &machine, AccessRight right)
{
    if (machine.peer)
        machine.peer->onUpdate = [](const Update &) {};
    const SeatClaim claim =
        machine.saved ? claimOf(throughAFile(*machine.saved).value()) : SeatClaim();
    machine.peer = &m_room->join(
        Join{{machine.name, m_random.chance(0.5) ? "pip" : "sunny"}, !machine.watches, claim},
        machine.watches ? AccessRight::Watch : right);
    machine.peer->autoplay({Skill(m_random.below(3)), Seed(m_random.next())});
    machine.peer->onUpdate = [this, &machine](const Update &update) { take(machine, update); };
    for (const Update &update : machine.peer->updates())
        take(machine, update);
}

void RoomSimulation::takePrediction(Machine &machine, const Update &update)
{
    if (const auto *predicted = std::get_if<Predicted>(&update)) {
        machine.unconfirmedPlays += int(std::holds_alternative<PlayFeed>(predicted->event));
        m_counts.pitchesAhead += int(std::holds_alternative<AtBatPitch>(predicted->event)
                                     && machine.unconfirmedPlays > 0);
    } else if (const auto *logged = std::get_if<Logged>(&update); logged && logged->predicted) {
        machine.unconfirmedPlays -= int(std::holds_alternative<PlayFeed>(logged->entry.event));
    } else if (const auto *resync = std::get_if<Resync>(&update)) {
        machine.unconfirmedPlays = 0;
        require(resync->fromSnapshot || !m_hasOnlyDelay, "the server confirms every prediction");
    }
}

void RoomSimulation::count(const Event &event)
{
    const auto *trick = std::get_if<TrickUsed>(&event);
    const auto *deal = std::get_if<ShopAction>(&event);
    m_counts.swaps += int(std::holds_alternative<PocketSwap>(event));
    m_counts.fieldChanges += int(std::holds_alternative<FieldChange>(event));
    m_counts.tricks += int(trick != nullptr);
    m_counts.thrownTricks += int(trick && trick->thrown);
    m_counts.newDeals += int(deal && deal->action >= Deal::Pick);
    std::visit(
        Overloaded{[&](const Catch &each) { m_counts.catches += int(each.caught); },
                   [&](const TurnStart &each) { m_counts.encores += int(each.encore); },
                   [&](const SwapAnswer &each) { m_counts.itemSwaps += int(each.accepted); },
                   [&](const WorkBuilt &each) { m_counts.works += int(!each.workId.empty()); },
                   [&](const RoundStart &each) { m_counts.dares += int(!each.dareId.empty()); },
                   [&](const StartRun &each) {
                       m_counts.extraInnings += int(each.carriedOver.has_value());
                   },
                   [](const auto &) {}},
        event);
}

void RoomSimulation::take(Machine &machine, const Update &update)
{
    takePrediction(machine, update);
    if (std::holds_alternative<Logged>(update) || std::holds_alternative<Resync>(update)) {
        if (std::optional<SavedRun> saved = saveOf(machine.peer->client(), {});
            saved && std::ranges::count(machine.profile.paidRuns, claimOf(*saved).runId) == 0) {
            require(seatOf(*saved) != nobody, "a save holds its seat's token");
            machine.saved = std::move(saved);
        }
    }
    const std::vector<Entry> &log = m_room->log();
    if (const auto *logged = std::get_if<Logged>(&update)) {
        require(log.at(std::size_t(logged->entry.seq - log.front().seq)) == logged->entry,
                "all machines agree on every event");
        m_counts.lateJoins +=
            int(machine.watches && std::holds_alternative<PlayerJoins>(logged->entry.event));
    } else if (const auto *link = std::get_if<LinkChanged>(&update)) {
        m_counts.reconnects += int(link->up);
    } else if (const auto *over = std::get_if<RunOver>(&update)) {
        checkAgreement();
        if (m_result && over->run.setup.runId == m_result->setup.runId) {
            require(over->run == *m_result, "all machines end on the same state");
            m_counts.paid +=
                int(payOut(m_room->content(), machine.profile, over->run, over->me).has_value());
            require(machine.profile.runs <= 1, "nobody is paid twice");
        } else if (over->run.rules().isExtraInnings()) {
            const Profile before = machine.profile;
            payOut(m_room->content(), machine.profile, over->run, over->me);
            require(machine.profile.metaPoints == before.metaPoints
                        && machine.profile.runs == before.runs,
                    "extra innings pay nothing");
        }
        machine.saved.reset();
    }
}

void RoomSimulation::injectFault()
{
    // Once the run has ended, a checkpoint from before its end would give it another.
    if (m_random.chance(0.02) && !m_isOver) {
        loseTheServer();
    } else if (m_random.chance(0.12) && m_machines.size() < 9) {
        launch(m_machines.emplace_back(
                   Machine{"Machine " + std::to_string(m_machines.size()), m_random.chance(0.3)}),
               AccessRight::Play);
    } else if (Machine &machine =
                   *std::next(m_machines.begin(), m_random.below(int(m_machines.size())));
               !machine.hasLeft) {
        injectFaultAt(machine);
    }
}

void RoomSimulation::injectFaultAt(Machine &machine)
{
    TestPeer &peer = *machine.peer;
    machine.faultEnds =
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
        launch(machine, AccessRight::Play);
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

void RoomSimulation::loseTheServer()
{
    const auto successor = std::ranges::find_if(m_machines, [](const Machine &each) {
        return !each.hasLeft && each.saved && each.saved->room.liveRun();
    });
    if (successor == m_machines.end())
        return;
    m_counts.resumes += 1;
    for (Machine &machine : m_machines)
        machine.peer = nullptr;
    open(RoomState(successor->saved->room));
    launch(*successor, AccessRight::Play);
    for (Machine &machine : m_machines) {
        if (&machine != &*successor && !machine.hasLeft)
            launch(machine, AccessRight::Play);
    }
}

/// Ends the faults whose time is up, and does what a person would who was thrown out.
void RoomSimulation::endFaults(bool everything)
{
    for (Machine &machine : m_machines) {
        if (!machine.peer || machine.missesTheEnd
            || (!everything && m_room->now() < machine.faultEnds))
            continue;
        TestPeer &peer = *machine.peer;
        peer.mend();
        peer.setStalled(false);
        peer.client().setPaused(false);
        if (peer.room().liveRun() && peer.run().timeCaller != nobody && m_random.chance(0.2))
            peer.send(Command(TimeCall{.called = false}));
        if (peer.client().hasEnded() && !machine.hasLeft) {
            if (peer.client().room().seq == 0)
                machine.saved.reset();
            launch(machine, AccessRight::Play);
        }
    }
}

void RoomSimulation::checkAgreement()
{
    for (; m_entriesChecked < m_room->log().size(); ++m_entriesChecked) {
        const Entry &entry = m_room->log()[m_entriesChecked];
        const bool wasLive = m_folded.liveRun() != nullptr;
        apply(m_folded, entry);
        count(entry.event);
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
    }
}

void RoomSimulation::checkTheEnd()
{
    m_counts.finished = int(m_result.has_value());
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
        const bool isOfThisRun =
            machine.saved && claimOf(*machine.saved).runId == m_result->setup.runId;
        const Player *held = isOfThisRun ? m_result->player(seatOf(*machine.saved)) : nullptr;
        require(!held || held->seat.tokenHash != digest(machine.saved->token)
                    || held->seat.presence == PresenceState::Left || machine.hasLeft,
                "whoever was away at the end is paid on coming back");
    }
}

} // namespace hrd::test
