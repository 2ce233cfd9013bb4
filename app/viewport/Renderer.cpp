#include "app/viewport/Renderer.h"

#include "app/viewport/RenderTarget.h"
#include "app/viewport/Stage.h"

#include <OgreRoot.h>

namespace hrd::app {

namespace {

constexpr std::uint32_t worldLayers = maskOf(Layer::BloomAcross) - 1;
constexpr QSize shadowMapSize(2048, 2048);
constexpr QSize bloomSize(520, 292);

QOpenGLExtraFunctions &gl()
{
    return *QOpenGLContext::currentContext()->extraFunctions();
}

} // namespace

Renderer::Renderer()
    : m_ogre(OgreRuntime::shared())
{
}

Renderer::~Renderer()
{
    const OgreRuntime::ContextScope scope(*m_ogre);
    gl().glDeleteSync(m_picture.done);
    m_outputs = {};
    m_passes.clear();
    m_stage.reset();
}

void Renderer::draw(const std::shared_ptr<const Content> &content, const Moment &moment,
                    const Preset &preset, QSize size)
{
    const OgreRuntime::ContextScope scope(*m_ogre);
    prepare(preset, size);
    const Park &park = findOrFirst(content->parks, moment.parkId);
    if (m_park.get() != &park) {
        m_stage->setPark(park);
        m_park = {content, &park};
    }
    const scene::Vec2 sizePx(size.width(), size.height());
    m_stage->show(
        scene::compose(*content, moment, {sizePx, !preset.shadowMap, m_stage->signWords()}), sizePx,
        moment.ambientSeconds);
    render(nextOutput(size));
}

void Renderer::prepare(const Preset &preset, QSize size)
{
    if (m_stage && preset == m_preset && size == m_picture.size)
        return;
    m_passes.clear();
    if (!m_stage || preset != m_preset) {
        // They are not freed yet, since the thread that draws the window may be reading one.
        for (const std::unique_ptr<RenderTarget> &output : m_outputs) {
            if (output)
                output->detachCamera();
        }
        m_park.reset();
        m_stage.reset();
        m_preset = preset;
        m_stage = std::make_unique<Stage>(*m_ogre, preset);
    }

    const auto add = [&](const char *sampler, Ogre::Camera &camera,
                         const RenderTarget::Options &options) {
        m_passes.push_back(std::make_unique<RenderTarget>(*m_ogre, camera, options));
        m_stage->materials().bind(sampler, m_passes.back()->texture());
    };
    if (preset.shadowMap) {
        add("shadowMap", m_stage->sunCamera(),
            {shadowMapSize, maskOf(Layer::Figures) | maskOf(Layer::Solids), Ogre::PF_FLOAT32_R, 0,
             true});
    }
    if (!preset.bloom)
        return;
    add("picture", m_stage->camera(), {size, worldLayers, Ogre::PF_FLOAT16_RGBA, preset.samples});
    add("blurredAcross", m_stage->camera(),
        {bloomSize, maskOf(Layer::BloomAcross), Ogre::PF_FLOAT16_RGBA});
    add("blurred", m_stage->camera(), {bloomSize, maskOf(Layer::BloomDown), Ogre::PF_FLOAT16_RGBA});
}

RenderTarget &Renderer::nextOutput(QSize size)
{
    std::unique_ptr<RenderTarget> &output = m_outputs.at(m_framesDrawn++ % m_outputs.size());
    if (!output || !output->fits(size)) {
        output.reset();
        output = std::make_unique<RenderTarget>(
            *m_ogre, m_stage->camera(),
            m_preset.bloom
                ? RenderTarget::Options{size, maskOf(Layer::Composite)}
                : RenderTarget::Options{size, worldLayers, Ogre::PF_BYTE_RGBA, m_preset.samples});
    }
    return *output;
}

void Renderer::render(RenderTarget &output)
{
    Ogre::Root &root = m_ogre->root();
    root._fireFrameStarted();
    for (const std::unique_ptr<RenderTarget> &pass : m_passes)
        pass->draw();
    output.draw();
    root._fireFrameRenderingQueued();
    root._fireFrameEnded();

    gl().glDeleteSync(m_picture.done);
    m_picture = {.size = output.size(), .done = gl().glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)};
    output.texture()->getCustomAttribute("GLID", &m_picture.texture);
    gl().glFlush();
}

} // namespace hrd::app
