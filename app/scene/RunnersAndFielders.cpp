#include "app/scene/Actors.h"
#include "app/scene/figure/Gestures.h"
#include "app/scene/park/ParkLayout.h"
#include "game/physics/Field.h"

namespace hrd::app::scene {

namespace {

constexpr std::array backgroundSkins{Colour(0xE8B088), Colour(0x8A5636), Colour(0xF2C7A2)};
constexpr std::array backgroundPhysiques{Physique::Athletic, Physique::Small, Physique::Round};
/// None is in line with the pitch.
constexpr std::array fielderBearings{-27.0, -12.0, 20.0};

Costume backgroundCostume(const Costume &team, int index)
{
    return {.physique = cycle(backgroundPhysiques, index),
            .skin = cycle(backgroundSkins, index),
            .socks = team.socks,
            .number = index,
            .jersey = team.jersey,
            .cap = {CosmeticStyle::Plain, team.socks, team.jersey.accent}};
}

double yawToward(const Vec &from, const Vec &to)
{
    return -bearingOf(to - from);
}

void addRunners(std::vector<Actor> &actors, const SceneContext &context)
{
    const Moment &moment = context.moment;
    const Costume team = context.costumeOf(context.featured);
    const bool inPlay = context.followsHit() && !moment.hit->foul;
    for (int base = 1; base <= std::min(moment.runners, 3); ++base) {
        const Vec next = basePosition(base + 1);
        const double seconds = moment.ambientSeconds + base;
        // Each stands off the bag: inside the batter's picture, and out of line with the pitch.
        const Vec lead = glm::mix(basePosition(base), basePosition(base == 2 ? 1 : 2), 0.2);
        const double ran = inPlay ? 0.5 * ease(0.1, 1, moment.hit->progress) : 0;
        const Vec place = glm::mix(lead, next, ran);
        const bool running = ran > 0 && moment.hit->progress < 1;
        Costume costume = backgroundCostume(team, base);
        costume.role = Role::Runner;
        actors.push_back(actorOf(costume,
                                 running ? stridingPose(1, seconds) : crouchingPose(0, seconds),
                                 {place, yawToward(place, running ? next : Vec(0)), 1.4}, moment));
    }
}

/// The nearest outfielder runs after a fair ball, as far as the warning track.
void addFielders(std::vector<Actor> &actors, const SceneContext &context)
{
    const Moment &moment = context.moment;
    const bool inPlay = context.followsHit() && !moment.hit->foul;
    const Vec landing = inPlay ? context.hitPosition(1) : Vec(0);
    const double landingDeg = bearingOf(landing);
    const double nearest = std::ranges::min(
        fielderBearings, {}, [&](double bearing) { return std::abs(bearing - landingDeg); });
    int index = 0;
    for (const double bearing : fielderBearings) {
        const double seconds = moment.ambientSeconds + bearing;
        Placement placement{pointAt(bearing, context.grassFt(bearing) * 0.74), 180 - bearing, 2.1};
        Pose pose = crouchingPose(0, seconds);
        if (inPlay && bearing == nearest) {
            const double trackFt = context.grassFt(landingDeg) - 12;
            // A step aside, or the ball and its trail would hide him.
            const Vec goal = pointAt(landingDeg - 0.9, std::min(distanceOf(landing) + 5, trackFt));
            const double progress = moment.hit->progress;
            const double share =
                std::min(1.0, 130 / std::max(glm::distance(placement.position, goal), 1.0));
            const Vec place =
                glm::mix(placement.position, goal, share * ease(0.05, 0.95, progress));
            const bool running = progress > 0.05 && progress < 0.95;
            if (running) {
                placement.yawDeg = yawToward(placement.position, goal);
                pose = stridingPose(1, seconds);
            } else if (moment.hit->landedSeconds > 0 && moment.hit->homeRun) {
                pose = slumpingPose(seconds);
            }
            placement.position = place;
        }
        actors.push_back(
            actorOf(backgroundCostume(context.pitcherCostume(), index++), pose, placement, moment));
    }
}

/// The robber walks to and fro along the wall, and leaps at whatever comes over his part of it. He
/// leaps as well for a ball that he will miss, so that he does not give the call away.
Actor robberAtTheWall(const SceneContext &context)
{
    constexpr double scale = 5;
    constexpr double reachFt = 6.3 * scale;
    const Moment &moment = context.moment;
    const bool inPlay = context.followsHit() && !moment.hit->foul;
    const double patrol = 0.4 * (moment.ambientSeconds - (inPlay ? moment.hit->seconds : 0));
    const auto onTrack = [&](double bearingDeg) {
        return pointAt(bearingDeg, context.grassFt(bearingDeg) - 14);
    };
    const double patrolDeg = (robbedWithinDeg - 2) * std::sin(patrol);
    Placement placement{onTrack(patrolDeg), 180 - patrolDeg + 65 * std::cos(patrol), scale};
    Pose pose = stridingPose(0.3, moment.ambientSeconds);
    if (inPlay) {
        const HitMoment &hit = *moment.hit;
        const double arrival = hit.bounceProgress.value_or(1);
        const Vec ball = context.hitPosition(arrival);
        const double goalDeg = std::clamp(bearingOf(ball), -robbedWithinDeg, robbedWithinDeg);
        const double progress = hit.progress / arrival;
        const bool catches = hit.flown == Verdict::Robbed;
        const bool leaps = catches || (hit.flown == Verdict::HomeRun && goalDeg == bearingOf(ball));
        const double leap = leaps ? ease(0.78, 1, progress) : 0;
        const double aloft = leap * ease(0.9, 0.4, hit.landedSeconds) * ease(1.3, 1.05, progress);
        placement.position = onTrack(std::lerp(patrolDeg, goalDeg, ease(0, 0.8, progress)));
        placement.yawDeg = 180 - goalDeg;
        pose = between(stridingPose(1, moment.ambientSeconds), leapingPose(), aloft);
        const Vec top =
            catches ? ball + pointAt(goalDeg, -3, -reachFt) : placement.position + axisZ * 14.0;
        placement.position =
            glm::mix(placement.position, Vec(top.x, top.y, std::max(top.z, 2.0)), aloft);
    }
    const Costume costume{.role = Role::Pitcher,
                          .physique = Physique::Athletic,
                          .flair = Flair::Mask,
                          .skin = backgroundSkins.front(),
                          .hair = Colour(0x15110E),
                          .socks = Colour(0x20263A),
                          .jersey = {CosmeticStyle::Stripes, Colour(0x9B5CFF), Colour(0xFFF6E5)}};
    return actorOf(costume, pose, placement, moment);
}

} // namespace

void addRunnersAndFielders(std::vector<Actor> &actors, const SceneContext &context,
                           const Lens &lens)
{
    const Moment &moment = context.moment;
    if (moment.act == Act::AtBat || moment.act == Act::WalkUp)
        addRunners(actors, context);
    addFielders(actors, context);
    if (moment.field.robFt > 0)
        actors.push_back(robberAtTheWall(context));
    if (context.showsPlay() && lens.forward().y < 0) {
        Costume catcher = backgroundCostume(context.pitcherCostume(), 2);
        catcher.role = Role::Pitcher;
        actors.push_back(
            actorOf(catcher, crouchingPose(1, moment.ambientSeconds), {{0, -3.6, 0}}, moment));
    }
}

} // namespace hrd::app::scene
