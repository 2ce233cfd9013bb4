#pragma once

#include "game/run/CoopRules.h"
#include "net/client/Outbox.h"

#include <deque>
#include <set>

namespace hrd::net {

/// What the batter has asked for while a play is under way.
struct WaitingMoves
{
    bool swap = false;
    /// Places in the hand.
    std::set<int> tricks;
    bool operator==(const WaitingMoves &) const = default;
};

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
    /// Where the teammates stand now. The next wind-up fixes them there for its pitch.
    void setGloves(std::vector<Glove> gloves) { m_gloves = std::move(gloves); }
    /// `swing.at` is game time. False if no ball was on its way then.
    bool swing(Swing swing);
    void skipWalkUp(Instant now);
    /// These two wait for the call of a play that is under way, and a second request before then
    /// withdraws the first. The turn's end withdraws them too.
    void swapPocket(Instant now);
    void useTrick(int slot, Instant now);
    /// Takes in a trick that a teammate has thrown. It is used at the next chance.
    void receive(const TrickThrown &event);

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
    /// The last play has been called, and the next pitch has not been thrown.
    [[nodiscard]] bool isBetweenPitches(Instant now) const
    {
        return m_stage == Stage::BeforePitch && now >= m_calledAt;
    }
    [[nodiscard]] const WaitingMoves &waitingMoves() const { return m_waiting; }
    /// Stopped between pitches.
    [[nodiscard]] bool isHolding() const { return m_holding; }

private:
    enum class Stage { BeforePitch, Pitch, TurnOver, Done };

    void throwPitch(Instant now);
    void hold(Instant now, bool paused, bool timeCalled);
    void makeMoves(Instant now);
    /// Returns the command's own events: none if the rules refuse it.
    std::vector<Event> issue(const Command &command, Instant at);
    void predict(const Event &event, Instant at);
    void afterCall(const PlayFeed &play, Millis sinceWindUp);

    const Content *m_content;
    CoopRules m_rules;
    RunState m_run;
    Outbox *m_outbox;
    PlayerId m_me;
    int m_turnNumber;
    std::deque<Event> m_unconfirmed;

    Stage m_stage = Stage::BeforePitch;
    Instant m_due{};
    std::vector<Glove> m_gloves;
    Pitch m_pitch;
    int m_pitchNumber = 0;
    Instant m_windUpStart{};
    Instant m_calledAt{};
    WaitingMoves m_waiting;
    /// The thrown tricks have been tried since the last play or throw.
    bool m_triedThrown = false;
    bool m_takeIsDue = false;
    bool m_holding = false;
    bool m_toldOfPause = false;
};

} // namespace hrd::net
