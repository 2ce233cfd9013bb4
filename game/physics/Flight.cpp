#include "game/physics/Flight.h"

#include "game/physics/Constants.h"
#include "game/physics/Field.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hrd::game {

namespace {

constexpr double ballRadiusFt = 0.12102;
constexpr std::size_t maxSteps = 1200;
/// The forces change so slowly that one step of RK4 can span several points of the path.
constexpr int stepsPerStride = 8;
constexpr double strideSeconds = stepsPerStride * Flight::stepSeconds;

/// In kg/m³.
double densityOf(const Air &air)
{
    const double celsius = (air.temperatureF - 32) / 1.8;
    const double vapour =
        4.5841 * std::exp((18.687 - celsius / 234.5) * celsius / (257.14 + celsius));
    const double pressure = 760 * std::exp(-0.0001217 * air.elevationFt * 0.3048);
    return 1.2929 * 273 / (celsius + 273) * (pressure - 0.3783 * air.humidity * vapour) / 760;
}

/// In rpm. The fit is for fly balls, so grounders, pop-ups and balls far foul are held to its
/// range.
glm::dvec3 spinOf(const Launch &launch)
{
    const double hand = handedness(launch.side);
    const double fitDirection = std::clamp(launch.directionDeg, -50.0, 50.0);
    const double back =
        -763 + 120 * std::clamp(launch.angleDeg, -5.0, 50.0) + 21 * fitDirection * hand;
    const double side = -849 * hand - 94 * fitDirection;
    const double theta = glm::radians(launch.angleDeg);
    const double phi = glm::radians(launch.directionDeg);
    return {back * std::cos(phi) - side * std::sin(theta) * std::sin(phi),
            -back * std::sin(phi) - side * std::sin(theta) * std::cos(phi), side * std::cos(theta)};
}

/// The forces on one ball. They depend on its velocity alone.
class Forces
{
public:
    Forces(const Launch &launch, const Air &air)
        : m_wind(pointAt(air.windBearingDeg, air.windMph * feetPerSecondInMph))
        , m_gravity(gravityFtPerS2 * launch.gravityScale)
        , m_curve(launch.curveAccel)
    {
        const double k = 0.07182 * 0.06261 * densityOf(air);
        const glm::dvec3 spin = spinOf(launch);
        const double rpm = std::max(glm::length(spin), 1e-9);
        m_drag = k * (0.3392 + 0.0292 * rpm / 1000);
        m_surfaceSpeed = ballRadiusFt * rpm * std::numbers::pi / 30;
        m_liftAxis = spin / rpm * k * 1.120 * m_surfaceSpeed;
    }

    [[nodiscard]] glm::dvec3 acceleration(const glm::dvec3 &velocity) const
    {
        const glm::dvec3 through = velocity - m_wind;
        const double speed = glm::length(through);
        // Cl·|u|, with the spin factor's own division by |u| multiplied out.
        const double lift = speed / (0.583 * speed + 2.333 * m_surfaceSpeed);
        glm::dvec3 total = lift * glm::cross(m_liftAxis, through) - m_drag * speed * through;
        total.z -= m_gravity;
        if (m_curve != 0)
            total += m_curve / std::max(distanceOf(velocity), 1.0)
                     * glm::dvec3(velocity.y, -velocity.x, 0);
        return total;
    }

private:
    glm::dvec3 m_wind;
    double m_gravity;
    double m_curve;
    double m_drag = 0;
    double m_surfaceSpeed = 0;
    glm::dvec3 m_liftAxis{};
};

struct Motion
{
    glm::dvec3 position;
    glm::dvec3 velocity;
};

/// One step of RK4.
Motion strideOn(const Motion &from, const Forces &forces)
{
    constexpr double dt = strideSeconds;
    const glm::dvec3 a1 = forces.acceleration(from.velocity);
    const glm::dvec3 a2 = forces.acceleration(from.velocity + dt / 2 * a1);
    const glm::dvec3 a3 = forces.acceleration(from.velocity + dt / 2 * a2);
    const glm::dvec3 a4 = forces.acceleration(from.velocity + dt * a3);
    return {from.position + dt * from.velocity + dt * dt / 6 * (a1 + a2 + a3),
            from.velocity + dt / 6 * (a1 + 2.0 * a2 + 2.0 * a3 + a4)};
}

/// The cubic that has the position and the velocity of both ends of a stride.
glm::dvec3 positionBetween(const Motion &from, const Motion &to, double share)
{
    const double left = 1 - share;
    return from.position + share * share * (3 - 2 * share) * (to.position - from.position)
           + strideSeconds * share * left * (left * from.velocity - share * to.velocity);
}

} // namespace

glm::dvec3 Flight::at(double seconds) const
{
    if (seconds >= hangSeconds)
        return path.back();
    const auto step = std::min(std::size_t(std::max(seconds, 0.0) / stepSeconds), path.size() - 2);
    const double from = double(step) * stepSeconds;
    const double length = std::min(stepSeconds, hangSeconds - from);
    return glm::mix(path[step], path[step + 1], std::max(seconds - from, 0.0) / length);
}

Flight fly(const Launch &launch, const Air &air)
{
    constexpr double dt = Flight::stepSeconds;
    const Forces forces(launch, air);
    const double speed = launch.exitSpeedMph * feetPerSecondInMph;
    const double angle = glm::radians(launch.angleDeg);
    Motion from{contactPoint,
                pointAt(launch.directionDeg, speed * std::cos(angle), speed * std::sin(angle))};
    glm::dvec3 position = contactPoint;

    Flight flight;
    flight.path.reserve(160);
    while (position.z > 0 && flight.path.size() < maxSteps) {
        const Motion to = strideOn(from, forces);
        for (int step = 1; step <= stepsPerStride && position.z > 0; ++step) {
            flight.path.push_back(position);
            position = positionBetween(from, to, double(step) / stepsPerStride);
        }
        from = to;
    }

    const glm::dvec3 lastAloft = flight.path.back();
    const double share = position.z > 0 ? 1 : lastAloft.z / (lastAloft.z - position.z);
    flight.hangSeconds = (double(flight.path.size() - 1) + share) * dt;
    flight.path.push_back(glm::mix(lastAloft, position, share));
    return flight;
}

std::optional<WallCrossing> wallCrossing(const Flight &flight, const Park &park, WallShift shift)
{
    const auto beyond = [&](double seconds) {
        const glm::dvec3 point = flight.at(seconds);
        return distanceOf(point) >= wallAt(park, bearingOf(point), shift).distanceFt;
    };
    if (!beyond(flight.hangSeconds))
        return std::nullopt;

    double inside = 0;
    double outside = flight.hangSeconds;
    while (outside - inside > 0.002) {
        const double middle = (inside + outside) / 2;
        (beyond(middle) ? outside : inside) = middle;
    }
    const glm::dvec3 point = flight.at(outside);
    return WallCrossing{point, outside, point.z > wallAt(park, bearingOf(point), shift).heightFt};
}

} // namespace hrd::game
