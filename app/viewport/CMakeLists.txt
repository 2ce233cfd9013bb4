find_package(OGRE REQUIRED CONFIG QUIET GLOBAL)

hrd_library(viewport MOC LINKS hrd_scene Qt6::Quick)
target_link_libraries(hrd_viewport PRIVATE hrd_storage OgreMain spdlog::spdlog)
target_compile_definitions(hrd_viewport PRIVATE OGRE_PLUGIN_DIR="${OGRE_PLUGIN_DIR}")

file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/shaders/*")
qt_add_resources(hrd_viewport shaders BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${shaders})
