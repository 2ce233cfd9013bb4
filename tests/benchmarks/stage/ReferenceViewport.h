#pragma once

#include "app/viewport/OgreRuntime.h"

#include <OgreTexture.h>
#include <QQuickItem>

#include <array>

/// Shows the reference scene in the plainest way that works.
class ReferenceViewport : public QQuickItem
{
public:
    ReferenceViewport(QQuickItem *parent, QSize size);
    ~ReferenceViewport() override;
    Q_DISABLE_COPY_MOVE(ReferenceViewport)

    void requestFrame() { polish(); }

protected:
    void updatePolish() override;
    QSGNode *updatePaintNode(QSGNode *previous, UpdatePaintNodeData *data) override;

private:
    std::shared_ptr<hrd::app::OgreRuntime> m_ogre = hrd::app::OgreRuntime::shared();
    std::array<Ogre::TexturePtr, 2> m_targets;
    std::size_t m_framesDrawn = 0;
    GLuint m_texture = 0;
};
