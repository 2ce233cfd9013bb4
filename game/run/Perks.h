#pragma once

#include "game/content/Content.h"
#include "game/run/Facts.h"

namespace hrd::game {

/// A perk that works on someone's play, and where it comes from.
struct ActivePerk
{
    const Perk *perk = nullptr;
    const Card *source = nullptr;
    PlayerId owner = nobody;
    int stacks = 0;

    /// What it gives, or nothing if a condition fails or what it counts is 0.
    [[nodiscard]] std::optional<double> amount(const Facts &facts) const;
};

/// All the perks that work on one player: their batter's and items', their teammates', and those of
/// the park, the pitcher and the ball.
class Perks
{
public:
    Perks(const Content &content, const RunState &run, const Player &player);

    void addBalls(const Content &content, const Pitch &pitch);

    [[nodiscard]] const std::vector<ActivePerk> &all() const { return m_active; }

    /// Calls `visit(activePerk, amount)` for each that fires, in the order of the build.
    void forEachFiring(Trigger trigger, const Facts &facts, auto visit) const
    {
        for (const ActivePerk &active : m_active) {
            if (active.perk->on != trigger)
                continue;
            if (const std::optional<double> amount = active.amount(facts))
                visit(active, *amount);
        }
    }

    [[nodiscard]] double sum(Trigger trigger, Effect effect, const Facts &facts) const;
    [[nodiscard]] int wholeSum(Trigger trigger, Effect effect, const Facts &facts) const;

private:
    /// Where a perk's owner stands, seen from the player whom it may work on.
    enum class Owner { Self, BatsBefore, Teammate, Nobody };

    [[nodiscard]] static bool reaches(Reach reach, Owner from);
    void addBuild(const Content &content, const Player &owner, Owner from);
    void add(const auto *definition, PlayerId owner, int stacks, Owner from);

    std::vector<ActivePerk> m_active;
};

} // namespace hrd::game
