find_package(OGRE REQUIRED CONFIG QUIET GLOBAL)

add_executable(benchmark-stage main.cpp ReferenceScene.cpp ReferenceViewport.cpp)
set_target_properties(benchmark-stage PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(benchmark-stage PRIVATE hrd_shell_rig OgreMain Qt6::Test)
target_compile_options(benchmark-stage PRIVATE -Og)
