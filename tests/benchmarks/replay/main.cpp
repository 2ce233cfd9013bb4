// benchmark-replay FILE times opening a replay, and the longest seek in it: back, to near its end.

#include "app/replay/ReplayPlayer.h"
#include "tests/Namespace.h"

#include <QElapsedTimer>

#include <fmt/core.h>

#include <algorithm>

int main(int argc, char **argv)
try {
    using namespace hrd::test;
    constexpr double seekLimitMs = 100;
    if (argc != 2)
        throw std::runtime_error("Usage: benchmark-replay FILE");

    QElapsedTimer timer;
    const auto elapsedMs = [&] { return double(timer.nsecsElapsed()) / 1e6; };
    timer.start();
    const Replay replay = loadReplay(argv[1]);
    ReplayPlayer replayPlayer(replay.content, timelineOf(replay));
    const Millis length = replayPlayer.timeline().length;
    fmt::print("{:.1f} minutes, opened in {:.1f} ms\n", toSeconds(length) / 60, elapsedMs());

    std::vector<double> seeksMs;
    for (int step = 0; step <= 100; ++step) {
        timer.start();
        replayPlayer.seek(length - Millis(step));
        seeksMs.push_back(elapsedMs());
    }
    std::ranges::sort(seeksMs);
    fmt::print("The longest seek: median {:.1f} ms, slowest {:.1f} ms\n",
               seeksMs[seeksMs.size() / 2], seeksMs.back());
    return seeksMs.back() < seekLimitMs ? 0 : 1;
} catch (const std::runtime_error &error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
