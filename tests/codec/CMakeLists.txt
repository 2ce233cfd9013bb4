hrd_tests(codec LINKS hrd_support)
