hrd_tests(moving LINKS hrd_migration hrd_support)
# Unlike most tests, these spend their time in their own code.
target_compile_options(test-moving PRIVATE -O1)
