add_executable(benchmark-gateway main.cpp Streams.cpp)
set_target_properties(benchmark-gateway PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(benchmark-gateway PRIVATE hrd_processes hrd_rawpeers)
