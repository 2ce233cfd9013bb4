#include "game/bots/TurnModel.h"

#include <algorithm>
#include <cmath>

namespace hrd::game {

namespace {

constexpr double basesToFill = 3;
/// The share of turns that find the runners already on, left by an out.
constexpr double shareInherited = 0.6;

/// The expected number of swings in an at-bat, which lasts up to three strikes.
double swingsOf(const Chances &chances)
{
    return 1 + chances.strike + chances.strike * chances.strike;
}

/// What a build is expected to add to a turn.
struct ExpectedTurn
{
    double outs = 0;
    double balls = 0;
};

ExpectedTurn expectTurn(const Build &build, const FactOdds &odds)
{
    ExpectedTurn extras;
    build.valueEach<TurnEffect>(Trigger::Turn, odds, [&](TurnEffect effect, double amount) {
        switch (effect) {
        case TurnEffect::ExtraOuts:
            extras.outs += amount;
            break;
        case TurnEffect::Bucket:
            extras.balls += amount;
            break;
        }
    });
    return extras;
}

} // namespace

/// What perks are expected to give after plays.
struct TurnModel::PlayGains
{
    double points = 0;
    double runners = 0;
    double balls = 0;
    double coins = 0;
    double stacks = 0;
    double resets = 0;

    void add(PlayEffect effect, double amount)
    {
        switch (effect) {
        case PlayEffect::Points:
            points += amount;
            break;
        case PlayEffect::Runners:
            runners += amount;
            break;
        case PlayEffect::Balls:
            balls += amount;
            break;
        case PlayEffect::Coins:
            coins += amount;
            break;
        case PlayEffect::Stack:
            stacks += amount;
            break;
        case PlayEffect::ResetStacks:
            resets += amount;
            break;
        }
    }
};

TurnModel::TurnModel(const Tuning &tuning, const Build &build, const Approach &approach,
                     const HittingEstimate &hitting, FactOdds &odds)
    : m_tuning(tuning)
    , m_build(build)
    , m_hitting(hitting)
    , m_odds(odds)
{
    const auto gainsOn = [&](Trigger trigger) {
        PlayGains gains;
        build.valueEach<PlayEffect>(
            trigger, odds, [&](PlayEffect effect, double amount) { gains.add(effect, amount); });
        return gains;
    };
    const PlayGains onHomeRun = gainsOn(Trigger::HomeRun);
    const PlayGains onSingle = gainsOn(Trigger::Single);
    const double free = std::clamp(onHomeRun.runners, 0.0, basesToFill);
    const double perSingle = std::max(1 + onSingle.runners, 1.0);
    const double slaps = std::ceil(std::max(approach.runners - free, 0.0) / perSingle);
    const double runners = std::min(free + slaps * perSingle, basesToFill);

    const double slapBalls = slaps * std::max(swingsOf(hitting.slap) - onSingle.balls, 0.0);
    const double balls = slapBalls + std::max(swingsOf(hitting.charge) - onHomeRun.balls, 0.2);
    const double bucket = std::max(tuning.bucket + expectTurn(build, odds).balls, 1.0);
    const double rounds = (bucket + (shareInherited - 0.5) * slapBalls) / balls;
    double slapsSurvived = 1;
    for (int slap = 0; slap < int(slaps); ++slap)
        slapsSurvived *= hitting.slap.safe * swingsOf(hitting.slap);
    const double homeRun = hitting.charge.safe * swingsOf(hitting.charge);
    const double goesOn = std::min(homeRun * slapsSurvived, 0.999);

    m_outs = 1 - double(std::pow(float(goesOn), float(rounds)));
    const double tries = m_outs / (1 - goesOn);
    m_homeRuns =
        tries * homeRun * std::lerp(slapsSurvived, 1, shareInherited / std::max(tries, 1.0));
    m_singles = m_homeRuns * slaps;
    m_strikes = tries * (swingsOf(hitting.charge) - 1);

    const double firstShare = homeRun / std::max(m_homeRuns, 0.01);
    const double given = std::min(gainsOn(Trigger::Out).runners, basesToFill) * m_outs;
    const double found = std::max(given, runners * m_outs * shareInherited) * firstShare;
    const double earlier = std::max(1 / firstShare - 1, 0.0) * 0.8;
    const double onBase = runners + std::max(given - runners, 0.0) * firstShare;
    odds[Fact::Runners] = Distribution::exactly(onBase);
    odds[Fact::InheritedRunners] = Distribution::count(found);
    odds[Fact::Strikes] = Distribution::count(hitting.charge.strike * 1.1);
    odds[Fact::TurnHomeRuns] = Distribution::count(earlier);
    // More than `balls`, if some are put back in the bucket.
    const double pitches = slaps * swingsOf(hitting.slap) + swingsOf(hitting.charge);
    odds[Fact::Streak] =
        Distribution::count(earlier / (1 + (1 + earlier) * (pitches - slaps - 1) * 0.8));
    odds[Fact::TurnPitches] =
        Distribution::count(std::clamp((earlier + 1) * pitches - 1, 0.0, 0.6 * bucket));
    // An inning's first turn follows the home run that ended the last.
    odds[Fact::PreviousBatterHomeRuns] =
        Distribution::count(m_homeRuns, std::lerp(homeRun, 1, 1.0 / tuning.pool));
    odds[Fact::InningHomeRuns] = Distribution::between(0, std::max(m_homeRuns * tuning.pool, 1.0));
}

double TurnModel::points(double turnsAhead) const
{
    double feet = m_odds[Fact::DistanceFt].mean + m_hitting.targetFeet;
    double mult = 1 + m_hitting.targetMult;
    double factor = 1;
    double runnerBonus = m_tuning.runnerBonus;
    for (const WeighedPerk &each : m_build.perks) {
        const std::optional<TallyEffect> effect = infoOf(each.perk->effect).in<TallyEffect>();
        if (!effect)
            continue;
        const double amount =
            each.weight * m_odds.expected(*each.perk, stacksAfter(each, turnsAhead));
        switch (*effect) {
        case TallyEffect::AddFeet:
            feet += amount;
            break;
        case TallyEffect::AddMult:
            mult += amount;
            break;
        case TallyEffect::TimesMult:
            factor *= std::max(1 + amount, 0.0);
            break;
        case TallyEffect::RunnerBonus:
            runnerBonus += amount;
            break;
        }
    }
    return m_homeRuns * feet * mult * factor * (1 + m_odds[Fact::Runners].mean * runnerBonus)
           + gainsPerTurn(nullptr).points;
}

double TurnModel::coins() const
{
    return gainsPerTurn(nullptr).coins;
}

double TurnModel::extraOuts() const
{
    return expectTurn(m_build, m_odds).outs;
}

TurnModel::PlayGains TurnModel::gainsPerTurn(const Card *source) const
{
    PlayGains gains;
    for (const WeighedPerk &each : m_build.perks) {
        const std::optional<PlayEffect> effect = infoOf(each.perk->effect).in<PlayEffect>();
        if (effect && (!source || each.source == source))
            gains.add(*effect, perTurn(each));
    }
    return gains;
}

double TurnModel::perTurn(const WeighedPerk &each) const
{
    const Trigger on = each.perk->on;
    const double plays = on == Trigger::HomeRun  ? m_homeRuns
                         : on == Trigger::Single ? m_singles
                         : on == Trigger::Strike ? m_strikes
                         : on == Trigger::Out    ? m_outs
                                                 : 0;
    return plays * each.weight * m_odds.expected(*each.perk, each.stacks);
}

double TurnModel::stacksAfter(const WeighedPerk &reader, double turns) const
{
    if (!asksAbout(*reader.perk, {Fact::Stacks}))
        return 0;
    const PlayGains gains = gainsPerTurn(reader.source);
    const double unbroken = reader.stacks + gains.stacks * turns;
    return gains.resets > 0 ? std::min(unbroken, gains.stacks / gains.resets) : unbroken;
}

} // namespace hrd::game
