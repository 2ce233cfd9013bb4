hrd_tests(replay LINKS hrd_overlay hrd_replay hrd_support)
target_sources(test-replay PRIVATE ../fuzz/FuzzReplay.cpp)
add_dependencies(test-replay hrd)
