#include "app/viewport/Graphics.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>

#include <optional>

namespace hrd::app {

namespace {

/// The name of what would draw, if it has OpenGL 3.3.
std::optional<QString> openGlRenderer()
{
    QOffscreenSurface surface;
    QOpenGLContext context;
    if (!context.create())
        return std::nullopt;
    surface.create();
    if (!context.makeCurrent(&surface) || context.format().version() < qMakePair(3, 3))
        return std::nullopt;
    return QString::fromLatin1(
        reinterpret_cast<const char *>(context.functions()->glGetString(GL_RENDERER)));
}

} // namespace

void prepareGraphics()
{
    // Debian builds Ogre for GLX alone, so a Wayland desktop must go through XWayland.
    qputenv("QT_QPA_PLATFORM", "xcb");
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

Viewport::Quality suggestedQuality()
{
    const QString renderer = openGlRenderer().value_or("software");
    const auto mentions = [&](std::initializer_list<const char *> words) {
        return std::ranges::any_of(
            words, [&](const char *word) { return renderer.contains(word, Qt::CaseInsensitive); });
    };
    if (mentions({"llvmpipe", "softpipe", "software", "swrast"}))
        return Viewport::Quality::Low;
    return mentions({"Intel", "Radeon Graphics", "Vega", "Mali", "V3D", "virgl", "SVGA"})
               ? Viewport::Quality::Medium
               : Viewport::Quality::High;
}

} // namespace hrd::app
