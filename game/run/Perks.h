#pragma once

#include "game/run/ActivePerk.h"

namespace hrd::game {

/// In the shop, no trick is in play and no boss switches an item off.
enum class Setting { Plate, Shop };

/// Whose perks are gathered, and what besides their own kit works on them.
struct PerkScope
{
    const Content &content;
    const RunState &run;
    const Seat &seat;
    Setting setting = Setting::Plate;
    const Pitcher *pitcher = nullptr;
    /// For a bot that weighs a kit: in place of its real teammates, this many who hold the same.
    std::optional<int> imaginedTeammates;
};

/// The handicaps of the run's league, its twist or its challenge.
[[nodiscard]] std::vector<const Modifier *> modifiersOf(const Content &content,
                                                        const Ruleset &rules);
/// Those, and the works that have been built.
[[nodiscard]] std::vector<const Modifier *> modifiersOf(const Content &content,
                                                        const RunState &run);

/// The scope of a player in the present inning.
[[nodiscard]] PerkScope scopeOf(const Content &content, const RunState &run, const Player &player,
                                Setting setting);

/// All the perks that work on one player: their batter's, items', copies' and tricks', their
/// teammates', and those of the park, the run's modifiers, the pitcher and the balls.
class Perks
{
public:
    Perks(const PerkScope &scope, const Kit &kit);

    /// Call it whenever a card has come, gone or moved.
    void gather(const Kit &kit);
    /// Replaces the perks of all balls with those of the bag's ball at `place`, and of the pocket.
    void setBagBalls(const Bag &bag, std::optional<int> place);
    /// Adds the perks of the park's ball and the boss's.
    void addBalls(const Pitch &pitch);
    void clearBalls() { m_balls.clear(); }
    /// Tells the perks of an item what its counter and its uses are now.
    void setCounter(PlayerId owner, const Card *item, int stacks, int uses);

    /// Without those of balls.
    [[nodiscard]] const std::vector<ActivePerk> &all() const { return m_active; }
    [[nodiscard]] int itemSlots() const { return m_itemSlots; }
    [[nodiscard]] int trickSlots() const { return m_trickSlots; }
    [[nodiscard]] SlotSet switchedOff() const { return m_off; }
    [[nodiscard]] bool isBossOff() const { return m_isBossOff; }

    /// Calls `visit(activePerk, amount)` for each perk that fires, in the order of the build.
    void forEachFiring(Trigger trigger, const Facts &facts, auto visit) const
    {
        const auto offer = [&](const ActivePerk &active) {
            if (const std::optional<double> amount = active.amount(facts))
                visit(active, *amount);
        };
        const auto index = std::size_t(trigger);
        for (std::size_t at = m_starts[index]; at < m_starts[index + 1]; ++at)
            offer(m_active[at]);
        for (const ActivePerk &active : m_balls) {
            if (active.perk->on == trigger)
                offer(active);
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
    class Row;

    void gatherTeammates();
    void applyBuildEffects(const Row &row, const Hand &hand);
    void applyBuildEffect(const Perk &perk, int slot, int items);
    void sortByTrigger(const std::vector<ActivePerk> &perks);

    PerkScope m_scope;
    const Batter *m_batter;
    const Park *m_park;
    std::vector<const Modifier *> m_modifiers;
    /// The perks of teammates that reach this player.
    std::vector<ActivePerk> m_shared;
    /// In the order of their triggers, each of which begins at its entry of m_starts.
    std::vector<ActivePerk> m_active;
    std::array<std::size_t, triggerCount + 1> m_starts{};
    std::vector<ActivePerk> m_balls;
    SlotSet m_off;
    bool m_isBossOff = false;
    int m_itemSlots = 0;
    int m_trickSlots = 0;
};

} // namespace hrd::game
