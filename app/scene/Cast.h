#pragma once

#include "app/scene/Scene.h"
#include "app/scene/Setting.h"

namespace hrd::app::scene {

/// Everyone in the picture. Players come first, in the order of `playersOf`, and then the pitcher
/// if there is one.
[[nodiscard]] std::vector<Actor> castOf(const Setting &setting, const Lens &lens, Vec2 sizePx);
[[nodiscard]] std::vector<Figure> playersOf(const Setting &setting);

[[nodiscard]] Mark pitcherMark(const Setting &setting);
[[nodiscard]] Vec walkUpPosition(const Setting &setting);

[[nodiscard]] Actor batterAtPlate(const Setting &setting);
[[nodiscard]] Actor pitcherOnMound(const Setting &setting);
/// Runners, outfielders and, where he is not in the camera's way, the catcher.
void addExtras(std::vector<Actor> &actors, const Setting &setting, const Lens &lens);

[[nodiscard]] Actor actorOf(const Costume &costume, const Pose &pose, const Mark &mark,
                            const Moment &moment);

} // namespace hrd::app::scene
