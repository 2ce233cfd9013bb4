#pragma once

#include "game/content/Perk.h"
#include "game/run/RunState.h"

#include <array>

namespace hrd::game {

/// A ball that leaves the bat further off centre than this was pulled or pushed.
inline constexpr double centreDirectionDeg = 8;

/// The value of each Fact. More are set as a play goes on, and one that is not known yet is 0.
class Facts
{
public:
    Facts() = default;
    /// Sets the facts that are always known, as `player` sees them.
    Facts(const RunState &run, const Player &player);

    void notePitch(const Pitch &pitch);
    void noteSwing(const Swing &swing, const Contact &contact, Side side);
    void noteLanding(const AtBatResult &result, const Park &park);

    [[nodiscard]] double operator[](Fact fact) const { return m_values[std::size_t(fact)]; }
    void set(Fact fact, auto value) { m_values[std::size_t(fact)] = double(value); }

private:
    std::array<double, factCount> m_values{};
    double m_lastHitBearingDeg = 0;
};

} // namespace hrd::game
