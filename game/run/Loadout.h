#pragma once

#include "game/run/Commands.h"
#include "game/run/Perks.h"

#include <span>

namespace hrd::game {

/// A working copy of one player's kit and coins, with the perks that work on them. Everything that
/// changes a kit goes through it, at the plate and in the shop, so each trigger fires in one place.
class Loadout
{
public:
    Loadout(const PerkScope &scope, Kit kit, int coins, const Situation &now);
    Loadout(const Content &content, const RunState &run, const Player &player, Setting setting);

    [[nodiscard]] const Kit &kit() const { return m_kit; }
    [[nodiscard]] int coins() const { return m_coins; }
    [[nodiscard]] const Perks &perks() const { return m_perks; }
    [[nodiscard]] const Facts &facts() const { return m_facts; }
    [[nodiscard]] Facts &facts() { return m_facts; }
    /// How the kit now differs from the player's.
    [[nodiscard]] KitChange changeFrom(const Player &player) const;
    /// The counters of items, anyone's, that perks have set.
    [[nodiscard]] const std::vector<StackChange> &counters() const { return m_counters; }

    /// Coins never fall below 0.
    void addCoins(std::int64_t coins);
    /// Adds the perks that fire on `trigger` to `firings`, and changes nothing.
    void collect(Trigger trigger, std::vector<Firing> &firings) const;
    /// Applies the kit effects among `firings`, counts their cards' uses, and then fires the
    /// triggers of whatever has broken or gone.
    void apply(std::span<const Firing> firings);
    void fire(Trigger trigger);

    // In the shop

    /// Takes an item, a bat, a ball or a trick. `paid` sets what an item will sell for, and `place`
    /// says which ball a ball replaces. A bat replaces the old one, which pays nothing here.
    [[nodiscard]] Refusal gain(const std::string &id, int paid, std::optional<int> place = {});
    /// The one way out for an item or the bat, be it sold, eaten or worn out.
    void remove(int slot);
    void moveItem(int from, int to);
    /// False if the trick is not held.
    bool discardTrick(const std::string &id);

    /// Adds the trick's `use` perks to `firings`, aimed at the item or ball at `place`, and puts a
    /// trick that lasts into play. The caller applies them, and then fires Trigger::Trick.
    [[nodiscard]] Refusal startTrick(const Trick &trick, std::optional<int> place,
                                     std::vector<Firing> &firings);

    // At the plate

    /// Makes the bag's next ball the one whose perks work, and that ball effects are aimed at.
    void readyBall(const InningMemory &memory);
    void addBalls(const Pitch &pitch) { m_perks.addBalls(pitch); }
    void swapPocket() { m_kit.bag.swapPocket(); }
    void spendBall();
    void returnBall();
    void expireTricks(Duration span);
    void renewUses();

private:
    /// An item or a ball that has left the kit, and whose `gone` perks have yet to fire.
    struct Departure
    {
        const Card *card = nullptr;
        const std::vector<Perk> *perks = nullptr;
        int stacks = 0;
        bool wasABall = false;
    };

    void refresh();
    void applyOnce(std::span<const Firing> firings);
    void fireDepartures();
    void takeOut(int slot);
    [[nodiscard]] OwnedItem &itemAt(int slot);

    // KitEffects.cpp
    void applyEffect(KitEffect effect, const Firing &firing);
    void changeCounter(const ActivePerk &active, Which which, auto change);
    void countUses(std::span<const Firing> firings);
    void forEachItem(const ActivePerk &active, auto visit);
    void makeCards(const Firing &firing);
    void breakBall();
    static void note(std::vector<std::string> &list, const std::string &id);

    PerkScope m_scope;
    Kit m_kit;
    int m_coins;
    Perks m_perks;
    Facts m_facts;
    /// The place in the bag of the ball that effects are aimed at.
    std::optional<int> m_ball;

    // While perks are being applied, slots must not move. So these wait until they all have been.
    SlotSet m_leaving;
    double m_coinsDue = 0;
    bool m_isStale = false;
    std::vector<Departure> m_departures;

    std::vector<StackChange> m_counters;
    std::vector<std::string> m_gained;
    std::vector<std::string> m_lost;
};

} // namespace hrd::game
