#include "app/scene/shapes/Shot.h"

namespace hrd::app::scene {

namespace {

constexpr Vec2 standardPicture{1280, 720};

} // namespace

Shot between(const Shot &from, const Shot &to, double share)
{
    return {glm::mix(from.eye, to.eye, share), glm::mix(from.target, to.target, share),
            std::lerp(from.fovDeg, to.fovDeg, share)};
}

Lens::Lens(const Shot &shot, Vec2 sizePx)
    : m_eye(shot.eye)
    , m_forward(glm::normalize(shot.target - shot.eye))
    , m_right(glm::normalize(glm::cross(m_forward, axisZ)))
    , m_up(glm::cross(m_right, m_forward))
    , m_sizePx(glm::max(sizePx, 1.0))
    , m_dotSlope(2 * std::tan(glm::radians(shot.fovDeg / 2)) / standardPicture.y)
    , m_pixelSlope(m_dotSlope
                   * std::max(standardPicture.x / m_sizePx.x, standardPicture.y / m_sizePx.y))
{
}

double Lens::verticalFovDeg() const
{
    return 2 * glm::degrees(std::atan(m_pixelSlope * m_sizePx.y / 2));
}

double Lens::nearPlaneFt() const
{
    constexpr double usualFt = 2.5;
    constexpr double leastFt = 0.25;
    // How far the picture's bottom edge drops for each foot of depth.
    const double drop = m_up.z * m_pixelSlope * m_sizePx.y / 2 - m_forward.z;
    return drop > 0 ? std::clamp(0.8 * m_eye.z / drop, leastFt, usualFt) : usualFt;
}

double Lens::depthOf(const Vec &point) const
{
    return glm::dot(point - m_eye, m_forward);
}

double Lens::feetPerPixelAt(const Vec &point) const
{
    return std::max(depthOf(point), 0.1) * m_pixelSlope;
}

double Lens::feetPerDotAt(const Vec &point) const
{
    return std::max(depthOf(point), 0.1) * m_dotSlope;
}

bool Lens::sees(const Vec &point, double radiusFt) const
{
    const Vec way = point - m_eye;
    const Vec2 slope = m_sizePx / 2.0 * m_pixelSlope;
    const Vec2 reach = slope * depthOf(point) + radiusFt * glm::sqrt(1.0 + slope * slope);
    return std::abs(glm::dot(way, m_right)) <= reach.x && std::abs(glm::dot(way, m_up)) <= reach.y;
}

Vec2 Lens::pixelOf(const Vec &point) const
{
    const Vec way = point - m_eye;
    return m_sizePx / 2.0
           + Vec2(glm::dot(way, m_right), -glm::dot(way, m_up)) / feetPerPixelAt(point);
}

} // namespace hrd::app::scene
