# What the window needs from the operating system. Each header has an implementation for each
# system, such as KeyboardLinux.cpp, and SYSTEM.cmake finds that system's libraries.
include(${CMAKE_SYSTEM_NAME}.cmake)

hrd_library(desktop_platform MOC LINKS Qt6::Gui)
target_link_libraries(hrd_desktop_platform PRIVATE ${system_libraries})
target_compile_definitions(hrd_desktop_platform PRIVATE OGRE_PLUGIN_DIR="${OGRE_PLUGIN_DIR}")
