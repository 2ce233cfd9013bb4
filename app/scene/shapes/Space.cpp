#include "app/scene/shapes/Space.h"

#include <glm/ext/matrix_transform.hpp>

namespace hrd::app::scene {

Transform shift(const Vec &by)
{
    return glm::translate(Transform(1), by);
}

Transform turn(double degrees, const Vec &axis)
{
    return glm::rotate(Transform(1), glm::radians(degrees), axis);
}

Transform stretch(const Vec &by)
{
    return glm::scale(Transform(1), by);
}

Transform pointing(const Vec &from, const Vec &to)
{
    const Vec z = from == to ? axisZ : glm::normalize(to - from);
    const Vec x = glm::normalize(glm::cross(std::abs(z.y) < 0.99 ? axisY : axisZ, z));
    return {glm::dvec4(x, 0), glm::dvec4(glm::cross(z, x), 0), glm::dvec4(z, 0),
            glm::dvec4(from, 1)};
}

} // namespace hrd::app::scene
