#include "app/viewport/Graphics.h"

#include "app/viewport/OgreRuntime.h"
#include "platform/desktop/Display.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>

#include <exception>
#include <optional>

namespace hrd::app {

namespace {

/// The name of what would draw. Nothing without OpenGL 3.3.
std::optional<QByteArray> openGlRenderer()
{
    QOffscreenSurface surface;
    QOpenGLContext context;
    if (!context.create())
        return std::nullopt;
    surface.create();
    if (!context.makeCurrent(&surface) || context.format().version() < qMakePair(3, 3))
        return std::nullopt;
    return reinterpret_cast<const char *>(context.functions()->glGetString(GL_RENDERER));
}

} // namespace

void prepareGraphics()
{
    platform::selectWindowSystem();
    // Subpixel text shows coloured fringes in a stream or a screenshot, and takes more samples.
    qputenv("QSG_DISTANCEFIELD_ANTIALIASING", "gray");
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);

    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setStencilBufferSize(8);
    QSurfaceFormat::setDefaultFormat(format);
}

QString graphicsProblem()
{
    if (openGlRenderer())
        return {};
    return QCoreApplication::translate(
        "Graphics", "Home Run Derby needs OpenGL 3.3, which this display does not offer: install "
                    "your graphics driver, or Mesa's (libgl1-mesa-dri).");
}

GraphicsStart startGraphics()
{
    const std::optional<QByteArray> renderer = openGlRenderer();
    if (!renderer)
        return {.problem = graphicsProblem()};
    // Mesa's software renderer reads every context's queued work without a lock, and can crash if
    // Qt's render thread draws while Ogre does. With it, Qt draws on the GUI thread too.
    if (renderer->contains("llvmpipe"))
        qputenv("QSG_RENDER_LOOP", "basic");
    try {
        return {.ogre = OgreRuntime::shared()};
    } catch (const std::exception &error) {
        return {.problem = QCoreApplication::translate(
                               "Graphics",
                               "Home Run Derby cannot start its 3D renderer on this display: %1.")
                               .arg(QString(error.what()).simplified())};
    }
}

} // namespace hrd::app
