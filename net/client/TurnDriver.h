#pragma once

#include "game/run/CoopRules.h"
#include "net/client/Outbox.h"

#include <deque>

namespace hrd::net {

/// Plays one of this player's turns on a copy of the run, so that the batter never waits for the
/// network: it throws each pitch when it is due, and judges a swing at once.
class TurnDriver
{
public:
    /// `run` must be in this player's turn.
    TurnDriver(const Content &content, RunState run, Outbox &outbox, Instant now, bool walkUp);

    /// `paused` is the batter's own pause, and `timeCalled` is anyone's TIME. Both take effect
    /// after the pitch in flight.
    void tick(Instant now, bool paused, bool timeCalled);
    /// `swing.at` is game time. False if no ball was on its way then.
    bool swing(Swing swing);
    void skipWalkUp(Instant now);

    /// Whether the server's next at-bat event is the one that was predicted.
    [[nodiscard]] bool confirm(const Event &event);

    [[nodiscard]] const RunState &run() const { return m_run; }
    [[nodiscard]] int turnNumber() const { return m_turnNumber; }
    /// Null between pitches.
    [[nodiscard]] const Pitch *pitch() const
    {
        return m_stage == Stage::Pitch ? &m_pitch : nullptr;
    }
    [[nodiscard]] Instant windUpStart() const { return m_windUpStart; }
    /// Stopped between pitches.
    [[nodiscard]] bool isHolding() const { return m_holding; }

private:
    enum class Stage { BeforePitch, Pitch, TurnOver, Done };

    void throwPitch(Instant now);
    void hold(Instant now, bool paused, bool timeCalled);
    void issue(const Command &command, Instant at);
    void afterCall(Millis sinceWindUp);

    CoopRules m_rules;
    RunState m_run;
    Outbox *m_outbox;
    PlayerId m_me;
    int m_turnNumber;
    std::deque<Event> m_unconfirmed;

    Stage m_stage = Stage::BeforePitch;
    Instant m_due{};
    Pitch m_pitch;
    int m_pitchNumber = 0;
    Instant m_windUpStart{};
    bool m_takeIsDue = false;
    bool m_holding = false;
    bool m_toldOfPause = false;
};

} // namespace hrd::net
