#pragma once

#include "app/storage/DataFolder.h"

#include <QLockFile>

#include <memory>

namespace hrd::app {

/// A window holds this lock while it has a seat in someone else's room. The lock is not acquired if
/// another window on the same data folder already has it.
[[nodiscard]] std::unique_ptr<QLockFile> lockSeat(const DataFolder &folder);

/// True if the checkpoint's room may be held by someone else, it is recent enough that its run may
/// still be going, and no open window is using its seat (rejoining would take the seat from that
/// window).
[[nodiscard]] bool seatMayBeWaiting(const DataFolder &folder, const SavedRun &checkpoint);

} // namespace hrd::app
