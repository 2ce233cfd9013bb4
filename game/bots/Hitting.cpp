#include "game/bots/Hitting.h"

#include "game/bots/Carry.h"
#include "game/physics/Field.h"
#include "game/run/Facts.h"

#include <algorithm>

namespace hrd {

namespace {

/// A ball that sets off further from centre than this slices foul.
constexpr double fairDirectionDeg = 33;
/// How much balls of one zone and one third of the field differ.
constexpr double scatterFt = 16;

/// Swings that are alike enough to be estimated as one.
struct SwingGroup
{
    /// The fact that is true of them, if there is one.
    std::optional<Fact> fact;
    double share = 0;
    /// For a zone, the collision efficiency. For a third of the field, its Approach::pushDeg.
    double typical = 0;
};

using SwingGroups = std::array<SwingGroup, 3>;

double shareInside(double fullWidth, double sigma)
{
    return 1 - 2 * Spread::around(0, sigma).atLeast(fullWidth / 2);
}

SwingGroups zonesOf(const SwingTuning &swing, double sigmaInBats)
{
    const double perfect = shareInside(swing.perfectZone, sigmaInBats);
    const double nice = shareInside(swing.niceZone, sigmaInBats);
    return {{{Fact::Perfect, perfect, 0.225},
             {std::nullopt, nice - perfect, 0.183},
             {Fact::Sour, 1 - nice, 0.05}}};
}

SwingGroups thirdsOf(const Spread &push, double fairDeg)
{
    const double pulled = push.atLeast(-centreDirectionDeg);
    const double pushed = push.atLeast(centreDirectionDeg);
    return {{{Fact::Pulled, push.atLeast(-fairDeg) - pulled, -19},
             {Fact::Centre, pulled - pushed, 0},
             {Fact::Pushed, pushed - push.atLeast(fairDeg), 19}}};
}

/// Makes the groups' facts certain: `chosen` is true and the others are false.
void suppose(Odds &odds, const SwingGroups &groups, const SwingGroup *chosen)
{
    for (const SwingGroup &group : groups) {
        if (group.fact)
            odds[*group.fact] = Spread::exactly(&group == chosen ? 1 : 0);
    }
}

Launch typicalLaunch(const Matchup &matchup, const Build &build, const Odds &odds, Aim aim)
{
    const SwingTuning &swing = matchup.tuning->swing;
    Boost boost{.power = matchup.batter->power};
    for (const WeighedPerk &each : build.perks) {
        const Effect effect = each.perk->effect;
        if (effect >= Effect::Power && effect <= Effect::Gravity)
            (effect == Effect::Power     ? boost.power
             : effect == Effect::Gravity ? boost.gravity
                                         : boost.launchDeg) +=
                each.weight * odds.expected(*each.perk, each.stacks);
    }
    return {.exitSpeedMph =
                swing.batMph * (1 + std::clamp(boost.power, -swing.powerCap, swing.powerCap)),
            .angleDeg = swing.launchDeg.at(std::size_t(aim)) + boost.launchDeg,
            .side = matchup.batter->side,
            .gravityScale = std::clamp(1 + boost.gravity, 0.4, 2.0)};
}

/// Returns the share of charged swings that leave the park.
double expectHomeRuns(const Matchup &matchup, const Build &build, Aim aim, const SwingGroups &zones,
                      const SwingGroups &thirds, Odds &odds)
{
    std::array<double, factCount> sums{};
    double homeRuns = 0;
    for (const SwingGroup &third : thirds) {
        suppose(odds, thirds, &third);
        const double directionDeg = third.typical * handedness(matchup.batter->side);
        const WallPost wall = wallAt(*matchup.park, directionDeg * sliceFactor);
        for (const SwingGroup &zone : zones) {
            suppose(odds, zones, &zone);
            Launch launch = typicalLaunch(matchup, build, odds, aim);
            launch.exitSpeedMph += zone.typical * (odds[Fact::PitchMph].mean + launch.exitSpeedMph);
            launch.directionDeg = directionDeg;
            const Carry carry = guessCarry(launch, matchup.park->air);
            const double neededFt =
                wall.distanceFt + wall.heightFt * 28 / std::max(launch.angleDeg, 5.0);
            // About half of all sour hits are popped up or topped, however hard they are.
            const double share = third.share * zone.share * (zone.fact == Fact::Sour ? 0.5 : 1)
                                 * Spread::around(carry.distanceFt, scatterFt).atLeast(neededFt);
            homeRuns += share;
            for (const std::optional<Fact> fact : {third.fact, zone.fact}) {
                if (fact)
                    sums[std::size_t(*fact)] += share;
            }
            const double distanceFt = std::max(carry.distanceFt, neededFt + scatterFt / 2);
            sums[std::size_t(Fact::DistanceFt)] += share * distanceFt;
            sums[std::size_t(Fact::ClearanceFt)] += share * (distanceFt - wall.distanceFt);
            sums[std::size_t(Fact::HangSeconds)] += share * carry.hangSeconds;
        }
    }
    const auto mean = [&](Fact fact) { return sums[std::size_t(fact)] / std::max(homeRuns, 1e-9); };
    for (const Fact fact : {Fact::Perfect, Fact::Sour, Fact::Pulled, Fact::Centre, Fact::Pushed})
        odds[fact] = Spread::chance(mean(fact));
    odds[Fact::DistanceFt] = Spread::around(mean(Fact::DistanceFt), 28);
    odds[Fact::ClearanceFt] = Spread::around(mean(Fact::ClearanceFt), 24);
    odds[Fact::HangSeconds] = Spread::around(mean(Fact::HangSeconds), 0.4);
    return homeRuns;
}

void expectTargets(const Matchup &matchup, const Spread &push, Hitting &hitting, Odds &odds)
{
    double inAny = 0;
    for (const Target &target : matchup.park->targets) {
        const double middle = pushToward(target.bearingDeg, matchup.batter->side);
        const double half = target.widthDeg / sliceFactor / 2;
        const double share =
            push.within(middle - half, middle + half) / std::max(1 - hitting.charge.strike, 0.01);
        inAny += share;
        hitting.targetFeet += share * target.addFeet;
        hitting.targetMult += share * target.addMult;
    }
    odds[Fact::Target] = Spread::chance(std::min(inAny, 1.0));
}

} // namespace

double pushToward(double bearingDeg, Side side)
{
    // Even a ball to dead centre drifts a few degrees the other way.
    return (bearingDeg * handedness(side) - 4) / sliceFactor;
}

Hitting expectHitting(const Matchup &matchup, const Build &build, const Approach &approach,
                      Odds &odds)
{
    const SwingTuning &swing = matchup.tuning->swing;
    const auto widened = [&](double stat, Effect effect) {
        return std::clamp(1 + stat + build.sum(Trigger::Pitch, effect, odds), 0.3, 3.0);
    };
    const double timingMs =
        matchup.errors.timingMs / widened(matchup.batter->window, Effect::Window);
    const double placeInBats =
        matchup.errors.placeInBats / widened(matchup.batter->zone, Effect::Zone);
    const auto scatterDeg = [&](Millis window) {
        return 2 * swing.edgeDirectionDeg * timingMs / double(window.count());
    };
    odds[Fact::AimLow] = Spread::exactly(approach.aim == Aim::Low ? 1 : 0);
    odds[Fact::AimHigh] = Spread::exactly(approach.aim == Aim::High ? 1 : 0);

    const double fairDeg =
        std::clamp(fairDirectionDeg + build.sum(Trigger::Swing, Effect::CurveIn, odds),
                   centreDirectionDeg, std::max(swing.edgeDirectionDeg, centreDirectionDeg));
    const Spread push = Spread::around(approach.pushDeg, scatterDeg(swing.chargeWindow));
    const SwingGroups thirds = thirdsOf(push, fairDeg);
    const double fairSlaps = shareInside(2 * fairDeg, scatterDeg(swing.slapWindow));

    Hitting hitting{
        .charge = {expectHomeRuns(matchup, build, approach.aim, zonesOf(swing, placeInBats), thirds,
                                  odds),
                   1 - thirds[0].share - thirds[1].share - thirds[2].share},
        .slap = {fairSlaps * shareInside(swing.singleZone, placeInBats), 1 - fairSlaps}};
    // Balls to centre field are the ones that were hit on time.
    odds[Fact::TimingMs] = Spread::count(4 / std::max(odds[Fact::Centre].mean, 0.05) + 8);
    odds[Fact::Zigzag] =
        Spread::chance(0.5 - std::abs(odds[Fact::Pulled].mean - odds[Fact::Pushed].mean) / 2);
    expectTargets(matchup, push, hitting, odds);
    return hitting;
}

} // namespace hrd
