#pragma once

#include "app/scene/Scene.h"
#include "app/scene/SceneContext.h"

namespace hrd::app::scene {

/// Everyone in the picture. Players come first, in the order of `playersOf`, and then the pitcher
/// if there is one.
[[nodiscard]] std::vector<Actor> actorsOf(const SceneContext &context, const Lens &lens,
                                          Vec2 sizePx);
[[nodiscard]] std::vector<Figure> playersOf(const SceneContext &context);

[[nodiscard]] Placement pitcherPlacement(const SceneContext &context);
[[nodiscard]] Vec walkUpPosition(const SceneContext &context);

[[nodiscard]] Actor batterAtPlate(const SceneContext &context);
[[nodiscard]] Actor pitcherOnMound(const SceneContext &context);
/// Runners, outfielders, a robber and, where he is not in the camera's way, the catcher.
void addRunnersAndFielders(std::vector<Actor> &actors, const SceneContext &context,
                           const Lens &lens);
/// The teammates who wait behind the wall.
void addCatchers(std::vector<Actor> &actors, const SceneContext &context);

[[nodiscard]] Actor actorOf(const Costume &costume, const Pose &pose, const Placement &placement,
                            const Moment &moment);

} // namespace hrd::app::scene
