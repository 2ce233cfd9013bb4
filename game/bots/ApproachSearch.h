#pragma once

#include "game/bots/Rehearsal.h"

#include <bitset>

namespace hrd::game {

/// The facts and effects that some perks mention. They say which ways of batting are worth trying.
class Interests
{
public:
    void add(const Perk &perk);
    void add(const std::vector<Perk> &perks);

    [[nodiscard]] bool has(std::initializer_list<Fact> facts) const;
    [[nodiscard]] bool has(std::initializer_list<Effect> effects) const;
    /// Whether a perk cares where its item, or any other, lies.
    [[nodiscard]] bool hasOrder() const { return m_neighbours || m_ends; }
    /// Whether one is aimed at a neighbour, or at the first or the last item.
    [[nodiscard]] bool hasNeighbours() const { return m_neighbours; }
    [[nodiscard]] bool hasEnds() const { return m_ends; }

private:
    std::bitset<factCount> m_facts;
    std::bitset<effectCount> m_effects;
    bool m_neighbours = false;
    bool m_ends = false;
};

/// Those of all that works on a kit in a rehearsal, the balls of its bag included.
[[nodiscard]] Interests interestsOf(const Rehearsal &rehearsal, const Kit &kit);

/// An approach, and what it brings.
struct Choice
{
    Approach approach;
    Forecast forecast;
};

/// The approach that a bot begins from. A novice never uses the pocket.
[[nodiscard]] Approach habitOf(const Bot &bot);

/// Tries one change of `start` after another, and keeps each that scores more. It tries only those
/// that `interests` give a reason for, and none that would break `habit`.
[[nodiscard]] Choice improve(const Rehearsal &rehearsal, const Kit &kit, int coins,
                             const Approach &start, const Interests &interests, Strategy habit);

/// The moment for a trick, and the share that it then adds to one turn's points.
struct TrickValue
{
    TrickMoment moment = TrickMoment::TurnStart;
    double gain = 0;
};

[[nodiscard]] TrickValue valueOf(const Trick &trick, const Rehearsal &rehearsal, const Kit &kit,
                                 int coins, const Choice &without);

} // namespace hrd::game
