#pragma once

#include "app/Namespace.h"

#include <QOpenGLExtraFunctions>

namespace hrd::app {

/// While it exists, the current context reads and blits pixels from a texture. It then puts the
/// earlier binding back, since Ogre and Qt remember what they have bound.
class TextureReadScope
{
public:
    explicit TextureReadScope(GLuint texture);
    ~TextureReadScope();
    Q_DISABLE_COPY_MOVE(TextureReadScope)

    [[nodiscard]] QOpenGLExtraFunctions &gl() const { return m_gl; }

private:
    QOpenGLExtraFunctions &m_gl;
    GLint m_earlier = 0;
    GLuint m_framebuffer = 0;
};

} // namespace hrd::app
