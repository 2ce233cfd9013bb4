hrd_tests(layers)
