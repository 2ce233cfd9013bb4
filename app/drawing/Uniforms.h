#pragma once

#include "app/scene/Scene.h"

#include <variant>

// What the shaders are told about a frame, for the window's renderer and the watch page's alike.
namespace hrd::app {

inline constexpr double farPlaneFt = 9000;
inline constexpr double sunDistanceFt = 600;

struct Uniform
{
    const char *name = "";
    std::variant<double, scene::Vec, glm::dvec4, scene::Transform> value;
};

/// The square of ground that the shadow map covers, as the sun sees it.
struct SunView
{
    scene::Lens lens;
    scene::Vec middle{};
    double radiusFt = 0;
};

/// It covers the ground near the camera. A lower camera gets a smaller, sharper area.
[[nodiscard]] SunView sunViewOf(const scene::Scene &scene, const scene::Lens &lens);

/// All but `viewProjection`, `joints` and the samplers. `lens` is that of the scene's shot.
[[nodiscard]] std::vector<Uniform> uniformsOf(const scene::Scene &scene, const scene::Lens &lens,
                                              double ambientSeconds);

/// From the field to OpenGL's clip space. `aspect` is the picture's width over its height.
[[nodiscard]] scene::Transform viewProjectionOf(const scene::Lens &lens, double aspect);

/// The mesh of a pass that covers its whole target.
[[nodiscard]] scene::Mesh screenTriangle();

} // namespace hrd::app
