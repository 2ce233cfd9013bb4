#include "tests/harness/Harness.h"

#include <QGuiApplication>

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "xcb");
    qputenv("SDL_AUDIODRIVER", "dummy");
    const QGuiApplication application(argc, argv);
    return hrd::test::runSuites();
}
