#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

// The stage works in the field's coordinates: feet, with y toward centre field and z up.
namespace hrd::app::scene {

using Vec2 = glm::dvec2;
using Vec = glm::dvec3;
using Transform = glm::dmat4;

inline constexpr Vec axisX{1, 0, 0};
inline constexpr Vec axisY{0, 1, 0};
inline constexpr Vec axisZ{0, 0, 1};
inline constexpr double tau = 2 * std::numbers::pi;

[[nodiscard]] Transform shift(const Vec &by);
/// Anticlockwise, seen from the tip of `axis`.
[[nodiscard]] Transform turn(double degrees, const Vec &axis = axisZ);
[[nodiscard]] Transform stretch(const Vec &by);
/// Puts the origin at `from`, and the z axis along the way to `to`.
[[nodiscard]] Transform pointing(const Vec &from, const Vec &to);

[[nodiscard]] inline Vec moved(const Transform &transform, const Vec &point)
{
    return {transform * glm::dvec4(point, 1)};
}

/// The point on the unit circle, anticlockwise from the x axis.
[[nodiscard]] inline Vec2 around(double degrees)
{
    return {std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees))};
}

/// 0 up to `from`, 1 from `to` on, and linear in between.
[[nodiscard]] inline double ramp(double from, double to, double value)
{
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

/// A ramp that starts and stops gently.
[[nodiscard]] inline double ease(double from, double to, double value)
{
    return glm::smoothstep(0.0, 1.0, ramp(from, to, value));
}

/// From 0 to 1, and always the same for the same arguments, so a spark needs no state.
[[nodiscard]] inline double hashNoise(int index, int salt)
{
    std::uint32_t bits = std::uint32_t(index) * 0x9E3779B1U + std::uint32_t(salt) * 0x85EBCA6BU;
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 13U)) * 0x297A2D39U;
    return (bits >> 8U) / double(1U << 24U);
}

} // namespace hrd::app::scene
