#pragma once

#include "game/bots/HittingMemory.h"
#include "game/run/Perks.h"

namespace hrd::game {

/// Whether a bot thinks of the pitcher in front of it, or of all the innings still to come.
enum class Horizon { ThisInning, RestOfRun };

struct Forecast
{
    Approach approach;
    double pointsPerOut = 0;
    /// What the build earns or saves.
    double coinsPerInning = 0;
};

/// Estimates what a build will score, from its perks' data alone: an item that a mod adds is judged
/// like any other. It reads nothing of the player's teammates but their number.
class Forecaster
{
public:
    Forecaster(const Content &content, const RunState &run, const Player &player, const Bot &bot,
               Horizon horizon);

    [[nodiscard]] Forecast with(const Build &build, const Approach &approach) const;
    /// With the best approach that the bot's strategy allows.
    [[nodiscard]] Forecast best(const Build &build) const;
    /// The same, for a build that is `known`'s but for `added`. It only reconsiders what those
    /// perks bear on.
    [[nodiscard]] Forecast best(const Build &build, const Approach &known,
                                const std::vector<Perk> &added) const;

private:
    enum class Choice { Aim, Direction, Runners };
    static constexpr std::array choices{Choice::Aim, Choice::Direction, Choice::Runners};

    [[nodiscard]] static bool bearsOn(Choice choice, const Perk &perk);
    void reconsider(Choice choice, const Build &build, Forecast &best) const;

    Odds m_odds;
    Matchup m_matchup;
    mutable HittingMemory m_hittings;
    Strategy m_strategy;
    Horizon m_horizon;
    double m_turnsPerInning;
    /// How many innings a counter will have grown by when it matters.
    double m_inningsAhead;
};

} // namespace hrd::game
