#include "tests/harness/Harness.h"

#include <QGuiApplication>

int main(int argc, char **argv)
{
    // The layout tests speak to the X server, even on a Wayland desktop.
    qputenv("QT_QPA_PLATFORM", "xcb");
    // Pads that happen to be plugged in stay out of it.
    qputenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000");
    const QGuiApplication application(argc, argv);
    return hrd::test::runSuites();
}
