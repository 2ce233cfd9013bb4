#include "game/bots/HittingEstimate.h"

#include "game/physics/Constants.h"
#include "game/physics/Field.h"
#include "game/run/Facts.h"
#include "game/run/Pitching.h"

#include <algorithm>

namespace hrd::game {

namespace {

/// A ball that sets off further from centre than this slices foul.
constexpr double fairDirectionDeg = 33;
/// The usual Approach::pushDeg of a pulled ball, of one to centre and of a pushed one.
constexpr std::array typicalPushDeg{-19.0, 0.0, 19.0};
/// The standard deviation of distance, among balls of one zone and one third of the field.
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
    return 2 * chanceBelow(fullWidth / 2 / sigma) - 1;
}

SwingGroups zonesOf(const SwingTuning &swing, double sigmaInBats)
{
    const double perfect = shareInside(swing.perfectZone, sigmaInBats);
    const double nice = shareInside(swing.niceZone, sigmaInBats);
    // The wilder the batter, the further their sour hits are from the sweet spot, and the more of
    // them are popped up or topped.
    const double edge = swing.niceZone / 2;
    const double beyond = sigmaInBats * sigmaInBats / (1.15 * sigmaInBats + 0.75 * edge);
    const double depth = beyond / std::max(0.5 - edge, beyond);
    return {{{Fact::Perfect, perfect, 0.225},
             {std::nullopt, nice - perfect, 0.183},
             {Fact::Sour, (1 - nice) * (1 - 0.8 * depth), 0.11 - 0.15 * depth}}};
}

SwingGroups thirdsOf(const Distribution &push, double fairDeg)
{
    const double pulled = push.atLeast(-centreDirectionDeg);
    const double pushed = push.atLeast(centreDirectionDeg);
    return {{{Fact::Pulled, push.atLeast(-fairDeg) - pulled, typicalPushDeg[0]},
             {Fact::Centre, pulled - pushed, typicalPushDeg[1]},
             {Fact::Pushed, pushed - push.atLeast(fairDeg), typicalPushDeg[2]}}};
}

/// Fixes the groups' facts in `odds`: `chosen` is true and the others are false.
void suppose(FactOdds &odds, const SwingGroups &groups, const SwingGroup *chosen)
{
    for (const SwingGroup &group : groups) {
        if (group.fact)
            odds[*group.fact] = Distribution::exactly(&group == chosen ? 1 : 0);
    }
}

/// The shares that a build is expected to add to the timing window and to the zones.
struct ExpectedLeeway
{
    double window = 0;
    double zone = 0;
};

ExpectedLeeway expectLeeway(const Build &build, const FactOdds &odds)
{
    ExpectedLeeway leeway;
    build.valueEach<PitchEffect>(Trigger::Pitch, odds, [&](PitchEffect effect, double amount) {
        switch (effect) {
        case PitchEffect::Window:
            leeway.window += amount;
            break;
        case PitchEffect::Zone:
            leeway.zone += amount;
            break;
        case PitchEffect::PitchTime:
            // Worth nothing to a bot, whose timing error is the same on a slow pitch as on a fast
            // one.
            break;
        }
    });
    return leeway;
}

/// What a build is expected to add to a hit.
struct ExpectedBoost
{
    double power = 0;
    double launchDeg = 0;
    double gravity = 0;
    double curveIn = 0;
};

ExpectedBoost expectBoost(const Build &build, const FactOdds &odds)
{
    ExpectedBoost boost;
    build.valueEach<SwingEffect>(Trigger::Swing, odds, [&](SwingEffect effect, double amount) {
        switch (effect) {
        case SwingEffect::Power:
            boost.power += amount;
            break;
        case SwingEffect::LaunchDeg:
            boost.launchDeg += amount;
            break;
        case SwingEffect::Gravity:
            boost.gravity += amount;
            break;
        case SwingEffect::Curve:
            // Valued at nothing: it bends balls fair at one foul line, and foul at the other.
            break;
        case SwingEffect::CurveIn:
            boost.curveIn += amount;
            break;
        }
    });
    return boost;
}

/// The launch of an average swing. `exitSpeedMph` holds only the bat's speed; the caller adds the
/// ball's rebound.
Launch typicalLaunch(const Matchup &matchup, const Build &build, const FactOdds &odds, Aim aim)
{
    const SwingTuning &swing = matchup.tuning.swing;
    const ExpectedBoost boost = expectBoost(build, odds);
    const double power =
        std::clamp(matchup.batter.power + boost.power, -swing.powerCap, swing.powerCap);
    return {.exitSpeedMph = swing.batMph * (1 + power),
            .angleDeg = swing.launchDeg.at(std::size_t(aim)) + boost.launchDeg,
            .side = matchup.batter.side,
            .gravityScale = gravityScaleWith(boost.gravity)};
}

/// Totals over the groups, each weighed by its share of home runs.
struct HomeRuns
{
    double share = 0;
    std::array<double, 3> byZone{};
    std::array<double, 3> byThird{};
    double distanceFt = 0;
    double clearanceFt = 0;
    double hangSeconds = 0;

