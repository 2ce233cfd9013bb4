add_executable(benchmark-prediction main.cpp)
set_target_properties(benchmark-prediction PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_compile_options(benchmark-prediction PRIVATE -O0)
target_link_libraries(benchmark-prediction PRIVATE hrd_support)
