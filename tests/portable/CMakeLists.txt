# Built as a browser's program would be: with no Qt and no exceptions.
add_executable(test-portable main.cpp)
set_target_properties(test-portable PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_compile_options(test-portable PRIVATE -fno-exceptions -O0)
target_link_libraries(test-portable PRIVATE hrd_codec hrd_scene hrd_show)
add_test(NAME portable.BytesToScene COMMAND test-portable "${PROJECT_SOURCE_DIR}/resources/content")
