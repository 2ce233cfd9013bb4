hrd_tests(storage LINKS hrd_process hrd_server hrd_processes hrd_support)
