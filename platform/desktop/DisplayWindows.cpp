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

} // namespace hrd::platform
