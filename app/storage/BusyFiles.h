#pragma once

#include <chrono>
#include <functional>
#include <thread>

namespace hrd::app {

/// Calls `isSettled` until it returns true, for about half a second at most. On Windows a file
/// cannot be replaced while a reader, such as a virus scanner, has it open, nor opened while it is
/// replaced.
inline void retryWhileBusy(const std::function<bool()> &isSettled)
{
    for (int pauseMs = 1; !isSettled() && pauseMs < 32; ++pauseMs)
        std::this_thread::sleep_for(std::chrono::milliseconds(pauseMs));
}

} // namespace hrd::app
