# Each header has an implementation for each system, such as MemoryLinux.cpp.
hrd_library(system)
target_link_libraries(hrd_system PUBLIC $<$<PLATFORM_ID:Windows>:ws2_32 mswsock>)
