#pragma once

#include "game/bots/HittingEstimate.h"

namespace hrd::game {

/// Estimates an average turn. The batter slaps until the runners are on, swings for a home run, and
/// repeats this until an out or an empty bucket.
class TurnModel
{
public:
    /// Writes into `odds` the count, streak and runners that are expected at each home run.
    TurnModel(const Tuning &tuning, const Build &build, const Approach &approach,
              const HittingEstimate &hitting, FactOdds &odds);

    /// What the turn scores once the items' counters have run for `turnsAhead` more turns.
    [[nodiscard]] double points(double turnsAhead) const;
    /// The coins that the turn's plays earn.
    [[nodiscard]] double coins() const;
    /// The outs in an inning that cost the pool nothing.
    [[nodiscard]] double extraOuts() const;

private:
    struct PlayGains;

    /// What the turn's plays gain from the perks of `source`, or from every perk if it is null.
    [[nodiscard]] PlayGains gainsPerTurn(const Card *source) const;
    [[nodiscard]] double perTurn(const WeighedPerk &each) const;
    [[nodiscard]] double stacksAfter(const WeighedPerk &reader, double turns) const;

    const Tuning &m_tuning;
    const Build &m_build;
    const HittingEstimate &m_hitting;
    const FactOdds &m_odds;
    double m_homeRuns = 0;
    double m_singles = 0;
    double m_strikes = 0;
    /// Below 1, since some turns end with an empty bucket instead.
    double m_outs = 0;
};

} // namespace hrd::game
