#include "platform/desktop/Display.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>

#include <xcb/xcb.h>

#include <memory>

namespace hrd::platform {

namespace {

/// A file that is installed with the program, by its path from the folder above the program's.
QString installedFile(const QString &path)
{
    return QFileInfo(QFileInfo("/proc/self/exe").canonicalPath() + "/../" + path)
        .canonicalFilePath();
}

} // namespace

QString displayProblem()
{
    // Kept open: a bare X server resets when its last client goes, and would then refuse Qt.
    static const std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> connection(
        xcb_connect(nullptr, nullptr), &xcb_disconnect);
    if (xcb_connection_has_error(connection.get()) == 0)
        return {};
    const QString display = qEnvironmentVariable("DISPLAY");
    return "Home Run Derby needs an X11 or XWayland display, and "
           + (display.isEmpty() ? "DISPLAY is not set." : "\"" + display + "\" cannot be opened.");
}

void selectWindowSystem()
{
    // Debian builds Ogre for GLX alone. So a Wayland desktop must go through XWayland, and a
    // desktop's preference for EGL is dropped: Qt then tries GLX first.
    qputenv("QT_QPA_PLATFORM", "xcb");
    if (qgetenv("QT_XCB_GL_INTEGRATION") == "xcb_egl")
        qunsetenv("QT_XCB_GL_INTEGRATION");
}

QString graphicsAdvice()
{
    return QCoreApplication::translate(
        "Graphics", "install your graphics driver, or Mesa's (libgl1-mesa-dri on Debian).");
}

void showMessageBox(const QString &text)
{
    QProcess box;
    box.setProgram(installedFile("libexec/homerun-derby-message"));
    box.setArguments({text});
    box.setStandardInputFile(QProcess::nullDevice());
    box.setStandardOutputFile(QProcess::nullDevice());
    box.setStandardErrorFile(QProcess::nullDevice());
    box.startDetached();
}

std::string ogreRenderPlugin()
{
    // The tarball names its own.
    return qEnvironmentVariable("HRD_OGRE_PLUGINS", OGRE_PLUGIN_DIR).toStdString()
           + "/RenderSystem_GL3Plus";
}

std::map<std::string, std::string> ogreContextOptions()
{
    return {};
}

} // namespace hrd::platform
