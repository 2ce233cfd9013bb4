#include "game/bots/Forecast.h"

#include "game/bots/Scouting.h"
#include "game/bots/TurnModel.h"

#include <algorithm>

namespace hrd::game {

namespace {

/// Most innings are cleared with outs to spare.
constexpr double shareOfPoolUsed = 0.6;

/// The expected facts that do not depend on the bot's own swing.
FactOdds oddsOf(const Content &content, const RunState &run, Horizon horizon)
{
    const bool now = horizon == Horizon::ThisInning;
    const Scouting pitchers =
        now ? scoutInning(content, run, run.current()) : scoutAhead(content, run);
    FactOdds odds;
    odds[Fact::Inning] =
        Distribution::exactly(now ? run.inning : (run.inning + run.inningCount() + 1) / 2.0);
    odds[Fact::Boss] = Distribution::chance(pitchers.boss);
    odds[Fact::OutsLeft] = Distribution::between(0, content.tuning.pool);
    odds[Fact::BallsLeft] = Distribution::between(0, content.tuning.bucket);
    odds[Fact::Teammates] = Distribution::exactly(double(run.players.size() - 1));
    // Below 1, since a build that scores more in the second half of the goal spends less time
    // there.
    odds[Fact::Progress] = Distribution::between(0, 0.72);
    odds[Fact::Strikes] = Distribution::count(0.3);
    odds[Fact::SpecialBall] = Distribution::chance(pitchers.specialBall);
    odds[Fact::BreakingBall] = Distribution::chance(pitchers.breakingBall);
    odds[Fact::PitchMph] = Distribution::around(pitchers.mph, 7);
    odds[Fact::Charge] = Distribution::exactly(1);
    return odds;
}

Approach habitOf(Strategy strategy)
{
    return {.aim = strategy == Strategy::MoonShots    ? Aim::High
                   : strategy == Strategy::LineDrives ? Aim::Low
                                                      : Aim::Level,
            .pushDeg = strategy == Strategy::Pull   ? -12.0
                       : strategy == Strategy::Push ? 12.0
                                                    : 0.0,
            .runners = strategy == Strategy::AlwaysSlap ? 3 : 0};
}

/// What a build earns or saves at each payday and shop, in coins.
double coinsBetweenInnings(const Build &build, const FactOdds &odds)
{
    double coins = 0;
    build.valueEach<PayEffect>(Trigger::Pay, odds, [&](PayEffect effect, double amount) {
        switch (effect) {
        case PayEffect::Coins:
            coins += amount;
            break;
        }
    });
    build.valueEach<ShopEffect>(Trigger::Shop, odds, [&](ShopEffect effect, double amount) {
        switch (effect) {
        case ShopEffect::Discount:
            coins += amount;
            break;
        case ShopEffect::FreeRerolls:
            coins += 2 * amount;
            break;
        case ShopEffect::Offers:
            coins += 1.5 * amount;
            break;
        }
    });
    return coins;
}

} // namespace

Forecaster::Forecaster(const Content &content, const RunState &run, const Player &player,
                       const Bot &bot, Horizon horizon)
    : m_odds(oddsOf(content, run, horizon))
    , m_matchup(content, run, player,
                errorsOf(bot.skill, int(m_odds[Fact::Inning].mean), m_odds[Fact::Boss].mean >= 0.5))
    , m_strategy(bot.strategy)
    , m_horizon(horizon)
    , m_turnsPerInning(shareOfPoolUsed * content.tuning.pool / double(run.players.size()))
    , m_inningsAhead(horizon == Horizon::ThisInning ? run.inning / 2.0
                                                    : 0.6 * (run.inningCount() - run.inning))
{
}

Forecast Forecaster::with(const Build &build, const Approach &approach) const
{
    auto [hitting, odds] = m_hittings.expect(m_matchup, build, approach, m_odds);
    const TurnModel turn(m_matchup.tuning, build, approach, hitting, odds);

    const double turnsPerPool = m_turnsPerInning / shareOfPoolUsed;
    const double extraOuts = std::clamp(turn.extraOuts(), 0.0, turnsPerPool);
    return {approach,
            turn.points(m_turnsPerInning * m_inningsAhead) * (1 + extraOuts / turnsPerPool),
            turn.coins() * m_turnsPerInning + coinsBetweenInnings(build, odds)};
}

Forecast Forecaster::best(const Build &build) const
{
    Forecast best = with(build, habitOf(m_strategy));
    for (const Choice choice : choices) {
        const auto matters = [choice](const WeighedPerk &each) {
            return bearsOn(choice, *each.perk);
        };
        if (m_horizon == Horizon::ThisInning || choice == Choice::Runners
            || std::ranges::any_of(build.perks, matters))
            reconsider(choice, build, best);
    }
    return best;
}

Forecast Forecaster::best(const Build &build, const Approach &known,
                          const std::vector<Perk> &added) const
{
    Forecast best = with(build, known);
    for (const Choice choice : choices) {
        if (std::ranges::any_of(added,
                                [choice](const Perk &perk) { return bearsOn(choice, perk); }))
            reconsider(choice, build, best);
    }
    return best;
}

bool Forecaster::bearsOn(Choice choice, const Perk &perk)
{
    if (choice == Choice::Aim)
        return asksAbout(perk, {Fact::AimLow, Fact::AimHigh, Fact::HangSeconds, Fact::ClearanceFt});
    if (choice == Choice::Direction)
        return asksAbout(perk, {Fact::Pulled, Fact::Pushed, Fact::Target});
    return perk.on == Trigger::Single || perk.effect == Effect::RunnerBonus
           || asksAbout(perk, {Fact::Runners, Fact::InheritedRunners});
}

void Forecaster::reconsider(Choice choice, const Build &build, Forecast &best) const
{
    const Approach habit = habitOf(m_strategy);
    const Approach before = best.approach;
    const auto tryOut = [&](auto Approach::*member, auto value) {
        Approach other = before;
        other.*member = value;
        if (other == before)
            return;
        if (const Forecast forecast = with(build, other); forecast.pointsPerOut > best.pointsPerOut)
            best = forecast;
    };
    if (choice == Choice::Aim && habit.aim == Aim::Level) {
        for (const Aim aim : {Aim::Low, Aim::Level, Aim::High})
            tryOut(&Approach::aim, aim);
    } else if (choice == Choice::Direction && habit.pushDeg == 0) {
        for (const double pushDeg : {-10.0, 0.0, 10.0})
            tryOut(&Approach::pushDeg, pushDeg);
        // A target is too narrow to plan a run's shopping around, unless the build is paid for it.
        if (m_horizon == Horizon::ThisInning || build.asksAbout({Fact::Target})) {
            for (const Target &target : m_matchup.park.targets)
                tryOut(&Approach::pushDeg, pushToward(target.bearingDeg, m_matchup.batter.side));
        }
    } else if (choice == Choice::Runners && habit.runners == 0
               && m_strategy != Strategy::NeverSlap) {
        for (const int runners : {0, 2, 3})
            tryOut(&Approach::runners, runners);
    }
}

} // namespace hrd::game
