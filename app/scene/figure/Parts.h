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

/// For these two, `head` is scaled so that the skull is a ball of radius 1.
void buildHead(const MeshBuilder &head, const Costume &costume);
void buildHat(const MeshBuilder &head, const Costume &costume);

void buildBat(const MeshBuilder &builder, const GearStyle &finish);

} // namespace hrd::app::scene
