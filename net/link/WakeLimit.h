#pragma once

#include <chrono>

namespace hrd::net {

/// Limits the calling thread's event loop to one wake-up per `interval`. Each wake-up scans all of
/// the thread's sockets, so thousands of active sockets would otherwise keep a core busy.
void limitWakeRate(std::chrono::milliseconds interval);

} // namespace hrd::net
