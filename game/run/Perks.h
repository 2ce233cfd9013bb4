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

    /// The perk's amount, or nothing if a condition fails or its `per` fact is 0.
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

    /// Calls `visit(activePerk, amount)` for each perk that fires, in the order of the build.
    void forEachFiring(Trigger trigger, const Facts &facts, auto visit) const
    {
        for (const ActivePerk &active : m_active) {
            if (active.perk->on != trigger)
                continue;
            if (const std::optional<double> amount = active.amount(facts))
                visit(active, *amount);
        }
    }

    /// Calls `apply(effect, amount, activePerk)` for each perk that fires with an effect of
    /// `Group`, such as ShopEffect. `apply` should switch over the effect with no default.
    template <typename Group>
    void applyEach(Trigger trigger, const Facts &facts, auto apply) const
    {
        forEachFiring(trigger, facts, [&](const ActivePerk &active, double amount) {
            if (const std::optional<Group> effect = infoOf(active.perk->effect).in<Group>())
                apply(*effect, amount, active);
        });
    }

private:
    /// How a perk's owner is related to the player whom it may work on.
    enum class Owner { Self, BatsBefore, Teammate, Nobody };

    [[nodiscard]] static bool reaches(Reach reach, Owner from);
    void addBuild(const Content &content, const Player &owner, Owner from);
    void add(const auto *definition, PlayerId owner, int stacks, Owner from);

    std::vector<ActivePerk> m_active;
};

/// No perk, and no sum of perks, adds or takes more than this many of anything that is counted.
inline constexpr double maxPerkAmount = 1e6;

/// A sum of perks' amounts as a count: rounded down, and within maxPerkAmount.
[[nodiscard]] int wholeAmount(double sum);

} // namespace hrd::game
