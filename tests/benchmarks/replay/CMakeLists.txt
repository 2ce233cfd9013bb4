add_executable(benchmark-replay main.cpp)
set_target_properties(benchmark-replay PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(benchmark-replay PRIVATE hrd_replay)
