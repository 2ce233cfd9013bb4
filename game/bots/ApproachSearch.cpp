#include "game/bots/ApproachSearch.h"

#include <algorithm>

namespace hrd::game {

namespace {

/// A change must beat the rehearsal's own noise, or a bot would chase the luck of its sample.
constexpr double leastImprovement = 1.04;
/// What a coin is worth, as a share of the points for an out, when it is earned in every inning.
constexpr double incomeWorth = 0.04;

/// Keeps the best approach that it is shown.
class Search
{
public:
    Search(const Rehearsal &rehearsal, const Kit &kit, int coins, const Approach &start)
        : m_rehearsal(rehearsal)
        , m_kit(kit)
        , m_coins(coins)
        , m_best{start, rehearsal.play(kit, coins, start)}
    {
    }

    [[nodiscard]] const Choice &best() const { return m_best; }

    /// Tries each value of one setting.
    template <typename Value>
    void vary(Value Approach::*setting, std::initializer_list<std::type_identity_t<Value>> values)
    {
        const Approach from = m_best.approach;
        for (const Value &value : values) {
            Approach approach = from;
            approach.*setting = value;
            if (approach != from)
                consider(approach);
        }
    }

    /// Tries each fixed direction.
    void varyPush(std::initializer_list<double> degrees)
    {
        const Approach from = m_best.approach;
        for (const double pushDeg : degrees) {
            Approach approach = from;
            approach.pushDeg = pushDeg;
            approach.steering = Steering::Fixed;
            if (approach != from)
                consider(approach);
        }
    }

private:
    static double scoreOf(const Forecast &forecast)
    {
        return forecast.pointsPerOut * std::max(1 + incomeWorth * forecast.coinsPerInning, 0.5);
    }

    void consider(const Approach &approach)
    {
        const std::optional<Forecast> forecast =
            m_rehearsal.race(m_kit, m_coins, approach, m_best.forecast);
        if (forecast && scoreOf(*forecast) > scoreOf(m_best.forecast) * leastImprovement)
            m_best = {approach, *forecast};
    }

