add_executable(benchmark-audience main.cpp Probe.cpp)
set_target_properties(benchmark-audience PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_compile_options(benchmark-audience PRIVATE -O0)
target_link_libraries(benchmark-audience PRIVATE hrd_processes hrd_process hrd_server)
