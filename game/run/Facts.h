#pragma once

#include "game/content/Content.h"
#include "game/run/RunState.h"
#include "game/run/Situation.h"

#include <array>

namespace hrd::game {

/// A ball that leaves the bat further off centre than this was pulled or pushed.
inline constexpr double centreDirectionDeg = 8;

/// The value of each Fact. More are set as a play goes on, and one that is not known yet is 0.
class Facts
{
public:
    /// Also forgets the last play.
    void noteSituation(const Situation &now);
    void noteRun(const RunState &run);
    void noteKit(const Content &content, const Kit &kit, int itemSlots);
    void noteBagBall(const OwnedBall &ball, const InningMemory &memory);
    void notePitch(const Pitch &pitch);
    void noteSwing(const Swing &swing, const Contact &contact, Side side, const Situation &now);
    /// `result` is what the flight came to, before any perk changes the call.
    void noteLanding(const AtBatResult &result, double wallFt, const InningMemory &memory);
    void noteCounted(const PlayFeed &play, Mult mult);

    [[nodiscard]] double operator[](Fact fact) const { return m_values[std::size_t(fact)]; }
    void set(Fact fact, auto value) { m_values[std::size_t(fact)] = double(value); }

private:
    std::array<double, factCount> m_values{};
};

} // namespace hrd::game