    const Rehearsal &m_rehearsal;
    const Kit &m_kit;
    int m_coins;
    Choice m_best;
};

void varyTakes(Search &search, const Interests &interests, bool againstBoss)
{
    using enum Fact;
    if (interests.has({BossBall}))
        search.vary(&Approach::takesBossBalls, {false, true});
    if (interests.has({Take, TurnTakes}))
        search.vary(&Approach::takesFirstPitch, {false, true});
    if (interests.has({Take, Strikes}))
        search.vary(&Approach::strikes, {0, 1});
    if (interests.has({Strikes}) && againstBoss)
        search.vary(&Approach::strikes, {2});
    if (interests.has({Effect::PassTurn}))
        search.vary(&Approach::takesLastBall, {false, true});
}

void varyDirection(Search &search, const Interests &interests)
{
    using enum Fact;
    if (interests.has({Effect::CloseLane, Effect::OpenLane}))
        search.vary(&Approach::steering, {Steering::OpenLane});
    if (interests.has({Pulled, Pushed, Centre, OffCentreDeg, Foul, LeftField, RightField})
        || interests.has({Effect::Curve, Effect::CurveIn, Effect::Rob, Effect::Wall}))
        search.varyPush({0.0, -14.0, 14.0});
    if (interests.has({OffCentreDeg, Foul, LeftField, RightField})
        || interests.has({Effect::Curve, Effect::Rob}))
        search.varyPush({-24.0, 24.0});
    if (interests.has({Zigzag, LastLane}))
        search.vary(&Approach::steering, {Steering::Zigzag});
    if (interests.has({Target, Fact::Glove})
        || interests.has({Effect::PlantTarget, Effect::TargetWidth}))
        search.vary(&Approach::steering, {Steering::Target});
}

TrickMoment momentFor(const Trick &trick)
{
    Interests interests;
    interests.add(trick.perks);
    if (trick.lasts >= Duration::Turn)
        return TrickMoment::TurnStart;
    if (interests.has({Effect::ReturnBall}))
        return TrickMoment::AfterSpecialBall;
    return interests.has({Effect::PassTurn, Effect::Balls}) ? TrickMoment::LastBall
                                                            : TrickMoment::BestBall;
}

} // namespace

void Interests::add(const Perk &perk)
{
    m_effects.set(std::size_t(perk.effect));
    if (perk.per)
        m_facts.set(std::size_t(*perk.per));
    for (const Condition &condition : perk.when)
        m_facts.set(std::size_t(condition.fact));
    // What a single sets off is a reason to slap.
    if (perk.on == Trigger::Single)
        m_facts.set(std::size_t(Fact::Slap));
    m_neighbours = m_neighbours || perk.of == Which::Left || perk.of == Which::Right;
    m_ends = m_ends || perk.of == Which::First || perk.of == Which::Last;
}

void Interests::add(const std::vector<Perk> &perks)
{
    for (const Perk &perk : perks)
        add(perk);
}

bool Interests::has(std::initializer_list<Fact> facts) const
{
    return std::ranges::any_of(facts,
                               [this](Fact fact) { return m_facts.test(std::size_t(fact)); });
}

bool Interests::has(std::initializer_list<Effect> effects) const
{
    return std::ranges::any_of(
        effects, [this](Effect effect) { return m_effects.test(std::size_t(effect)); });
}

Interests interestsOf(const Rehearsal &rehearsal, const Kit &kit)
{
    Interests interests;
    const Perks perks(rehearsal.scope(), kit);
    for (const ActivePerk &active : perks.all())
        interests.add(*active.perk);
    for (const OwnedBall &owned : kit.bag.balls) {
        if (const BagBall *ball = find(rehearsal.content().bagBalls, owned.id))
            interests.add(ball->perks);
    }
    if (!builtTargets(rehearsal.content(), rehearsal.scope().run).empty())
        interests.add({.when = {{Fact::Target}}});
    // Runners and the bag's balls count in every tally.
    interests.add({.when = {{Fact::Runners}}});
    if (std::ranges::any_of(kit.bag.balls, [](const OwnedBall &ball) { return !ball.id.empty(); }))
        interests.add({.when = {{Fact::BagBall}}});
    return interests;
}

Approach habitOf(const Bot &bot)
{
    const Strategy strategy = bot.strategy;
    return {.aim = strategy == Strategy::MoonShots    ? Aim::High
                   : strategy == Strategy::LineDrives ? Aim::Low
                                                      : Aim::Level,
            .pushDeg = strategy == Strategy::Pull   ? -14.0
                       : strategy == Strategy::Push ? 14.0
                                                    : 0,
            .runners = strategy == Strategy::AlwaysSlap ? bases : 0,
            .usesPocket = strategy != Strategy::Careless && bot.skill != Skill::Novice};
}

Choice improve(const Rehearsal &rehearsal, const Kit &kit, int coins, const Approach &start,
               const Interests &interests, Strategy habit)
{
    using enum Fact;
    Search search(rehearsal, kit, coins, start);
    const bool againstBoss = rehearsal.scope().pitcher && rehearsal.scope().pitcher->boss;
    varyTakes(search, interests, againstBoss);
    if (habit != Strategy::MoonShots && habit != Strategy::LineDrives
        && (interests.has({AimLow, AimHigh, HangSeconds, PeakFt})
            || interests.has({Effect::Roof, Effect::WallHeight, Effect::LaunchDeg})))
        search.vary(&Approach::aim, {Aim::Level, Aim::Low, Aim::High});
    if (interests.has({SameAim}))
        search.vary(&Approach::variesAim, {false, true});
    if (habit != Strategy::Pull && habit != Strategy::Push)
        varyDirection(search, interests);
    if (interests.has({Effect::Overcharge}))
        search.vary(&Approach::overcharge, {Millis(0), Millis(700)});
    if (habit != Strategy::AlwaysSlap && habit != Strategy::NeverSlap) {
        if (interests.has({Runners, Slap, Streak, BeatsMark})
            || interests.has({Effect::RunnerBonus}))
            search.vary(&Approach::runners, {0, 3});
        if (againstBoss)
            search.vary(&Approach::runners, {1});
        if (interests.has({Rested}) && start.usesPocket)
            search.vary(&Approach::pocketWait, {0, 2});
        if (interests.has({BagBall}) && search.best().approach.runners == 0)
            search.vary(&Approach::slapsPlainBalls, {false, true});
    }
    return search.best();
}

TrickValue valueOf(const Trick &trick, const Rehearsal &rehearsal, const Kit &kit, int coins,
                   const Choice &without)
{
    const TrickMoment moment = momentFor(trick);
    const double with = rehearsal.play(kit, coins, without.approach, {&trick, moment}).pointsPerOut;
    const double before = std::max(without.forecast.pointsPerOut, 1.0);
    // An out that is given back is one more turn like the others.
    if (std::ranges::any_of(trick.perks, [](const Perk &perk) {
            return perk.effect == Effect::PassTurn
                   || (perk.effect == Effect::Outs && perk.amount > 0);
        }))
        return {moment, 1 - before / std::max(with, before)};
    // One that lasts an inning works in each of the inning's turns.
    return {moment, (with / before - 1) * (trick.lasts == Duration::Inning ? turnsPerInning : 1)};
}

} // namespace hrd::game
