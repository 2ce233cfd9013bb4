#pragma once

#include "app/Namespace.h"
#include "app/scene/shapes/Space.h"
#include "game/content/Looks.h"

#include <glm/vec4.hpp>

#include <array>

namespace hrd::app::scene {

/// Premultiplied RGBA. A paint with an alpha of 0 is pure light: a flat shape blends it additively,
/// and a solid is drawn unshaded.
using Paint = glm::dvec4;

[[nodiscard]] constexpr Paint rgb(std::uint32_t hex)
{
    return {(hex >> 16U & 255U) / 255.0, (hex >> 8U & 255U) / 255.0, (hex & 255U) / 255.0, 1};
}

[[nodiscard]] constexpr Paint rgb(Colour colour)
{
    return rgb(std::uint32_t(colour));
}

[[nodiscard]] inline Paint glowing(const Paint &paint)
{
    return {Vec(paint), 0};
}

/// Darker below 1 and brighter above.
[[nodiscard]] inline Paint toned(const Paint &paint, double factor)
{
    return {Vec(paint) * factor, paint.a};
}

[[nodiscard]] inline Paint blend(const Paint &from, const Paint &to, double share)
{
    return glm::mix(from, to, share);
}

namespace paints {

inline constexpr Paint clear{0, 0, 0, 0};
inline constexpr Paint white = rgb(0xFFFFFF);
inline constexpr Paint cream = rgb(0xFFF6E5);
inline constexpr Paint night = rgb(0x0E1A33);
inline constexpr Paint panel = rgb(0x182B52);
inline constexpr Paint gold = rgb(0xFFC53D);
inline constexpr Paint green = rgb(0x3DDC84);
inline constexpr Paint red = rgb(0xFF5A5F);
inline constexpr Paint steel = rgb(0xAEB9CF);
inline constexpr Paint wood = rgb(0x9A6238);
inline constexpr std::array seats{rgb(0x4DA8FF), rgb(0xFF7AB6), rgb(0x3DDC84), rgb(0xFFA24D)};
inline constexpr std::array rainbow{red, seats[3], rgb(0xFFE14D), green, seats[0], rgb(0xB07CFF)};

} // namespace paints

/// The element at `index`, wrapping past the end.
template <typename List>
[[nodiscard]] constexpr const auto &cycle(const List &list, int index)
{
    return list[std::size_t(index) % list.size()];
}

} // namespace hrd::app::scene
