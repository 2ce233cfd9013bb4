#pragma once

#include "app/replay/Replay.h"

namespace hrd::app {

/// Where an inning begins, or the wind-up before a home run.
struct Marker
{
    Millis at{};
    int inning = 1;
    /// The rest are for a home run.
    bool homeRun = false;
    int slot = 0;
    int distanceFt = 0;
    Points points = 0;
    /// When its points have been counted.
    Millis until{};
};

/// Markers beyond this number are dropped.
inline constexpr std::size_t maxMarkers = 2000;

/// A stretch of the timeline.
struct Clip
{
    Millis from{};
    Millis until{};
};

/// A recording laid out for watching: it starts with the run, and long waits are cut down.
struct Timeline
{
    /// The room where the run is first seen.
    RoomState opening;
    /// What follows the opening, and when. A pose's own time is on this scale too.
    std::deque<std::pair<Millis, Recorded>> steps;
    Millis length{};
    std::vector<Marker> markers;
    /// Each inning's best-paid home run and the run's longest, in their order; then the finish.
    std::vector<Clip> highlights;
};

[[nodiscard]] Timeline timelineOf(const Replay &replay);

} // namespace hrd::app
