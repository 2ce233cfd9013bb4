#include "app/scene/Scene.h"

#include "app/scene/Actors.h"
#include "app/scene/Cameras.h"
#include "app/scene/Effects.h"

namespace hrd::app::scene {

namespace {

double cheerOf(const SceneContext &context)
{
    const Moment &moment = context.moment;
    if (context.showsWin())
        return 1;
    if (context.showsPlay() && moment.hit && !moment.hit->foul) {
        // The crowd rises for any ball in the air, so that it does not reveal the outcome early.
        const HitMoment &hit = *moment.hit;
        const double hope = 0.45 * ease(0.1, 0.7, hit.progress);
        const double verdict = hit.homeRun ? 1 : hit.single ? 0.5 : 0;
        return std::lerp(hope, verdict, ease(0, 0.2, hit.landedSeconds))
               * ease(5, 3, hit.landedSeconds);
    }
    switch (moment.act) {
    case Act::BossDown:
    case Act::MapBeaten:
        return 1;
    case Act::IntroPark:
    case Act::IntroBatter:
        return 0.5;
    case Act::WalkUp:
        return 0.6 * ease(3, 1.5, moment.actSeconds);
    default:
        return 0;
    }
}

Vec tintOf(const SceneContext &context)
{
    constexpr Vec dusk(0.66, 0.68, 0.98);
    const Moment &moment = context.moment;
    if (moment.act == Act::GameOver)
        return glm::mix(Vec(1), dusk * 0.9, ease(0, 1.5, moment.actSeconds));
    if (!context.showsPlay())
        return moment.act == Act::MapBeaten || moment.act == Act::BossDown ? dusk : Vec(1);
    if (!context.followsHit())
        return Vec(1);
    // Dusk falls for fireworks, which would be lost against a bright sky.
    if (moment.hit->homeRun && moment.hit->landedSeconds > 0)
        return glm::mix(Vec(1), dusk, ease(0, 0.3, moment.hit->landedSeconds));
    const bool perfect = moment.swing && moment.swing->zone == Zone::Perfect;
    return Vec(perfect ? 1 + 0.2 * ramp(0.16, 0, moment.hit->seconds) : 1);
}

} // namespace

Scene compose(const Content &content, const Moment &moment, const Canvas &canvas)
{
    const SceneContext context(content, moment);
    Scene scene{.shot = shotOf(context), .cheer = cheerOf(context), .tint = tintOf(context)};
    const Lens lens(scene.shot, canvas.sizePx);
    scene.actors = actorsOf(context, lens, canvas.sizePx);

    drawScoreboardAndFlags(scene, context, lens, canvas.words);
    drawWorks(scene, context);
    drawFieldRules(scene, context, canvas.words);
    if (context.showsField())
        drawGloves(scene, context, lens, canvas.sizePx);
    if (canvas.blobShadows)
        drawBlobShadows(scene, lens);
    drawActorEffects(scene, context, lens);
    drawCelebration(scene, context, lens);
    if (context.showsPlay()) {
        drawPlateGuides(scene, context, lens);
        drawImpact(scene, context, lens);
    }
    drawBall(scene, context, lens);
    return scene;
}

} // namespace hrd::app::scene
