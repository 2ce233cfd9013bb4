#pragma once

#include "app/scene/figure/Costume.h"
#include "app/scene/shapes/Mesh.h"

namespace hrd::app::scene {

/// Each vertex is tagged with its joint, and lies in that joint's space. `sides` is how many a
/// round limb has.
[[nodiscard]] Mesh figureMesh(const Costume &costume, int sides);

} // namespace hrd::app::scene
