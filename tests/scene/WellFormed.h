#pragma once

#include "app/scene/shapes/Mesh.h"
#include "tests/Namespace.h"

namespace hrd::test {

/// Its indices make whole triangles of vertices that exist, and its numbers are finite.
[[nodiscard]] inline bool isWellFormed(const scene::Mesh &mesh)
{
    const auto exists = [&](std::uint32_t index) { return index < mesh.vertices.size(); };
    const auto finite = [](const scene::Vertex &vertex) {
        return std::isfinite(glm::length(vertex.position + vertex.normal));
    };
    return mesh.indices.size() % 3 == 0 && std::ranges::all_of(mesh.indices, exists)
           && std::ranges::all_of(mesh.vertices, finite);
}

} // namespace hrd::test
