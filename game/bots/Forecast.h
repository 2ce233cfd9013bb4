#pragma once

#include "game/bots/HittingCache.h"
#include "game/run/Perks.h"

namespace hrd::game {

/// Whether a forecast is for the present inning, or for all the innings still to come.
enum class Horizon { ThisInning, RestOfRun };

/// What a build is expected to score and earn with one approach.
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
    /// The same, but quicker, when `known` was the best approach before the perks `added`. It only
    /// reconsiders the choices that those perks affect.
    [[nodiscard]] Forecast best(const Build &build, const Approach &known,
                                const std::vector<Perk> &added) const;

private:
    enum class Choice { Aim, Direction, Runners };
    static constexpr std::array choices{Choice::Aim, Choice::Direction, Choice::Runners};

    [[nodiscard]] static bool bearsOn(Choice choice, const Perk &perk);
    void reconsider(Choice choice, const Build &build, Forecast &best) const;

    FactOdds m_odds;
    Matchup m_matchup;
    mutable HittingCache m_hittings;
    Strategy m_strategy;
    Horizon m_horizon;
    double m_turnsPerInning;
    /// How many innings a counter will have grown by when it matters.
    double m_inningsAhead;
};

} // namespace hrd::game
