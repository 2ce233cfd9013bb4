#pragma once

#include "app/scene/figure/Anatomy.h"
#include "app/scene/figure/Costume.h"
#include "app/scene/shapes/MeshBuilder.h"

// The parts of a figure's mesh. A figure faces +y.
namespace hrd::app::scene {

[[nodiscard]] inline MeshBuilder on(const MeshBuilder &builder, Joint joint)
{
    return builder.tagged(double(joint));
}

/// Whether a helmet or a hood takes the place of the whole head.
[[nodiscard]] constexpr bool hidesTheFace(Flair flair)
{
    return flair == Flair::Helmet || flair == Flair::Visor || flair == Flair::Hood;
}

/// For these three, `head` is scaled so that the skull is a ball of radius 1.
void buildHead(const MeshBuilder &head, const Costume &costume);
void buildHat(const MeshBuilder &head, const Costume &costume);
/// The headgear of the flairs from Helmet on, and what goes with it on the face.
void buildBossHat(const MeshBuilder &head, const Costume &costume);

void buildBat(const MeshBuilder &builder, const GearStyle &finish);

} // namespace hrd::app::scene
