#include "app/viewport/RenderTarget.h"

#include "app/viewport/Materials.h"

#include <OgreDepthBuffer.h>
#include <OgreHardwarePixelBuffer.h>
#include <OgreRenderSystem.h>
#include <OgreRenderTexture.h>
#include <OgreRoot.h>
#include <OgreTextureManager.h>
#include <OgreViewport.h>

namespace hrd::app {

RenderTarget::RenderTarget(OgreRuntime &ogre, Ogre::Camera &camera, const Options &options)
    : m_size(options.size)
    , m_texture(Ogre::TextureManager::getSingleton().createManual(
          ogre.uniqueName(), Ogre::RGN_DEFAULT, Ogre::TEX_TYPE_2D, options.size.width(),
          options.size.height(), 0, options.format, Ogre::TU_RENDERTARGET, nullptr, false,
          options.samples))
{
    Ogre::RenderTexture &target = *m_texture->getBuffer()->getRenderTarget();
    // Ogre's pool would keep a depth buffer for every size that the window has ever had.
    m_depth.reset(ogre.root().getRenderSystem()->_createDepthBufferFor(&target));
    m_depth->_setPoolId(target.getDepthBufferPool());
    target.attachDepthBuffer(m_depth.get());

    Ogre::Viewport &view = *target.addViewport(&camera);
    view.setVisibilityMask(options.layers);
    view.setOverlaysEnabled(false);
    view.setBackgroundColour(Ogre::ColourValue::White);
    // The sky and the ground cover every pixel. The unused stencil is packed with the depth, so
    // clearing both avoids reading the buffer back.
    view.setClearEveryFrame(true, Ogre::FBT_DEPTH | Ogre::FBT_STENCIL
                                      | (options.casters ? Ogre::FBT_COLOUR : 0));
    if (options.casters)
        view.setMaterialScheme(casterScheme);
}

RenderTarget::~RenderTarget()
{
    m_depth.reset();
    // Materials may still hold the texture, but need not hold its memory.
    m_texture->unload();
    Ogre::TextureManager::getSingleton().remove(m_texture);
}

void RenderTarget::detachCamera()
{
    m_texture->getBuffer()->getRenderTarget()->removeAllViewports();
}

bool RenderTarget::fits(QSize size) const
{
    return size == m_size && m_texture->getBuffer()->getRenderTarget()->getNumViewports() > 0;
}

void RenderTarget::draw()
{
    m_texture->getBuffer()->getRenderTarget()->update();
}

} // namespace hrd::app
