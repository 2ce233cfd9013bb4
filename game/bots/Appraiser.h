#pragma once

#include "game/bots/ApproachSearch.h"

#include <map>

namespace hrd::game {

/// What a coin that is kept will buy in a later shop, as a worth.
inline constexpr double coinWorth = 0.018;

/// Says what a player's cards and coins are worth for the rest of a run, as seen from one shop. A
/// worth is the logarithm of the points that they score, so 0.1 is about 10% more.
class Appraiser
{
public:
    /// All but `me` must outlive it.
    Appraiser(const Content &content, const RunState &run, const Player &me, const Bot &bot);

    /// With the approach that it has settled on.
    [[nodiscard]] double worthOf(const Player &player);
    /// The same, but it tries the changes of approach that a new card gives a reason for.
    [[nodiscard]] double worthWith(const Player &player, const std::vector<Perk> &newPerks);
    /// Settles on the approach that suits a card which the player has just taken.
    void adaptTo(const Player &player);

    /// Whether a card of the player's may reward them for holding fewer items.
    [[nodiscard]] bool countsItems(const Player &player) const;
    /// Whether moving that item there could matter, to the player's items or to the next boss.
    [[nodiscard]] bool mayGainByMoving(const Player &player, int slot, int to) const;
    /// The worth of that order: against the next boss if it matters to them.
    [[nodiscard]] double worthOfOrder(const Player &player);

private:
    /// A kit that has been rehearsed.
    struct Known
    {
        Kit kit;
        int coins = 0;
        Choice choice;
    };

    [[nodiscard]] double worthOf(const Player &player, const Forecast &forecast);
    [[nodiscard]] double worthOf(const Trick &trick);
    [[nodiscard]] int coinsToRehearse(const Player &player) const;
    [[nodiscard]] Choice choiceFor(const Player &player);
    [[nodiscard]] bool bossCaresForOrder() const;
    [[nodiscard]] const Rehearsal &nextInning();

    const Content &m_content;
    const RunState &m_run;
    const Bot &m_bot;
    Player m_first;
    Rehearsal m_ahead;
    std::optional<Rehearsal> m_nextInning;
    Approach m_approach;
    std::vector<Known> m_known;
    std::optional<Choice> m_withoutTricks;
    std::map<const Trick *, double> m_tricks;
};

} // namespace hrd::game
