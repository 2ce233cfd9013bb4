hrd_tests(released LINKS hrd_processes)
