#include "platform/system/Memory.h"

#include <malloc.h>

namespace hrd::platform {

void releaseFreeMemory()
{
    _heapmin();
}

// The Windows heap does this by itself.
void keepLargeBlocksOutOfHeap() {}

} // namespace hrd::platform
