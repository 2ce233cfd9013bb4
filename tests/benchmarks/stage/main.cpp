#include "app/storage/ContentLoader.h"
#include "app/viewport/Graphics.h"
#include "game/content/Pacing.h"
#include "tests/benchmarks/stage/ReferenceViewport.h"
#include "tests/scene/staging/Staging.h"

#include <QFile>
#include <QGuiApplication>
#include <QMetaEnum>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickWindow>
#include <QTest>

#include <numeric>
#include <unistd.h>

// benchmark-stage [QUALITY] times a home run in each park, in turns with the reference scene, and
// then watches memory while parks and figures change. It fails if Low misses a target.

using namespace hrd;
using namespace hrd::test;

namespace {

constexpr QSize windowSize(1280, 720);
constexpr double stepSeconds = 1.0 / 30;
/// From the wind-up to the last firework.
constexpr std::size_t playFrames = 180;
/// The two scenes take short turns, so that whatever else loads the machine slows both alike.
constexpr int turnFrames = 20;
constexpr double leastRatio = 0.6;
constexpr double worstPitchFrame = 3;
constexpr double mostGrowthMb = 8;

using Times = std::vector<double>;

/// How many milliseconds each frame took, when each is asked for as the one before goes out.
Times timeFrames(QQuickWindow &window, int count, const std::function<void(int)> &request)
{
    Times times;
    QEventLoop loop;
    QElapsedTimer clock;
    QObject::connect(&window, &QQuickWindow::afterAnimating, &loop, [&] {
        times.push_back(double(clock.nsecsElapsed()) / 1e6);
        clock.start();
        if (std::ssize(times) == count) {
            loop.quit();
            return;
        }
        QMetaObject::invokeMethod(&loop, [&] { request(int(times.size())); }, Qt::QueuedConnection);
    });
    clock.start();
    request(0);
    loop.exec();
    return times;
}

double rateOf(const Times &times)
{
    return 1000 * double(times.size()) / std::accumulate(times.begin(), times.end(), 0.0);
}

double medianOf(Times times)
{
    std::ranges::sort(times);
    return times.at(times.size() / 2);
}

double residentMb()
{
    QFile statm("/proc/self/statm");
    statm.open(QIODevice::ReadOnly);
    return statm.readAll().split(' ').value(1).toDouble() * double(sysconf(_SC_PAGESIZE)) / 1e6;
}

/// A viewport under a HUD, showing `moment`.
struct Screen
{
    Screen(QQuickWindow &window, const std::shared_ptr<const Content> &content, int quality)
        : moment(stagedAtBat(*content))
        , viewport(window.contentItem())
        , hud(qobject_cast<QQuickItem *>(QQmlComponent(&engine, ":/BenchmarkHud.qml").create()))
    {
        viewport.setSize(windowSize);
        viewport.setContent(content);
        viewport.setQuality(Viewport::Quality(quality));
        viewport.setMomentSource([this] { return moment; });
        hud->setParentItem(window.contentItem());
    }

    Moment moment;
    Viewport viewport;
    QQmlEngine engine;
    std::unique_ptr<QQuickItem> hud;
};

struct ParkResult
{
    double rate = 0;
    double referenceRate = 0;
    /// The slowest frame of the pitch, over the median one.
    double hitch = 0;
};

ParkResult timeHomeRun(QQuickWindow &window, const std::shared_ptr<const Content> &content,
                       const Park &park, int quality, ReferenceViewport &reference)
{
    Screen screen(window, content, quality);
    screen.moment.parkId = park.id;
    const Moment waiting = screen.moment;
    const StagedPlay play{.launch = Launch{.exitSpeedMph = 114, .angleDeg = 29, .directionDeg = 6}};
    Times ours;
    Times theirs;
    const auto takeTurn = [&](Times &times, const std::function<void(int)> &request) {
        reference.setVisible(&times == &theirs);
        screen.viewport.setVisible(&times == &ours);
        screen.hud->setVisible(&times == &ours);
        timeFrames(window, 3, [&](int) { request(int(times.size()) - 1); });
        std::ranges::copy(
            timeFrames(window, turnFrames, [&](int frame) { request(int(times.size()) + frame); }),
            std::back_inserter(times));
    };
    while (ours.size() < playFrames) {
        takeTurn(theirs, [&](int) { reference.requestFrame(); });
        takeTurn(ours, [&](int frame) {
            screen.moment =
                frame < 0 ? waiting : during(*content, waiting, play, frame * stepSeconds);
            screen.hud->setProperty("frame", frame);
            screen.viewport.requestFrame();
        });
    }
    const Times pitch(ours.begin(),
                      ours.begin() + int((toSeconds(arrivalOf(play.pitch)) + 0.2) / stepSeconds));
    return {rateOf(ours), rateOf(theirs), std::ranges::max(pitch) / medianOf(pitch)};
}

bool memoryHolds(QQuickWindow &window, const std::shared_ptr<const Content> &content, int quality)
{
    Screen screen(window, content, quality);
    const auto change = [&](int frame) {
        const auto pick = [&](const auto &list) {
            return list[std::size_t(frame) % list.size()].id;
        };
        screen.moment.parkId = pick(content->parks);
        screen.moment.pitcherId = pick(content->pitchers);
        screen.moment.lineup.front() = {pick(content->batters), {}, {pick(content->cosmetics)}};
        screen.viewport.requestFrame();
    };
    timeFrames(window, 36, change);
    const double settledMb = residentMb();
    const Times times = timeFrames(window, 108, change);
    const double growthMb = residentMb() - settledMb;
    std::printf("A frame with a new park and figures: %.0f ms at the median, %.0f ms at most\n"
                "Memory: %.0f MB, then %+.1f MB over %zu more changes\n",
                medianOf(times), std::ranges::max(times), settledMb, growthMb, times.size());
    return growthMb <= mostGrowthMb;
}

} // namespace

int main(int argc, char **argv)
{
    prepareGraphics();
    QSurfaceFormat unthrottled = QSurfaceFormat::defaultFormat();
    unthrottled.setSwapInterval(0);
    QSurfaceFormat::setDefaultFormat(unthrottled);
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "0");
    const QGuiApplication application(argc, argv);
    const int quality = QMetaEnum::fromType<Viewport::Quality>().keyToValue(
        qPrintable(QGuiApplication::arguments().value(1, "Low")));
    if (quality < 0) {
        qCritical("Usage: benchmark-stage [Low|Medium|High]");
        return 2;
    }
    const std::shared_ptr<const Content> content = loadContent();
    QQuickWindow window;
    window.resize(windowSize);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        return 1;

    bool met = memoryHolds(window, content, quality);
    std::printf("%-14s %8s %10s %6s %12s\n", "Park", "fps", "reference", "ratio", "worst/median");
    ReferenceViewport reference(window.contentItem(), windowSize);
    for (const Park &park : content->parks) {
        const ParkResult result = timeHomeRun(window, content, park, quality, reference);
        const double ratio = result.rate / result.referenceRate;
        std::printf("%-14s %8.1f %10.1f %6.2f %12.2f\n", park.name.c_str(), result.rate,
                    result.referenceRate, ratio, result.hitch);
        met = met && ratio >= leastRatio && result.hitch <= worstPitchFrame;
    }
    return met || Viewport::Quality(quality) != Viewport::Quality::Low ? 0 : 1;
}
