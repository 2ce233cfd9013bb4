#include "tests/benchmarks/stage/ReferenceViewport.h"

#include "tests/benchmarks/stage/ReferenceScene.h"

#include <Ogre.h>
#include <QOpenGLFunctions>
#include <QSGSimpleTextureNode>

ReferenceViewport::ReferenceViewport(QQuickItem *parent, QSize size)
    : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    setSize(size);
    const hrd::app::OgreRuntime::ContextScope scope(*m_ogre);
    Ogre::Camera *camera = buildReferenceScene(*m_ogre->root().createSceneManager());
    for (Ogre::TexturePtr &target : m_targets) {
        target = Ogre::TextureManager::getSingleton().createManual(
            m_ogre->uniqueName(), Ogre::RGN_DEFAULT, Ogre::TEX_TYPE_2D, size.width(), size.height(),
            0, Ogre::PF_BYTE_RGBA, Ogre::TU_RENDERTARGET);
        target->getBuffer()->getRenderTarget()->addViewport(camera)->setBackgroundColour(
            Ogre::ColourValue(0.45F, 0.65F, 0.95F));
    }
}

ReferenceViewport::~ReferenceViewport()
{
    const hrd::app::OgreRuntime::ContextScope scope(*m_ogre);
    m_targets = {};
}

void ReferenceViewport::updatePolish()
{
    const hrd::app::OgreRuntime::ContextScope scope(*m_ogre);
    const Ogre::TexturePtr &target = m_targets.at(m_framesDrawn++ % m_targets.size());
    m_ogre->root()._fireFrameStarted();
    target->getBuffer()->getRenderTarget()->update();
    m_ogre->root()._fireFrameRenderingQueued();
    m_ogre->root()._fireFrameEnded();
    QOpenGLContext::currentContext()->functions()->glFinish();
    target->getCustomAttribute("GLID", &m_texture);
    update();
}

QSGNode *ReferenceViewport::updatePaintNode(QSGNode *previous, UpdatePaintNodeData * /*data*/)
{
    if (m_texture == 0)
        return previous;
    auto *node =
        previous ? static_cast<QSGSimpleTextureNode *>(previous) : new QSGSimpleTextureNode;
    node->setOwnsTexture(true);
    node->setTexture(
        QNativeInterface::QSGOpenGLTexture::fromNative(m_texture, window(), size().toSize()));
    node->setRect(boundingRect());
    return node;
}
