hrd_tests(simulation LINKS hrd_connection hrd_support)
# Unlike other tests, this one spends its time in its own code.
target_compile_options(test-simulation PRIVATE -O1)
