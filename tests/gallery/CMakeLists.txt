file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(gallery ${sources})
set_target_properties(gallery PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(gallery PRIVATE hrd_browser hrd_harness hrd_shell_rig)