    void add(std::size_t zone, std::size_t third, double swings, const Carry &carry,
             const WallPost &wall, double angleDeg)
    {
        const double neededFt = wall.distanceFt + wall.heightFt * 28 / std::max(angleDeg, 5.0);
        const double over = swings * chanceBelow((carry.distanceFt - neededFt) / scatterFt);
        const double overFt = std::max(carry.distanceFt, neededFt + scatterFt / 2);
        share += over;
        byZone.at(zone) += over;
        byThird.at(third) += over;
        distanceFt += over * overFt;
        clearanceFt += over * (overFt - wall.distanceFt);
        hangSeconds += over * carry.hangSeconds * overFt / std::max(carry.distanceFt, 1.0);
    }

    void noteIn(FactOdds &odds) const
    {
        const double each = 1 / std::max(share, 1e-9);
        odds[Fact::Perfect] = Distribution::chance(byZone[0] * each);
        odds[Fact::Sour] = Distribution::chance(byZone[2] * each);
        odds[Fact::Pulled] = Distribution::chance(byThird[0] * each);
        odds[Fact::Centre] = Distribution::chance(byThird[1] * each);
        odds[Fact::Pushed] = Distribution::chance(byThird[2] * each);
        odds[Fact::Zigzag] =
            Distribution::chance(0.5 - std::abs(byThird[0] - byThird[2]) * each / 2);
        // Balls to centre field are the ones that were hit on time.
        odds[Fact::TimingMs] = Distribution::between(0, 10 / std::max(byThird[1] * each, 0.05));
        odds[Fact::DistanceFt] = Distribution::around(distanceFt * each, 28);
        odds[Fact::ClearanceFt] = Distribution::around(clearanceFt * each, 24);
        odds[Fact::HangSeconds] = Distribution::around(hangSeconds * each, 0.4);
    }
};

HomeRuns expectHomeRuns(const Matchup &matchup, const Build &build, Aim aim,
                        const SwingGroups &zones, const SwingGroups &thirds, FactOdds &odds)
{
    const bool groupsDiffer = std::ranges::any_of(build.perks, [](const WeighedPerk &each) {
        return each.perk->on == Trigger::Swing
               && asksAbout(*each.perk,
                            {Fact::Perfect, Fact::Sour, Fact::Pulled, Fact::Centre, Fact::Pushed});
    });
    const Launch usual = typicalLaunch(matchup, build, odds, aim);
    HomeRuns homeRuns;
    for (std::size_t third = 0; third < thirds.size(); ++third) {
        for (std::size_t zone = 0; zone < zones.size(); ++zone) {
            Launch launch = usual;
            if (groupsDiffer) {
                suppose(odds, thirds, &thirds[third]);
                suppose(odds, zones, &zones[zone]);
                launch = typicalLaunch(matchup, build, odds, aim);
            }
            launch.exitSpeedMph +=
                zones[zone].typical * (odds[Fact::PitchMph].mean + launch.exitSpeedMph);
            launch.directionDeg = thirds[third].typical * handedness(launch.side);
            homeRuns.add(zone, third, thirds[third].share * zones[zone].share,
                         matchup.carry.of(launch), matchup.walls.at(third), launch.angleDeg);
        }
    }
    return homeRuns;
}

void expectTargets(const Matchup &matchup, const Distribution &push, HittingEstimate &hitting,
                   FactOdds &odds)
{
    double inAny = 0;
    for (const Target &target : matchup.park.targets) {
        const double middle = pushToward(target.bearingDeg, matchup.batter.side);
        const double half = target.widthDeg / sliceFactor / 2;
        const double share =
            push.within(middle - half, middle + half) / std::max(1 - hitting.charge.strike, 0.01);
        inAny += share;
        hitting.targetFeet += share * target.addFeet;
        hitting.targetMult += share * target.addMult;
    }
    odds[Fact::Target] = Distribution::chance(std::min(inAny, 1.0));
}

} // namespace

