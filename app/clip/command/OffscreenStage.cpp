#include "app/clip/command/OffscreenStage.h"

#include "app/clip/ClipRequest.h"
#include "app/viewport/CopyNode.h"
#include "app/viewport/TextureReadScope.h"

namespace hrd::app {

OffscreenStage::OffscreenStage(const std::optional<Preset> &preset)
    : m_preset(preset)
{
}

Preset OffscreenStage::presetFor(QSize size) const
{
    const OgreRuntime::ContextScope scope(*m_ogre);
    if (!drawsInSoftware())
        return highPreset;
    Preset preset = mediumPreset;
    // Multisampling takes about half of a software renderer's time.
    if (size.width() * size.height() > wideClipSize.width() * wideClipSize.height())
        preset.samples = 0;
    return preset;
}

QImage OffscreenStage::draw(const std::shared_ptr<const Content> &content, const Moment &moment,
                            const Framing &framing)
{
    if (!m_preset)
        m_preset = presetFor(framing.stage);
    m_renderer.draw(content, moment, *m_preset, framing.stage);

    const OgreRuntime::ContextScope scope(*m_ogre);
    const TextureReadScope source(m_renderer.picture().texture);
    // The texture's first row is its top one, as an image's is.
    const QRect &crop = framing.crop;
    QImage image(crop.size(), QImage::Format_RGB32);
    source.gl().glReadPixels(crop.x(), crop.y(), crop.width(), crop.height(), GL_BGRA,
                             GL_UNSIGNED_BYTE, image.bits());
    return image;
}

} // namespace hrd::app
