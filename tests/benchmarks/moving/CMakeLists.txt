add_executable(benchmark-moving main.cpp)
set_target_properties(benchmark-moving PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_compile_options(benchmark-moving PRIVATE -O0)
target_link_libraries(benchmark-moving PRIVATE hrd_processes)
