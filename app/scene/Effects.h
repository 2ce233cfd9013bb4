#pragma once

#include "app/scene/Scene.h"
#include "app/scene/SceneContext.h"
#include "app/scene/shapes/FlatPainter.h"

// The flat and see-through parts of a frame. Each function adds to a scene that has its actors.
namespace hrd::app::scene {

/// The scoreboard's numbers and the flags.
void drawScoreboardAndFlags(Scene &scene, const SceneContext &context, const Lens &lens,
                            const SignWords &words);
/// A moved wall, a roof, closed thirds, a robber's reach, the mark, and wider or planted targets.
void drawFieldRules(Scene &scene, const SceneContext &context, const SignWords &words);
/// A model of each ballpark work that has been built.
void drawWorks(Scene &scene, const SceneContext &context);
/// The gloves of the teammates who wait behind the wall.
void drawGloves(Scene &scene, const SceneContext &context, const Lens &lens, Vec2 sizePx);
void drawBlobShadows(Scene &scene, const Lens &lens);
/// Each player's colour and shape underfoot, and a boss's aura.
void drawActorEffects(Scene &scene, const SceneContext &context, const Lens &lens);
/// The strike zone, the bat's zones, the aim and the cue for the pitch.
void drawPlateGuides(Scene &scene, const SceneContext &context, const Lens &lens);
/// The bat's swoosh, the flash and the sparks.
void drawImpact(Scene &scene, const SceneContext &context, const Lens &lens);
void drawBall(Scene &scene, const SceneContext &context, const Lens &lens);
/// Fireworks and confetti.
void drawCelebration(Scene &scene, const SceneContext &context, const Lens &lens);

/// A circle, a diamond, a triangle or a square, about 4 across.
[[nodiscard]] std::vector<Vec2> seatShape(int slot);

/// The opacity of a decoy and of its cue. Both fade out shortly before the plate.
[[nodiscard]] inline double decoyStrength(double pitchProgress)
{
    return ease(0.86, 0.68, pitchProgress);
}

} // namespace hrd::app::scene
