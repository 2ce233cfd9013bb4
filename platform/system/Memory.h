#pragma once

// Hints to the system's allocator. They change how much memory the process holds, and nothing else.
namespace hrd::platform {

/// Returns freed memory to the system. Call it after a burst of allocations has been freed.
void releaseFreeMemory();

/// Gives each large block a mapping of its own from now on, so that none fragments the heap.
void keepLargeBlocksOutOfHeap();

} // namespace hrd::platform
