hrd_tests(simulation LINKS hrd_support)
