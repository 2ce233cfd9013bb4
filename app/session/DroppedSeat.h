#pragma once

#include "app/storage/DataFolder.h"

#include <QLockFile>

#include <memory>

namespace hrd::app {

/// A window holds this while it sits in someone else's room. It is not locked if another window on
/// the same folder was there first.
[[nodiscard]] std::unique_ptr<QLockFile> lockSeat(const DataFolder &folder);

/// The checkpoint is a guest's, is so recent that its run may still be going, and no open window
/// has its seat, which rejoining would take away.
[[nodiscard]] bool seatMayBeWaiting(const DataFolder &folder, const SavedRun &checkpoint);

} // namespace hrd::app
