#include "app/drawing/Uniforms.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/matrix.hpp>

namespace hrd::app {

namespace {

/// Measures a point from `origin`, along three axes.
scene::Transform measuredAlong(const glm::dmat3 &axes, const scene::Vec &origin)
{
    return scene::Transform(glm::transpose(axes)) * scene::shift(-origin);
}

scene::Transform projectionOf(const SunView &sun)
{
    return measuredAlong({sun.lens.right() / sun.radiusFt, sun.lens.up() / sun.radiusFt,
                          sun.lens.forward() / sunDistanceFt},
                         sun.middle);
}

} // namespace

SunView sunViewOf(const scene::Scene &scene, const scene::Lens &lens)
{
    const bool longLens = scene.shot.fovDeg < 20;
    const double radiusFt = longLens ? 70 : std::clamp(9 * lens.eye().z, 45.0, 420.0);
    scene::Vec middle =
        longLens ? scene.shot.target : lens.eye() + lens.forward() * radiusFt * 0.75;
    middle.z = 0;
    return {scene::Lens({middle + scene.lighting.towardSun * sunDistanceFt, middle}, {1, 1}),
            middle, radiusFt};
}

std::vector<Uniform> uniformsOf(const scene::Scene &scene, const scene::Lens &lens,
                                double ambientSeconds)
{
    const scene::Lighting &light = scene.lighting;
    const scene::LightPool &pool = light.pool;
    const scene::Crowd &crowd = scene.crowd;
    // Figures take only a hint of the light's colour, and none of its darkness.
    const double brightest = std::max({pool.inside.r, pool.inside.g, pool.inside.b, 0.01});
    return {
        {"eye", lens.eye()},
        {"dotSlope", lens.feetPerDotAt(lens.eye() + lens.forward())},
        // Figures are lit from over the camera's shoulder, so that a face reads from any side.
        {"keyLight",
         glm::normalize(0.48 * lens.right() + 0.56 * scene::axisZ - 0.68 * lens.forward())},
        {"sunProjection", projectionOf(sunViewOf(scene, lens))},

        {"sun", 1.02 * glm::mix(scene::Vec(1), pool.inside / brightest, 0.45)},
        {"shade", light.shade * 1.04},
        {"haze", light.haze()},
        {"tint", scene.tint},
        {"towardSun", light.towardSun},
        {"shadeShare", light.shade},
        {"poolShape", glm::dvec4(pool.centre, 1 / pool.radiusFt, pool.sharpness)},
        {"poolInside", pool.inside},
        {"poolOutside", pool.outside},
        {"poolWash", pool.wash},
        {"figuresOutside", pool.figuresOutside},
        {"skylineLight", light.skyline},
        {"landShare", light.skyline / glm::max(pool.outside, 0.01)},
        {"crowdLight", light.crowd},
        {"lampsOn", light.lampsOn},
        {"lampLevel", light.lampLevel},

        // The crowd's beats are whole numbers of radians a second, so this wraps without a jump.
        {"seconds", std::fmod(ambientSeconds, scene::tau)},
        {"cheer", scene.cheer},
        {"attendance", crowd.attendance},
        {"frenzy", crowd.frenzy},
        {"wave", crowd.wave},
        {"reach", crowd.reach},
        {"focus", crowd.focus}};
}

scene::Transform viewProjectionOf(const scene::Lens &lens, double aspect)
{
    return glm::perspectiveRH_NO(glm::radians(lens.verticalFovDeg()), aspect, lens.nearPlaneFt(),
                                 farPlaneFt)
           * measuredAlong({lens.right(), lens.up(), -lens.forward()}, lens.eye());
}

scene::Mesh screenTriangle()
{
    scene::Mesh mesh;
    for (const scene::Vec corner : {scene::Vec(-1, -1, 0), {3, -1, 0}, {-1, 3, 0}})
        mesh.add(corner, scene::paints::white);
    mesh.fillFrom(0);
    return mesh;
}

} // namespace hrd::app
