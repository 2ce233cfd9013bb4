#pragma once

#include "game/bots/Hitting.h"

namespace hrd::game {

/// An average turn: slaps until the runners are on, a swing for the wall, and again, until an out
/// or the bottom of the bucket.
class TurnModel
{
public:
    /// Notes in `odds` the counts, streaks and runners that its home runs will meet.
    TurnModel(const Tuning &tuning, const Build &build, const Approach &approach,
              const Hitting &hitting, Odds &odds);

    /// What the turn scores once the items' counters have run for `turnsAhead` more turns.
    [[nodiscard]] double points(double turnsAhead) const;
    /// What all of the turn's plays give of an effect.
    [[nodiscard]] double total(Effect effect) const;

private:
    [[nodiscard]] double perTurn(const WeighedPerk &each) const;
    [[nodiscard]] double stacksAfter(const WeighedPerk &reader, double turns) const;

    const Tuning &m_tuning;
    const Build &m_build;
    const Hitting &m_hitting;
    const Odds &m_odds;
    double m_homeRuns = 0;
    double m_singles = 0;
    double m_strikes = 0;
    /// Below 1, since some turns empty the bucket.
    double m_outs = 0;
};

} // namespace hrd::game
