#pragma once

#include <chrono>

namespace hrd::net {

/// Has the calling thread's event loop wake at most once in `interval`. Each waking walks every
/// socket of the thread, so thousands of sockets that each woke it would keep a core busy.
void limitWakeRate(std::chrono::milliseconds interval);

} // namespace hrd::net
