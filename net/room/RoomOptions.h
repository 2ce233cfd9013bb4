#pragma once

#include "game/run/Events.h"
#include "net/Namespace.h"

#include <functional>

namespace hrd::net {

struct RoomOptions
{
    /// An empty park is the content's first.
    Setup setup;
    Mode mode = Mode::Coop;
    /// In practice, the only pitch thrown.
    std::optional<PitchKind> drill;
    double timeScale = 1;
    /// A bot is at the keys, which keeps the run off the leaderboard.
    bool autoplay = false;
    /// Starts a run once this many sit, READY or not. At 0 the host starts it; solo starts at once.
    int startAt = 0;
    int maxSpectators = 200;
};

/// Draws a run's id or a seat's token. A server's come from the system's randomness.
using SecretSource = std::function<std::string()>;

} // namespace hrd::net
