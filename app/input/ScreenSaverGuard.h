#pragma once

#include "app/input/InputAction.h"
#include "platform/desktop/ScreenSaverBlock.h"

#include <optional>

namespace hrd::app {

/// Keeps the screen saver off while the player is busy in a way that the desktop cannot see:
/// watching a game, or using a pad.
class ScreenSaverGuard
{
public:
    /// How long a pad's last use counts. The desktop's own delay starts after it.
    static constexpr std::chrono::minutes padUseLasts{1};

    void notePadUse(InputTime now) { m_padBusyUntil = now + padUseLasts; }
    /// Call it regularly. `showingPlay` is whether a game is going on in a window that can be seen.
    void update(bool showingPlay, InputTime now);

private:
    InputTime m_padBusyUntil = InputTime::min();
    std::optional<platform::ScreenSaverBlock> m_block;
};

} // namespace hrd::app
