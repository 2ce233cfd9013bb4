hrd_tests(simulation LINKS hrd_connection hrd_support)
