hrd_tests(storage LINKS hrd_runtime hrd_support)
