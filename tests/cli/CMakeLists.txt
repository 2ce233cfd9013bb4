hrd_tests(cli LINKS hrd_processes hrd_runtime hrd_support)
