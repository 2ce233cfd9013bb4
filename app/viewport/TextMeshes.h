#pragma once

#include "app/scene/figure/Costume.h"
#include "app/viewport/GlyphAtlas.h"
#include "app/viewport/Materials.h"

#include <OgreTexture.h>

#include <vector>

namespace hrd::app {

/// Turns a scene's text into meshes, and keeps the glyph atlas that they sample on the GPU.
class TextMeshes
{
public:
    TextMeshes(OgreRuntime &ogre, Materials &materials);
    ~TextMeshes();
    Q_DISABLE_COPY_MOVE(TextMeshes)

    [[nodiscard]] scene::Mesh of(const std::vector<scene::Label> &labels);
    [[nodiscard]] scene::Mesh jerseyNumberOf(const scene::Costume &costume);
    /// Adds a text's glyphs now, so that the frame that first shows it need not.
    void preload(const std::string &text);
    /// Call it before drawing. It does nothing unless there are new glyphs.
    void uploadAtlas();

private:
    OgreRuntime &m_ogre;
    Materials &m_materials;
    GlyphAtlas m_atlas;
    Ogre::TexturePtr m_texture;
    qint64 m_uploadedKey = 0;
};

} // namespace hrd::app
