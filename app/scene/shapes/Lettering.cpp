#include "app/scene/shapes/Lettering.h"

namespace hrd::app::scene {

void addText(Mesh &mesh, const TextLayout &layout, const TextSurface &surface, int cells,
             const Paint &paint, double tag)
{
    constexpr double nudge = 0.01;
    for (const Glyph &glyph : layout.glyphs) {
        const std::uint32_t first = mesh.nextIndex();
        for (int row = 0; row <= cells; ++row) {
            for (int column = 0; column <= cells; ++column) {
                // A vertex holds whole texels, so the grid's lines are moved onto them.
                const Vec2 texels = glyph.topRightTexel - glyph.bottomLeftTexel;
                const Vec2 share = glm::round(Vec2(column, row) / double(cells) * texels) / texels;
                const Vec2 texel = glm::round(glyph.bottomLeftTexel + share * texels);
                const Vec2 point = glm::mix(glyph.bottomLeft, glyph.topRight, share);
                const Vec position = surface(point);
                const Vec normal = glm::cross(surface(point + Vec2(nudge, 0)) - position,
                                              surface(point + Vec2(0, nudge)) - position);
                mesh.add(position, paint, normal == Vec(0) ? axisZ : glm::normalize(normal), tag);
                mesh.vertices.back().texel = glm::u16vec2(texel);
            }
        }
        mesh.joinRowsFrom(first, std::uint32_t(cells) + 1);
    }
}

void addLabel(Mesh &mesh, const Label &label, const TextLayout &layout)
{
    if (layout.glyphs.empty())
        return;
    const double size = std::min(label.height, label.maxWidth / layout.width);
    const auto surface = [&](Vec2 point) {
        return moved(label.place, Vec(point.x, 0, point.y) * size);
    };
    addText(mesh, layout, surface, 1, label.paint);
}

} // namespace hrd::app::scene
