#pragma once

#include <cstdint>

// Requests to end the process: Ctrl+C, SIGTERM or Ctrl+Break, and the closing of its terminal.
namespace hrd::platform {

/// Stops them from ending the process, and returns a descriptor that becomes readable at the first.
/// A second Ctrl+C or SIGTERM ends the process at once. Under `nohup`, SIGHUP stays ignored.
[[nodiscard]] std::intptr_t catchTerminationRequests();

/// Whether one has been caught. Any thread may ask.
[[nodiscard]] bool terminationWasRequested();

} // namespace hrd::platform
