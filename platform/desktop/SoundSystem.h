#pragma once

namespace hrd::platform {

/// Stops the system's sound library from printing to the standard error while the calling thread
/// looks for a device.
void silenceSoundLibraryOnThisThread();

} // namespace hrd::platform
