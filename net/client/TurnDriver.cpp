#include "net/client/TurnDriver.h"

#include "game/run/PlayTimes.h"

#include <utility>

namespace hrd::net {

namespace {

/// After a hitch a swing may still be in the input queue, behind any number of ticks.
constexpr Millis queuedInputTime{20};

} // namespace

TurnDriver::TurnDriver(const Content &content, RunState run, Outbox &outbox, Instant now,
                       bool walkUp)
    : m_rules(content)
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
    issue(AtBatBegin{.turn = m_turnNumber, .walkUp = walkUp}, now);
    if (!m_unconfirmed.empty() && std::get<AtBatBegin>(m_unconfirmed.back()).walkUp)
        m_due += pacing::walkUp;
}

void TurnDriver::tick(Instant now, bool paused, bool timeCalled)
{
    if (m_stage == Stage::BeforePitch)
        hold(now, paused, timeCalled);
    if (now < m_due)
        return;

    if (m_stage == Stage::BeforePitch && !m_holding) {
        throwPitch(now);
    } else if (m_stage == Stage::Pitch && !std::exchange(m_takeIsDue, true)) {
        m_due = now + queuedInputTime;
    } else if (m_stage == Stage::Pitch) {
        issue(AtBatTake{m_turnNumber, m_pitchNumber}, m_due);
        afterCall(timeOfTake(m_pitch));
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
            Predicted{AtBatPitch{m_me, m_turnNumber, turn.pitches, *turn.pitch}, now});
    else
        issue(AtBatPitch{.turn = m_turnNumber, .pitch = turn.pitches + 1}, now);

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
    issue(AtBatSwing{.turn = m_turnNumber, .pitch = m_pitchNumber, .input = swing}, at);
    afterCall(timeOfCall(m_pitch, swing, std::get<AtBatResult>(*(m_unconfirmed.end() - 2))));
    return true;
}

void TurnDriver::afterCall(Millis sinceWindUp)
{
    const auto &play = std::get<PlayFeed>(m_unconfirmed.back());
    m_due = m_windUpStart + sinceWindUp + timeAfterCall(play);
    m_stage = play.turnOver ? Stage::TurnOver : Stage::BeforePitch;
}

void TurnDriver::skipWalkUp(Instant now)
{
    if (m_pitchNumber == 0)
        m_due = std::min(m_due, now + timeOfPreRoll(m_run));
}

void TurnDriver::issue(const Command &command, Instant at)
{
    const Decision decision = m_rules.decide(m_run, m_me, command);
    if (decision.events.empty())
        return;
    // The message is the event that the batter expects, which the server works out again.
    std::visit(
        [&]<typename T>(const T &bare) {
            if constexpr (std::is_constructible_v<Event, T>)
                m_outbox->messages.emplace_back(Command(std::get<T>(decision.events.front())));
            else
                m_outbox->messages.emplace_back(Command(bare));
        },
        command);
    for (const Event &event : decision.events) {
        apply(m_run, event);
        m_unconfirmed.push_back(event);
        m_outbox->updates.emplace_back(Predicted{event, at});
    }
}

bool TurnDriver::confirm(const Event &event)
{
    if (m_unconfirmed.empty() || m_unconfirmed.front() != event)
        return false;
    m_unconfirmed.pop_front();
    return true;
}

} // namespace hrd::net
