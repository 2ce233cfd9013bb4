#include "app/viewport/CopyNode.h"

#include "app/viewport/TextureReadScope.h"

#include <QOpenGLContext>

namespace hrd::app {

bool drawsInSoftware()
{
    const GLubyte *name = QOpenGLContext::currentContext()->functions()->glGetString(GL_RENDERER);
    return QByteArray(reinterpret_cast<const char *>(name)).contains("llvmpipe");
}

void CopyNode::show(GLuint texture, GLsync drawn, QSize size, QRect place, int windowHeight)
{
    m_lock.waitFor(drawn);
    m_texture = texture;
    m_size = size;
    m_place = place;
    m_windowHeight = windowHeight;
    markDirty(DirtyMaterial);
}

void CopyNode::render(const RenderState * /*state*/)
{
    const TextureReadScope source(m_texture);
    QOpenGLExtraFunctions &gl = source.gl();
    gl.glDisable(GL_SCISSOR_TEST);
    // The texture's first row is its top one, and the window's is its bottom one.
    const int top = m_windowHeight - m_place.y();
    gl.glBlitFramebuffer(0, 0, m_size.width(), m_size.height(), m_place.x(), top,
                         m_place.x() + m_place.width(), top - m_place.height(), GL_COLOR_BUFFER_BIT,
                         GL_NEAREST);
}

} // namespace hrd::app
