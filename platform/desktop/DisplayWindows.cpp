#include "platform/desktop/Display.h"

#include <QCoreApplication>

#include <windows.h>

namespace hrd::platform {

// A laptop with two GPUs gives the faster to a program that exports these.
extern "C" {
__declspec(dllexport) DWORD NvOptimusEnablement = 1;
__declspec(dllexport) DWORD AmdPowerXpressRequestHighPerformance = 1;
}

QString displayProblem()
{
    return {};
}

void selectWindowSystem()
{
    QCoreApplication::setAttribute(Qt::AA_UseDesktopOpenGL);
}

QString graphicsAdvice()
{
    return QCoreApplication::translate(
        "Graphics", "install the newest graphics driver from AMD, Intel or NVIDIA.");
}

void showMessageBox(const QString &text)
{
    MessageBoxW(nullptr, text.toStdWString().c_str(), L"Home Run Derby",
                MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

std::string ogreRenderPlugin()
{
    // Windows looks beside the program.
    return "RenderSystem_GL3Plus";
}

std::map<std::string, std::string> ogreContextOptions()
{
    // A window of Ogre's own would not have the context's pixel format.
    const HWND window = WindowFromDC(wglGetCurrentDC());
    return {{"externalWindowHandle", std::to_string(std::uintptr_t(window))}};
}

} // namespace hrd::platform
