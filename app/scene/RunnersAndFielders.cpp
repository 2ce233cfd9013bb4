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
        Placement placement{pointAt(bearing, wallAt(context.park, bearing).distanceFt * 0.74),
                            180 - bearing, 2.1};
        Pose pose = crouchingPose(0, seconds);
        if (inPlay && bearing == nearest) {
            const double trackFt = wallAt(context.park, landingDeg).distanceFt - 12;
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

} // namespace

void addRunnersAndFielders(std::vector<Actor> &actors, const SceneContext &context,
                           const Lens &lens)
{
    const Moment &moment = context.moment;
    if (moment.act == Act::AtBat || moment.act == Act::WalkUp)
        addRunners(actors, context);
    addFielders(actors, context);
    if (context.showsPlay() && lens.forward().y < 0) {
        Costume catcher = backgroundCostume(context.pitcherCostume(), 2);
        catcher.role = Role::Pitcher;
        actors.push_back(
            actorOf(catcher, crouchingPose(1, moment.ambientSeconds), {{0, -3.6, 0}}, moment));
    }
}

} // namespace hrd::app::scene
