#pragma once

#include "app/Namespace.h"
#include "app/scene/shapes/Space.h"
#include "game/content/Looks.h"

namespace hrd::app::scene {

/// The measurements of a physique, in feet.
struct Anatomy
{
    double leg = 0;
    double torso = 0;
    double arm = 0;
    double chestRadius = 0;
    double bellyRadius = 0;
    double limbRadius = 0;
    Vec headRadii{};

    static constexpr double ankleHeight = 0.28;

    [[nodiscard]] double hipHeight() const { return leg * 0.97 + ankleHeight; }
    [[nodiscard]] double shoulderAboveHip() const { return torso * 0.76; }
    [[nodiscard]] double shoulderHeight() const { return hipHeight() + shoulderAboveHip(); }
    [[nodiscard]] double headHeight() const { return hipHeight() + torso + headRadii.z * 0.8; }
};

[[nodiscard]] constexpr Anatomy anatomyOf(Physique physique)
{
    switch (physique) {
    case Physique::Athletic:
        break;
    case Physique::Slim:
        return {2.2, 1.7, 1.8, 0.6, 0.48, 0.2, {0.8, 0.8, 0.84}};
    case Physique::Round:
        return {1.3, 2.2, 1.6, 0.92, 1.3, 0.32, {1.0, 0.92, 0.86}};
    case Physique::Tall:
        return {2.6, 2.1, 2.1, 0.72, 0.58, 0.23, {0.76, 0.78, 0.92}};
    case Physique::Broad:
        return {1.6, 2.3, 2.0, 1.35, 0.88, 0.41, {0.82, 0.8, 0.82}};
    case Physique::Small:
        return {1.15, 1.35, 1.35, 0.6, 0.62, 0.22, {1.0, 0.95, 0.92}};
    }
    return {1.85, 1.8, 1.7, 0.84, 0.68, 0.27, {0.93, 0.9, 0.88}};
}

/// A figure is one mesh whose parts each follow one of these. The lead side is a right-hander's
/// left. Only one of the three mouths shows at a time, and either the eyes or the lids.
enum class Joint {
    Hips,
    Chest,
    Head,
    Eyes,
    Lids,
    Smile,
    Shout,
    Frown,
    Propeller,
    LeadUpperArm,
    LeadForearm,
    LeadHand,
    RearUpperArm,
    RearForearm,
    RearHand,
    LeadThigh,
    LeadShin,
    LeadFoot,
    RearThigh,
    RearShin,
    RearFoot,
    Bat,
};

inline constexpr std::size_t jointCount = std::size_t(Joint::Bat) + 1;

/// The three joints of a limb follow each other.
[[nodiscard]] constexpr Joint operator+(Joint joint, int steps)
{
    return Joint(int(joint) + steps);
}

/// From the rear hand, along the bat.
inline constexpr double sweetSpotFt = 2.15;

} // namespace hrd::app::scene
