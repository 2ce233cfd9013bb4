#pragma once

#include "game/bots/Bot.h"
#include "game/bots/BotSwing.h"
#include "game/bots/Carry.h"
#include "game/run/AtBat.h"

#include <array>

namespace hrd::game {

/// One of two players has about this many turns in an inning.
inline constexpr int turnsPerInning = 4;

/// What a kit is expected to bring.
struct Forecast
{
    double pointsPerOut = 0;
    double coinsPerInning = 0;
    /// The points for an out after a quarter of the turns, a half, and three quarters.
    std::array<double, 3> pace{};
};

/// A trick that is used in every turn of a rehearsal, or in every inning if it lasts that long.
struct TrickPlan
{
    const Trick *trick = nullptr;
    TrickMoment moment = TrickMoment::TurnStart;
};

/// The innings that a rehearsal stands for, and how it is played.
struct RehearsalSetup
{
    int firstInning = 1;
    /// Over more than one, counters grow and wear out, and the shop's triggers fire in between.
    int innings = 1;
    /// Whether the perks of the first inning's pitcher work, a boss's rule among them.
    bool pitcherRules = false;
    /// Whether the batter's teammates are taken to hold the same kit, and not their real ones.
    bool imaginesTeammates = false;
    /// Six or seven swings each, and a multiple of four.
    int turns = 16;
    /// Another salt gives other swings.
    std::uint64_t salt = 0;
    Lander lander = estimateLanding;
};

/// Stored pitches and swings, which it plays through the real rules to weigh a kit or an approach.
/// Every kit meets the same ones, so a small difference between two kits is not lost in luck.
class Rehearsal
{
public:
    /// The first four arguments must outlive it.
    Rehearsal(const Content &content, const RunState &run, const Seat &seat, const Bot &bot,
              const RehearsalSetup &setup);

    [[nodiscard]] Forecast play(const Kit &kit, int coins, const Approach &approach,
                                const TrickPlan &trick = {}) const;

    /// The same, but it gives up once it is too far behind `rival` to be likely to beat it.
    [[nodiscard]] std::optional<Forecast> race(const Kit &kit, int coins, const Approach &approach,
                                               const Forecast &rival) const;

    /// How often each deed, which must be a play, happens for each out that the batter costs.
    [[nodiscard]] std::vector<double> deedsPerOut(const Kit &kit, int coins,
                                                  const Approach &approach,
                                                  const std::vector<const Deed *> &deeds) const;

    [[nodiscard]] const Content &content() const { return m_scope.content; }
    [[nodiscard]] const PerkScope &scope() const { return m_scope; }

private:
    /// A pitch before it is fitted to a batter, and the error of the swing at it.
    struct StoredSwing
    {
        Pitch pitch;
        SwingError error;
    };

    /// What the turns so far have come to.
    struct Totals
    {
        double points = 0;
        double outs = 0;
        double coins = 0;
        std::vector<const Deed *> deeds;
        std::vector<double> deedCounts;
        std::array<double, 3> pace{};
        const Forecast *rival = nullptr;
        bool gaveUp = false;
    };

    void store(const Bot &bot);
    [[nodiscard]] Totals playAll(const Kit &kit, int coins, const Approach &approach,
                                 const TrickPlan &trick, Totals totals) const;
    void notePace(int turnsPlayed, Totals &totals) const;
    [[nodiscard]] int inningOf(int turn) const;
    void playInning(AtBat &atBat, int firstTurn, const Approach &approach, const TrickPlan &trick,
                    Totals &totals) const;
    void playTurn(AtBat &atBat, int turn, const Approach &approach, TrickPlan &trick,
                  Totals &totals) const;
    [[nodiscard]] double visitShop(Loadout &loadout, int visit, double resaleBefore) const;

    PerkScope m_scope;
    RehearsalSetup m_setup;
    int m_teammates;
    TeamTuning m_team;
    /// Where the first seats start, since teammates move theirs in no fixed order.
    std::vector<Glove> m_gloves;
    std::vector<StoredSwing> m_swings;
};

} // namespace hrd::game
