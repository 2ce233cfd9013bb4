#include "net/client/TurnDriver.h"

#include "game/run/Play.h"
#include "game/run/PlayTimes.h"

#include <utility>

namespace hrd::net {

namespace {

/// After a hitch a swing may still be in the input queue, behind any number of ticks.
constexpr Millis queuedInputTime{20};

} // namespace

TurnDriver::TurnDriver(const Content &content, RunState run, Outbox &outbox, Instant now,
                       bool walkUp)
    : m_content(&content)
    , m_rules(content)
    , m_run(std::move(run))
    , m_outbox(&outbox)
    , m_me(m_run.batter())
    , m_turnNumber(m_run.turnOrNone().start.turn)
    , m_due(now + timeOfPreRoll(m_run))
{
    if (m_run.turnOrNone().over) {
        m_stage = Stage::TurnOver;
        m_due = now;
        return;
    }
    const std::vector<Event> begun = issue(AtBatBegin{.turn = m_turnNumber, .walkUp = walkUp}, now);
    if (!begun.empty() && std::get<AtBatBegin>(begun.front()).walkUp)
        m_due += pacing::walkUp;
}

void TurnDriver::tick(Instant now, bool paused, bool timeCalled)
{
    makeMoves(now);
    if (m_stage == Stage::BeforePitch)
        hold(now, paused, timeCalled);
    if (now < m_due)
        return;

    if (m_stage == Stage::BeforePitch && !m_holding) {
        throwPitch(now);
    } else if (m_stage == Stage::Pitch && !std::exchange(m_takeIsDue, true)) {
        m_due = now + queuedInputTime;
    } else if (m_stage == Stage::Pitch) {
        const std::vector<Event> events = issue(AtBatTake{m_turnNumber, m_pitchNumber}, m_due);
        afterCall(std::get<PlayFeed>(events.back()), timeOfTake(m_pitch));
    } else if (m_stage == Stage::TurnOver) {
        m_outbox->messages.emplace_back(Command(TurnEnd{.batter = m_me, .turn = m_turnNumber}));
        m_stage = Stage::Done;
    }
}

void TurnDriver::hold(Instant now, bool paused, bool timeCalled)
{
    const bool holding = (paused || timeCalled) && (m_holding || now >= m_due);
    if (m_holding && !holding)
        m_due = now + pacing::afterPause;
    m_holding = holding;
    if (const bool pausing = holding && paused; std::exchange(m_toldOfPause, pausing) != pausing)
        m_outbox->messages.emplace_back(Notice(Pause{pausing}));
}

void TurnDriver::throwPitch(Instant now)
{
    // After a prediction was given up, the server may already hold a pitch in flight.
    if (const Turn &turn = m_run.turnOrNone(); turn.pitch)
        m_outbox->updates.emplace_back(
            Predicted{AtBatPitch{m_me, m_turnNumber, turn.pitches, *turn.pitch, turn.gloves}, now});
    else
        issue(AtBatPitch{.turn = m_turnNumber, .pitch = turn.pitches + 1, .gloves = m_gloves}, now);

    m_stage = Stage::Pitch;
    m_pitch = m_run.turnOrNone().pitch.value_or(Pitch());
    m_pitchNumber = m_run.turnOrNone().pitches;
    m_windUpStart = now;
    m_due = now + timeOfTake(m_pitch);
    m_takeIsDue = false;
}

bool TurnDriver::swing(Swing swing)
{
    const Instant at = swing.at;
    swing.at -= m_windUpStart;
    if (m_stage != Stage::Pitch || swing.at < pacing::windUp || swing.at > timeOfTake(m_pitch))
        return false;
    const std::vector<Event> events =
        issue(AtBatSwing{.turn = m_turnNumber, .pitch = m_pitchNumber, .input = swing}, at);
    afterCall(std::get<PlayFeed>(events.back()),
              timeOfCall(m_pitch, swing, std::get<AtBatResult>(events.at(1))));
    return true;
}

void TurnDriver::afterCall(const PlayFeed &play, Millis sinceWindUp)
{
    m_calledAt = m_windUpStart + sinceWindUp;
    m_due = m_calledAt + timeAfterCall(play);
    m_stage = play.turnOver ? Stage::TurnOver : Stage::BeforePitch;
    m_triedThrown = false;
}

void TurnDriver::swapPocket(Instant now)
{
    m_waiting.swap = !m_waiting.swap;
    makeMoves(now);
}

void TurnDriver::useTrick(int slot, Instant now)
{
    if (m_waiting.tricks.erase(slot) == 0)
        m_waiting.tricks.insert(slot);
    makeMoves(now);
}

void TurnDriver::receive(const TrickThrown &event)
{
    apply(m_run, event);
    m_triedThrown = false;
}

void TurnDriver::makeMoves(Instant now)
{
    if (m_stage >= Stage::TurnOver && now >= m_calledAt)
        m_waiting = {};
    if (!isBetweenPitches(now) || (m_triedThrown && m_waiting == WaitingMoves()))
        return;
    const auto nextMove = [this] { return m_run.turnOrNone().moves + 1; };
    const int firstMove = nextMove();
    const WaitingMoves waiting = std::exchange(m_waiting, {});
    const Player me = *m_run.player(m_me);
    if (waiting.swap)
        issue(PocketSwap{m_me, m_turnNumber, nextMove()}, now);
    for (const int slot : waiting.tricks) {
        if (slot >= 0 && slot < std::ssize(me.hand.held))
            issue(UseTrick{m_turnNumber, nextMove(), me.hand.held[std::size_t(slot)]}, now);
    }
    m_triedThrown = true;
    for (const std::string &id : me.thrown)
        issue(UseTrick{m_turnNumber, nextMove(), id, true}, now);
    if (nextMove() != firstMove)
        m_due = std::max(m_due, now + pacing::afterMove);
}

void TurnDriver::skipWalkUp(Instant now)
{
    if (m_pitchNumber == 0)
        m_due = std::min(m_due, now + timeOfPreRoll(m_run));
}

std::vector<Event> TurnDriver::issue(const Command &command, Instant at)
{
    Decision decision = m_rules.decide(m_run, m_me, command);
    if (decision.events.empty())
        return {};
    // The message is the event that the batter expects, which the server works out again.
    std::visit(
        [&]<typename T>(const T &bare) {
            if constexpr (std::is_constructible_v<Event, T>)
                m_outbox->messages.emplace_back(Command(std::get<T>(decision.events.front())));
            else
                m_outbox->messages.emplace_back(Command(bare));
        },
        command);
    for (const Event &event : decision.events)
        predict(event, at);
    if (const std::optional<FieldChange> change = nextField(*m_content, m_run))
        predict(*change, at);
    return std::move(decision.events);
}

void TurnDriver::predict(const Event &event, Instant at)
{
    apply(m_run, event);
    m_unconfirmed.push_back(event);
    m_outbox->updates.emplace_back(Predicted{event, at});
}

bool TurnDriver::confirm(const Event &event)
{
    if (m_unconfirmed.empty() || m_unconfirmed.front() != event)
        return false;
    m_unconfirmed.pop_front();
    return true;
}

} // namespace hrd::net
