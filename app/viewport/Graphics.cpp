#include "app/viewport/Graphics.h"

#include "app/viewport/OgreRuntime.h"
#include "platform/desktop/Display.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QQuickWindow>

#include <exception>

namespace hrd::app {

namespace {

bool hasOpenGl33()
{
    QOffscreenSurface surface;
    QOpenGLContext context;
    if (!context.create())
        return false;
    surface.create();
    return context.makeCurrent(&surface) && context.format().version() >= qMakePair(3, 3);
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
    if (hasOpenGl33())
        return {};
    return QCoreApplication::translate(
               "Graphics", "Home Run Derby needs OpenGL 3.3, which this display does not offer: %1")
        .arg(platform::graphicsAdvice());
}

GraphicsStart startGraphics()
{
    if (const QString problem = graphicsProblem(); !problem.isEmpty())
        return {.problem = problem};
    try {
        return {.ogre = OgreRuntime::shared()};
    } catch (const std::exception &error) {
        return {.problem =
                    QCoreApplication::translate(
                        "Graphics",
                        "Home Run Derby cannot start its 3D renderer on this display: %1. "
                        "Install or unpack the game again, or %2")
                        .arg(QString(error.what()).simplified(), platform::graphicsAdvice())};
    }
}

} // namespace hrd::app
