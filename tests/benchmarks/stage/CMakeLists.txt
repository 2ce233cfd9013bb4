find_package(OGRE REQUIRED CONFIG QUIET GLOBAL)

add_executable(benchmark-stage main.cpp ReferenceScene.cpp ReferenceViewport.cpp)
set_target_properties(benchmark-stage PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(benchmark-stage PRIVATE hrd_viewport hrd_staging hrd_storage OgreMain Qt6::Test)
qt_add_resources(benchmark-stage benchmark-hud PREFIX / FILES BenchmarkHud.qml)
