hrd_tests(storage LINUX_ONLY TestFileLimits.cpp TestRefusedWrites.cpp
    LINKS hrd_process hrd_server hrd_processes hrd_support)
