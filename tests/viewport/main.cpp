#include "app/viewport/Graphics.h"
#include "tests/harness/Harness.h"

#include <QGuiApplication>

int main(int argc, char **argv)
{
    hrd::prepareGraphics();
    const QGuiApplication application(argc, argv);
    // A driver is chosen once in a process, so tests of other drivers start this program again.
    if (QGuiApplication::arguments().contains("--probe")) {
        std::printf("%d %s", int(hrd::suggestedQuality()), qPrintable(hrd::graphicsProblem()));
        return 0;
    }
    return hrd::test::runSuites();
}
