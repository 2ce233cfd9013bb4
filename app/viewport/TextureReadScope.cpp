#include "app/viewport/TextureReadScope.h"

#include <QOpenGLContext>

namespace hrd::app {

TextureReadScope::TextureReadScope(GLuint texture)
    : m_gl(*QOpenGLContext::currentContext()->extraFunctions())
{
    m_gl.glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &m_earlier);
    m_gl.glGenFramebuffers(1, &m_framebuffer);
    m_gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, m_framebuffer);
    m_gl.glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture,
                                0);
}

TextureReadScope::~TextureReadScope()
{
    m_gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, GLuint(m_earlier));
    m_gl.glDeleteFramebuffers(1, &m_framebuffer);
}

} // namespace hrd::app
