#include "app/viewport/TextMeshes.h"

#include "app/scene/figure/FigureMesh.h"

#include <OgreHardwarePixelBuffer.h>
#include <OgreTextureManager.h>

#include <tuple>
#include <utility>

namespace hrd::app {

TextMeshes::TextMeshes(OgreRuntime &ogre, Materials &materials)
    : m_ogre(ogre)
    , m_materials(materials)
{
}

TextMeshes::~TextMeshes()
{
    if (m_texture)
        Ogre::TextureManager::getSingleton().remove(m_texture);
}

scene::Mesh TextMeshes::of(const std::vector<scene::Label> &labels)
{
    scene::Mesh mesh;
    for (const scene::Label &label : labels)
        scene::addLabel(mesh, label, m_atlas.layOut(label.text));
    return mesh;
}

scene::Mesh TextMeshes::jerseyNumberOf(const scene::Costume &costume)
{
    return scene::jerseyNumberMesh(costume, m_atlas.layOut(std::to_string(costume.number)));
}

void TextMeshes::preload(const std::string &text)
{
    std::ignore = m_atlas.layOut(text);
}

void TextMeshes::uploadAtlas()
{
    const QImage &image = m_atlas.image();
    if (std::exchange(m_uploadedKey, image.cacheKey()) == image.cacheKey())
        return;
    const auto width = Ogre::uint32(image.width());
    const auto height = Ogre::uint32(image.height());
    if (!m_texture || m_texture->getHeight() != height) {
        Ogre::TextureManager &textures = Ogre::TextureManager::getSingleton();
        if (m_texture)
            textures.remove(m_texture);
        m_texture =
            textures.createManual(m_ogre.uniqueName(), Ogre::RGN_DEFAULT, Ogre::TEX_TYPE_2D, width,
                                  height, 0, Ogre::PF_R8, Ogre::TU_STATIC_WRITE_ONLY);
        m_materials.bind("glyphs", m_texture);
    }
    // Ogre only reads the texels, though the pointer is not const.
    m_texture->getBuffer()->blitFromMemory(
        Ogre::PixelBox(width, height, 1, Ogre::PF_R8, const_cast<uchar *>(image.constBits())));
}

} // namespace hrd::app
