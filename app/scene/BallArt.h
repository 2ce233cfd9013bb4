#pragma once

#include "app/scene/figure/Costume.h"
#include "app/scene/shapes/FlatPainter.h"

#include <functional>
#include <optional>

// How a ball and its trail look, wherever the ball is.
namespace hrd::app::scene {

/// The looks of one pitch's ball, which stack.
struct BallStyle
{
    /// Null for a plain ball.
    const BallLook *bag = nullptr;
    /// The park's special ball colours a plain ball's leather, and is a band around a bag's ball.
    std::optional<Paint> park;
    /// The boss's is a spiked ring around either.
    std::optional<Paint> boss;
    /// A decoy has no seams or pattern.
    bool marked = true;
    double opacity = 1;
    double scale = 1;

    [[nodiscard]] Paint leather() const
    {
        return bag ? rgb(bag->colour) : park.value_or(paints::white);
    }
};

/// Of a plain ball. It grows with distance, so that it is never less than a few pixels across.
[[nodiscard]] inline double ballRadiusAt(const Lens &lens, const Vec &position)
{
    return 0.12 + 7 * lens.feetPerDotAt(position);
}

void paintBall(Mesh &mesh, const Lens &lens, const Vec &position, const BallStyle &style,
               double spinDeg);
/// The pieces of a ball that broke `seconds` ago.
void paintShards(Mesh &mesh, const Lens &lens, const Vec &position, const BallStyle &style,
                 double seconds);

/// The way that a ball has come: from the tail at 0 to the ball at 1.
using BallPath = std::function<Vec(double)>;

/// Draws what a ball leaves behind it.
struct TrailPainter
{
    Mesh &mesh;
    const Lens &lens;
    BallPath path;
    /// Moves the sparks and puffs.
    double seconds = 0;
    double opacity = 1;

    /// `width` is in radii of the ball.
    void streak(const Paint &tail, const Paint &head, double width) const;
    void paint(const GearStyle &cosmetic) const;
    void paint(const BallLook &look) const;
};

} // namespace hrd::app::scene
