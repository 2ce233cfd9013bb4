#pragma once

#include "game/content/Pacing.h"

/// How long an alert stays. overlay.js has the same times, and TestOverlayPage compares them.
namespace hrd::app::alert_times {

/// After a home run's points are counted. It is short, since a pitch is coming.
inline constexpr Millis homeRun{1200};
/// The same for the streamer's test alert, which no pitch follows.
inline constexpr Millis test{3500};
inline constexpr Millis clearedInning = pacing::inningBanner;

} // namespace hrd::app::alert_times
