#pragma once

#include <chrono>

namespace hrd {

/// Has the calling thread's event loop wake at most once in `interval`. Each waking walks every
/// socket of the thread, so thousands of sockets that each woke it would keep a core busy.
void wakeSeldom(std::chrono::milliseconds interval);

} // namespace hrd
