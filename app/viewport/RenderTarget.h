#pragma once

#include "app/viewport/OgreRuntime.h"

#include <OgreColourValue.h>
#include <OgreTexture.h>
#include <QSize>

namespace hrd::app {

/// A texture that a camera draws some of the layers into.
class RenderTarget
{
public:
    /// What a target draws, and how.
    struct Options
    {
        QSize size;
        std::uint32_t layers = 0;
        Ogre::PixelFormat format = Ogre::PF_BYTE_RGBA;
        int samples = 0;
        /// It is a shadow map: materials draw their depth into it.
        bool casters = false;
    };

    RenderTarget(OgreRuntime &ogre, Ogre::Camera &camera, const Options &options);
    ~RenderTarget();
    Q_DISABLE_COPY_MOVE(RenderTarget)

    void draw();
    /// After this the target cannot draw, but it keeps its last picture.
    void detachCamera();
    /// True if the target can still draw, and has that size.
    [[nodiscard]] bool fits(QSize size) const;
    [[nodiscard]] const Ogre::TexturePtr &texture() const { return m_texture; }
    [[nodiscard]] QSize size() const { return m_size; }

private:
    QSize m_size;
    Ogre::TexturePtr m_texture;
    std::unique_ptr<Ogre::DepthBuffer> m_depth;
};

} // namespace hrd::app
