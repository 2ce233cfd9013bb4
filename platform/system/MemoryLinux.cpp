#include "platform/system/Memory.h"

#include <malloc.h>

namespace hrd::platform {

void releaseFreeMemory()
{
    malloc_trim(0);
}

void keepLargeBlocksOutOfHeap()
{
    // This is glibc's initial threshold. Unless it is set, glibc raises it as large blocks are
    // freed.
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
}

} // namespace hrd::platform
