#pragma once

#include "app/scene/shapes/Mesh.h"

#include <functional>
#include <string>
#include <vector>

// The text on signs, walls and jerseys. The scene knows no font: it says what is written where, and
// the renderer supplies a TextLayout for each string.
namespace hrd::app::scene {

/// One glyph's rectangle in a line of text, and the rectangle of the glyph atlas that fills it.
struct Glyph
{
    Vec2 bottomLeft{};
    Vec2 topRight{};
    Vec2 bottomLeftTexel{};
    Vec2 topRightTexel{};
};

/// A line of text, centred on the origin, in units of a capital's height.
struct TextLayout
{
    std::vector<Glyph> glyphs;
    double width = 0;
};

/// A line of text on a flat surface. It stands upright at the origin of `place`, and faces its −y.
struct Label
{
    /// UTF-8.
    std::string text;
    Transform place{1};
    Paint paint{};
    /// Of a capital.
    double height = 0;
    /// The text shrinks until it fits.
    double maxWidth = 0;
    bool operator==(const Label &) const = default;
};

/// Gives the place in a mesh of a point of a TextLayout.
using TextSurface = std::function<Vec(Vec2)>;

/// Adds each glyph as a grid of `cells` by `cells` quads, which lets it follow a curved surface.
void addText(Mesh &mesh, const TextLayout &layout, const TextSurface &surface, int cells,
             const Paint &paint, double tag = 0);
/// `layout` is that of the label's text.
void addLabel(Mesh &mesh, const Label &label, const TextLayout &layout);

} // namespace hrd::app::scene