Matchup::Matchup(const Content &content, const RunState &run, const Player &player,
                 InputErrors hands)
    : tuning(content.tuning)
    , park(findOrFirst(content.parks, run.setup.parkId))
    , batter(findOrFirst(content.batters, player.seat.batterId))
    , errors(hands)
    , carry(park.air)
{
    const double tightness = tuning.on(run.setup.difficulty).tightness;
    const AssistTuning assist = player.seat.assist ? tuning.assist : AssistTuning();
    errors.timingMs *= tightness / assist.window;
    errors.placeInBats *= tightness * std::max(1 - assist.placing, 0.01);
    std::ranges::transform(typicalPushDeg, walls.begin(), [this](double pushDeg) {
        return wallAt(park, pushDeg * handedness(batter.side) * sliceFactor);
    });
}

double pushToward(double bearingDeg, Side side)
{
    // Even a ball to dead centre drifts a few degrees the other way.
    return (bearingDeg * handedness(side) - 4) / sliceFactor;
}

HittingEstimate expectHitting(const Matchup &matchup, const Build &build, const Approach &approach,
                              FactOdds &odds)
{
    const SwingTuning &swing = matchup.tuning.swing;
    const ExpectedLeeway leeway = expectLeeway(build, odds);
    const double timingMs =
        matchup.errors.timingMs / pitchFactor(matchup.batter.window + leeway.window);
    const double placeInBats =
        matchup.errors.placeInBats / pitchFactor(matchup.batter.zone + leeway.zone);
    const auto scatterDeg = [&](Millis window) {
        return 2 * swing.edgeDirectionDeg * timingMs / double(window.count());
    };
    odds[Fact::AimLow] = Distribution::exactly(approach.aim == Aim::Low ? 1 : 0);
    odds[Fact::AimHigh] = Distribution::exactly(approach.aim == Aim::High ? 1 : 0);

    const double fairDeg =
        std::clamp(fairDirectionDeg + expectBoost(build, odds).curveIn, centreDirectionDeg,
                   std::max(swing.edgeDirectionDeg, centreDirectionDeg));
    const Distribution push =
        Distribution::around(approach.pushDeg, scatterDeg(swing.chargeWindow));
    const SwingGroups thirds = thirdsOf(push, fairDeg);
    const double fairSlaps = shareInside(2 * fairDeg, scatterDeg(swing.slapWindow));

    const HomeRuns homeRuns =
        expectHomeRuns(matchup, build, approach.aim, zonesOf(swing, placeInBats), thirds, odds);
    homeRuns.noteIn(odds);

    HittingEstimate hitting{
        .charge = {homeRuns.share, 1 - thirds[0].share - thirds[1].share - thirds[2].share},
        .slap = {fairSlaps * shareInside(swing.singleZone, placeInBats), 1 - fairSlaps}};
    expectTargets(matchup, push, hitting, odds);
    return hitting;
}

} // namespace hrd::game
