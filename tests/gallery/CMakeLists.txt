file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(gallery ${sources})
set_target_properties(gallery PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(gallery PRIVATE hrd_browser hrd_harness hrd_layout_check hrd_shell_rig)

foreach(variant hd upright small.long upright.long 4k.long)
    add_test(NAME gallery.${variant} COMMAND gallery --check ${variant}-)
    set_tests_properties(gallery.${variant} PROPERTIES ENVIRONMENT "HRD_BIND=127.0.0.1" TIMEOUT 600)
endforeach()
