#pragma once

namespace hrd::platform {

/// How many files and sockets the process may have open at once.
[[nodiscard]] int openFileLimit();

/// Raises that limit as far as the process is allowed to.
void raiseOpenFileLimit();

} // namespace hrd::platform
