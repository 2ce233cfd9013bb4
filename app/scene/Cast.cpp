#include "app/scene/Cast.h"

#include "app/scene/Cameras.h"
#include "app/scene/figure/Gestures.h"

namespace hrd::app::scene {

namespace {

constexpr double facingHome = 180;

/// Where one of the players stands, and what they do, when there is no ball in play.
Actor playerOnShow(const Setting &setting, const Figure &figure, double acrossFt)
{
    const Moment &moment = setting.moment;
    const double seconds = moment.ambientSeconds + 1.3 * figure.slot;
    Mark mark{showSpot + axisX * acrossFt, facingHome - 1.2 * acrossFt};
    Pose pose = shoulderingPose(seconds);
    switch (moment.act) {
    case Act::Backdrop:
        mark = {{4.4, 3.6, 0}, facingHome - 14, 1, Side::Left};
        break;
    case Act::Turntable:
        // It lingers on the face, and hurries past the back.
        mark.yawDeg += 40 * moment.actSeconds - 46 * around(40 * moment.actSeconds).y;
        break;
    case Act::IntroBatter:
        pose = between(pose, callingPose(seconds), ease(0.25, 0.7, moment.actSeconds));
        break;
    case Act::FaceOff:
        mark = {showSpot - 4.4 * axisX, facingHome + 48};
        break;
    case Act::MapBeaten:
        pose = cheeringPose(seconds);
        break;
    case Act::GameOver:
        pose = between(pose, slumpingPose(seconds * 0.4), ease(0, 0.8, moment.actSeconds));
        break;
    default:
        break;
    }
    return actorOf(setting.costumeOf(figure), pose, mark, moment);
}

void addPlayersOnShow(std::vector<Actor> &actors, const Setting &setting, double pictureWidthFt)
{
    const std::vector<Figure> players = playersOf(setting);
    double place = -(double(players.size()) - 1) / 2;
    for (const Figure &figure : players) {
        const double acrossFt = setting.moment.act == Act::Lineup
                                    ? (figure.slot - 1.5) / 4 * pictureWidthFt
                                    : 5.6 * place++;
        actors.push_back(playerOnShow(setting, figure, acrossFt));
    }
}

Actor pitcherFacingOff(const Setting &setting)
{
    const Mark mark{showSpot + 4.4 * axisX, facingHome - 48, setting.pitcher.boss ? 1.15 : 1,
                    setting.pitcher.side};
    return actorOf(setting.pitcherCostume(), glaringPose(setting.moment.ambientSeconds), mark,
                   setting.moment);
}

} // namespace

Actor actorOf(const Costume &costume, const Pose &pose, const Mark &mark, const Moment &moment)
{
    // Shifted by the number, so that no two blink together.
    return {costume, skeletonOf(costume.physique, pose, mark,
                                moment.ambientSeconds + 0.37 * costume.number)};
}

std::vector<Figure> playersOf(const Setting &setting)
{
    const Act act = setting.moment.act;
    if (act == Act::IntroPitcher || act == Act::BossDown || setting.showsScenery())
        return {};
    const bool team = act == Act::Lineup || act == Act::GameOver || act == Act::MapBeaten;
    return team && !setting.showsPlay() ? setting.moment.lineup : std::vector{setting.featured};
}

std::vector<Actor> castOf(const Setting &setting, const Lens &lens, Vec2 sizePx)
{
    if (setting.showsScenery())
        return {};
    const Act act = setting.moment.act;
    const bool atPlate = setting.showsPlay() || act == Act::WalkUp || act == Act::IntroPark;
    std::vector<Actor> actors;
    if (atPlate)
        actors.push_back(batterAtPlate(setting));
    else
        addPlayersOnShow(actors, setting, lens.feetPerPixelAt(showSpot) * sizePx.x);

    if (act == Act::FaceOff)
        actors.push_back(pitcherFacingOff(setting));
    else if (atPlate || act == Act::Backdrop || act == Act::IntroPitcher || act == Act::BossDown)
        actors.push_back(pitcherOnMound(setting));
    if (atPlate || act == Act::Backdrop)
        addExtras(actors, setting, lens);
    return actors;
}

} // namespace hrd::app::scene
