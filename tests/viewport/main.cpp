#include "app/storage/ContentLoader.h"
#include "app/viewport/Graphics.h"
#include "app/viewport/Viewport.h"
#include "tests/harness/Harness.h"

#include <QGuiApplication>
#include <QQuickWindow>

namespace {

QString failureInAWindow()
{
    QQuickWindow window;
    window.resize(64, 64);
    hrd::app::Viewport viewport(window.contentItem());
    viewport.setSize(window.size());
    viewport.setContent(hrd::app::loadContent());
    viewport.setMomentSource([] { return hrd::app::Moment(); });
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        return "no window";
    viewport.requestFrame();
    window.grabWindow();
    return viewport.failure();
}

} // namespace

int main(int argc, char **argv)
{
    hrd::app::prepareGraphics();
    const QGuiApplication application(argc, argv);
    // A driver is chosen once in a process, so tests of other drivers start this program again.
    if (QGuiApplication::arguments().contains("--probe")) {
        const hrd::app::GraphicsStart start = hrd::app::startGraphics();
        std::fprintf(stdout, "[%s]\n", qPrintable(start.ogre ? failureInAWindow() : start.problem));
        return 0;
    }
    return hrd::test::runSuites();
}
