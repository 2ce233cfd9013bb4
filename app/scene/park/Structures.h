#pragma once

#include "app/scene/shapes/MeshBuilder.h"
#include "game/content/Looks.h"

namespace hrd::app::scene {

/// No structure is wider than this.
inline constexpr double structureWidthFt = 42;

/// The model of a ballpark work. It stands on the origin, and faces −y.
void buildStructure(const MeshBuilder &builder, Structure structure, const Paint &colour);

} // namespace hrd::app::scene
