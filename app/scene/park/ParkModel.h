#pragma once

#include "app/scene/park/SignWords.h"
#include "app/scene/shapes/Lettering.h"
#include "app/scene/shapes/Mesh.h"
#include "game/content/Definitions.h"

#include <vector>

namespace hrd::app::scene {

/// How finely a park is modelled.
struct ParkDetail
{
    /// The number of flat faces around a round shape.
    int sides = 8;
    bool fullCrowd = false;
    /// If false, only the fans behind home plate have faces and hands.
    bool faces = false;
    bool operator==(const ParkDetail &) const = default;
};

/// What never changes in a park. Solids and fans come in sections, so that those outside the
/// picture can be skipped.
struct ParkModel
{
    /// These four are painted in this order and in the order of their triangles, with no depth.
    Mesh sky;
    /// Its normals hold the mower's pattern: x counts one set of stripes, and the length of (y, z)
    /// another, so stripes can be straight or circular.
    Mesh turf;
    Mesh ground;
    /// Tags run from −1 to 1 across a line, which lets a shader smooth its edges.
    Mesh lines;
    std::vector<Mesh> solids;
    /// The text on the walls and signs.
    std::vector<Label> labels;
    /// A fan is a cut-out that turns to the camera. Every vertex has the seat as its position, and
    /// as its normal: how far right and up of the seat it is, and how much higher when cheering.
    /// The alpha of its paint is how far in front of the seat its piece lies.
    std::vector<Mesh> fans;
};

[[nodiscard]] ParkModel modelOf(const Park &park, const ParkDetail &detail,
                                const SignWords &words = {});

/// What lit and shaded colours are multiplied by, and what distant ones fade to.
struct Daylight
{
    Vec sun{};
    Vec shade{};
    Vec haze{};
};

[[nodiscard]] Daylight daylightOf(const ParkLook &look);

/// The sun is behind the batter's camera, so what that camera sees is lit.
inline constexpr Vec towardSun{0.6, -0.48, 0.64};

} // namespace hrd::app::scene
