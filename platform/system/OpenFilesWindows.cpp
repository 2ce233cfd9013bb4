#include "platform/system/OpenFiles.h"

namespace hrd::platform {

int openFileLimit()
{
    // The most handles that a process can hold.
    return 1 << 24;
}

void raiseOpenFileLimit() {}

} // namespace hrd::platform
